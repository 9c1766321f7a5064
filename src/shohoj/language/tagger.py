"""A small network that labels each word from itself and its neighbours in the sentence."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from shohoj.language.word_clues import WordTable
from shohoj.storage import load_weights, save_weights
from shohoj.text.document import Document, Ints

Floats = NDArray[np.float32]

REACH = 2
_VERSION = 1
_BLOCK = 4096


class Join(IntEnum):
    """What stands between a word and the one before it."""

    SPACE = 0
    HYPHEN = 1
    DOT = 2
    COMMA = 3
    QUOTE = 4
    BREAK = 5
    SENTENCE = 6


def joins(document: Document) -> Ints:
    """The `Join` before every word, and one more after the last."""
    kinds = {gap: int(_join(gap)) for gap in set(document.gaps)}
    result = np.fromiter(map(kinds.__getitem__, document.gaps), np.int64, len(document.gaps))
    result[document.bounds] = Join.SENTENCE
    return result


def _join(gap: str) -> Join:
    marks = gap.strip()
    if not marks:
        return Join.SPACE
    if gap in ("-", "‐"):
        return Join.HYPHEN
    if marks == ".":
        return Join.DOT
    if marks == ",":
        return Join.COMMA
    return Join.BREAK if marks.strip("\"'‘’“”()[]*_") else Join.QUOTE


def windows(vectors: Floats, before: Ints) -> Floats:
    """Each word's vector beside its neighbours', with zeros beyond its sentence."""
    count, width = vectors.shape
    sentence = np.cumsum(before == Join.SENTENCE)
    result = np.zeros((count, 2 * REACH + 1, width), np.float32)
    result[:, REACH] = vectors
    for step in range(1, REACH + 1):
        together = (sentence[step:] == sentence[:-step])[:, None]
        np.multiply(vectors[:-step], together, out=result[step:, REACH - step])
        np.multiply(vectors[step:], together, out=result[:-step, REACH + step])
    return result.reshape(count, -1)


@dataclass(frozen=True)
class Tagger:
    table: WordTable
    embeddings: NDArray[np.int8]
    scale: float  # of one step of `embeddings`
    join_vectors: Floats  # for each pair of joins, before and after a word
    hidden: Floats  # the last row of each layer is its bias
    output: Floats

    def probabilities(self, document: Document, between: Ints) -> Floats:
        """A row for each word and a column for each label. `between` is `joins(document)`."""
        count = document.word_count
        result = np.empty((count, self.output.shape[1]), np.float32)
        by_form = self._form_vectors(document)
        around = between[:-1] * len(Join) + between[1:]
        for start in range(0, count, _BLOCK):
            first = max(start - REACH, 0)
            block = slice(first, min(start + _BLOCK + REACH, count))
            vectors = by_form.take(document.word_ids[block], axis=0)
            vectors += self.join_vectors.take(around[block], axis=0)
            inputs = windows(vectors, between[block])[start - first :][:_BLOCK]
            result[start : start + _BLOCK] = forward(inputs, self.hidden, self.output)[1]
        return result

    def _form_vectors(self, document: Document) -> Floats:
        vectors = np.empty((len(document.forms), self.embeddings.shape[1]), np.float32)
        for start in range(0, len(vectors), _BLOCK):
            clues = self.table.clues(document.forms[start : start + _BLOCK])
            summed = self.embeddings.take(clues.T, axis=0).sum(axis=0, dtype=np.int16)
            vectors[start : start + _BLOCK] = summed * np.float32(self.scale)
        return vectors

    def save(self, path: Path, kind: str, **about: object) -> None:
        layers = ("embeddings", "join_vectors", "hidden", "output")
        arrays = vars(self.table) | {name: getattr(self, name) for name in layers}
        save_weights(path, kind, _VERSION, arrays, scale=self.scale, **about)

    @classmethod
    def load(cls, path: Path, kind: str) -> Self:
        arrays, header = load_weights(path, kind, _VERSION)
        table = WordTable(*(arrays.pop(name) for name in WordTable.__dataclass_fields__))
        return cls(table, scale=header["scale"], **arrays)


def forward(inputs: Floats, hidden: Floats, output: Floats) -> tuple[Floats, Floats]:
    """The hidden layer's activity, and the probability of each label."""
    activity = inputs @ hidden[:-1]
    activity += hidden[-1]
    np.maximum(activity, 0, out=activity)
    # Labels run down the rows here, where sums over them are several times faster.
    scores = output[:-1].T @ activity.T + output[-1][:, None]
    odds = np.exp(scores - scores.max(axis=0))
    return activity, (odds / odds.sum(axis=0)).T
