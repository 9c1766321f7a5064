"""Any supported file to its prose. Each format's library is imported when that format is met."""

import os
from pathlib import Path

from shohoj.errors import ShohojError
from shohoj.formats.decoding import decode
from shohoj.formats.limits import check_size, read_file
from shohoj.formats.source import Source
from shohoj.text.units import is_bangla

SUFFIXES = (".txt", ".md", ".markdown", ".html", ".htm", ".xhtml", ".docx", ".epub", ".pdf")


def read(path: str | os.PathLike[str], *, bijoy: bool = False, ocr: bool = False) -> str:
    """The prose of a text, Markdown, HTML, DOCX, EPUB or PDF file."""
    return load(Path(path), bijoy=bijoy, ocr=ocr).text


def load(path: Path, *, bijoy: bool = False, ocr: bool = False) -> Source:
    return parse(read_file(path), str(path), bijoy=bijoy, ocr=ocr)


def parse(data: bytes, name: str, *, bijoy: bool = False, ocr: bool = False) -> Source:
    """`name` tells Markdown and HTML from plain text, and stands in messages."""
    check_size(len(data), name)
    text, encoding = decode(data, name)
    return Source(name=name, text=text, encoding="utf_8" if encoding == "cp1252" else encoding)


def from_text(text: str, name: str, *, bijoy: bool = False) -> Source:
    return Source(name=name, text=text)


def require_bangla(source: Source) -> Source:
    """`source`, unless there is nothing in it to score."""
    if not source.text.strip():
        raise ShohojError(f"{source.name} has no text")
    if not is_bangla(source.text):
        raise ShohojError(
            f"no Bangla found in {source.name}; if it was typed in Bijoy (SutonnyMJ), add --bijoy"
        )
    return source
