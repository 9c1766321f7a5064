"""Spoken syllables of any word.

A vowel sign is always a syllable. Spelling doesn't show whether a bare consonant keeps its
inherent vowel, or whether a full vowel glides into the one before, so a small model gives each
such place a probability from the letters around it. Its count is averaged with that of a
regression on all the word's n-grams, which errs on different words.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shohoj.storage import DATA, load_weights
from shohoj.text.document import Ints
from shohoj.text.spellings import Spellings, Substrings, buckets, in_batches

WEIGHTS = DATA / "syllables.npz"
KIND, VERSION = "syllable model", 1
BITS = 18

_BLOCK = 0x980
_OTHER, _CONSONANT, _VOWEL, _SIGN, _HASANTA, _NUKTA, _CODA, _DIGIT, _FOREIGN = range(1, 10)
_LETTERS = {
    _CONSONANT: "কখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ",
    _VOWEL: "অআইঈউঊঋএঐওঔ",
    _SIGN: "ািীুূৃেৈোৌ",
    _HASANTA: "্",
    _NUKTA: "\u09bc",
    _CODA: "ংঃৎ",
    _DIGIT: "০১২৩৪৫৬৭৮৯",
}
# How many letters to the left and right of a place each feature sees.
_LETTER_WINDOWS = (
    *((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 1), (1, 2)),
    *((3, 0), (0, 3), (2, 2), (3, 1), (4, 1), (3, 2), (0, 5), (6, 1)),
)
_NGRAM_SIZES = (1, 2, 3, 4, 5)
_SHAPE_WINDOWS = ((2, 2), (4, 2), (2, 4), (5, 5))
_ENGLISH_VOWELS = re.compile(r"[aeiouy]+(?!\b)|[aiouy]e*\b|(?<=[^aeiouy]l)e\b|ee\b|[0-9]")


class Places(NamedTuple):
    certain: Ints  # syllables of each word that need no model
    owners: Ints  # the word of each doubtful place
    features: Ints  # a row for each window, a column for each place
    ngram_owners: Ints
    ngrams: Ints


def count_syllables(forms: Sequence[str], weights: NDArray[Any] | None = None) -> Ints:
    """Syllables of each normalised word. A digit is one, and English goes by its vowel groups."""
    weights = _shipped_weights() if weights is None else weights
    counts = []
    for batch in in_batches(forms):
        places = find_places(batch)
        by_place = expected_syllables(places, spoken_chances(places, weights[0]))
        by_ngram = np.bincount(places.ngram_owners, weights[1][places.ngrams], len(batch))
        counts.append(np.rint((by_place + places.certain + by_ngram) / 2))
    return np.asarray(np.maximum(np.concatenate(counts), 1), np.int64)


def spoken_chances(places: Places, weights: NDArray[Any]) -> NDArray[Any]:
    chances: NDArray[Any] = 0.5 + 0.5 * np.tanh(weights[places.features].sum(axis=0) / 2)
    return chances


def expected_syllables(places: Places, chances: NDArray[Any]) -> NDArray[Any]:
    return places.certain + np.bincount(places.owners, chances, len(places.certain))


def find_places(forms: Sequence[str]) -> Places:
    spellings = Spellings(forms)
    shapes = _shapes()[np.minimum(spellings.letters, _BLOCK + 0x80)]
    following = np.roll(shapes, -1)
    following = np.where(following == _NUKTA, np.roll(shapes, -2), following)
    is_bare = (shapes == _CONSONANT) & (following != _SIGN) & (following != _HASANTA)
    places = np.flatnonzero(is_bare | (shapes == _VOWEL))
    owners = spellings.owners[places]
    first, last = spellings.starts[owners], spellings.ends[owners]

    windows = [(spellings.hash, window) for window in _LETTER_WINDOWS]
    shape_hash = Substrings(shapes).hash
    windows += [(shape_hash, window) for window in _SHAPE_WINDOWS]
    lefts = [np.maximum(places - reach, first) for reach in range(7)]
    rights = [np.minimum(places + reach + 1, last) for reach in range(6)]
    features = [
        buckets(hash_of(lefts[left], rights[right]), BITS, salt)
        for salt, (hash_of, (left, right)) in enumerate(windows)
    ]

    certain = spellings.count((shapes == _SIGN) | (shapes == _DIGIT))
    for word in np.unique(spellings.owners[shapes == _FOREIGN]).tolist():
        certain[word] += len(_ENGLISH_VOWELS.findall(forms[word].lower()))
    is_native = spellings.count(shapes >= _DIGIT) == 0
    words, hashes = map(np.concatenate, zip(*map(spellings.ngrams, _NGRAM_SIZES), strict=True))
    kept = is_native[words]
    return Places(certain, owners, np.stack(features), words[kept], buckets(hashes[kept], BITS))


@cache
def _shapes() -> NDArray[np.uint8]:
    shapes = np.full(_BLOCK + 0x81, _OTHER, np.uint8)
    shapes[[code for code in range(128) if chr(code).isalnum()]] = _FOREIGN
    for shape, letters in _LETTERS.items():
        shapes[[ord(letter) for letter in letters]] = shape
    return shapes


@cache
def _shipped_weights() -> NDArray[np.float32]:
    return load_weights(WEIGHTS, KIND, VERSION)[0]["weights"].astype(np.float32)
