"""The finished table: each record's own columns, joined to its results from the journal."""

import json
import math
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from shohoj.batch.corpus import Corpus, Fields, Parquet
from shohoj.batch.journal import Journal
from shohoj.errors import needs_extra
from shohoj.formats.spreadsheet import write_csv
from shohoj.storage import atomic_path

_ROW_GROUP_BYTES = 16_000_000
_ROWS_AT_ONCE = 256


class Results:
    def __init__(self, corpus: Corpus, journal: Journal, columns: dict[str, type]) -> None:
        self._corpus, self._journal, self._columns = corpus, journal, columns

    def write_jsonl(self, path: Path) -> None:
        with (
            atomic_path(path) as draft,
            draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file,
        ):
            for row in self._rows():
                finite = {name: None if _is_infinite(v) else v for name, v in row.items()}
                file.write(f"{_as_json(finite)}\n")

    def write_csv(self, path: Path) -> None:
        names = list(self._types())
        cells = ([_flat(row.get(name)) for name in names] for row in self._rows())
        write_csv(path, chain([names], cells))

    def write_parquet(self, path: Path) -> None:
        pa = import_arrow()
        kinds = {bool: pa.bool_(), int: pa.int64(), float: pa.float64(), str: pa.string()}
        if isinstance(self._corpus, Parquet):
            own = [field for field in self._corpus.schema() if field.name not in self._columns]
            schema = pa.schema(own + [(name, kinds[kind]) for name, kind in self._columns.items()])
            batches = self._extended_batches(self._corpus, schema)
        else:
            types = self._types()
            schema = pa.schema([(_text(name), kinds[kind]) for name, kind in types.items()])
            batches = self._converted_batches(types, schema)
        with atomic_path(path) as draft, pa.parquet.ParquetWriter(draft, schema) as writer:
            group, size = [], 0
            for batch in batches:
                group.append(batch)
                size += batch.nbytes
                if size >= _ROW_GROUP_BYTES:
                    writer.write_table(pa.Table.from_batches(group))
                    group, size = [], 0
            if group:
                writer.write_table(pa.Table.from_batches(group))

    def _rows(self) -> Iterator[Fields]:
        for fields, outcome in zip(self._corpus.fields(), self._journal.outcomes(), strict=True):
            if outcome.values is not None:
                yield fields | dict(zip(self._columns, outcome.values, strict=True))

    def _types(self) -> dict[str, type]:
        """Every column of any row, with the one type that holds all its values."""
        seen: dict[str, set[type]] = {}
        for row in self._rows():
            for name, value in row.items():
                is_huge = isinstance(value, int) and value.bit_length() > 63
                seen.setdefault(name, set()).add(str if is_huge else type(value))
        own = {name: _common(kinds) for name, kinds in seen.items() if name not in self._columns}
        return own | self._columns

    def _extended_batches(self, corpus: Parquet, schema: Any) -> Iterator[Any]:
        """Parquet's own columns are copied as they are, whatever their types."""
        outcomes = self._journal.outcomes()
        for batch in corpus.batches():
            values = [outcome.values for outcome in islice(outcomes, len(batch))]
            if added := [row for row in values if row is not None]:
                own = batch.select(schema.names[: -len(self._columns)])
                kept = own.filter([row is not None for row in values])
                columns = [*kept.columns, *map(list, zip(*added, strict=True))]
                yield import_arrow().record_batch(columns, schema=schema)

    def _converted_batches(self, types: dict[str, type], schema: Any) -> Iterator[Any]:
        rows = self._rows()
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            columns = [[_as(kind, row.get(name)) for row in some] for name, kind in types.items()]
            yield import_arrow().record_batch(columns, schema=schema)


WRITERS: dict[str, Callable[[Results, Path], None]] = {
    ".jsonl": Results.write_jsonl,
    ".ndjson": Results.write_jsonl,
    ".csv": Results.write_csv,
    ".parquet": Results.write_parquet,
}


def import_arrow() -> Any:
    with needs_extra("corpus"):
        import pyarrow.parquet
    return pyarrow


def _common(kinds: set[type]) -> type:
    kinds = kinds - {type(None)}
    if kinds in ({bool}, {int}):
        return kinds.pop()
    return float if kinds and kinds <= {int, float} else str


def _as(kind: type, value: object) -> object:
    if value is None:
        return None
    return _text(str(_flat(value))) if kind is str else kind(value)


def _text(text: str) -> str:
    return text.encode(errors="replace").decode()


def _flat(value: object) -> object:
    return _as_json(value) if isinstance(value, list | dict) else value


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _is_infinite(value: object) -> bool:
    return isinstance(value, float) and not math.isfinite(value)
