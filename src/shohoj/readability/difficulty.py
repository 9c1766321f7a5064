"""Sentence models: what they offer, how to load one, and labels without the rest of a report."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from shohoj.errors import ShohojError, needs_extra
from shohoj.readability.linear import LinearModel
from shohoj.readability.readers import Reader
from shohoj.storage import DATA
from shohoj.text.document import Document

DEFAULT_MODEL = "graded"
SHIPPED_MODELS = ("graded", "paper")


class SentenceModel(Protocol):
    @property
    def name(self) -> str: ...

    def difficulty(self, document: Document) -> NDArray[np.float64]:
        """For each sentence, from 0 (easy) to 1 (hard). A pupil of class 5 manages up to 0.5."""


def load_model(model: str | os.PathLike[str]) -> SentenceModel:
    """A shipped model by its name, or a trained one by its path."""
    if isinstance(model, str) and model in SHIPPED_MODELS:
        return shipped_model(model)
    path = Path(model)
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        raise ShohojError(
            f"unknown model {os.fspath(model)!r}: use graded, paper, or a trained model's path"
        )
    if path.is_dir():
        # By name, because the neural layer lies above this one and is optional.
        with needs_extra("neural"):
            trained: SentenceModel = import_module("shohoj.neural.loading").load_classifier(path)
        return trained
    return LinearModel.load(path, os.fspath(model))


@cache
def shipped_model(name: str) -> LinearModel:
    """The model `graded` or `paper`. Never treats `name` as a path."""
    if name not in SHIPPED_MODELS:
        raise ShohojError(f"unknown model {name!r}: use graded or paper")
    return LinearModel.load(DATA / f"{name}.npz", name)


def complex_mask(document: Document, reader: Reader, model: SentenceModel) -> NDArray[np.bool_]:
    """Whether each sentence is complex for the reader, as a full report would label it."""
    return is_complex(model.difficulty(document), reader)


def is_complex(difficulty: NDArray[np.float64], reader: Reader) -> NDArray[np.bool_]:
    return rounded(difficulty) > reader.threshold


def rounded(difficulty: NDArray[np.float64]) -> NDArray[np.float64]:
    """As reports show it. Labels go by this too, so that the two never disagree."""
    return difficulty.astype(np.float64).round(4)
