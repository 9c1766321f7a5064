"""Chakraborty et al.'s BiLSTM classifiers (their Table 4)."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from shohoj.neural.classifier import Classifier, Floats, Split, texts, with_labels
from shohoj.neural.fitting import Schedule, fit
from shohoj.neural.job import Job
from shohoj.neural.network import Network, Sample
from shohoj.neural.vectors import load_vectors
from shohoj.text.units import count_characters, count_conjuncts

KIND = "bilstm"
Head = Literal["last", "attention", "pooling"]

_MAX_WORDS, _EMBEDDING_SIZE, _HIDDEN_UNITS = 60, 300, 64
_UNKNOWN = 0
# Keras, in which the paper's models were written, starts embeddings within this distance of 0.
_INITIAL_RANGE = 0.05
_VECTOR_DEVIATION = 0.1


class BiLstm(Network, Classifier):
    def __init__(self, words: list[str], width: int, head: Head, lengths: bool) -> None:
        super().__init__()
        self.rows = {word: row for row, word in enumerate(words, 1)}
        self.head, self.lengths = head, lengths
        self.embedding = nn.Embedding(len(words) + 1, width, sparse=True)
        nn.init.uniform_(self.embedding.weight, -_INITIAL_RANGE, _INITIAL_RANGE)
        self.lstm = nn.LSTM(width, _HIDDEN_UNITS, batch_first=True, bidirectional=True)
        self.attention = nn.Linear(2 * _HIDDEN_UNITS, 1) if head == "attention" else None
        summary_size = _HIDDEN_UNITS * (4 if head == "pooling" else 2)
        self.output = nn.Linear(summary_size + 2 * lengths, 1)

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        states, (last, _) = self.lstm(self.embedding(words))
        if self.attention is not None:
            summary = [(self.attention(states).tanh().softmax(1) * states).sum(1)]
        elif self.head == "pooling":
            summary = [states.mean(1), states.amax(1)]
        else:
            summary = list(last)
        scores: Tensor = self.output(torch.cat(summary + [lengths] * self.lengths, 1))
        return scores[:, 0]

    def loss(self, *batch: Tensor) -> Tensor:
        return nn.functional.binary_cross_entropy_with_logits(self(*batch[:2]), batch[2])

    def samples(self, sentences: Sequence[str]) -> list[Sample]:
        return [(self._word_rows(sentence), _lengths(sentence)) for sentence in sentences]

    def log_odds(self, sentences: Sequence[str]) -> Floats:
        return self.scores(self.samples(sentences))

    def _word_rows(self, sentence: str) -> NDArray[np.int64]:
        words = sentence.split()[:_MAX_WORDS] or [""]
        return np.array([self.rows.get(word, _UNKNOWN) for word in words], np.int64)


def load(folder: Path, settings: dict[str, Any]) -> BiLstm:
    network = BiLstm(**settings)
    network.load_weights(folder)
    return network


def train_bilstm(
    split: Split,
    job: Job,
    schedule: Schedule,
    *,
    head: Head = "pooling",
    lengths: bool = False,
    vectors: str | None = None,
) -> None:
    """Embeddings start from `vectors` where those know the word, and are trained with the rest."""
    torch.manual_seed(job.seed)
    counts = Counter(word for text in texts(split.train) for word in text.split())
    words = [word for word, _ in counts.most_common()]
    table = load_vectors(vectors, words) if vectors else np.zeros((len(words), _EMBEDDING_SIZE))
    settings: dict[str, Any] = {
        "words": words,
        "width": table.shape[1],
        "head": head,
        "lengths": lengths,
    }
    network = BiLstm(**settings)
    if (known := np.flatnonzero(table.any(axis=1))).size:
        job.progress(f"{vectors} has vectors for {len(known):,} of {len(words):,} words")
        found = table[known] - table[known].mean(axis=0)
        scaled = found * _VECTOR_DEVIATION / (found.std() or 1)
        network.embedding.weight.data[known + 1] = torch.from_numpy(scaled).float()
    train, valid = (
        with_labels(network.samples(texts(part)), part) for part in (split.train, split.valid)
    )
    fit(network, train, valid, schedule, job)
    job.finish(KIND, settings, split=split.name)


def _lengths(sentence: str) -> NDArray[np.float32]:
    """The paper's CL and CC, scaled so that a typical sentence has about 1 of each."""
    conjuncts = sum(map(count_conjuncts, sentence.split()))
    return np.array([count_characters(sentence) / 50, conjuncts / 2], np.float32)
