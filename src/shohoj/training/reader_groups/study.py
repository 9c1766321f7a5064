"""Correlations, SVM and SVR for the mean ratings that one group gave to some texts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from sklearn.compose import TransformedTargetRegressor
from sklearn.model_selection import LeaveOneGroupOut, StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR

from shohoj.errors import ShohojError
from shohoj.readability.features import ALL, CLASSIC, NON_CLASSIC, Features
from shohoj.records import Record
from shohoj.text.document import Ints
from shohoj.training.reader_groups.statistics import Floats, pearson, spearman

KERNELS = {"linear": "linear", "polynomial": "poly", "radial": "rbf", "sigmoid": "sigmoid"}
FEATURE_SETS = {"classic": CLASSIC, "non-classic": NON_CLASSIC, "all": ALL}
FEWEST_TEXTS = 10
_FOLDS = 5

Splits = list[tuple[Ints, Ints]]


@dataclass(frozen=True, slots=True)
class FeatureCorrelation(Record):
    """The partial correlation holds the length of the text fixed."""

    feature: str
    spearman: float | None
    p: float | None
    partial: float | None
    partial_p: float | None


@dataclass(frozen=True, slots=True)
class ModelScores(Record):
    features: str
    kernel: str
    svm_accuracy: float
    svm_r: float | None
    svr_r: float | None
    svr_rmse: float


@dataclass(frozen=True, slots=True)
class Study(Record):
    texts: int
    folds: int
    baseline_accuracy: float  # of always guessing the larger half
    baseline_rmse: float  # of always guessing the mean
    correlations: tuple[FeatureCorrelation, ...]
    models: tuple[ModelScores, ...]


def run_study(
    measured: Sequence[Features], words: Floats, ratings: Floats, splits: Splits
) -> Study:
    # A text without a chain has a chain length of 0 here.
    columns = {name: np.array([getattr(row, name) or 0.0 for row in measured]) for name in ALL}
    correlations = tuple(
        FeatureCorrelation(name, *spearman(column, ratings), *spearman(column, ratings, [words]))
        for name, column in columns.items()
    )
    is_hard = median_split(ratings)
    models = []
    for (set_name, names), kernel in product(FEATURE_SETS.items(), KERNELS):
        table = np.column_stack([columns[name] for name in names])
        classifier = make_pipeline(StandardScaler(), SVC(**_settings(kernel)))
        halves = cross_val_predict(classifier, table, is_hard, cv=splits)
        guesses = cross_val_predict(regressor(kernel), table, ratings, cv=splits)
        accuracy = float(np.mean(halves == is_hard))
        scores = (accuracy, pearson(halves, is_hard), pearson(guesses, ratings))
        models.append(ModelScores(set_name, kernel, *scores, rmse(guesses, ratings)))
    larger_half = float(max(is_hard.mean(), 1 - is_hard.mean()))
    spread = float(ratings.std())
    return Study(len(ratings), len(splits), larger_half, spread, correlations, tuple(models))


def median_split(ratings: Floats) -> Floats:
    """1 from the median up, as in the paper; ties go below where that evens the halves."""
    median = np.median(ratings)
    halves = min(
        ratings >= median, ratings > median, key=lambda upper: abs(2 * upper.sum() - len(upper))
    )
    return np.asarray(halves, np.float64)


def random_splits(ratings: Floats, seed: int) -> Splits:
    if len(ratings) < FEWEST_TEXTS:
        raise ShohojError(f"a study needs at least {FEWEST_TEXTS} texts, not {len(ratings)}")
    halves = median_split(ratings)
    smaller = int(min(halves.sum(), len(halves) - halves.sum()))
    if smaller < 2:
        raise ShohojError("nearly all texts have the same mean rating, so none are easy or hard")
    folds = StratifiedKFold(min(_FOLDS, smaller), shuffle=True, random_state=seed % 2**32)
    return list(folds.split(ratings, halves))


def splits_by(groups: Ints) -> Splits:
    return list(LeaveOneGroupOut().split(groups, groups=groups))


def regressor(kernel: str, cost: float = 1) -> Any:
    model = make_pipeline(StandardScaler(), SVR(C=cost, **_settings(kernel)))
    return TransformedTargetRegressor(model, transformer=StandardScaler(), check_inverse=False)


def rmse(guesses: Floats, ratings: Floats) -> float:
    return float(np.sqrt(np.mean((guesses - ratings) ** 2)))


def _settings(kernel: str) -> dict[str, Any]:
    """The paper's degree and gamma. On centred features a square needs its constant term."""
    constant = 1 if kernel == "polynomial" else 0
    return {"kernel": KERNELS[kernel], "degree": 2, "gamma": "auto", "coef0": constant}
