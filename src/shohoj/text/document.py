"""A text segmented once into words and sentences, with offsets into the original."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shohoj.errors import ShohojError
from shohoj.records import Span
from shohoj.text.normalization import normalize, strip_invisible
from shohoj.text.sentences import classify_gap, find_endings
from shohoj.text.units import count_characters
from shohoj.text.words import split_words

Ints = NDArray[np.int64]

MAX_CHARACTERS = 20_000_000


@dataclass(frozen=True, eq=False)
class Document:
    """Analyse `forms` once, then index the result by `word_ids` to get a value per word."""

    text: str
    forms: Sequence[str]  # the distinct normalised words
    word_ids: Ints  # each word's index in `forms`
    starts: Ints
    ends: Ints
    gaps: Sequence[str]  # gaps[i] stands before word i; one more follows the last word
    bounds: Ints  # sentence s holds words bounds[s] to bounds[s + 1]
    sentence_starts: Ints
    sentence_ends: Ints

    @property
    def word_count(self) -> int:
        return len(self.word_ids)

    @property
    def sentence_count(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def words(self) -> list[str]:
        """The normal form of every word, in order."""
        return pick(self.forms, self.word_ids)

    @cached_property
    def sentence_ids(self) -> Ints:
        """The sentence of every word."""
        return np.repeat(np.arange(self.sentence_count), np.diff(self.bounds))

    def per_word(self, measure: Callable[[str], object], dtype: type = np.int64) -> NDArray[Any]:
        """`measure` of every word, computed once for each distinct form."""
        by_form: NDArray[Any] = np.fromiter(map(measure, self.forms), dtype, len(self.forms))
        return by_form[self.word_ids]

    def sum_by_sentence(self, per_word: NDArray[Any]) -> NDArray[np.float64]:
        sums = np.bincount(self.sentence_ids, per_word, self.sentence_count)
        return sums.astype(np.float64, copy=False)

    def span(self, first: int, last: int | None = None) -> Span:
        """The original text of word `first`, or of words `first` to `last` inclusive."""
        start, end = int(self.starts[first]), int(self.ends[first if last is None else last])
        return Span(start, end, self.text[start:end])


def segment(text: str) -> Document:
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    if len(text) > MAX_CHARACTERS:
        raise ShohojError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")
    visible, hidden = strip_invisible(text)
    pieces = split_words(visible)
    edges = np.cumsum(np.fromiter(map(len, pieces), np.int64, len(pieces)))
    starts, ends = edges[:-1:2], edges[1::2]
    typed_forms, typed_ids = _distinct(pieces[1::2])
    gap_forms, gap_ids = _distinct(pieces[::2])
    del pieces
    gaps = pick(gap_forms, gap_ids)
    if not typed_forms:
        return Document(text, [], typed_ids, starts, ends, gaps, np.zeros(1, np.int64), ends, ends)

    forms, form_ids = _distinct(normalize("\n".join(typed_forms)).split("\n"))
    word_ids = form_ids[typed_ids]
    lengths = np.fromiter(map(count_characters, forms), np.int64, len(forms))[word_ids]
    gap_classes = np.array([classify_gap(gap) for gap in gap_forms], np.int64)
    endings, breaks_line, closing, opening = gap_classes.T
    after = gap_ids[1:]
    last = np.flatnonzero(
        find_endings(forms, word_ids, lengths, endings[after], breaks_line[after] > 0)
    )
    bounds = np.concatenate(([0], last + 1))
    first = bounds[:-1]

    def original(offsets: Ints) -> Ints:
        return offsets + np.searchsorted(hidden, offsets, side="right")

    return Document(
        text,
        forms,
        word_ids,
        original(starts),
        original(ends),
        gaps,
        bounds,
        original(starts[first] - opening[gap_ids[first]]),
        original(ends[last] + closing[after[last]]),
    )


def _distinct(items: Sequence[str]) -> tuple[list[str], Ints]:
    """The distinct items in order of appearance, and each item's index among them."""
    index: defaultdict[str, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(index.__getitem__, items), np.int64, len(items))
    return list(index), ids


def pick(items: Sequence[str], ids: Ints) -> list[str]:
    picked: list[str] = np.array(items, object)[ids].tolist()
    return picked
