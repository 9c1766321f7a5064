"""The six English formulas that Chakraborty et al. carry over to Bangla, with their age ranges."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from shohoj.readability.results import Ages, Formula
from shohoj.readability.tally import Tally

SMOG_SENTENCES = 30
POLYSYLLABLE = 3
TITLES = {
    "ari": "Automated readability index",
    "flesch_reading_ease": "Flesch reading ease",
    "flesch_kincaid": "Flesch-Kincaid grade",
    "gunning_fog": "Gunning fog",
    "smog": "SMOG",
    "dale_chall": "Dale-Chall",
}

# The ages for scores of 1 to 14, rounded up.
_ARI_AGES: Sequence[Ages] = (
    *((5, 6), (6, 7), (7, 9)),
    *((age, age + 1) for age in range(9, 18)),
    *((18, 24), (24, None)),
)
# Each band's lowest score, and its ages.
_EASE_BANDS: Sequence[tuple[float, Ages]] = (
    *((90, (10, 11)), (80, (11, 12)), (70, (12, 13)), (60, (13, 15))),
    *((50, (15, 18)), (30, (18, 22)), (-math.inf, (21, None))),
)
_DALE_CHALL_BANDS: Sequence[tuple[float, Ages]] = (
    *((10, (21, None)), (9, (18, 21)), (8, (16, 18)), (7, (14, 16))),
    *((6, (12, 14)), (5, (10, 12)), (-math.inf, (6, 10))),
)
_GRADUATE = 16


def ari(tally: Tally) -> float:
    return 4.71 * tally.characters / tally.words + 0.5 * _sentence_length(tally) - 21.43


def flesch_reading_ease(tally: Tally) -> float:
    return 206.835 - 1.015 * _sentence_length(tally) - 84.6 * tally.syllables / tally.words


def flesch_kincaid(tally: Tally) -> float:
    return 0.39 * _sentence_length(tally) + 11.8 * tally.syllables / tally.words - 15.59


def gunning_fog(tally: Tally) -> float:
    return 0.4 * (_sentence_length(tally) + 100 * tally.fog_words / tally.words)


def smog(tally: Tally) -> float | None:
    if tally.sentences < SMOG_SENTENCES:
        return None
    return 1.043 * math.sqrt(tally.polysyllables * SMOG_SENTENCES / tally.sentences) + 3.1291


def dale_chall(tally: Tally) -> float:
    percent = 100 * tally.unlisted_words / tally.words
    return 0.1579 * percent + 0.0496 * _sentence_length(tally) + (3.6365 if percent > 5 else 0)


def _sentence_length(tally: Tally) -> float:
    return tally.words / tally.sentences


def _ari_ages(score: float) -> Ages:
    return _ARI_AGES[min(max(math.ceil(score), 1), len(_ARI_AGES)) - 1]


def _grade_ages(score: float) -> Ages:
    """Pupils in the United States start grade 1 at six."""
    grade = max(math.ceil(score), 0)
    return (21, None) if grade >= _GRADUATE else (grade + 5, grade + 6)


def _banded(bands: Sequence[tuple[float, Ages]]) -> Callable[[float], Ages]:
    return lambda score: next(ages for lowest, ages in bands if score >= lowest)


_FORMULAS: Sequence[tuple[Callable[[Tally], float | None], Callable[[float], Ages]]] = (
    (ari, _ari_ages),
    (flesch_reading_ease, _banded(_EASE_BANDS)),
    (flesch_kincaid, _grade_ages),
    (gunning_fog, _grade_ages),
    (smog, _grade_ages),
    (dale_chall, _banded(_DALE_CHALL_BANDS)),
)


class _ReadOnly(Mapping[str, Formula]):
    """Unlike a mapping proxy, this can be copied and sent to another process."""

    def __init__(self, formulas: dict[str, Formula]) -> None:
        self._formulas = formulas

    def __getitem__(self, name: str) -> Formula:
        return self._formulas[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._formulas)

    def __len__(self) -> int:
        return len(self._formulas)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(self._formulas)


def score_formulas(tally: Tally) -> Mapping[str, Formula]:
    found = {}
    for formula, ages_of in _FORMULAS:
        score = formula(tally) if tally.bangla_words and tally.words and tally.sentences else None
        undefined = Formula(None, None)
        found[formula.__name__] = undefined if score is None else Formula(score, ages_of(score))
    return _ReadOnly(found)
