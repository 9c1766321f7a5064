"""The source files of the training sentences, as finer classes than the two labels."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from shohoj.errors import ShohojError
from shohoj.training.paper_task import Example


@dataclass(frozen=True)
class Sources:
    names: list[str]  # the simple files come first
    sizes: list[int]  # in sentences
    simple_count: int

    @classmethod
    def of(cls, examples: Sequence[Example]) -> tuple["Sources", NDArray[np.int64]]:
        """The sources, and each example's place among them."""
        keys = [(example.is_complex, example.source or "") for example in examples]
        sizes = dict(sorted(Counter(keys).items()))
        simple_count = sum(not is_complex for is_complex, _ in sizes)
        if simple_count in (0, len(sizes)):
            raise ShohojError("training needs both simple and complex sentences")
        rows = {key: row for row, key in enumerate(sizes)}
        sources = cls([name for _, name in sizes], list(sizes.values()), simple_count)
        return sources, np.array([rows[key] for key in keys], np.int64)

    @property
    def prior(self) -> float:
        """The training set's log odds; without them, odds are those of evenly mixed labels."""
        return math.log(sum(self.sizes[self.simple_count :]) / sum(self.sizes[: self.simple_count]))
