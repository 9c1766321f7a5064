"""A pre-trained encoder fine-tuned to tell simple sentences from complex ones."""

import math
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
    labels,
    refuse_leak,
    texts,
    with_labels,
)
from shohoj.neural.encoder import Encoder, EncoderNetwork
from shohoj.neural.fitting import Schedule, fit
from shohoj.neural.folders import open_model
from shohoj.neural.job import Job
from shohoj.neural.network import Sample
from shohoj.training.paper_task import PaperTask

KIND = "encoder"


class EncoderClassifier(EncoderNetwork, Classifier):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder)
        self.head = nn.Linear(encoder.width, 1)
        self.prior = 0.0

    def forward(self, pieces: Tensor) -> Tensor:
        scores: Tensor = self.head(self.encoder(pieces).mean(1))
        return scores[:, 0].float()

    def loss(self, *batch: Tensor) -> Tensor:
        # Adding the training set's log odds leaves the output that of evenly mixed classes.
        scores = self(batch[0]) + (self.prior if self.training else 0.0)
        return nn.functional.binary_cross_entropy_with_logits(scores, batch[1])

    def samples(self, sentences: Sequence[str]) -> list[Sample]:
        return [(pieces,) for pieces, _ in self.encoder.encode([s.split() for s in sentences])]

    def log_odds(self, sentences: Sequence[str]) -> Floats:
        return self.scores(self.samples(sentences))


def load(folder: Path, settings: dict[str, Any]) -> EncoderClassifier:
    network = EncoderClassifier(Encoder.restore(folder, settings))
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
    """Fine-tune the lowest `layers` layers of the encoder `name`, or go on training `start`.

    A limit on `sentences` takes first those from source files that `start` has not read.
    """
    torch.manual_seed(job.seed)
    examples, is_partial = list(split.train), False
    if start is None:
        words = (word for text in texts(split.train) for word in text.split())
        network = EncoderClassifier(Encoder.pretrained(name, words, layers))
    else:
        with open_model(start, {KIND}, "fine-tuned encoder") as card:
            refuse_leak(start, card, split.name)
            network = load(start, card.settings)
            job.cpu_start -= card.training["cpu_seconds"]
            is_partial = card.training["split"] != split.name
    if sentences:
        random.Random(job.seed).shuffle(examples)
        if is_partial:
            unread = set(PaperTask(split.train, [], []).by_source(0)[1])
            examples.sort(key=lambda example: example not in unread)
        del examples[sentences:]
    network.encoder.freeze(frozen)
    complex_count = labels(examples).sum()
    network.prior = math.log((complex_count + 1) / (len(examples) - complex_count + 1))
    train, valid = (
        with_labels(network.samples(texts(part)), part) for part in (examples, split.valid)
    )
    fit(network, train, valid, schedule, job)
    network.encoder.save_tokenizer(job.folder)
    job.finish(KIND, network.encoder.settings, split=split.name)
