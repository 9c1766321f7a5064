"""Fitting a `Tagger` by backpropagation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_matrix

from shohoj.language.tagger import REACH, Floats, Join, Tagger, forward, joins, windows
from shohoj.language.word_clues import AFFIX_ROWS, LONG_AFFIXES, WordTable
from shohoj.text.document import Document, Ints

UNLABELLED = -1
_WIDTH = 16
_BATCH = 1024
_RATE = 0.04
_HIDE_CLUE = 0.15


@dataclass(frozen=True)
class Labelled:
    """Whole sentences, with a label and the join before it for each word."""

    words: list[str]
    before: Ints
    labels: Ints

    @classmethod
    def of(cls, document: Document, labels: Ints) -> Self:
        return cls(document.words, joins(document)[:-1], labels)

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(
            [word for part in parts for word in part.words],
            np.concatenate([part.before for part in parts]),
            np.concatenate([part.labels for part in parts]),
        )

    @property
    def sentence_ids(self) -> Ints:
        return np.cumsum(self.before == Join.SENTENCE, dtype=np.int64) - np.int64(1)

    def sample(self, chances: Floats | float, random: np.random.Generator) -> Self:
        """Keep each sentence with its chance."""
        sentences = self.sentence_ids
        at = np.flatnonzero((random.random(sentences[-1] + 1) < chances)[sentences])
        return type(self)([self.words[i] for i in at.tolist()], self.before[at], self.labels[at])


class _Weights:
    """An array that learns by Adagrad."""

    def __init__(self, values: np.ndarray) -> None:
        self.values: Floats = values.astype(np.float32)
        self._squares = np.full_like(self.values, 0.1)

    def step(self, gradient: Floats, rate: float, rows: Ints | slice = slice(None)) -> None:
        self._squares[rows] = squares = self._squares[rows] + gradient**2
        self.values[rows] -= rate * gradient / np.sqrt(squares)


def fit(
    data: Labelled, table: WordTable, hiding: Sequence[float], *, epochs: int, seed: int
) -> Tagger:
    """`hiding` gives for each label the chance that a word is shown as missing from the table.

    That teaches the network to read spelling and context.
    """
    width, labels = _WIDTH, len(hiding)
    random = np.random.default_rng(seed)
    index = {form: position for position, form in enumerate(dict.fromkeys(data.words))}
    word_ids = np.fromiter(map(index.__getitem__, data.words), np.int64, len(data.words))
    clues = table.clues(list(index)).astype(np.int64)
    unknown = np.tile(table.rows[-1], 2)
    clue_rows = int(table.rows.max()) + 1
    around = clue_rows + data.before * len(Join) + np.append(data.before[1:], Join.SENTENCE)
    embeddings = _Weights(np.zeros((clue_rows + len(Join) ** 2, width)))
    hidden = _Weights(random.normal(0, 0.12, ((2 * REACH + 1) * width + 1, 4 * width)))
    output = _Weights(random.normal(0, 0.12, (4 * width + 1, labels)))

    sentences, chances = data.sentence_ids, np.append(hiding, 0)[data.labels]
    for epoch in range(epochs):
        rate = _RATE * (1 - 0.7 * epoch / epochs)
        order = np.argsort(random.permutation(sentences[-1] + 1)[sentences], kind="stable")
        for at in np.array_split(order, max(len(order) // _BATCH, 1)):
            rows = np.column_stack([clues[word_ids[at]], around[at]])
            hidden_words = random.random(len(at)) < chances[at]
            rows[hidden_words, : len(unknown)] = unknown
            # Long affixes would give a hidden word away. Those of an unseen word mean nothing.
            noise = random.integers(AFFIX_ROWS, size=(hidden_words.sum(), len(LONG_AFFIXES)))
            rows[np.ix_(hidden_words, len(unknown) + LONG_AFFIXES)] = noise
            used, inverse = np.unique(rows, return_inverse=True)
            kept = (random.random(rows.size) > _HIDE_CLUE) / np.float32(1 - _HIDE_CLUE)
            bounds = np.arange(0, rows.size + 1, rows.shape[1])
            picks = csr_matrix((kept, inverse.ravel(), bounds), dtype=np.float32)
            vectors = picks @ embeddings.values[used]
            blame = _step(vectors, data.before[at], data.labels[at], hidden, output, rate)
            embeddings.step(picks.T @ blame, rate, used)

    by_clue = embeddings.values[:clue_rows]
    # Coarse steps cost no accuracy and halve the compressed file.
    scale = float(np.abs(by_clue).max()) / 31
    rounded = np.rint(by_clue / scale).astype(np.int8)
    return Tagger(
        table, rounded, scale, embeddings.values[clue_rows:], hidden.values, output.values
    )


def _step(
    vectors: Floats, before: Ints, labels: Ints, hidden: _Weights, output: _Weights, rate: float
) -> Floats:
    """Update both layers, and return the gradient of the loss for each word's vector."""
    inputs = windows(vectors, before)
    activity, error = forward(inputs, hidden.values, output.values)
    error[np.arange(len(labels)), labels] -= 1
    error[labels == UNLABELLED] = 0
    hidden_error = (error @ output.values[:-1].T) * (activity > 0)
    by_slot = (hidden_error @ hidden.values[:-1].T).reshape(len(labels), 2 * REACH + 1, -1)
    output.step(np.vstack([activity.T @ error, error.sum(axis=0)]), rate)
    hidden.step(np.vstack([inputs.T @ hidden_error, hidden_error.sum(axis=0)]), rate)

    sentence = np.cumsum(before == Join.SENTENCE)
    blame: Floats = by_slot[:, REACH].copy()
    for step in range(1, REACH + 1):
        together = (sentence[step:] == sentence[:-step])[:, None]
        blame[:-step] += by_slot[step:, REACH - step] * together
        blame[step:] += by_slot[:-step, REACH + step] * together
    return blame
