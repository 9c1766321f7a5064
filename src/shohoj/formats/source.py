"""The prose of one file, and the way back from it to the file."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from shohoj.errors import ShohojError
from shohoj.simplification.results import Edit, apply_edits

_LINE_BREAK = re.compile("\r\n?|\n")


@dataclass(frozen=True, kw_only=True)
class Source:
    """Plain text, or the prose taken from a format that Shohoj does not write."""

    name: str
    text: str
    warnings: tuple[str, ...] = ()
    encoding: str = "utf_8"
    bijoy: str = ""  # the file's own text, if it was converted from Bijoy as a whole

    # The names that `render` writes for; any other output gets the prose as plain text.
    suffixes: ClassVar[tuple[str, ...]] = ()

    def locate(self, offset: int) -> tuple[int, int]:
        """The line and column, from 1, of `text[offset]`: in the file, if the file has lines."""
        offset = self._file_offset(offset)
        if self.bijoy:
            converted, typed = self._word_starts
            word = bisect_right(converted, offset) - 1
            offset = typed[word] if word >= 0 else 0
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def edited(self, edits: Sequence[Edit]) -> str:
        """What to print after `edits`: the text, with its markup if it is Markdown."""
        return apply_edits(self.text, edits)

    def render(self, edits: Sequence[Edit], *, tracked: bool = False) -> bytes:
        """The file after `edits`, which are in order and refer to `text`."""
        if tracked:
            raise ShohojError(f"tracked changes need a DOCX file, and {self.name} is not one")
        return self.edited(edits).encode(self.encoding, "replace")

    @property
    def _file_text(self) -> str:
        return self.text

    def _file_offset(self, offset: int) -> int:
        return offset

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self.bijoy or self._file_text)

    @cached_property
    def _word_starts(self) -> list[list[int]]:
        texts = (self._file_text, self.bijoy)
        return [[word.start() for word in re.finditer(r"\S+", text)] for text in texts]


def line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in _LINE_BREAK.finditer(text))]
