"""Lines on pages to running text: paragraphs marked, page numbers and running heads left out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_DIGITS = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"\W*(?:(?:পৃষ্ঠা|পাতা|Page)\W*)?\d{1,4}(?:\s*(?:/|of)\s*\d{1,4})?\W*")
_SENTENCE_END = ("।", "?", "!")
_PARAGRAPH_GAP = 1.2  # times the usual distance between lines
_SIZE_CHANGE = 0.1
_SAME_ROW = 0.1


class Line(NamedTuple):
    text: str
    baseline: float  # measured upwards
    size: float


def running_text(pages: Sequence[Sequence[Line]]) -> str:
    bodies = list(_without_furniture(pages))
    steps = sorted(
        step for body in bodies for pair in pairwise(body) if (step := _step(*pair)) > 0.8
    )
    usual = steps[len(steps) // 5] if steps else 0
    lines = [line for body in bodies for line in body]
    parts = [line.text for line in lines[:1]]
    for upper, lower in pairwise(lines):
        is_resized = abs(upper.size - lower.size) > _SIZE_CHANGE * upper.size
        is_apart = _step(upper, lower) > _PARAGRAPH_GAP * usual
        is_next_cell = abs(_step(upper, lower)) < _SAME_ROW
        parts += ("\n\n" if is_resized or is_apart or is_next_cell else "\n", lower.text)
    return "".join(parts)


def _step(upper: Line, lower: Line) -> float:
    return (upper.baseline - lower.baseline) / (lower.size or 1)


def _without_furniture(pages: Sequence[Sequence[Line]]) -> Iterator[list[Line]]:
    at_edges = Counter(key for page in pages if page for key in {_key(page[0]), _key(page[-1])})
    # Books alternate two running heads, and change them with the chapter.
    needed = min(3, max(2, len(pages)))

    def is_furniture(line: Line) -> bool:
        is_repeated = at_edges[_key(line)] >= needed and not line.text.endswith(_SENTENCE_END)
        return is_repeated or _PAGE_NUMBER.fullmatch(line.text) is not None

    for page in pages:
        edges = (0, len(page) - 1)
        yield [line for at, line in enumerate(page) if not (at in edges and is_furniture(line))]


def _key(line: Line) -> tuple[str, int]:
    return _DIGITS.sub("", line.text), round(line.baseline / 20)
