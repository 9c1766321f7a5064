"""From a group's ratings to its study and its profile."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import stats
from sklearn.model_selection import cross_val_predict

from shohoj.errors import ShohojError
from shohoj.readability.analysis import Analysis
from shohoj.readability.difficulty import DEFAULT_MODEL, shipped_model
from shohoj.readability.features import Features, measure
from shohoj.readability.profiles import PREDICTORS, Profile, predictors
from shohoj.readability.readers import ADULT, DEFAULT_READER, named_reader
from shohoj.readability.summary import summarize
from shohoj.records import Record
from shohoj.text.document import segment
from shohoj.training.reader_groups.rated_texts import RatedText
from shohoj.training.reader_groups.ratings import Ratings
from shohoj.training.reader_groups.statistics import Floats, krippendorff_alpha, pearson
from shohoj.training.reader_groups.study import Study, random_splits, regressor, rmse, run_study

# Few texts and related predictors call for a stiffer model than the study's.
_PROFILE_COST = 0.1
_SIGNIFICANT = 0.05
_RELIABLE_ALPHA = 0.667
_ENOUGH_TEXTS = 40


class _Measured(NamedTuple):
    features: Features
    words: int
    level: float


@dataclass(frozen=True, slots=True)
class GroupStudy(Record):
    group: str
    ratings: int
    alpha_ordinal: float | None
    alpha_interval: float | None
    study: Study
    profile_class: float
    profile_r: float | None
    profile_rmse: float
    warnings: tuple[str, ...]


class Group(NamedTuple):
    results: GroupStudy
    profile: Profile
    means: Floats
    guesses: Floats  # the profile's, each for a text that it was not fitted to


def study_groups(ratings: Ratings, seed: int) -> list[Group]:
    texts = dict.fromkeys(text for rated in ratings.groups.values() for text in rated)
    measured = {text: _measure(text) for text in texts}
    groups = []
    for name, rated in ratings.groups.items():
        try:
            groups.append(_study_group(name, ratings, [measured[text] for text in rated], seed))
        except ShohojError as error:
            raise ShohojError(f"the group '{name}': {error}") from error
    return groups


def _measure(text: RatedText) -> _Measured:
    document, reader = segment(text.read()), named_reader(DEFAULT_READER)
    level = summarize(Analysis(document, reader, shipped_model(DEFAULT_MODEL)).tally, reader).level
    return _Measured(measure(document), document.word_count, level.grade or 1)


def _study_group(name: str, ratings: Ratings, texts: list[_Measured], seed: int) -> Group:
    units = list(ratings.groups[name].values())
    means = np.array([np.mean(unit) for unit in units])
    splits = random_splits(means, seed)
    features, words, levels = zip(*texts, strict=True)
    study = run_study(features, np.array(words), means, splits)

    table = np.array([predictors(*text) for text in texts])
    model = regressor("linear", _PROFILE_COST)
    scale = (ratings.easiest, ratings.hardest)
    guesses = np.clip(cross_val_predict(model, table, means, cv=splits), min(scale), max(scale))
    # The model is linear, so its answers at zero and at each unit vector spell it out.
    bias, *at_units = model.fit(table, means).predict(np.eye(len(PREDICTORS) + 1, k=-1)[:, :-1])
    weights = {key: float(value - bias) for key, value in zip(PREDICTORS, at_units, strict=True)}
    limit = _class_limit(np.array(levels), (means - scale[0]) / (scale[1] - scale[0]))
    grade = round(float(np.median(levels)) if limit is None else limit, 1)
    error = rmse(guesses, means)
    profile = Profile(name, grade, *scale, weights, float(bias), error)

    alpha, interval = (krippendorff_alpha(units, ordinal=ordinal) for ordinal in (True, False))
    doubts = {
        f"with under {_ENOUGH_TEXTS} texts, the figures are rough": len(texts) < _ENOUGH_TEXTS,
        f"the readers agree little (alpha is under {_RELIABLE_ALPHA})": (
            alpha is not None and alpha < _RELIABLE_ALPHA
        ),
        "the profile predicts no better than the mean rating": error >= study.baseline_rmse,
        "the ratings do not get harder with the class level, so the profile takes the class of "
        "the middle text; if a high rating means easy, turn the scale round, as in --scale 5-1": (
            limit is None
        ),
    }
    warnings = tuple(doubt for doubt, applies in doubts.items() if applies)
    results = GroupStudy(
        name,
        sum(map(len, units)),
        alpha,
        interval,
        study,
        grade,
        pearson(guesses, means),
        error,
        warnings,
    )
    return Group(results, profile, means, guesses)


def _class_limit(levels: Floats, hardness: Floats) -> float | None:
    """The class level at which the group's rating passes the middle of the scale."""
    if not np.ptp(levels):
        return None
    line = stats.linregress(levels, hardness, alternative="greater")
    if line.pvalue > _SIGNIFICANT:
        return None
    return float(np.clip((0.5 - line.intercept) / line.slope, 1, ADULT))
