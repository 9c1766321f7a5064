"""SARI (Xu et al., 2016): how well a simplification adds, keeps and deletes n-grams.

As in EASSE, counts are summed over the corpus and all three operations are scored by F1.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

Words = Sequence[str]
_Ngrams = Counter[tuple[str, ...]]
_LONGEST_NGRAM = 4


class Sari(NamedTuple):
    add: float
    keep: float
    delete: float

    @property
    def score(self) -> float:
        return sum(self) / 3


def sari(sentences: Iterable[tuple[Words, Words, Sequence[Words]]]) -> Sari:
    """Score (source, output, references) triples, from 0 to 100."""
    totals = np.zeros((_LONGEST_NGRAM, len(Sari._fields), 3))
    for source, output, references in sentences:
        for size in range(1, _LONGEST_NGRAM + 1):
            # Repeating the source and the output weighs each reference as a fraction.
            before = _ngrams([source] * len(references), size)
            made = _ngrams([output] * len(references), size)
            wanted = _ngrams(references, size)
            operations = (
                (Counter(made.keys() - before), Counter(wanted.keys() - before)),
                (before & made, before & wanted),
                (before - made, before - wanted),
            )
            totals[size - 1] += [((a & b).total(), a.total(), b.total()) for a, b in operations]
    right, made_count, wanted_count = totals.transpose(2, 0, 1)
    f1 = 2 * right / np.maximum(made_count + wanted_count, 1)
    return Sari(*(100 * f1.mean(axis=0)).tolist())


def _ngrams(sentences: Sequence[Words], size: int) -> _Ngrams:
    return Counter(
        tuple(words[start : start + size])
        for words in sentences
        for start in range(len(words) - size + 1)
    )
