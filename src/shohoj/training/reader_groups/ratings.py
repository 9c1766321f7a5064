"""A sheet of ratings, with a row for each rating or a column for each text."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from shohoj.errors import ShohojError
from shohoj.formats.spreadsheet import Row, Table, column_key, parse_number, read_table
from shohoj.text import tables
from shohoj.training.reader_groups.rated_texts import RatedText, TextFolder

EVERYONE = "readers"
_GAPS = frozenset({"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "."})
_SUMMARIES = frozenset({"total", "sum", "average", "avg", "mean", "median", "মোট", "গড়"})
# A choice as a form words it: "4 - hard" or "৪ (কঠিন)".
_LABELLED = re.compile(r"(\d+)\s*[-–—:=(.)।]?\s*[^\W\d]\D*")
_SCALE = re.compile(r"\s*(\d{1,3})\s*[-–:]\s*(\d{1,3})\s*")
_USUAL_SCALES = ((1, 5), (0, 5), (1, 7), (1, 10), (0, 10), (1, 13), (0, 100))
# A scale that holds this share of the ratings is the one meant, and the rest are slips.
_NEARLY_ALL = 0.95


class _Rating(NamedTuple):
    place: str
    group: str
    text: RatedText
    value: float


@dataclass(frozen=True)
class Ratings:
    groups: dict[str, dict[RatedText, list[float]]]
    easiest: float
    hardest: float


def read_ratings(path: Path, texts: Path | None = None, scale: str | None = None) -> Ratings:
    """`texts` is the folder of the rated files. `scale` is EASIEST-HARDEST, such as 1-5."""
    table = _with_header(path)
    folder = TextFolder(texts or path.parent, path)
    is_long = any(_column(table, role) is not None for role in ("text", "rating"))
    ratings = list((_row_per_rating if is_long else _column_per_text)(table, folder))
    if not ratings:
        raise ShohojError(f"{table.name} has no ratings")
    easiest, hardest = _parse_scale(scale) if scale else _guess_scale(ratings)
    groups: dict[str, dict[RatedText, list[float]]] = {}
    spellings: dict[str, str] = {}
    for place, group, text, value in ratings:
        if not min(easiest, hardest) <= value <= max(easiest, hardest):
            raise ShohojError(
                f"{place}: the rating {value:g} is outside the scale {easiest}-{hardest}; "
                "correct it, or give the scale with --scale"
            )
        name = spellings.setdefault(
            column_key(unicodedata.normalize("NFKC", group)).strip(".।"), group
        )
        groups.setdefault(name, defaultdict(list))[text].append(value)
    return Ratings(groups, easiest, hardest)


def _with_header(path: Path) -> Table:
    """Where no heading is a known one, the header is the first row of several cells."""
    table = read_table(
        path, [name for names in _headings().values() for name in names], headless=True
    )
    if table.header:
        return table
    for position, (_, cells) in enumerate(table.rows):
        if sum(map(bool, cells)) > 1:
            rest = [Row(n, row + [""] * len(cells)) for n, row in table.rows[position + 1 :]]
            return Table(table.name, [column_key(cell) for cell in cells], rest)
    raise ShohojError(f"{table.name} has no ratings: it needs a header and at least two columns")


def _row_per_rating(table: Table, folder: TextFolder) -> Iterator[_Rating]:
    text_at, rating_at, reader_at = (_column(table, role) for role in ("text", "rating", "reader"))
    if text_at is None or rating_at is None:
        missing = "text" if text_at is None else "rating"
        raise ShohojError(f"{table.name} has no column named {missing}")
    find_text = cache(folder.for_cell)
    earlier: dict[tuple[str, str, RatedText], int] = {}
    for row in _body(table):
        place, cell = f"{table.name}, row {row.number}", row.cells[text_at]
        with _located(place):
            if (value := _value(row.cells[rating_at])) is None:
                continue
            if (text := find_text(cell)) is None:
                raise ShohojError(_no_text(cell, folder) if cell else "the text is missing")
            group = _group(table, row)
            if reader_at is not None and (reader := row.cells[reader_at]):
                first = earlier.setdefault((group, column_key(reader), text), row.number)
                if first != row.number:
                    raise ShohojError(f"{_quoted(reader)} already rated this text in row {first}")
        yield _Rating(place, group, text, value)


def _column_per_text(table: Table, folder: TextFolder) -> Iterator[_Rating]:
    rows = [row for row in _body(table) if not _is_summary(table, row)]
    columns: dict[RatedText, int] = {}
    known = {column_key(name) for names in _headings().values() for name in names}
    for at, key in enumerate(table.header):
        with _located(f"{table.name}, column {at + 1}"):
            if text := key and folder.for_column(key):
                if columns.setdefault(text, at) != at:
                    raise ShohojError(f"column {columns[text] + 1} rates the same text")
            elif key and key not in known and _holds_numbers(rows, at):
                advice = "or remove the column if it holds no ratings"
                raise ShohojError(f"{_no_text(key, folder)}, {advice}")
    if not columns:
        raise ShohojError(
            f"{table.name} needs columns named text and rating, or a column for each text, "
            f"headed by the name of its file in {folder.folder}"
        )
    for row in rows:
        with _located(f"{table.name}, row {row.number}"):
            group = _group(table, row) if any(row.cells[at] for at in columns.values()) else ""
        for text, at in columns.items():
            place = f"{table.name}, row {row.number}, column {at + 1}"
            with _located(place):
                if (value := _value(row.cells[at])) is not None:
                    yield _Rating(place, group, text, value)


def _body(table: Table) -> Iterator[Row]:
    """The rows, without repeats of the header."""
    width = len(table.header)
    for row in table.rows:
        if any(row.cells[width:]):
            raise ShohojError(f"{table.name}, row {row.number}: more cells than the header has")
        if [column_key(cell) for cell in row.cells[:width]] != table.header:
            yield row


def _is_summary(table: Table, row: Row) -> bool:
    """A line of means under the ratings would pass for one more reader."""
    first = next(at for at, cell in enumerate(row.cells) if cell)
    return first != _column(table, "group") and row.cells[first].casefold().strip(":") in _SUMMARIES


def _holds_numbers(rows: list[Row], at: int) -> bool:
    cells = [row.cells[at] for row in rows if row.cells[at].casefold() not in _GAPS]
    return bool(cells) and all(_number(cell) is not None for cell in cells)


def _number(cell: str) -> float | None:
    labelled = _LABELLED.fullmatch(cell)
    number = parse_number(cell)
    return parse_number(labelled[1]) if number is None and labelled else number


def _value(cell: str) -> float | None:
    if cell.casefold() in _GAPS:
        return None
    if (number := _number(cell)) is None:
        raise ShohojError(f"the rating {_quoted(cell)} is not a number")
    return number


def _group(table: Table, row: Row) -> str:
    if (at := _column(table, "group")) is None:
        return EVERYONE
    if not row.cells[at]:
        raise ShohojError("the group is missing")
    return " ".join(row.cells[at].split())


def _parse_scale(scale: str) -> tuple[int, int]:
    match = _SCALE.fullmatch(scale)
    if not match or int(match[1]) == int(match[2]):
        raise ShohojError(
            f"--scale takes the easiest and the hardest rating, as 1-5, not {scale!r}"
        )
    return int(match[1]), int(match[2])


def _guess_scale(ratings: list[_Rating]) -> tuple[int, int]:
    def misfits(scale: tuple[int, int]) -> float:
        outside = sum(not scale[0] <= rating.value <= scale[1] for rating in ratings)
        return max(outside, (1 - _NEARLY_ALL) * len(ratings), 1)

    return min(_USUAL_SCALES, key=misfits)


def _no_text(name: str, folder: TextFolder) -> str:
    return f"no file in {folder.folder} is named {_quoted(name)}; give the folder with --texts"


def _quoted(cell: str) -> str:
    return f"'{cell if len(cell) < 60 else cell[:59] + '…'}'"


@contextmanager
def _located(place: str) -> Iterator[None]:
    try:
        yield
    except ShohojError as error:
        raise ShohojError(f"{place}: {error}") from error


def _column(table: Table, role: str) -> int | None:
    return table.column(*_headings()[role])


@cache
def _headings() -> dict[str, list[str]]:
    return {role: names.split("|") for role, names in tables.read_table("rating_columns.tsv")}
