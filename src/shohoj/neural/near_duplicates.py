"""The paper's dataset step: complex sentences that are nearly the same as a simple one."""

from collections.abc import Iterator, Sequence

import numpy as np

from shohoj.neural.vectors import Table, load_vectors

_BLOCK = 1024


def near_duplicates(
    complex_: Sequence[str], simple: Sequence[str], vectors: str, threshold: float
) -> Iterator[tuple[float, str, str]]:
    """Each complex sentence within cosine `threshold` of a simple one, with the nearest."""
    words = sorted({word for sentence in (*complex_, *simple) for word in sentence.split()})
    rows = {word: row for row, word in enumerate(words)}
    table = _unit_length(load_vectors(vectors, words))

    def embed(sentences: Sequence[str]) -> Table:
        """fastText's sentence vector: the mean of the words' vectors at unit length."""
        sums = [table[[rows[word] for word in text.split()]].sum(axis=0) for text in sentences]
        return _unit_length(np.array(sums))

    targets = embed(simple)
    for start in range(0, len(complex_), _BLOCK):
        block = complex_[start : start + _BLOCK]
        for sentence, cosines in zip(block, embed(block) @ targets.T, strict=True):
            if cosines[nearest := cosines.argmax()] >= threshold:
                yield float(cosines[nearest]), sentence, simple[nearest]


def _unit_length(table: Table) -> Table:
    lengths = np.linalg.norm(table, axis=1, keepdims=True)
    return np.asarray(table / np.maximum(lengths, 1e-12), np.float32)
