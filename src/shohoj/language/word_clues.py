"""What a tagger knows of a word out of context: its listed classes, its stem and its affixes.

Every step works on all the forms of a text at once, as hashes in arrays.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from shohoj.text.document import Ints
from shohoj.text.spellings import Hashes, Spellings, Substrings, buckets

Keys = NDArray[np.uint32]

# Clues are rows of an embedding matrix. The first rows are shared by hashed affixes.
_AFFIX_BITS = 15
AFFIX_ROWS = 1 << _AFFIX_BITS
# Which of a word's affixes have four letters or more.
LONG_AFFIXES = np.array([3, 6, 7, 10, 11])
_LONGEST_ENDING, _SHORTEST_STEM = 8, 2
# All digits count as one letter, as do all Latin letters and all those of later scripts.
_FOLDED = np.arange(0x0A01, dtype=np.uint32)
_FOLDED[ord("0") : ord("9") + 1] = _FOLDED[ord("০") : ord("৯") + 1] = ord("0")
_FOLDED[ord("A") : ord("Z") + 1] = _FOLDED[ord("a") : ord("z") + 1] = ord("a")


class _Slices:
    """Hashes of the beginnings and ends of forms."""

    def __init__(self, forms: Sequence[str]) -> None:
        spellings = Spellings(forms)
        self.lengths: Ints = spellings.sizes - 2
        self._starts = spellings.starts + 1
        self._letters = Substrings(_FOLDED.take(spellings.letters, mode="clip"))

    def end(self, length: Ints, size: Ints | int) -> Hashes:
        """The last `size` of the first `length` letters."""
        return self._letters.hash(
            self._starts + np.maximum(length - size, 0), self._starts + length
        )

    def start(self, length: Ints) -> Hashes:
        return self.end(length, length)


def word_keys(words: Sequence[str]) -> Keys:
    slices = _Slices(words)
    return _keys(slices.start(slices.lengths))


def _keys(hashes: Hashes) -> Keys:
    return buckets(hashes, 32).astype(np.uint32)


@dataclass(frozen=True)
class WordTable:
    keys: Keys  # sorted
    rows: NDArray[np.uint16]  # the clues of each key; the last line stands for an unknown word
    is_headword: NDArray[np.bool_]  # listed in a dictionary, so that it is its own stem
    endings: Keys  # sorted

    def clues(self, forms: Sequence[str]) -> NDArray[np.uint16]:
        """For each form: the table's line for it, that for its stem, and its affixes."""
        slices = _Slices(forms)
        lengths = slices.lengths
        entries = _find(self.keys, slices.start(lengths))
        stems, stem_lengths = self._stems(slices, entries)
        affixes = (
            *(slices.end(lengths, size) for size in (1, 2, 3, 4)),
            *(slices.end(stem_lengths, size) for size in (2, 3, 4, 5)),
            *(slices.start(np.minimum(stem_lengths, size)) for size in (2, 3, 4, 5)),
            slices.end(lengths, lengths - stem_lengths),
            stem_lengths.astype(np.uint64),
        )
        hashed = [buckets(hashes, _AFFIX_BITS, salt) for salt, hashes in enumerate(affixes, 1)]
        lines = (self.rows.take(found, axis=0) for found in (entries, stems))
        return np.hstack([*lines, np.array(hashed, np.uint16).T])

    def _stems(self, slices: _Slices, entries: Ints) -> tuple[Ints, Ints]:
        """The longest stem that is a headword, or else the longest that is known at all."""
        lengths = slices.lengths
        stems, stem_lengths = entries.copy(), lengths.copy()
        quality = 2 * self.is_headword[entries]
        for size in range(1, _LONGEST_ENDING + 1):
            at = np.flatnonzero((quality < 2) & (lengths - size >= _SHORTEST_STEM))
            at = at[_find(self.endings, slices.end(lengths, size)[at]) >= 0]
            found = _find(self.keys, slices.start(np.maximum(lengths - size, 0))[at])
            found_quality = (found >= 0).astype(np.int64) + self.is_headword[found]
            better = found_quality > quality[at]
            at = at[better]
            stems[at], quality[at] = found[better], found_quality[better]
            stem_lengths[at] = lengths[at] - size
        return stems, stem_lengths


def _find(keys: Keys, hashes: Hashes) -> Ints:
    """The position of each hash in sorted `keys`, or -1."""
    wanted = _keys(hashes)
    positions = np.searchsorted(keys, wanted)
    return np.where(keys.take(positions, mode="clip") == wanted, positions, -1)
