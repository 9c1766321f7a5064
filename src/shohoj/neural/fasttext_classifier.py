"""Chakraborty et al.'s supervised fastText classifiers (their Table 5)."""

import random
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import fasttext
import numpy as np
from scipy.special import logit

from shohoj.neural.classifier import Classifier, Floats, Split
from shohoj.neural.job import Job
from shohoj.storage import atomic_path

KIND = "fasttext"

_MODEL = "fasttext.bin"
_LABELS = ("__label__simple", "__label__complex")
_SUREST = 1e-5


class FastTextClassifier(Classifier):
    def __init__(self, model: Any) -> None:
        self.model = model

    def log_odds(self, sentences: Sequence[str]) -> Floats:
        names, chances = self.model.predict(list(sentences))
        best = np.clip([chance[0] for chance in chances], _SUREST, 1 - _SUREST)
        signs = np.array([1.0 if name[0] == _LABELS[True] else -1.0 for name in names])
        return np.asarray(signs * logit(best))


def load(folder: Path, settings: dict[str, Any]) -> FastTextClassifier:
    return FastTextClassifier(fasttext.load_model(str(folder / _MODEL)))


def train_fasttext(
    split: Split,
    job: Job,
    *,
    word_ngrams: int,
    epochs: int = 50,
    size: int = 100,
    buckets: int = 2_000_000,
) -> None:
    lines = [f"{_LABELS[example.is_complex]} {example.text}\n" for example in split.train]
    random.Random(job.seed).shuffle(lines)
    options = {"wordNgrams": word_ngrams, "minn": 2, "maxn": 6, "loss": "hs", "bucket": buckets}
    options |= {"thread": 1, "seed": job.seed, "verbose": 0}
    job.progress(f"fitting fastText to {len(lines):,} sentences for {epochs} epochs")
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "train.txt"
        path.write_text("".join(lines), encoding="utf-8")
        full = fasttext.train_supervised(str(path), lr=0.5, epoch=epochs, dim=size, **options)
        # With two labels only one direction counts. Keeping just that one gives the
        # same predictions from 8 MB instead of up to 800.
        small = fasttext.train_supervised(str(path), lr=0.0, epoch=1, dim=1, **options)
    weights = full.get_input_matrix() @ full.get_output_matrix()[:1].T
    small.set_matrices(weights, np.array([[1.0], [0.0]], np.float32))
    with atomic_path(job.folder / _MODEL) as draft:
        small.save_model(str(draft))
    job.finish(KIND, {}, split=split.name, sentences=len(lines), epochs=epochs)
