"""A reader group's profile: the class it reads at, and how it would rate a text."""

import json
import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from shohoj.errors import ShohojError
from shohoj.readability.features import ALL, Features, measure
from shohoj.readability.results import GroupRating
from shohoj.storage import atomic_path
from shohoj.text.document import Document

FORMAT, VERSION = "reader profile", 1
_LARGEST_FILE = 1 << 20
# Totals, chains and unique names change with a text's length, and a profile must suit any length.
_RATES = tuple(
    name
    for name in ALL
    if ("_per_" in name or name in ("word_length", "sentence_length")) and "unique" not in name
)
PREDICTORS = (*_RATES, "conjuncts_per_word", "level")


def predictors(features: Features, words: int, level: float) -> list[float]:
    return [*(getattr(features, name) for name in _RATES), (features.conjuncts or 0) / words, level]


@dataclass(frozen=True, eq=False)
class Profile:
    name: str
    grade: float  # the class above which the group finds a text hard
    easiest: float
    hardest: float
    weights: dict[str, float]
    bias: float
    error: float  # cross-validated RMSE

    def rate(self, document: Document, level: float) -> GroupRating:
        values = predictors(measure(document), document.word_count, level)
        terms = zip(PREDICTORS, values, strict=True)
        rating = self.bias + sum(self.weights[name] * value for name, value in terms)
        low, high = sorted((self.easiest, self.hardest))
        rating = round(float(min(max(rating, low), high)), 2)
        return GroupRating(rating, self.easiest, self.hardest, round(self.error, 2), self.grade)

    def save(self, path: Path, **about: object) -> None:
        content = {"format": FORMAT, "version": VERSION, **asdict(self), **about}
        with atomic_path(path) as draft:
            draft.write_text(json.dumps(content, ensure_ascii=False, indent=2) + "\n", "utf-8")


def load_profile(path: Path) -> Profile:
    try:
        with path.open("rb") as file:
            content = json.loads(file.read(_LARGEST_FILE))
        if content["format"] != FORMAT:
            raise ValueError(content["format"])
        if content["version"] <= VERSION:
            return _profile(content)
    except OSError as error:
        raise ShohojError(f"cannot read {path}: {error.strerror or error}") from error
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise ShohojError(f"{path} is not a Shohoj {FORMAT}, or is damaged") from error
    raise ShohojError(f"{path} has format version {content['version']}; upgrade Shohoj to open it")


def _profile(content: dict[str, Any]) -> Profile:
    weights = {name: float(content["weights"][name]) for name in PREDICTORS}
    numbers = {key: float(content[key]) for key in ("grade", "easiest", "hardest", "bias", "error")}
    if not all(map(math.isfinite, [*weights.values(), *numbers.values()])):
        raise ValueError("not a number")
    return Profile(str(content["name"]), weights=weights, **numbers)
