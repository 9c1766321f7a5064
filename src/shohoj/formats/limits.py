"""How much a file may hold. Past a limit it is refused before the work begins."""

from pathlib import Path
from typing import BinaryIO

from shohoj.errors import ShohojError
from shohoj.text.document import MAX_CHARACTERS

MB = 1_000_000
MAX_FILE_BYTES = 200 * MB
MAX_UNPACKED_BYTES = 200 * MB
MAX_MEMBERS = 50_000
MAX_MARKDOWN_NESTING = 100
MAX_XML_NESTING = 256  # set by libxml2
MAX_HTML_NESTING = 5_000  # old pages leave tags open, and so nest without end
MAX_PAGES = 3_000


def read_file(path: Path) -> bytes:
    if path.is_dir():
        raise ShohojError(f"{path} is a folder; name the files in it, or use shohoj batch")
    try:
        check_size(path.stat().st_size, str(path))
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


def check_length(characters: int, name: str) -> None:
    if characters > MAX_CHARACTERS:
        raise ShohojError(f"{name} holds more than the limit of {MAX_CHARACTERS:,} characters")


def too_deep(name: str, limit: int) -> ShohojError:
    return ShohojError(f"{name} is nested deeper than the limit of {limit:,} levels")
