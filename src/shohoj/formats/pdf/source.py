"""A PDF as a source, or a refusal that says why its text cannot be used."""

import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from pypdfium2 import PdfDocument, PdfiumError, raw

from shohoj.errors import ShohojError
from shohoj.formats.limits import MAX_PAGES, check_length
from shohoj.formats.pdf.garbling import Quality, judge
from shohoj.formats.pdf.layout import running_text
from shohoj.formats.pdf.ocr import page_image, recognise
from shohoj.formats.pdf.text_layer import read_lines
from shohoj.formats.signatures import password_protected
from shohoj.formats.source import Source

READ_BY_OCR = "the text was read by OCR, which misreads some words"
SOME_GARBLED = "some words came out of the PDF garbled; --ocr reads the page images instead"
SOME_SCANNED = "pages that are only pictures were left out; --ocr reads them"

_PDFIUM = threading.Lock()  # it is not thread-safe, and the server reads uploads in threads
_PROTECTED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_SCAN_CAPTION = 80  # characters, such as a scanning app's stamp, that a scanned page may have


def read_pdf(data: bytes, name: str, *, bijoy: bool, ocr: bool) -> Source:
    try:
        with _PDFIUM, closing(PdfDocument(data)) as document:
            if len(document) > MAX_PAGES:
                raise ShohojError(f"{name} has more than the limit of {MAX_PAGES:,} pages")
            if not ocr:
                return _from_text_layer(document, name, bijoy=bijoy)
            text = running_text(list(recognise(map(page_image, _pages(document)))))
            return Source(name=name, text=text, warnings=(READ_BY_OCR,))
    except PdfiumError as error:
        if error.err_code in _PROTECTED:
            raise password_protected(name) from error
        raise ShohojError(f"{name} is damaged (it does not open as a PDF)") from error


def _from_text_layer(document: Any, name: str, *, bijoy: bool) -> Source:
    pages, scans, length = [], 0, 0
    for page in _pages(document):
        pages.append(read_lines(page, bijoy=bijoy))
        characters = sum(len(line.text) for line in pages[-1])
        scans += characters <= _SCAN_CAPTION and _is_picture(page)
        check_length(length := length + characters, name)
    text = running_text(pages)
    if not text or scans == len(pages):
        raise ShohojError(f"{name} has no text layer; if it is a scan, add --ocr")
    quality = judge(text)
    if quality is Quality.GARBLED:
        raise ShohojError(
            f"the Bangla in {name} comes out garbled; add --ocr to read the page images instead"
        )
    warnings = (SOME_GARBLED,) * (quality is Quality.FLAWED) + (SOME_SCANNED,) * (scans > 0)
    return Source(name=name, text=text, warnings=warnings)


def _pages(document: Any) -> Iterator[Any]:
    for page in document:
        with closing(page):
            yield page


def _is_picture(page: Any) -> bool:
    width, height = page.get_size()
    boxes = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(area > width * height / 2)
