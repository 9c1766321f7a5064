"""What the language layer reports about a text."""

from dataclasses import dataclass
from typing import Literal

from shohoj.records import Record, Span

RegisterName = Literal["sadhu", "cholito"]


@dataclass(frozen=True, slots=True)
class RegisterSpan(Span):
    """A word in the other register than its text, and how the text's register writes it."""

    register: RegisterName
    suggestion: str


@dataclass(frozen=True, slots=True)
class Register(Record):
    """`label` is None when no word shows a register. `spans` break the `dominant` one."""

    label: Literal["sadhu", "cholito", "mixed"] | None
    dominant: RegisterName | None
    sadhu_words: int
    cholito_words: int
    spans: tuple[RegisterSpan, ...]
