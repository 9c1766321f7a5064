"""CSV, TSV and Excel sheets as people export them, and CSV that is safe to open."""

import csv
import io
import re
import warnings
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from shohoj.errors import ShohojError
from shohoj.formats.decoding import decode, stream_lines
from shohoj.formats.limits import read_file
from shohoj.formats.signatures import ZIP, refuse_unsupported
from shohoj.storage import atomic_path
from shohoj.text.document import MAX_CHARACTERS
from shohoj.text.normalization import normalize

_SEPARATORS = "\t,;"
_NO_SEPARATOR = "\x1f"
_EXCEL_ROWS = 1 << 20
HEADER_WITHIN = 50
_NUMBER = re.compile(
    r"[+-]?(?![1-9১-৯]\d{0,2},\d{3}$)(?:\d{1,30}(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d{1,2})?"
)
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")


class Row(NamedTuple):
    number: int  # the sheet's row, or the line of the file on which the row starts
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """Rows of stripped cells, each at least as wide as `header`. Blank rows are left out."""

    name: str
    header: list[str]  # as `column_key` gives them; empty if the sheet has no header
    rows: list[Row]

    def column(self, *names: str) -> int | None:
        """The position of the first of `names` that heads a column."""
        keys = (key for key in map(column_key, names) if key in self.header)
        return next(map(self.header.index, keys), None)


def column_key(name: str) -> str:
    """A column's name without regard to case, spacing, `_` and `-`."""
    return "_".join(re.split(r"[\s_-]+", normalize(name).strip().casefold()))


def parse_number(cell: str) -> float | None:
    """A number in Bangla or Latin digits, with a decimal point or comma; `None` if it is not one.

    1,234 could be read either way, and so is none.
    """
    cell = cell.strip().replace("\u2212", "-")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def read_table(path: Path, columns: Collection[str], *, headless: bool = False) -> Table:
    """The rows under the header, which is the first row that names one of `columns`.

    With `headless`, a sheet without such a row is all data.
    """
    data, name = read_file(path), str(path)
    rows = list(_read_rows(data, name, columns))
    position = find_header(rows, columns)
    if position is None:
        if headless:
            return Table(name, [], rows)
        raise ShohojError(f"{name} has no column named {' or '.join(columns)}")
    header = [column_key(cell) for cell in rows[position].cells]
    body = [
        Row(number, cells + [""] * (len(header) - len(cells)))
        for number, cells in rows[position + 1 :]
    ]
    return Table(name, header, body)


def find_header(rows: Iterable[Row], columns: Collection[str]) -> int | None:
    keys = set(map(column_key, columns))
    for position, row in enumerate(islice(rows, HEADER_WITHIN)):
        if not keys.isdisjoint(map(column_key, row.cells)):
            return position
    return None


def stream_rows(path: Path, columns: Collection[str]) -> Iterator[Row]:
    """Every row that is not blank, without holding a CSV or TSV file in memory."""
    if path.suffix.lower() == ".xlsx":
        return _read_rows(read_file(path), str(path), columns)
    return _split_rows(stream_lines(path), columns)


def _read_rows(data: bytes, name: str, columns: Collection[str]) -> Iterator[Row]:
    refuse_unsupported(data, name)
    if data.startswith(ZIP):
        return _excel_rows(data, name, columns)
    return _split_rows(io.StringIO(decode(data, name).text, newline=""), columns)


def _split_rows(lines: Iterator[str], columns: Collection[str]) -> Iterator[Row]:
    """Split at the separator that reveals the header, or else at the one that splits most lines."""
    csv.field_size_limit(MAX_CHARACTERS)
    head = list(islice(lines, HEADER_WITHIN))

    def merit(separator: str) -> tuple[bool, int]:
        rows = [row for row in _parse(iter(head), separator) if len(row.cells) > 1]
        return find_header(rows, columns) is not None, len(rows)

    separator = max(_SEPARATORS, key=merit)
    rows = list(_parse(iter(head), _NO_SEPARATOR))
    if find_header(rows, columns) is not None and not merit(separator)[0]:
        separator = _NO_SEPARATOR  # a single column, whose commas are text
    return _parse(chain(head, lines), separator)


def _parse(lines: Iterator[str], separator: str) -> Iterator[Row]:
    """A quote that does not close properly was typed as text, and must not swallow later rows."""
    taken: list[str] = []
    returned: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := returned.popleft() if returned else next(lines, ""):
            taken.append(line)
            yield line

    number = 1
    while True:
        reader = csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            returned.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = taken[0].split(separator)
        if any(cells := [cell.strip() for cell in cells]):
            yield Row(number, cells)
        number += len(taken)
        taken.clear()


def _excel_rows(data: bytes, name: str, columns: Collection[str]) -> Iterator[Row]:
    """The rows of the first sheet that has the header, or else of the first sheet."""
    from openpyxl import load_workbook

    from shohoj.formats.archive import Archive

    Archive(data, name)  # refuses what is past the limits
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        headed = (s for s in sheets if find_header(_sheet_rows(s), columns) is not None)
        yield from _sheet_rows(next(headed, sheets[0]))
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise ShohojError(f"{name} is damaged, or is not .xlsx; save it as .xlsx or CSV") from error


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record them wrongly
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _EXCEL_ROWS:
            raise ValueError("more rows than Excel has")
        if any(cells := ["" if value is None else str(value).strip() for value in values]):
            yield Row(number, cells)


def format_csv(rows: Iterable[Sequence[object]]) -> str:
    """CSV in which no text cell runs as a formula. `None` is an empty cell."""
    buffer = io.StringIO()
    _write_rows(buffer, rows)
    return buffer.getvalue()


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """Write as `format_csv` does, with the byte-order mark that Excel needs to show Bangla."""
    with (
        atomic_path(path) as draft,
        draft.open("w", encoding="utf_8_sig", errors="replace", newline="") as file,
    ):
        _write_rows(file, rows)


def _write_rows(file: TextIO, rows: Iterable[Sequence[object]]) -> None:
    csv.writer(file).writerows([_inert(value) for value in row] for row in rows)


def _inert(value: object) -> object:
    if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return value
