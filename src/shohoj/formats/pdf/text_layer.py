"""The lines of a page, repaired where PDFium's guesses break Bangla.

Browsers and LibreOffice record the letters of each glyph cluster as "ActualText". PDFium repeats
such a cluster if it is drawn in two strokes, and puts a space after it if it looks too narrow.
"""

import ctypes
import math
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from pypdfium2 import raw

from shohoj.formats.bijoy import bijoy_evidence, convert_runs
from shohoj.formats.pdf.layout import Line
from shohoj.formats.pdf.strokes import Stroke, address, read_strokes

_LINE_END_HYPHEN = 2
_SPACE = 0.15  # in ems, about half of a real one


class _Glyph(NamedTuple):
    stroke: Stroke
    position: int
    character: str
    after_space: bool


def read_lines(page: Any, *, bijoy: bool) -> list[Line]:
    strokes, bijoy_fonts = read_strokes(page)
    has_clusters = any(stroke.cluster for stroke in strokes.values())
    text_page = page.get_textpage()
    lines = []
    for glyphs in _glyph_lines(text_page.raw, strokes):
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(text_page.raw, glyphs[0].position, matrix)
        if has_clusters and matrix.a > abs(matrix.b):
            glyphs = list(_respaced(text_page.raw, _in_reading_order(text_page.raw, glyphs)))
        runs = []
        for font, group in groupby(glyphs, key=lambda glyph: glyph.stroke.font):
            run = "".join(" " * glyph.after_space + glyph.character for glyph in group)
            runs.append((run, font in bijoy_fonts or (bijoy and bijoy_evidence(run) >= 0)))
        if text := " ".join("".join(convert_runs(runs)).split()):
            first = glyphs[0].position
            lines.append(Line(text, _origin(text_page.raw, first)[1], _size(text_page.raw, first)))
    text_page.close()
    return lines


def _glyph_lines(text_page: Any, strokes: dict[int, Stroke]) -> Iterator[list[_Glyph]]:
    line: list[_Glyph] = []
    first_strokes: dict[int, Stroke] = {}
    spaced = False
    for position in range(raw.FPDFText_CountChars(text_page)):
        code = raw.FPDFText_GetUnicode(text_page, position)
        if code <= ord(" ") and raw.FPDFText_IsGenerated(text_page, position):
            spaced = code == ord(" ")
            if not spaced and line:
                yield line
                line = []
            continue
        stroke = strokes.get(address(raw.FPDFText_GetTextObject(text_page, position)))
        if stroke is None or stroke.is_artifact:
            continue
        if stroke.cluster and first_strokes.setdefault(stroke.cluster, stroke) is not stroke:
            continue
        is_hyphen = code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text_page, position)
        line.append(_Glyph(stroke, position, "-" if is_hyphen else _character(code), spaced))
        spaced = False
        if is_hyphen:
            yield line
            line = []
    if line:
        yield line


def _character(code: int) -> str:
    if 0xD800 <= code <= 0xDFFF:  # half of an emoji
        return " "
    return "\ufffd" if (code < 0x20 and code not in b"\t\r\n") or code > 0x10FFFF else chr(code)


def _in_reading_order(text_page: Any, glyphs: list[_Glyph]) -> list[_Glyph]:
    """Each font's glyphs as they were drawn, and the fonts merged from left to right.

    When the chosen font lacks Bangla, its spaces and punctuation are drawn first, with holes.
    """
    reached: dict[int, float] = {}
    placed = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.stroke.order):
        font = glyph.stroke.font
        if font not in reached or not _is_sign(glyph):
            x = _origin(text_page, glyph.position)[0]
            reached[font] = max(x, reached.get(font, x))
        placed.append((reached[font], glyph))
    return [glyph for _, glyph in sorted(placed, key=lambda item: item[0])]


def _respaced(text_page: Any, glyphs: list[_Glyph]) -> Iterator[_Glyph]:
    """A space wherever a glyph starts clear of all that went before."""
    box, right, cluster = raw.FS_RECTF(), -math.inf, None
    for glyph in glyphs:
        size = _size(text_page, glyph.position)
        continues = _is_sign(glyph) or (cluster is not None and glyph.stroke.cluster == cluster)
        gap = _origin(text_page, glyph.position)[0] - right
        yield glyph._replace(after_space=not continues and gap > _SPACE * size)
        raw.FPDFText_GetLooseCharBox(text_page, glyph.position, box)
        right, cluster = max(right, box.right + glyph.stroke.overhang * size), glyph.stroke.cluster


def _is_sign(glyph: _Glyph) -> bool:
    return unicodedata.category(glyph.character).startswith("M")


def _origin(text_page: Any, position: int) -> tuple[float, float]:
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(text_page, position, x, y)
    return x.value, y.value


def _size(text_page: Any, position: int) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text_page, position, matrix)
    return float(raw.FPDFText_GetFontSize(text_page, position) * math.hypot(matrix.a, matrix.b))
