"""What `simplify` returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from shohoj.readability.readers import Reader
from shohoj.records import Record

EditKind = Literal["register", "spelling", "word", "gloss", "split"]


@dataclass(frozen=True, slots=True)
class Edit(Record):
    """Put `replacement`, or one of `alternatives`, in place of `text[start:end]`."""

    start: int
    end: int
    original: str
    replacement: str
    kind: EditKind
    alternatives: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Difficulty(Record):
    """A text's `level.grade` and `score`, as `analyze` reports them."""

    grade: float | None
    score: float | None


@dataclass(frozen=True)
class Simplification(Record):
    """`edits` turn the original into `text`; they are in order and never overlap.

    `suggestions` are the choices left to the user. Each keeps its `original`, offers
    `alternatives`, and overlaps no edit and no other suggestion.
    """

    text: str
    edits: tuple[Edit, ...]
    suggestions: tuple[Edit, ...]
    warnings: tuple[str, ...]
    _original: str = field(repr=False)
    _reader: Reader = field(repr=False, compare=False)

    @cached_property
    def before(self) -> Difficulty:
        return _difficulty(self._original, self._reader)

    @cached_property
    def after(self) -> Difficulty:
        return _difficulty(self.text, self._reader)

    def to_dict(self) -> dict[str, Any]:
        difficulties = {"before": self.before.to_dict(), "after": self.after.to_dict()}
        return super().to_dict() | difficulties


def _difficulty(text: str, reader: Reader) -> Difficulty:
    from shohoj.readability.analysis import Analysis
    from shohoj.readability.difficulty import DEFAULT_MODEL, load_model
    from shohoj.readability.summary import summarize
    from shohoj.text.document import segment

    summary = summarize(Analysis(segment(text), reader, load_model(DEFAULT_MODEL)).tally, reader)
    return Difficulty(summary.level.grade, summary.score)


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Replay `edits`, or any selection of them in order, on the text that they were made for."""
    pieces: list[str] = []
    position = 0
    for edit in edits:
        pieces += (text[position : edit.start], edit.replacement)
        position = edit.end
    return "".join(pieces) + text[position:]
