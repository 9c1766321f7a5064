"""Score the chunker on model-labelled sentences."""

import re
from collections import Counter
from collections.abc import Set

import numpy as np

from shohoj.language.parts_of_speech import tag_words
from shohoj.language.phrases import find_phrases
from shohoj.text.document import segment
from shohoj.text.tables import read_table
from shohoj.training.figures import Table

_PHRASE = re.compile(r"\[([^]]+)\]|\{([^}]+)\}")


def evaluate_chunker() -> Table:
    """A phrase is right if both its ends are. For clauses, only the number is compared."""
    counts: dict[str, Counter[str]] = {
        unit: Counter() for unit in ("noun phrases", "verb phrases", "clauses")
    }
    rows = read_table("chunked_sentences.tsv")
    for marked, clauses in rows:
        # Spaces in place of the brackets keep the offsets.
        document = segment(re.sub(r"[\[\]{}]", " ", marked))
        phrases = find_phrases(document, tag_words(document))
        nouns, verbs = (
            {
                range(*np.searchsorted(document.starts, match.span()))
                for match in _PHRASE.finditer(marked)
                if match[kind]
            }
            for kind in (1, 2)
        )
        sides: tuple[tuple[Set[object], Set[object]], ...] = (
            (set(phrases.nouns), nouns),
            (set(phrases.verbs), verbs),
            (set(range(len(phrases.clauses))), set(range(int(clauses)))),
        )
        for count, (found, truth) in zip(counts.values(), sides, strict=True):
            count.update(found=len(found), truth=len(truth), hits=len(found & truth))
    return Table(
        f"Phrases and clauses in {len(rows)} model-labelled sentences",
        ("Unit", "Labelled", "Found", "Precision", "Recall"),
        [
            (unit, n["truth"], n["found"], n["hits"] / n["found"], n["hits"] / n["truth"])
            for unit, n in counts.items()
        ],
    )
