"""Output to a terminal, where users' text must stay text."""

import json
import re
import sys
from collections.abc import Iterable, Sequence

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


def printable(text: str) -> str:
    """`text` with the characters that would steer a terminal shown as escapes."""
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def warn(message: str) -> None:
    """An error, a warning or progress: one line on stderr."""
    print(f"shohoj: {one_line(message)}", file=sys.stderr)


def print_json(value: object) -> None:
    print(printable(json.dumps(value, ensure_ascii=False)))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table, which reads well in a terminal and pastes into the docs."""
    cells = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    print(f"{one_line(title)}\n")
    for row in cells:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
    print()


def _cell(value: object) -> str:
    if value is None:
        return "-"
    return f"{value:.3f}" if isinstance(value, float) else one_line(str(value))
