"""The lines of a page, repaired where PDFium's guesses break Bangla.

Browsers and LibreOffice record the letters of each glyph cluster as "ActualText". PDFium repeats
such a cluster if it is drawn in two strokes, and puts a space after it if it looks too narrow.
"""

import ctypes
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from pypdfium2 import raw

from shohoj.formats.bijoy import bijoy_evidence, convert_runs, is_bijoy_font
from shohoj.formats.pdf.layout import Line

_LINE_END_HYPHEN = 2
_COLUMN_GAP = 1.5  # in ems, far more than PDFium mistakes for a space


@dataclass(frozen=True, slots=True)
class _Stroke:
    """One text object of the page."""

    order: int
    cluster: int | None
    is_artifact: bool
    font: int


class _Glyph(NamedTuple):
    stroke: _Stroke
    position: int
    character: str
    after_guessed_space: bool


def read_lines(page: Any, *, bijoy: bool) -> list[Line]:
    strokes, bijoy_fonts = _strokes(page)
    text_page = page.get_textpage()
    lines = list(_glyph_lines(text_page.raw, strokes))
    has_own_spaces = any(glyph.character == " " for line in lines for glyph in line)
    distrust = has_own_spaces and any(stroke.cluster for stroke in strokes.values())
    read = []
    for glyphs in lines:
        if distrust:
            glyphs.sort(key=lambda glyph: glyph.stroke.order)
        runs = []
        spelled = _spell(text_page.raw, glyphs, distrust_spaces=distrust)
        for font, group in groupby(spelled, key=lambda item: item[0]):
            run = "".join(character for _, character in group)
            runs.append((run, font in bijoy_fonts or (bijoy and bijoy_evidence(run) >= 0)))
        if text := " ".join("".join(convert_runs(runs)).split()):
            read.append(Line(text, *_geometry(text_page.raw, glyphs[0].position)))
    text_page.close()
    return read


def _strokes(page: Any) -> tuple[dict[int, _Stroke], set[int]]:
    """The text objects by address, and the addresses of the Bijoy fonts among theirs."""
    strokes: dict[int, _Stroke] = {}
    fonts = {}
    for order, drawn in enumerate(page.get_objects([raw.FPDF_PAGEOBJ_TEXT])):
        font = raw.FPDFTextObj_GetFont(drawn.raw)
        fonts[_address(font)] = font
        strokes[_address(drawn.raw)] = _Stroke(order, *_marks(drawn.raw), _address(font))
        _widen_if_inkless(drawn)
    return strokes, {address for address, font in fonts.items() if _is_bijoy(font)}


def _widen_if_inkless(drawn: Any) -> None:
    """PDFium skips objects of no width: the real spaces, and signs drawn by a neighbour."""
    left, _, right, _ = drawn.get_bounds()
    if right - left < 0.1:
        raw.FPDFTextObj_SetTextRenderMode(drawn.raw, raw.FPDF_TEXTRENDERMODE_STROKE)
        raw.FPDFPageObj_SetStrokeWidth(drawn.raw, 1)
        raw.FPDFPageObj_Transform(drawn.raw, 1, 0, 0, 1, 0, 0)


def _marks(drawn: Any) -> tuple[int | None, bool]:
    """The ActualText span that holds `drawn`, and whether it is marked as page furniture."""
    cluster, is_artifact = None, False
    name, length = (ctypes.c_ushort * 16)(), ctypes.c_ulong()
    for position in range(raw.FPDFPageObj_CountMarks(drawn)):
        mark = raw.FPDFPageObj_GetMark(drawn, position)
        if raw.FPDFPageObjMark_GetParamValueType(mark, b"ActualText") == raw.FPDF_OBJECT_STRING:
            cluster = _address(mark)
        elif raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length):
            is_artifact |= bytes(name)[: length.value] == "Artifact\0".encode("utf_16_le")
    return cluster, is_artifact


def _is_bijoy(font: Any) -> bool:
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    return is_bijoy_font(name.value.decode("latin_1").rpartition("+")[2])


def _glyph_lines(text_page: Any, strokes: dict[int, _Stroke]) -> Iterator[list[_Glyph]]:
    line: list[_Glyph] = []
    first_strokes: dict[int, _Stroke] = {}
    spaced = False
    for index in range(raw.FPDFText_CountChars(text_page)):
        code = raw.FPDFText_GetUnicode(text_page, index)
        if code <= ord(" ") and raw.FPDFText_IsGenerated(text_page, index):
            spaced = code == ord(" ")
            if not spaced and line:
                yield line
                line = []
            continue
        stroke = strokes.get(_address(raw.FPDFText_GetTextObject(text_page, index)))
        if stroke is None or stroke.is_artifact:
            continue
        if stroke.cluster and first_strokes.setdefault(stroke.cluster, stroke) is not stroke:
            continue
        is_hyphen = code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text_page, index)
        line.append(_Glyph(stroke, index, "-" if is_hyphen else _character(code), spaced))
        spaced = False
        if is_hyphen:
            yield line
            line = []
    if line:
        yield line


def _character(code: int) -> str:
    is_unmapped = (code < 0x20 and code not in b"\t\r\n") or 0xD800 <= code <= 0xDFFF
    return "\ufffd" if is_unmapped or code > 0x10FFFF else chr(code)


def _spell(
    text_page: Any, glyphs: list[_Glyph], *, distrust_spaces: bool
) -> Iterator[tuple[int, str]]:
    """Each character with its font, and the spaces that belong between them."""
    for previous, glyph in zip(glyphs[:1] + glyphs, glyphs, strict=False):
        if glyph.after_guessed_space and (
            not distrust_spaces or _is_column_gap(text_page, previous.position, glyph.position)
        ):
            yield previous.stroke.font, " "
        yield glyph.stroke.font, glyph.character


def _is_column_gap(text_page: Any, before: int, after: int) -> bool:
    boxes = raw.FS_RECTF(), raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(text_page, before, boxes[0])
    raw.FPDFText_GetLooseCharBox(text_page, after, boxes[1])
    return bool(boxes[1].left - boxes[0].right > _COLUMN_GAP * _geometry(text_page, after)[1])


def _geometry(text_page: Any, index: int) -> tuple[float, float]:
    """The baseline and the type size of a character, in points."""
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(text_page, index, x, y)
    raw.FPDFText_GetMatrix(text_page, index, matrix)
    return y.value, raw.FPDFText_GetFontSize(text_page, index) * math.hypot(matrix.a, matrix.b)


def _address(pointer: Any) -> int:
    return ctypes.addressof(pointer.contents) if pointer else 0
