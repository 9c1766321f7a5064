"""The sums from which counts, formulas, score, level, register and warnings all follow."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from operator import add

from shohoj.errors import ShohojError

LEVEL_SUMS = 14
_LARGEST_SUM = 2**53


@dataclass(frozen=True, slots=True)
class Tally:
    """Whole numbers only: the tallies of paragraphs add up exactly to the tally of their text."""

    words: int = 0
    sentences: int = 0
    characters: int = 0
    syllables: int = 0
    conjuncts: int = 0
    bangla_words: int = 0
    unknown_words: int = 0
    polysyllables: int = 0
    fog_words: int = 0  # polysyllables that are not names
    unlisted_words: int = 0  # not on the easy-word list
    simple_sentences: int = 0  # the one sum that depends on the reader and the sentence model
    narrated_sadhu: int = 0
    narrated_cholito: int = 0
    spoken_sadhu: int = 0
    spoken_cholito: int = 0
    level_sums: tuple[int, ...] = (0,) * LEVEL_SUMS

    def __add__(self, other: "Tally") -> "Tally":
        return self._from_numbers(list(map(add, self.to_list(), other.to_list())))

    def to_list(self) -> list[int]:
        """For JSON. Lists add up place by place, as tallies do."""
        *counts, level_sums = astuple(self)
        return [*counts, *level_sums]

    @classmethod
    def from_list(cls, numbers: Sequence[int]) -> "Tally":
        size = len(fields(cls)) - 1 + LEVEL_SUMS
        if len(numbers) != size or not all(
            type(n) is int and 0 <= n < _LARGEST_SUM for n in numbers
        ):
            raise ShohojError(f"a tally is a list of {size} whole numbers, none negative")
        return cls._from_numbers(numbers)

    @classmethod
    def _from_numbers(cls, numbers: Sequence[int]) -> "Tally":
        names = (field.name for field in fields(cls))
        counts = dict(zip(names, numbers[:-LEVEL_SUMS], strict=False))
        return cls(**counts, level_sums=tuple(numbers[-LEVEL_SUMS:]))
