"""Pre-training and fine-tuning of the LSTM and BERT simplifiers."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from shohoj.neural import taggers
from shohoj.neural.encoder import Encoder
from shohoj.neural.fitting import Schedule, fit
from shohoj.neural.folders import open_model
from shohoj.neural.job import Job
from shohoj.neural.network import Sample
from shohoj.neural.pairs import Pair
from shohoj.neural.rewrites import Inventory
from shohoj.neural.taggers import IGNORED, BertTagger, LstmTagger, Tagger

_VALID_SHARE = 0.02


def train_simplifier(
    pairs: Sequence[Pair],
    job: Job,
    schedule: Schedule,
    *,
    encoder: str | None = None,
    layers: int | None = None,
    start: Path | None = None,
) -> None:
    """Train a BERT simplifier on `encoder`, or without one an LSTM; or fine-tune `start`."""
    torch.manual_seed(job.seed)
    pairs = random.Random(job.seed).sample(pairs, len(pairs))
    inventory = Inventory.learn(change for pair in pairs for change in zip(*pair, strict=True))
    tagger: Tagger
    if start is not None:
        kind = BertTagger.kind if encoder else LstmTagger.kind
        with open_model(start, {kind}, f"pre-trained {kind}") as card:
            tagger = taggers.load(start, card.kind, card.settings)
        tagger.learn_rewrites(inventory)
    elif encoder:
        words = (word for words, _ in pairs for word in words)
        tagger = BertTagger(Encoder.pretrained(encoder, words, layers), inventory)
    else:
        tagger = LstmTagger(inventory)
    job.progress(f"{len(pairs):,} sentences, {len(tagger.inventory.rewrites):,} rewrites")
    samples = _samples(tagger, pairs)
    held_back = int(len(samples) * _VALID_SHARE) + 1
    fit(tagger, samples[held_back:], samples[:held_back], schedule, job)
    settings: dict[str, Any] = {"rewrites": tagger.inventory.rewrites}
    if isinstance(tagger, BertTagger):
        tagger.encoder.save_tokenizer(job.folder)
        settings["encoder"] = tagger.encoder.settings
    job.finish(tagger.kind, settings)


def _samples(tagger: Tagger, pairs: Sequence[Pair]) -> list[Sample]:
    samples: list[Sample] = []
    readings = tagger.prepare([words for words, _ in pairs])
    for reading, (_, answers) in zip(readings, pairs, strict=True):
        targets = np.full(len(reading.inputs), IGNORED)
        for at, results, answer in zip(reading.positions, reading.results, answers, strict=False):
            if answer in results:
                targets[at] = results.index(answer)
        samples.append((reading.inputs, reading.choices, targets))
    return samples
