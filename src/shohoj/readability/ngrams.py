"""Hashed n-grams of letters and of words, and their sums under a table of weights."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shohoj.readability.wording import Floats, Wording
from shohoj.text.document import Ints
from shohoj.text.spellings import Spellings, buckets, in_batches, pair_hashes

_WORD_SALT, _PAIR_SALT, _EDGE_SALT = 100, 101, 102


def form_ngrams(
    forms: Sequence[str], sizes: Sequence[int], bits: int
) -> Iterator[tuple[Ints, Ints]]:
    """Pairs of arrays: forms, and the bucket of a run of letters in each or of the whole form."""
    spellings = Spellings(forms)
    yield np.arange(len(forms)), buckets(spellings.keys(), bits, _WORD_SALT)
    for size in sizes:
        owners, hashes = spellings.ngrams(size)
        yield owners, buckets(hashes, bits, size)


def word_pairs(wording: Wording, bits: int) -> tuple[Ints, Ints]:
    """The sentence and bucket of each two scored words in a row, and of each last word."""
    keys = np.concatenate([Spellings(batch).keys() for batch in in_batches(wording.forms)])
    keys, scored = keys[wording.word_ids], wording.is_scored[wording.word_ids]
    sentences = wording.sentence_ids
    is_last = np.diff(sentences, append=-1) != 0
    pairs = np.flatnonzero(scored & np.roll(scored, -1) & ~is_last)
    lasts = np.flatnonzero(scored & is_last)
    found = (
        buckets(pair_hashes(keys[pairs], keys[pairs + 1]), bits, _PAIR_SALT),
        buckets(keys[lasts], bits, _EDGE_SALT),
    )
    return sentences[np.concatenate((pairs, lasts))], np.concatenate(found)


def weigh_forms(forms: Sequence[str], sizes: Sequence[int], weights: NDArray[Any]) -> Floats:
    """For each form, the summed weights of its n-grams."""
    totals = []
    for batch in in_batches(forms):
        total = np.zeros(len(batch))
        for owners, found in form_ngrams(batch, sizes, bits_of(weights)):
            total += np.bincount(owners, weights[found], len(batch))
        totals.append(total)
    return np.concatenate(totals)


def bits_of(weights: NDArray[Any]) -> int:
    return len(weights).bit_length() - 1
