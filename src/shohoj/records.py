"""The base of immutable results, whose JSON mirrors their attributes."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True, slots=True)
class Record:
    def to_dict(self) -> dict[str, Any]:
        """The public attributes as plain values, ready for `json.dumps`."""
        names = (field.name for field in fields(self) if not field.name.startswith("_"))
        return {name: _plain(getattr(self, name)) for name in names}


@dataclass(frozen=True, slots=True)
class Span(Record):
    """`text` is `original[start:end]`, in code points."""

    start: int
    end: int
    text: str


def _plain(value: object) -> object:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value
