"""What `simplify` returns."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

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
class Simplification(Record):
    """`edits` turn the original into `text`; they are in order and never overlap.

    `suggestions` are the choices left to the user. Each keeps its `original`, offers
    `alternatives`, and overlaps no edit and no other suggestion.
    """

    text: str
    edits: tuple[Edit, ...]
    suggestions: tuple[Edit, ...]
    warnings: tuple[str, ...]


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Replay `edits`, or any selection of them in order, on the text that they were made for."""
    pieces: list[str] = []
    position = 0
    for edit in edits:
        pieces += (text[position : edit.start], edit.replacement)
        position = edit.end
    return "".join(pieces) + text[position:]
