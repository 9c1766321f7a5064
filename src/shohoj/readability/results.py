"""What `analyze` returns."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from shohoj.language.results import Register
from shohoj.records import Record, Span

# Youngest and oldest age; the oldest is None for "and above".
Ages = tuple[int, int | None]
ReasonKind = Literal["long", "rare_words", "sadhu", "conjuncts", "long_words", "style"]


@dataclass(frozen=True, slots=True)
class Counts(Record):
    words: int
    sentences: int
    characters: int
    syllables: int
    conjuncts: int


@dataclass(frozen=True, slots=True)
class Formula(Record):
    score: float | None
    ages: Ages | None


@dataclass(frozen=True, slots=True)
class Reason(Record):
    """Why a sentence is hard, and the words at fault."""

    kind: ReasonKind
    message: str
    spans: tuple[Span, ...]

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Sentence(Span):
    difficulty: float
    label: Literal["simple", "complex"]
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Driver(Record):
    """A property of the text that moves its level, against what the reader's class is used to."""

    kind: str
    value: float
    typical: float
    effect: float  # in classes; positive makes the text harder
    message: str


@dataclass(frozen=True, slots=True)
class Level(Record):
    """A Bangladeshi class from 1 to 12, or 13 for adult; `low` to `high` is an 80% range."""

    grade: float | None
    low: float | None
    high: float | None
    ages: Ages | None
    drivers: tuple[Driver, ...]


@dataclass(frozen=True, slots=True)
class GroupRating(Record):
    """The rating that a profile's group would give, on its scale from `easiest` to `hardest`."""

    value: float
    easiest: float
    hardest: float
    error: float  # the profile's cross-validated RMSE
    grade: float  # the class above which the group finds a text hard


@dataclass(frozen=True, slots=True)
class Report(Record):
    reader: str
    model: str
    counts: Counts
    formulas: Mapping[str, Formula]
    sentences: tuple[Sentence, ...]
    score: float | None
    rating: str | None
    level: Level
    register: Register
    hard_words: tuple[Span, ...]
    warnings: tuple[str, ...]
    group_rating: GroupRating | None = None
