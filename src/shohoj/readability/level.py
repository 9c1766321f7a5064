"""The Bangladeshi class that can read a text, from sums over its sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shohoj.readability.ngrams import weigh_sentences
from shohoj.readability.readers import ADULT, AGE_OVER_CLASS, Reader, class_name, nearest_class
from shohoj.readability.results import Driver, Level
from shohoj.readability.wording import Floats, Measures, Wording
from shohoj.storage import DATA, load_weights, save_weights
from shohoj.text.document import Ints

WEIGHTS = DATA / "level.npz"
KIND, VERSION = "level model", 1

# Sums are kept in whole thousandths, so that they add up exactly.
_UNIT = 1000
# No sentence's wording may set it further than this many classes from the middle.
_STYLE_LIMIT = 7
# Nor a text's further than this, since wording also reflects the topic.
_MOST_STYLE = 3
_LONGEST_SENTENCE = 40
_MOST_OLD_FORMS = 0.15
_SMALLEST_EFFECT = 0.15


class _Cause(NamedTuple):
    kind: str
    features: tuple[str, ...]  # the first is the one shown
    shown_as: float
    unit: str


FEATURES = (
    *("sentence length", "log sentence length", "old forms", "characters", "conjuncts"),
    *("long words", "rarity", "past 2", "past 4", "past 6", "past 8", "style"),
)
_CAUSES = (
    _Cause("sentence_length", ("sentence length", "log sentence length"), 1, "words a sentence"),
    _Cause("word_length", ("characters", "long words"), 1, "characters a word"),
    _Cause("conjuncts", ("conjuncts",), 100, "conjuncts in 100 words"),
    _Cause(
        "rare_words",
        ("past 4", "past 2", "past 6", "past 8", "rarity"),
        50,
        "words in 100 beyond the early classes",
    ),
    _Cause("sadhu", ("old forms",), 100, "sadhu forms in 100 words"),
    _Cause("style", ("style",), 1, "for choice of words"),
)


def sentence_sums(measures: Measures, style: Floats) -> Ints:
    """A row for each sentence: its measures, its weighted length and its style."""
    words = np.clip(measures.words / measures.stretches, 1, _LONGEST_SENTENCE)
    length = measures.scored * np.log(words)
    limit = _STYLE_LIMIT * measures.scored
    # The shift keeps every sum positive.
    shifted_style = np.clip(style + limit, 0, 2 * limit)
    columns = np.column_stack((*measures, length, shifted_style))
    return np.rint(columns * _UNIT).astype(np.int64)


def scored_words(sums: Ints) -> Floats:
    return sums[:, Measures._fields.index("scored")] / _UNIT


def features(sums: NDArray[Any]) -> Floats:
    """`FEATURES` for each row of sums."""
    words, sentences, old_forms, scored, *of_scored, length, style = sums.T / _UNIT
    divisor = np.maximum(scored, 1)
    return np.column_stack(
        (
            np.minimum(words / np.maximum(sentences, 1), _LONGEST_SENTENCE),
            length / divisor,
            np.minimum(old_forms / divisor, _MOST_OLD_FORMS),
            *(total / divisor for total in of_scored),
            _MOST_STYLE * np.tanh((style - _STYLE_LIMIT * scored) / divisor / _MOST_STYLE),
        )
    )


class Style(NamedTuple):
    """What each word and pair of words says of the class, summed over a sentence."""

    weights: NDArray[Any]
    mean: float  # for each word, over the books of all classes

    def of(self, wording: Wording) -> Floats:
        return weigh_sentences(wording, (), self.weights) - self.mean * wording.measures.scored


@dataclass(frozen=True, eq=False)
class LevelModel:
    style: Style
    weights: Floats  # one for each feature, then the bias
    typical: Floats  # the features of each class's books, from class 1 to adult
    spread: Floats  # two rows: lengths in words, and half the width of an 80% range at each

    def sums(self, wording: Wording) -> tuple[int, ...]:
        return tuple(sentence_sums(wording.measures, self.style.of(wording)).sum(axis=0).tolist())

    def grades(self, found: Floats) -> Floats:
        grades: Floats = np.clip(found @ self.weights[:-1] + self.weights[-1], 1, ADULT)
        return grades

    def level(self, sums: Sequence[int], reader: Reader) -> Level:
        rows = np.array([sums])
        found = features(rows)
        grade = round(float(self.grades(found)[0]), 1)
        margin = float(self.margins(rows)[0])
        low, high = round(max(grade - margin, 1), 1), round(min(grade + margin, ADULT), 1)
        age = nearest_class(grade) + AGE_OVER_CLASS
        ages = (age, None if nearest_class(grade) >= ADULT else age + 1)
        return Level(grade, float(low), float(high), ages, self._drivers(found[0], reader))

    def margins(self, sums: Ints) -> Floats:
        lengths, margins = self.spread
        found: Floats = np.interp(np.log(scored_words(sums) + 1), np.log(lengths + 1), margins)
        return found

    def _drivers(self, found: Floats, reader: Reader) -> tuple[Driver, ...]:
        typical = self.typical[min(max(nearest_class(reader.grade), 1), ADULT) - 1]
        effects = (found - typical) * self.weights[:-1]
        drivers = []
        for cause in _CAUSES:
            places = [FEATURES.index(feature) for feature in cause.features]
            value, usual = (
                round(cause.shown_as * float(x[places[0]]), 1) for x in (found, typical)
            )
            effect = round(float(effects[places].sum()), 1)
            # A figure that points against its effect would only confuse.
            if abs(effect) >= _SMALLEST_EFFECT and (value - usual) * effect > 0:
                message = _describe(cause, value, usual, class_name(reader.grade))
                drivers.append(Driver(cause.kind, value, usual, effect, message))
        return tuple(sorted(drivers, key=lambda driver: -abs(driver.effect)))

    def save(self, path: Path, **about: object) -> None:
        arrays = {"weights": self.weights, "typical": self.typical, "spread": self.spread}
        arrays["style"] = self.style.weights.astype(np.float16)
        save_weights(path, KIND, VERSION, arrays, style_mean=self.style.mean, **about)


def _describe(cause: _Cause, value: float, usual: float, books: str) -> str:
    if cause.kind == "style":
        return f"{'more formal' if value > usual else 'plainer'} wording than in {books} books"
    return f"{value:g} {cause.unit}; {books} books have {usual:g}"


@cache
def shipped_level_model() -> LevelModel:
    arrays, header = load_weights(WEIGHTS, KIND, VERSION)
    return LevelModel(Style(arrays.pop("style").astype(np.float32), header["style_mean"]), **arrays)
