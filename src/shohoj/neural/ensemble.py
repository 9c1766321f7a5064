"""The linear `paper` model and neural classifiers, their log odds weighed on validation data."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from shohoj.neural.classifier import Classifier, Floats
from shohoj.readability.linear import LinearModel
from shohoj.readability.wording import literal_wording
from shohoj.training.ngram_design import as_document

KIND = "ensemble"
LINEAR = "linear.npz"


@dataclass
class Linear(Classifier):
    model: LinearModel

    def log_odds(self, sentences: Sequence[str]) -> Floats:
        return self.model.log_odds(literal_wording(as_document(sentences)))


@dataclass
class Ensemble(Classifier):
    members: Sequence[Classifier]
    weights: Sequence[float]
    bias: float

    def log_odds(self, sentences: Sequence[str]) -> Floats:
        return self.combine([member.log_odds(sentences) for member in self.members])

    def combine(self, opinions: Sequence[Floats]) -> Floats:
        return np.asarray(np.dot(self.weights, opinions) + self.bias)
