"""The lines of a page, repaired where PDFium's guesses break Bangla.

Browsers and LibreOffice record the letters of each glyph cluster as "ActualText". PDFium repeats
such a cluster if it is drawn in two strokes, and puts a space after it if it looks too narrow.
"""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby
from statistics import median_low
from typing import Any, NamedTuple

from pypdfium2 import raw

from shohoj.formats.bijoy import bijoy_evidence, convert_runs
from shohoj.formats.pdf.layout import Line
from shohoj.formats.pdf.strokes import Stroke, address, read_strokes

_LINE_END_HYPHEN = 2
# Word's bullets come from symbol fonts, which map them to private characters.
_SYMBOL_BULLET = re.compile("^[\uf020-\uf0ff](?= )")

# Distances in ems.
_SPACE = 0.15  # about half of a real one
_NARROWEST_GUTTER = 0.7
_WIDEST_SPACE = 4  # in justified text
_SAME_LINE = 0.6


class _Glyph(NamedTuple):
    stroke: Stroke
    position: int
    character: str
    after_space: bool


def read_lines(page: Any, *, bijoy: bool) -> list[Line]:
    strokes, bijoy_fonts = read_strokes(page)
    with closing(page.get_textpage()) as opened:
        text_page = opened.raw
        rows = _glyph_lines(text_page, strokes)
        if any(stroke.cluster for stroke in strokes.values()):
            rows = _repaired(text_page, rows)
        return [
            Line(text, _origin(text_page, row[0].position)[1], _size(text_page, row[0].position))
            for row in rows
            if (text := _text(row, bijoy_fonts, bijoy=bijoy))
        ]


def _text(glyphs: list[_Glyph], bijoy_fonts: set[int], *, bijoy: bool) -> str:
    runs = []
    for font, group in groupby(glyphs, key=lambda glyph: glyph.stroke.font):
        run = "".join(" " * glyph.after_space + glyph.character for glyph in group)
        runs.append((run, font in bijoy_fonts or (bijoy and bijoy_evidence(run) >= 0)))
    return _SYMBOL_BULLET.sub("•", " ".join("".join(convert_runs(runs)).split()))


def _repaired(text_page: Any, lines: Iterable[list[_Glyph]]) -> Iterator[list[_Glyph]]:
    """Lines remade from their baselines. PDFium ends one at a tall glyph, and runs rows on."""
    upright: list[_Glyph] = []
    turned = []
    for line in lines:
        if _is_upright(text_page, line[0]):
            upright += line
        else:
            turned.append(line)
    upright.sort(key=lambda glyph: glyph.stroke.order)
    rows: list[list[_Glyph]] = []
    for _, (first, *rest) in groupby(upright, key=lambda glyph: glyph.stroke.order):
        if not (rows and (_is_sign(first) or _is_level(text_page, rows[-1][0], first))):
            rows.append([])
        rows[-1] += (first, *rest)
    for row in rows:
        yield from _cells(text_page, _in_reading_order(text_page, row))
    yield from turned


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
    for glyph in glyphs:
        font = glyph.stroke.font
        if font not in reached or not _is_sign(glyph):
            x = _origin(text_page, glyph.position)[0]
            reached[font] = max(x, reached.get(font, x))
        placed.append((reached[font], glyph))
    return [glyph for _, glyph in sorted(placed, key=lambda item: item[0])]


def _cells(text_page: Any, glyphs: list[_Glyph]) -> Iterator[list[_Glyph]]:
    """A line with its spaces, cut where a gap is too wide for one: between a table's cells."""
    spaced = list(_with_gaps(text_page, glyphs))
    usual = median_low([gap for glyph, gap in spaced if glyph.after_space and gap > _SPACE] or [0])
    widest = min(max(2 * usual, _NARROWEST_GUTTER), _WIDEST_SPACE)
    cell: list[_Glyph] = []
    letters = 0
    for glyph, gap in spaced:
        # A bullet or a number stays with its item.
        if gap > widest and letters > 1:
            yield cell
            cell, letters = [], 0
        cell.append(glyph)
        letters += glyph.character.isalpha()
    if cell:
        yield cell


def _with_gaps(text_page: Any, glyphs: list[_Glyph]) -> Iterator[tuple[_Glyph, float]]:
    """Each glyph but the spaces, and how many ems it starts clear of all that went before."""
    box, right, cluster, after_space = raw.FS_RECTF(), None, None, False
    for glyph in glyphs:
        if glyph.character.isspace():
            after_space = True
            continue
        size = _size(text_page, glyph.position) or 1
        continues = _is_sign(glyph) or (cluster is not None and glyph.stroke.cluster == cluster)
        gap = 0 if continues or right is None else _origin(text_page, glyph.position)[0] - right
        yield glyph._replace(after_space=after_space or gap > _SPACE * size), gap / size
        raw.FPDFText_GetLooseCharBox(text_page, glyph.position, box)
        reach = box.right + glyph.stroke.overhang * size
        right = reach if right is None else max(right, reach)
        cluster, after_space = glyph.stroke.cluster, False


def _is_upright(text_page: Any, glyph: _Glyph) -> bool:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text_page, glyph.position, matrix)
    return bool(matrix.a > abs(matrix.b))


def _is_level(text_page: Any, first: _Glyph, second: _Glyph) -> bool:
    rise = _origin(text_page, first.position)[1] - _origin(text_page, second.position)[1]
    return abs(rise) < _SAME_LINE * max(_size(text_page, g.position) for g in (first, second))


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
