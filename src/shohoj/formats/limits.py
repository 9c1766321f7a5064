"""How much a file may hold. Past a limit it is refused before the work begins."""

from pathlib import Path
from typing import BinaryIO

from shohoj.errors import ShohojError

MB = 1_000_000
MAX_FILE_BYTES = 200 * MB
MAX_UNPACKED_BYTES = 200 * MB
MAX_NESTING = 200
MAX_PAGES = 3_000


def read_file(path: Path) -> bytes:
    if path.is_dir():
        raise ShohojError(f"{path} is a folder; name the files in it, or use shohoj batch")
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise ShohojError(f"cannot read {path}: {error.strerror or error}") from error


def read_stream(stream: BinaryIO, name: str) -> bytes:
    data = bytearray()
    while piece := stream.read(MB):
        data += piece
        check_size(len(data), name)
    return bytes(data)


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise ShohojError(f"{name} is larger than the limit of {MAX_FILE_BYTES // MB} MB")
