"""Many words as one array of letters, so that their n-grams are hashed in bulk."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shohoj.text.document import Ints

Hashes = NDArray[np.uint64]

# Shipped weights are indexed by these hashes: changing a constant invalidates them.
_BASE = 0x9E3779B97F4A7C15
_INVERSE = pow(_BASE, -1, 2**64)
_MIXER = np.uint64(0xBF58476D1CE4E5B9)
_EDGE = "\n"
# Enough to keep numpy busy, and few enough to stay in the processor's cache.
_BATCH = 4096


class Spellings:
    """Word `i` is `letters[starts[i]:ends[i]]`, with an edge mark on either side."""

    def __init__(self, forms: Sequence[str]) -> None:
        joined = _EDGE + (_EDGE * 2).join(forms) + _EDGE if forms else ""
        self.letters = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), np.uint32)
        self.sizes = np.fromiter(map(len, forms), np.int64, len(forms)) + 2
        self.ends = np.cumsum(self.sizes)
        self.starts = self.ends - self.sizes
        self._substrings = Substrings(self.letters)

    @cached_property
    def owners(self) -> Ints:
        """The word of every letter."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    def keys(self) -> Hashes:
        """One hash for each whole word."""
        return self.hash(self.starts, self.ends)

    def hash(self, starts: Ints, ends: Ints) -> Hashes:
        return self._substrings.hash(starts, ends)

    def ngrams(self, size: int) -> tuple[Ints, Hashes]:
        """The word and the hash of every run of `size` letters, edge marks included."""
        owners = self.owners
        starts = np.flatnonzero(owners[: max(len(owners) - size + 1, 0)] == owners[size - 1 :])
        return owners[starts], self.hash(starts, starts + size)

    def count(self, marked: NDArray[Any]) -> Ints:
        """For each word, the sum of a whole number given for every letter."""
        totals = np.concatenate(([0], np.cumsum(marked, dtype=np.int64)))
        counts: Ints = totals[self.ends] - totals[self.starts]
        return counts


class Substrings:
    """A polynomial hash of any slice of `codes`, in constant time."""

    def __init__(self, codes: NDArray[Any]) -> None:
        powers = np.cumprod(np.full(len(codes), _BASE, np.uint64))
        self._inverses = np.cumprod(np.full(len(codes), _INVERSE, np.uint64))
        self._totals = np.zeros(len(codes) + 1, np.uint64)
        np.cumsum(powers * codes.astype(np.uint64), out=self._totals[1:])

    def hash(self, starts: Ints, ends: Ints) -> Hashes:
        hashes: Hashes = (self._totals[ends] - self._totals[starts]) * self._inverses[starts]
        return hashes


def buckets(hashes: Hashes, bits: int, salt: int = 0) -> Ints:
    """Spread hashes over `2**bits` places; each `salt` spreads them differently."""
    mixed = (hashes ^ (hashes >> np.uint64(29))) + np.uint64(salt * _BASE % 2**64)
    return ((mixed * _MIXER) >> np.uint64(64 - bits)).view(np.int64)


def pair_hashes(first: Hashes, second: Hashes) -> Hashes:
    return first * _MIXER + second


def in_batches(forms: Sequence[str]) -> list[Sequence[str]]:
    """At least one batch, so that the results can always be concatenated."""
    return [forms[start : start + _BATCH] for start in range(0, max(len(forms), 1), _BATCH)]
