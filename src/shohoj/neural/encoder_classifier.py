"""A pre-trained encoder fine-tuned to tell simple sentences from complex ones."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from shohoj.neural.classifier import (
    Classifier,
    Floats,
    Split,
    refuse_leak,
    texts,
    with_labels,
)
from shohoj.neural.encoder import Encoder, EncoderNetwork
from shohoj.neural.fitting import Schedule, fit
from shohoj.neural.folders import open_model
from shohoj.neural.job import Job
from shohoj.neural.network import Sample, fast_precision
from shohoj.neural.sources import Sources

KIND = "encoder"


class EncoderClassifier(EncoderNetwork, Classifier):
    """Names a sentence's source file, and adds up the chances of each label's files.

    A label covers many authors and subjects; telling them apart teaches more than the label does.
    """

    def __init__(self, encoder: Encoder, sources: Sources) -> None:
        super().__init__(encoder)
        self.sources = sources
        self.head = nn.Linear(encoder.width, len(sources.names))

    def learn_sources(self, sources: Sources) -> None:
        """Change to other source files, and keep what is known of those that stay."""
        head = nn.Linear(self.encoder.width, len(sources.names))
        for row, name in enumerate(sources.names):
            if name in self.sources.names:
                known = self.sources.names.index(name)
                head.weight.data[row] = self.head.weight.data[known]
                head.bias.data[row] = self.head.bias.data[known]
        self.sources, self.head = sources, head

    def forward(self, pieces: Tensor) -> Tensor:
        with fast_precision():
            return self._label_odds(self._source_scores(pieces)) - self.sources.prior

    def loss(self, *batch: Tensor) -> Tensor:
        if not self.training:
            return nn.functional.binary_cross_entropy_with_logits(self(batch[0]), batch[1])
        pieces, labels, sources = batch
        scores = self._source_scores(pieces)
        loss = nn.functional.binary_cross_entropy_with_logits(self._label_odds(scores), labels)
        return loss + nn.functional.cross_entropy(scores, sources)

    def samples(self, sentences: Sequence[str]) -> list[Sample]:
        return [(pieces,) for pieces, _ in self.encoder.encode([s.split() for s in sentences])]

    def log_odds(self, sentences: Sequence[str]) -> Floats:
        return self.scores(self.samples(sentences))

    def _source_scores(self, pieces: Tensor) -> Tensor:
        scores: Tensor = self.head(self.encoder(pieces).mean(1)).float()
        return scores + scores.new_tensor(self.sources.sizes).log()

    def _label_odds(self, scores: Tensor) -> Tensor:
        simple = self.sources.simple_count
        return scores[:, simple:].logsumexp(1) - scores[:, :simple].logsumexp(1)


def load(folder: Path, settings: dict[str, Any]) -> EncoderClassifier:
    encoder = Encoder.restore(folder, settings["encoder"])
    network = EncoderClassifier(encoder, Sources(**settings["sources"]))
    network.load_weights(folder)
    return network


def train_encoder(
    split: Split,
    job: Job,
    schedule: Schedule,
    *,
    name: str,
    layers: int | None = None,
    frozen: int = 0,
    start: Path | None = None,
    sentences: int | None = None,
) -> None:
    """Fine-tune the lowest `layers` layers of the encoder `name`, or go on training `start`."""
    torch.manual_seed(job.seed)
    examples = split.train
    if sentences and sentences < len(examples):
        examples = random.Random(job.seed).sample(examples, sentences)
    sources, rows = Sources.of(examples)
    if start is None:
        words = (word for text in texts(split.train) for word in text.split())
        network = EncoderClassifier(Encoder.pretrained(name, words, layers), sources)
    else:
        with open_model(start, {KIND}, "fine-tuned encoder") as card:
            refuse_leak(start, card, split.name)
            network = load(start, card.settings)
            job.cpu_start -= card.training["cpu_seconds"]
        network.learn_sources(sources)
    network.encoder.freeze(frozen)
    train, valid = (
        with_labels(network.samples(texts(part)), part) for part in (examples, split.valid)
    )
    train = [(*sample, row) for sample, row in zip(train, rows, strict=True)]
    fit(network, train, valid, schedule, job)
    network.encoder.save_tokenizer(job.folder)
    settings = {"encoder": network.encoder.settings, "sources": vars(sources)}
    job.finish(KIND, settings, split=split.name)
