"""Names of people, places and organisations, found sentence by sentence."""

from dataclasses import dataclass
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from shohoj.language.tagger import Join, Tagger, joins
from shohoj.storage import DATA
from shohoj.text.document import Document, Ints

KINDS = ("person", "place", "organisation")
# Label 0 is no name; kind k has 2k + 1 for a name's first word and 2k + 2 for its others.
LABELS = 1 + 2 * len(KINDS)
WEIGHTS = DATA / "entities.npz"
FORMAT = "entity tagger"

_found: WeakKeyDictionary[Document, "Entities"] = WeakKeyDictionary()


@dataclass(frozen=True)
class Entities:
    """Name i runs from word `first[i]` to word `last[i]` and is a `KINDS[kinds[i]]`."""

    mask: NDArray[np.bool_]
    first: Ints
    last: Ints
    kinds: Ints


def name_mask(document: Document) -> NDArray[np.bool_]:
    """Whether each word is inside a name. The array is shared and read-only."""
    return find_entities(document).mask


def find_entities(document: Document) -> Entities:
    if (entities := _found.get(document)) is None:
        between = joins(document)
        entities = _found[document] = decode(_shipped().probabilities(document, between), between)
    return entities


def decode(probabilities: NDArray[np.float32], between: Ints) -> Entities:
    mask = probabilities[:, 0] < 0.5
    mask.flags.writeable = False
    words = np.flatnonzero(mask)
    if not len(words):
        return Entities(mask, words, words, words)
    begins, continues = probabilities[words, 1::2], probabilities[words, 2::2]
    opens = (
        (np.diff(words, prepend=-2) > 1)
        | (between[words] >= Join.COMMA)
        | (begins.sum(axis=1) > continues.sum(axis=1))
    )
    starts = np.flatnonzero(opens)
    kinds = np.add.reduceat(begins + continues, starts).argmax(axis=1)
    return Entities(mask, words[starts], words[np.append(starts[1:], len(words)) - 1], kinds)


@cache
def _shipped() -> Tagger:
    return Tagger.load(WEIGHTS, FORMAT)
