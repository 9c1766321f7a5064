"""FILE..., `-` and `--text`, as sources that hold Bangla."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shohoj.cli.terminal import warn
from shohoj.errors import ShohojError

if TYPE_CHECKING:
    from shohoj.formats.source import Source

_FORMATS = "Text, Markdown, HTML, DOCX, EPUB or PDF; - is standard input."

Files = Annotated[
    list[Path] | None, typer.Argument(metavar="[FILE]...", help=_FORMATS, show_default=False)
]
File = Annotated[Path | None, typer.Argument(metavar="[FILE]", help=_FORMATS, show_default=False)]
Bijoy = Annotated[
    bool, typer.Option("--bijoy", help="The text was typed in Bijoy (SutonnyMJ), not Unicode.")
]
Ocr = Annotated[bool, typer.Option("--ocr", help="Read PDFs from their page images (Tesseract).")]

_STDIN = Path("-")


def read_sources(
    files: Sequence[Path] | None, text: str | None, *, bijoy: bool = False, ocr: bool = False
) -> Iterator["Source"]:
    """Read each input when its turn comes, and print its warnings to stderr."""
    from shohoj.formats.reading import from_text, require_bangla

    if text is not None:
        if files:
            raise ShohojError("give files or --text, not both")
        yield require_bangla(from_text(text, "<text>", bijoy=bijoy))
        return
    if not files and (sys.stdin is None or sys.stdin.isatty()):
        raise ShohojError("name a file, pipe in some text, or use --text; --help tells more")
    for path in files or [_STDIN]:
        source = require_bangla(_read(path, bijoy=bijoy, ocr=ocr))
        for warning in source.warnings:
            warn(f"{source.name}: {warning}")
        yield source


def read_source(
    file: Path | None, text: str | None, *, bijoy: bool = False, ocr: bool = False
) -> "Source":
    return next(read_sources([file] if file else None, text, bijoy=bijoy, ocr=ocr))


def _read(path: Path, *, bijoy: bool, ocr: bool) -> "Source":
    from shohoj.formats.limits import read_stream
    from shohoj.formats.reading import load, parse

    if path != _STDIN:
        return load(path, bijoy=bijoy, ocr=ocr)
    data = read_stream(sys.stdin.buffer, "<stdin>") if sys.stdin else b""
    return parse(data, "<stdin>", bijoy=bijoy, ocr=ocr)
