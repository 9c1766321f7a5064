"""What every sentence classifier offers, and the job of training one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from shohoj.errors import ShohojError
from shohoj.neural.folders import Card
from shohoj.text.document import Document
from shohoj.training.paper_task import Example, PaperTask

Floats = NDArray[np.float64]
SplitName = Literal["paper", "sources"]


class Classifier(ABC):
    name = "neural"

    @abstractmethod
    def log_odds(self, sentences: Sequence[str]) -> Floats:
        """The log odds of being complex, for sentences of normalised words joined by spaces."""

    def difficulty(self, document: Document) -> Floats:
        words, bounds = document.words, document.bounds.tolist()
        sentences = [" ".join(words[start:end]) for start, end in pairwise(bounds)]
        return np.asarray(expit(self.log_odds(sentences))) if sentences else np.zeros(0)


@dataclass(frozen=True)
class Split:
    name: SplitName
    train: list[Example]
    valid: list[Example]
    test: list[Example]


def split_task(task: PaperTask, name: SplitName) -> Split:
    """The paper's split by sentence, or one whose test comes from source files never seen."""
    if name == "paper":
        return Split(name, task.train, task.valid, task.test)
    seen, unseen = task.by_source(0)
    sources = {example.source for example in seen}
    return Split(name, seen, [e for e in task.valid if e.source in sources], unseen)


def refuse_leak(folder: Path, card: Card, split: SplitName | None) -> None:
    if split == "sources" and card.training["split"] != split:
        raise ShohojError(f"{folder} has seen the source files that this split holds out")


def texts(examples: Sequence[Example]) -> list[str]:
    return [example.text for example in examples]


def labels(examples: Sequence[Example]) -> NDArray[np.float32]:
    return np.array([example.is_complex for example in examples], np.float32)


def with_labels(
    samples: Sequence[tuple[NDArray[Any], ...]], examples: Sequence[Example]
) -> list[tuple[NDArray[Any], ...]]:
    return [(*inputs, label) for inputs, label in zip(samples, labels(examples), strict=True)]
