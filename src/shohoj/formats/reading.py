"""Any supported file to its prose. Each format's library is imported when that format is met."""

import os
import re
import warnings
from dataclasses import replace
from pathlib import Path, PurePath

from shohoj.errors import ShohojError
from shohoj.formats.bijoy import has_bijoy_lines, to_unicode
from shohoj.formats.decoding import decode
from shohoj.formats.limits import check_length, check_size, read_file
from shohoj.formats.signatures import ZIP, refuse_unsupported
from shohoj.formats.source import Source
from shohoj.text.units import is_bangla

_MARKDOWN = (".md", ".markdown")
_HTML = (".html", ".htm", ".xhtml")
_BINARY = (".docx", ".epub", ".pdf")
SUFFIXES = (".txt", *_MARKDOWN, *_HTML, *_BINARY)

PARTLY_BIJOY = "part of the text seems to be in Bijoy (SutonnyMJ); --bijoy converts it"

_PDF_START = re.compile(rb"\s{0,1000}%PDF-")
_HTML_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", re.IGNORECASE)


def read(path: str | os.PathLike[str], *, bijoy: bool = False, ocr: bool = False) -> str:
    """The prose of a text, Markdown, HTML, DOCX, EPUB or PDF file.

    `bijoy` converts text typed in Bijoy (SutonnyMJ) where no font says so. `ocr` reads a PDF from
    its page images. Doubts about the text are issued through `warnings.warn`.
    """
    source = load(Path(path), bijoy=bijoy, ocr=ocr)
    for warning in source.warnings:
        warnings.warn(f"{source.name}: {warning}", stacklevel=2)
    return source.text


def load(path: Path, *, bijoy: bool = False, ocr: bool = False) -> Source:
    return parse(read_file(path), str(path), bijoy=bijoy, ocr=ocr)


def parse(data: bytes, name: str, *, bijoy: bool = False, ocr: bool = False) -> Source:
    """The content decides the format; `name` tells Markdown and HTML from plain text."""
    check_size(len(data), name)
    refuse_unsupported(data, name)
    suffix = PurePath(name).suffix.lower()
    if data.startswith(ZIP):
        source = _from_archive(data, name, bijoy=bijoy)
    elif _PDF_START.match(data) or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        from shohoj.formats.pdf.source import read_pdf

        source = read_pdf(data, name, bijoy=bijoy, ocr=ocr)
    elif suffix in _BINARY:
        raise ShohojError(f"{name} is damaged, or is not a {suffix} file")
    else:
        source = _from_characters(data, name, suffix, bijoy=bijoy)
    check_length(len(source.text), name)
    if not bijoy and has_bijoy_lines(source.text):
        return replace(source, warnings=(*source.warnings, PARTLY_BIJOY))
    return source


def from_text(text: str, name: str, *, bijoy: bool = False, encoding: str = "utf_8") -> Source:
    check_length(len(text), name)
    if bijoy:
        return Source(name=name, text=to_unicode(text), encoding=encoding, bijoy=text)
    return Source(name=name, text=text, encoding=encoding)


def require_bangla(source: Source) -> Source:
    """`source`, unless there is nothing in it to score."""
    if not source.text.strip():
        raise ShohojError(f"{source.name} has no text")
    if is_bangla(source.text):
        return source
    if "???" in source.text:
        hint = "if it was saved as ANSI, which turns Bangla into ?, save it again as UTF-8"
    elif "à¦" in source.text:
        hint = "it is UTF-8 that was opened as ANSI and saved again, so use the original"
    else:
        hint = "if it was typed in Bijoy (SutonnyMJ), add --bijoy"
    if source.name.lower().endswith(".pdf"):
        hint += "; --ocr reads the page images instead"
    raise ShohojError(f"no Bangla found in {source.name}; {hint}")


def _from_characters(data: bytes, name: str, suffix: str, *, bijoy: bool) -> Source:
    text, encoding = decode(data, name)
    if suffix in _HTML or (suffix not in _MARKDOWN and _HTML_START.match(text)):
        from shohoj.formats.html import html_prose

        return Source(name=name, text=html_prose(text, name, bijoy=bijoy))
    # Windows-1252 has no Bangla to write back.
    plain = from_text(text, name, bijoy=bijoy, encoding=encoding.replace("cp1252", "utf_8"))
    if suffix in _MARKDOWN:
        from shohoj.formats.markdown import read_markdown

        return read_markdown(plain)
    return plain


def _from_archive(data: bytes, name: str, *, bijoy: bool) -> Source:
    from shohoj.formats.archive import Archive
    from shohoj.formats.docx.source import read_docx
    from shohoj.formats.epub import CONTAINER, epub_prose

    archive = Archive(data, name)
    if CONTAINER in archive:
        return Source(name=name, text=epub_prose(archive, bijoy=bijoy))
    return read_docx(archive, bijoy=bijoy)
