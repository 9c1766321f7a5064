"""Hashed n-grams of letters and of words, and their sums under a table of weights."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shohoj.readability.wording import Floats, Wording
from shohoj.text.document import Ints
from shohoj.text.spellings import Hashes, Spellings, buckets, in_batches, pair_hashes

_WORD_SALT, _PAIR_SALT = 100, 101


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
    batches = [_parts(Spellings(batch)) for batch in in_batches(wording.forms)]
    keys, heads, tails = (np.concatenate(part) for part in zip(*batches, strict=True))
    ids, sentences = wording.word_ids, wording.sentence_ids
    scored, is_last = wording.is_scored[ids], np.diff(sentences, append=-1) != 0
    pairs = np.flatnonzero(scored & np.roll(scored, -1) & ~is_last)
    left, right, lasts = ids[pairs], ids[pairs + 1], np.flatnonzero(scored & is_last)
    found = [(pairs, pair_hashes(keys[left], keys[right])), (lasts, keys[ids[lasts]])]
    if not wording.blanks_names:
        # Telling one author from another, as the paper's task does, repays these finer pairs.
        finer = ((tails, heads), (keys, heads), (tails, keys))
        found += [(pairs, pair_hashes(first[left], second[right])) for first, second in finer]
        firsts = np.flatnonzero(np.roll(is_last, 1))
        found.append((firsts, keys[ids[firsts]]))
    salted = [buckets(hashes, bits, salt) for salt, (_, hashes) in enumerate(found, _PAIR_SALT)]
    return sentences[np.concatenate([words for words, _ in found])], np.concatenate(salted)


def _parts(spellings: Spellings) -> tuple[Hashes, Hashes, Hashes]:
    """Each word, its first three letters and its last two."""
    starts, ends = spellings.starts, spellings.ends
    heads = spellings.hash(starts, np.minimum(starts + 4, ends))
    return spellings.keys(), heads, spellings.hash(np.maximum(ends - 3, starts), ends)


def weigh_sentences(wording: Wording, sizes: Sequence[int], weights: NDArray[Any]) -> Floats:
    """For each sentence, the summed weights of its scored words' n-grams and pairs."""
    bits = len(weights).bit_length() - 1
    by_form = []
    for batch in in_batches(wording.forms):
        total = np.zeros(len(batch))
        for owners, found in form_ngrams(batch, sizes, bits):
            total += np.bincount(owners, weights[found], len(batch))
        by_form.append(total)
    sentences, pairs = word_pairs(wording, bits)
    by_pairs = np.bincount(sentences, weights[pairs], wording.sentence_count)
    return wording.sum_scored(np.concatenate(by_form)) + by_pairs
