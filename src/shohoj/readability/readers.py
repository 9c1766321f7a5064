"""Who is reading: a class, an age or an adult."""

import math
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from shohoj.errors import ShohojError

if TYPE_CHECKING:
    from shohoj.readability.profiles import Profile

DEFAULT_READER = "class-5"
ADULT = 13
# Children in Bangladesh start class 1 at six.
AGE_OVER_CLASS = 5
# Sentence difficulty is 0.5 at this class, and its log odds rise by one in this many classes.
MIDDLE_CLASS, CLASSES_PER_LOG_ODDS = 5, 2.5

_CLASS_OR_AGE = re.compile(r"(class|age)[-_ ]?(\d{1,3})")


@dataclass(frozen=True)
class Reader:
    name: str
    grade: float
    profile: "Profile | None" = None

    @property
    def threshold(self) -> float:
        """The difficulty above which a sentence is complex for this reader."""
        return 1 / (1 + math.exp((MIDDLE_CLASS - self.grade) / CLASSES_PER_LOG_ODDS))


def class_name(grade: float) -> str:
    whole = nearest_class(grade)
    return "adult" if whole >= ADULT else f"class {whole}"


def nearest_class(grade: float) -> int:
    return math.floor(grade + 0.5)


def named_reader(name: str) -> Reader:
    """The reader `class-N`, `age-N` or `adult`. Never touches a file."""
    spelled = name.strip().lower()
    if spelled == "adult":
        return Reader("adult", ADULT)
    if match := _CLASS_OR_AGE.fullmatch(spelled):
        unit, number = match[1], int(match[2])
        if unit == "class" and 1 <= number < ADULT:
            return Reader(f"class-{number}", number)
        if unit == "age" and number > AGE_OVER_CLASS:
            return Reader(f"age-{number}", min(number - AGE_OVER_CLASS, ADULT))
    raise ShohojError(
        f"unknown reader {name!r}: use class-1 to class-12, age-6 or older, adult, or a profile"
    )


def load_reader(reader: str | os.PathLike[str]) -> Reader:
    """A named reader, or the group whose profile is at this path."""
    path = Path(reader)
    if isinstance(reader, str):
        try:
            return named_reader(reader)
        except ShohojError:
            if path.suffix != ".json" and not os.path.lexists(path):
                raise
    from shohoj.readability.profiles import load_profile

    profile = load_profile(path)
    return Reader(profile.name, min(max(profile.grade, 1), ADULT), profile)
