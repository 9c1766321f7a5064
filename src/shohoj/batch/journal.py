"""One line for each finished record, in order. A killed run goes on after the last whole line."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from shohoj.batch.job import Outcome
from shohoj.errors import ShohojError

_FORMAT = {"format": "shohoj batch journal", "version": 1}


class Journal:
    def __init__(self, path: Path, run: Mapping[str, object], *, restart: bool) -> None:
        """`run` describes the input and the options; only the same run may resume."""
        self.path = path
        self._file = path.open("a+b")
        try:
            self._lock()
            self._resume(_line({**_FORMAT, **run}), restart=restart)
        except BaseException:
            self.close()
            raise

    def append(self, outcomes: Iterable[Outcome]) -> None:
        self._file.write(b"".join(_line([outcome.values, outcome.error]) for outcome in outcomes))
        self._file.flush()

    def outcomes(self) -> Iterator[Outcome]:
        with self.path.open("rb") as file:
            file.readline()
            yield from (Outcome(*json.loads(line)) for line in file)

    def close(self) -> None:
        self._file.close()

    def remove(self) -> None:
        self.close()
        self.path.unlink()

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise ShohojError(f"another run is writing {self.path}") from error

    def _resume(self, header: bytes, *, restart: bool) -> None:
        file = self._file
        file.seek(0)
        found = file.readline()
        end = len(found)
        for line in file:
            if not _is_whole(line):
                break
            end += len(line)
        if restart or end == len(found):
            file.truncate(0)
            file.write(header)
            file.flush()
        elif found == header:
            file.truncate(end)
        else:
            raise ShohojError(
                f"{self.path} is from a run with other input or options; "
                "repeat that command, or add --restart"
            )


def _line(value: object) -> bytes:
    return f"{json.dumps(value, ensure_ascii=False)}\n".encode(errors="backslashreplace")


def _is_whole(line: bytes) -> bool:
    try:
        return line.endswith(b"\n") and isinstance(json.loads(line), list)
    except ValueError:
        return False
