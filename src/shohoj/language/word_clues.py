"""What a tagger knows of a word out of context: its listed classes, its stem and its affixes.

Every step works on all the forms of a text at once, as hashes in arrays.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint32]
Ints = NDArray[np.int64]

# Clues are rows of an embedding matrix. The first rows are shared by hashed affixes.
AFFIX_ROWS = 1 << 15
# Which of a word's affixes have four letters or more.
LONG_AFFIXES = np.array([3, 6, 7, 10, 11])
_LONGEST_WORD, _LONGEST_ENDING, _SHORTEST_STEM = 24, 8, 2
_BASE = 0x9E3779B1
_POWERS, _INVERSE_POWERS = (
    np.array([pow(_BASE, sign * k, 1 << 32) for k in range(_LONGEST_WORD + 1)], np.uint32)
    for sign in (1, -1)
)
# All digits count as one letter, as do all Latin letters and all those of later scripts.
_FOLDED = np.arange(0x0A01, dtype=np.uint32)
_FOLDED[ord("0") : ord("9") + 1] = _FOLDED[ord("০") : ord("৯") + 1] = ord("0")
_FOLDED[ord("A") : ord("Z") + 1] = _FOLDED[ord("a") : ord("z") + 1] = ord("a")


class Spellings:
    """Hashes of any slice of each form, from running sums over its letters."""

    def __init__(self, forms: Sequence[str]) -> None:
        padded = np.array(forms, f"U{_LONGEST_WORD}")
        letters = _FOLDED.take(padded.view(np.uint32).reshape(-1, _LONGEST_WORD), mode="clip")
        self.lengths: Ints = np.strings.str_len(padded).astype(np.int64)
        self._sums = np.zeros((len(forms), _LONGEST_WORD + 1), np.uint32)
        np.cumsum(letters * _POWERS[1:], axis=1, dtype=np.uint32, out=self._sums[:, 1:])
        self._rows = np.arange(len(forms)) * (_LONGEST_WORD + 1)

    def start(self, length: Ints) -> Hashes:
        return self._sums.take(self._rows + length)

    def end(self, length: Ints, size: Ints | int) -> Hashes:
        """The last `size` of the first `length` letters."""
        first = np.maximum(length - size, 0)
        hashes: Hashes = (self.start(length) - self.start(first)) * _INVERSE_POWERS.take(first)
        return hashes


def word_hashes(words: Sequence[str]) -> Hashes:
    spellings = Spellings(words)
    return spellings.start(spellings.lengths)


@dataclass(frozen=True)
class WordTable:
    keys: Hashes  # sorted
    rows: NDArray[np.uint16]  # the clues of each key; the last line stands for an unknown word
    is_headword: NDArray[np.bool_]  # listed in a dictionary, so that it is its own stem
    endings: Hashes  # sorted

    def clues(self, forms: Sequence[str]) -> NDArray[np.uint16]:
        """For each form: the table's line for it, that for its stem, and its affixes."""
        spellings = Spellings(forms)
        lengths = spellings.lengths
        entries = _find(self.keys, spellings.start(lengths))
        stems, stem_lengths = self._stems(spellings, entries)
        affixes = np.stack(
            [
                *(spellings.end(lengths, size) for size in (1, 2, 3, 4)),
                *(spellings.end(stem_lengths, size) for size in (2, 3, 4, 5)),
                *(spellings.start(np.minimum(stem_lengths, size)) for size in (2, 3, 4, 5)),
                spellings.end(lengths, lengths - stem_lengths),
                stem_lengths.astype(np.uint32),
            ],
            axis=1,
        )
        salted = (affixes ^ _POWERS[1 : affixes.shape[1] + 1]) * np.uint32(0x85EBCA6B)
        buckets = (salted // np.uint32((1 << 32) // AFFIX_ROWS)).astype(np.uint16)
        return np.hstack([self.rows.take(entries, axis=0), self.rows.take(stems, axis=0), buckets])

    def _stems(self, spellings: Spellings, entries: Ints) -> tuple[Ints, Ints]:
        """The longest stem that is a headword, or else the longest that is known at all."""
        lengths = spellings.lengths
        stems, stem_lengths = entries.copy(), lengths.copy()
        quality = 2 * self.is_headword[entries]
        for size in range(1, _LONGEST_ENDING + 1):
            at = np.flatnonzero((quality < 2) & (lengths - size >= _SHORTEST_STEM))
            at = at[_find(self.endings, spellings.end(lengths, size)[at]) >= 0]
            found = _find(self.keys, spellings.start(np.maximum(lengths - size, 0))[at])
            found_quality = (found >= 0).astype(np.int64) + self.is_headword[found]
            better = found_quality > quality[at]
            at = at[better]
            stems[at], quality[at] = found[better], found_quality[better]
            stem_lengths[at] = lengths[at] - size
        return stems, stem_lengths


def _find(keys: Hashes, wanted: Hashes) -> Ints:
    """The position of each wanted hash in sorted `keys`, or -1."""
    positions = np.searchsorted(keys, wanted)
    return np.where(keys.take(positions, mode="clip") == wanted, positions, -1)
