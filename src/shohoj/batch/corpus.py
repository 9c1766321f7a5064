"""The records of a folder, JSONL, spreadsheet or Parquet file, streamed in a fixed order."""

import hashlib
import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from shohoj.batch.job import Item
from shohoj.errors import ShohojError, needs_extra
from shohoj.formats.decoding import stream_lines
from shohoj.formats.limits import read_file
from shohoj.formats.reading import SUFFIXES
from shohoj.formats.spreadsheet import HEADER_WITHIN, column_key, find_header, stream_rows

Fields = dict[str, Any]

# Those that Shohoj can't read are listed as bad records, so that none is passed over unseen.
_DOCUMENTS = (*SUFFIXES, ".doc", ".odt", ".rtf")
_UNDECODED = re.compile("[\udc80-\udcff]")
_PARQUET_ROWS = 256


class Corpus(ABC):
    def __init__(self, path: Path, column: str) -> None:
        self.path, self.column = path, column

    @abstractmethod
    def items(self) -> Iterator[Item]:
        """The text of every record."""

    @abstractmethod
    def fields(self) -> Iterator[Fields]:
        """The columns of every record, in step with `items`."""

    def files(self) -> Iterable[Path]:
        return [self.path]

    def _item(self, place: str, text: object) -> Item:
        if not isinstance(text, str):
            return Item(place, error=f"{place} has no text in {self.column!r}")
        return Item(place, text)

    def _no_column(self, names: Iterable[str]) -> ShohojError:
        return ShohojError(
            f"{self.path} has no column {self.column!r}; "
            f"name the one with the text by --column (found: {', '.join(names):.200})"
        )


class Folder(Corpus):
    def files(self) -> Iterator[Path]:
        for folder, subfolders, names in os.walk(self.path, onerror=_raise):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            for name in sorted(names):
                # Word keeps a lock file named ~$ beside each open document.
                if name.lower().endswith(_DOCUMENTS) and not name.startswith((".", "~$")):
                    yield Path(folder, name)

    def items(self) -> Iterator[Item]:
        for file in self.files():
            place = file.relative_to(self.path).as_posix()
            try:
                if not file.is_file():
                    raise ShohojError(f"{place} is not an ordinary file")
                yield Item(place, read_file(file))
            except ShohojError as error:
                yield Item(place, error=str(error))

    def fields(self) -> Iterator[Fields]:
        return ({"file": file.relative_to(self.path).as_posix()} for file in self.files())


class JsonLines(Corpus):
    def items(self) -> Iterator[Item]:
        first = [record for record in islice(self.fields(), 100) if record]
        if first and not any(self.column in record for record in first):
            raise self._no_column(first[0])
        for place, line in self._lines():
            if _UNDECODED.search(line):
                yield _not_utf8(place)
            elif (record := _json_object(line)) is None:
                yield Item(place, error=f"{place} is not a JSON object")
            else:
                yield self._item(place, record.get(self.column))

    def fields(self) -> Iterator[Fields]:
        return (_json_object(line) or {} for _, line in self._lines())

    def _lines(self) -> Iterator[tuple[str, str]]:
        lines = enumerate(stream_lines(self.path), 1)
        return ((f"line {number}", line) for number, line in lines if line.strip())


class Sheet(Corpus):
    def items(self) -> Iterator[Item]:
        header, rows = self._table()
        position = [column_key(name) for name in header].index(column_key(self.column))
        for number, cells in rows:
            place = f"row {number}"
            if any(map(_UNDECODED.search, cells)):
                yield _not_utf8(place)
            elif any(cells[len(header) :]):
                yield Item(place, error=f"{place} has more cells than the header; check its quotes")
            else:
                yield self._item(place, cells[position] if position < len(cells) else None)

    def fields(self) -> Iterator[Fields]:
        header, rows = self._table()
        return (dict(zip(header, cells + [""] * len(header), strict=False)) for _, cells in rows)

    def _table(self) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
        rows = stream_rows(self.path, [self.column])
        head = list(islice(rows, HEADER_WITHIN))
        position = find_header(head, [self.column])
        if position is None:
            raise self._no_column(head[0].cells if head else [])
        names = list(head[position].cells)
        while not names[-1]:
            names.pop()
        header = [
            name if name and name not in names[:at] else f"{name or 'column'}_{at + 1}"
            for at, name in enumerate(names)
        ]
        return header, chain(head[position + 1 :], rows)


class Parquet(Corpus):
    def items(self) -> Iterator[Item]:
        if self.column not in self.schema().names:
            raise self._no_column(self.schema().names)
        texts = (text for batch in self.batches([self.column]) for text in batch[0].to_pylist())
        return (self._item(f"row {number}", text) for number, text in enumerate(texts, 1))

    def fields(self) -> Iterator[Fields]:
        return (fields for batch in self.batches() for fields in batch.to_pylist())

    def schema(self) -> Any:
        with self._open() as file:
            return file.schema_arrow

    def batches(self, columns: list[str] | None = None) -> Iterator[Any]:
        with self._open() as file:
            yield from file.iter_batches(_PARQUET_ROWS, columns=columns, use_threads=False)

    @contextmanager
    def _open(self) -> Iterator[Any]:
        with needs_extra("corpus"):
            from pyarrow import ArrowException, parquet
        try:
            # With a buffer and no read-ahead, a row group is never in memory whole.
            with parquet.ParquetFile(self.path, buffer_size=1 << 20, pre_buffer=False) as file:
                yield file
        except (ArrowException, OSError) as error:
            raise ShohojError(f"{self.path} is damaged, or is not a Parquet file") from error


_BY_SUFFIX: dict[str, type[Corpus]] = {
    **dict.fromkeys((".jsonl", ".ndjson"), JsonLines),
    **dict.fromkeys((".csv", ".tsv", ".xlsx"), Sheet),
    ".parquet": Parquet,
}


def open_corpus(path: Path, column: str) -> Corpus:
    if path.is_dir():
        return Folder(path, column)
    if not path.is_file():
        raise ShohojError(f"cannot read {path}: no such file or folder")
    if path.suffix.lower() not in _BY_SUFFIX:
        raise ShohojError(f"{path} is not a corpus: give a folder or {', '.join(_BY_SUFFIX)}")
    return _BY_SUFFIX[path.suffix.lower()](path, column)


def stamp(files: Iterable[Path]) -> str:
    """A digest that changes when any of `files` does."""
    digest = hashlib.sha256()
    for file in files:
        status = file.stat() if file.exists() else None
        digest.update(ascii((file.name, status and (status.st_size, status.st_mtime_ns))).encode())
    return digest.hexdigest()


def _json_object(line: str) -> Fields | None:
    try:
        record = json.loads(line, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def _not_utf8(place: str) -> Item:
    return Item(place, error=f"{place} is not UTF-8; save the file as UTF-8 (in Excel, CSV UTF-8)")


def _raise(error: OSError) -> None:
    raise error
