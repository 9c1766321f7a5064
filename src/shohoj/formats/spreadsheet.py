"""CSV, TSV and Excel sheets as people export them, and CSV that is safe to open."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from shohoj.errors import ShohojError
from shohoj.formats.decoding import decode
from shohoj.formats.limits import MAX_FILE_BYTES, read_file
from shohoj.formats.signatures import ZIP, refuse_unsupported
from shohoj.storage import atomic_path
from shohoj.text.normalization import normalize

_SEPARATORS = ",\t;|"
_HEADER_WITHIN = 50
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
    for position, row in enumerate(islice(rows, _HEADER_WITHIN)):
        if not keys.isdisjoint(map(column_key, row.cells)):
            return position
    return None


def _read_rows(data: bytes, name: str, columns: Collection[str]) -> Iterator[Row]:
    refuse_unsupported(data, name)
    if data.startswith(ZIP):
        return _excel_rows(data, name)
    lines = io.StringIO(decode(data, name).text, newline="").readlines()
    return split_rows(lines, choose_separator(lines, columns), name)


def choose_separator(lines: Sequence[str], columns: Collection[str]) -> str:
    """The separator that reveals the header, or else the one that splits the most lines."""

    def merit(separator: str) -> tuple[bool, int]:
        sample = csv.reader(lines[:_HEADER_WITHIN], delimiter=separator)
        rows = [Row(0, cells) for cells in sample if len(cells) > 1]
        return find_header(rows, columns) is not None, len(rows)

    csv.field_size_limit(MAX_FILE_BYTES)
    return max(_SEPARATORS, key=merit)


def split_rows(lines: Iterable[str], separator: str, name: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if any(cells):
                yield Row(number, cells)
            number = reader.line_num + 1
    except csv.Error as error:
        raise ShohojError(f"{name}, row {number}: {error}") from error


def _excel_rows(data: bytes, name: str) -> Iterator[Row]:
    from openpyxl import load_workbook

    sheet = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[0]
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = ["" if value is None else str(value).strip() for value in values]
        if any(cells):
            yield Row(number, cells)


def format_csv(rows: Iterable[Sequence[object]]) -> str:
    """CSV in which no text cell runs as a formula. `None` is an empty cell."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows([_inert(value) for value in row] for row in rows)
    return buffer.getvalue()


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """Write `format_csv(rows)` with the byte-order mark that Excel needs to show Bangla."""
    with atomic_path(path) as draft:
        draft.write_text(format_csv(rows), encoding="utf_8_sig", errors="replace", newline="")


def _inert(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
