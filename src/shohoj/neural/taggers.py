"""Hossain and Ahnaf's two networks, as taggers that keep or rewrite each word."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from shohoj.neural.encoder import Encoder, EncoderNetwork
from shohoj.neural.network import Network
from shohoj.neural.rewrites import KEEP, MAX_CHOICES, Inventory

Ints = NDArray[np.int64]

NO_CHOICE = -1
IGNORED = -100

_SUBWORD_ROWS, _SUBWORD_SIZE, _HIDDEN_UNITS = 60_000, 100, 96
_PREFIXES, _SUFFIXES = (2, 3, 4, 5), (1, 2, 3, 4, 5, 6, 8)
_SUBWORD_DROPOUT = 0.3


class Reading(NamedTuple):
    """A sentence made ready for a tagger."""

    inputs: Ints
    choices: Ints  # for each position of the inputs, the labels that fit its word
    positions: Ints  # of the words
    results: list[list[str]]  # for each word, what its choices make of it


class Heads(nn.Module):
    """Two dense layers that score a word's choices, and the auxiliary "does it change" output."""

    is_plain: Tensor

    def __init__(self, width: int, inventory: Inventory, size: int = 128) -> None:
        super().__init__()
        self.dense = nn.Sequential(nn.Linear(width, size), nn.GELU())
        self.rewrites = _label_vectors(1, size + 1)
        # Most hard words are too rare to be learned one by one, so their labels share a part.
        self.plain_words = nn.Parameter(torch.zeros(size + 1))
        self.changes = nn.Linear(size, 1)
        self.extend(inventory)

    def extend(self, inventory: Inventory) -> None:
        """Add a label for each further rewrite, and keep what is known of the others."""
        known = self.rewrites.weight.data
        self.rewrites = _label_vectors(len(inventory.rewrites) + 1, known.shape[1])
        self.rewrites.weight.data[: len(known)] = known
        is_plain = [False, *(rewrite.is_plain_word for rewrite in inventory.rewrites)]
        self.register_buffer("is_plain", torch.tensor(is_plain)[:, None], persistent=False)

    def forward(self, states: Tensor, choices: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.dense(states).float()
        labels = choices.clamp(min=0)
        weights = self.rewrites(labels) + self.is_plain[labels] * self.plain_words
        scores = (weights[..., 1:] * hidden[..., None, :]).sum(-1) + weights[..., 0]
        changes = self.changes(hidden)[..., 0].float()
        return scores.masked_fill(choices == NO_CHOICE, -torch.inf), changes


class Tagger(Network):
    kind: str
    heads: Heads
    inventory: Inventory

    def read(self, inputs: Tensor) -> Tensor:
        """A state for each position of the input."""
        raise NotImplementedError

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Ints, Ints]]:
        """Each sentence's input, and the position that stands for each word."""
        raise NotImplementedError

    def learn_rewrites(self, more: Inventory) -> None:
        self.inventory = Inventory(dict.fromkeys(self.inventory.rewrites + more.rewrites))
        self.heads.extend(self.inventory)

    def prepare(self, sentences: Sequence[Sequence[str]]) -> list[Reading]:
        known = {word: self.inventory.choices(word) for word in set().union(*sentences)}
        results = {word: list(found) for word, found in known.items()}
        readings = []
        for words, (inputs, positions) in zip(sentences, self.encode(sentences), strict=True):
            choices = np.full((len(inputs), MAX_CHOICES), NO_CHOICE)
            choices[:, 0] = KEEP
            for word, position in zip(words, positions, strict=False):
                choices[position, : len(known[word])] = list(known[word].values())
            readings.append(Reading(inputs, choices, positions, [results[w] for w in words]))
        return readings

    def forward(self, inputs: Tensor, choices: Tensor) -> Tensor:
        scores: Tensor = self.heads(self.read(inputs), choices)[0]
        return scores.softmax(-1)

    def loss(self, *batch: Tensor) -> Tensor:
        inputs, choices, targets = batch
        scores, changes = self.heads(self.read(inputs), choices)
        known = targets != IGNORED
        choice = nn.functional.cross_entropy(scores[known], targets[known], reduction="sum")
        auxiliary = nn.functional.binary_cross_entropy_with_logits(
            changes[known], (targets[known] != KEEP).float(), reduction="sum"
        )
        return (choice + auxiliary / 2) / len(inputs)


class LstmTagger(Tagger):
    kind = "lstm-simplifier"

    def __init__(self, inventory: Inventory) -> None:
        super().__init__()
        self.inventory = inventory
        self.subwords = nn.Embedding(_SUBWORD_ROWS, _SUBWORD_SIZE, sparse=True)
        nn.init.normal_(self.subwords.weight, std=0.02)
        self.lstm = nn.LSTM(_SUBWORD_SIZE, _HIDDEN_UNITS, 2, batch_first=True, bidirectional=True)
        self.heads = Heads(2 * _HIDDEN_UNITS + _SUBWORD_SIZE, inventory)

    def read(self, inputs: Tensor) -> Tensor:
        parts = self.subwords(inputs)
        if self.training:  # or it would learn whole words, and not their endings
            parts = parts * (torch.rand(*inputs.shape, 1, device=inputs.device) > _SUBWORD_DROPOUT)
            parts = parts / (1 - _SUBWORD_DROPOUT)
        vectors = parts.sum(2)
        return torch.cat([self.lstm(vectors)[0], vectors], -1)

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Ints, Ints]]:
        rows = {word: _subword_rows(word) for word in set().union(*sentences)}
        return [(np.array([rows[w] for w in words]), np.arange(len(words))) for words in sentences]


class BertTagger(EncoderNetwork, Tagger):
    kind = "bert-simplifier"

    def __init__(self, encoder: Encoder, inventory: Inventory) -> None:
        super().__init__(encoder)
        self.inventory = inventory
        self.heads = Heads(encoder.width, inventory)

    def read(self, inputs: Tensor) -> Tensor:
        states: Tensor = self.encoder(inputs)
        return states

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Ints, Ints]]:
        return self.encoder.encode(sentences)


KINDS = (LstmTagger.kind, BertTagger.kind)


def load(folder: Path, kind: str, settings: dict[str, Any]) -> Tagger:
    inventory = Inventory(settings["rewrites"])
    tagger: Tagger
    if kind == LstmTagger.kind:
        tagger = LstmTagger(inventory)
    else:
        tagger = BertTagger(Encoder.restore(folder, settings["encoder"]), inventory)
    tagger.load_weights(folder)
    return tagger


def _label_vectors(labels: int, size: int) -> nn.Embedding:
    vectors = nn.Embedding(labels, size)
    nn.init.normal_(vectors.weight, std=0.02)
    return vectors


def _subword_rows(word: str) -> list[int]:
    """Hashed, as in fastText, so that a word never seen still has a vector."""
    parts = [f"<{word}>", *(f"<{word[:n]}" for n in _PREFIXES)]
    parts += (f"{word[-n:]}>" for n in _SUFFIXES)
    return [crc32(part.encode(errors="replace")) % _SUBWORD_ROWS for part in parts]
