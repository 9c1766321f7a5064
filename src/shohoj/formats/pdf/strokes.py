"""The text objects of a page, in the order in which they are drawn."""

import ctypes
from dataclasses import dataclass
from typing import Any

from pypdfium2 import raw

from shohoj.formats.bijoy import is_bijoy_font

_ARTIFACT = "Artifact\0".encode("utf_16_le")


@dataclass(slots=True)
class Stroke:
    order: int
    font: int
    cluster: int | None  # the ActualText span that it draws, alone or with others
    is_artifact: bool  # marked as a running head, a page number or the like
    overhang: float = 0  # how many ems further right its cluster reaches


def read_strokes(page: Any) -> tuple[dict[int, Stroke], set[int]]:
    """The strokes by address, and the addresses of the Bijoy fonts among theirs."""
    strokes, fonts = {}, {}
    clusters: dict[int, list[tuple[Stroke, float, float]]] = {}
    for order, drawn in enumerate(page.get_objects([raw.FPDF_PAGEOBJ_TEXT])):
        font = raw.FPDFTextObj_GetFont(drawn.raw)
        fonts[address(font)] = font
        stroke = strokes[address(drawn.raw)] = Stroke(order, address(font), *_marks(drawn.raw))
        left, _, right, _ = drawn.get_bounds()
        if right - left < 0.1:
            _outline(drawn.raw)
        if stroke.cluster:
            em = abs(drawn.get_font_size() * drawn.get_matrix().a) or 1
            clusters.setdefault(stroke.cluster, []).append((stroke, right, em))
    for members in clusters.values():
        furthest = max(right for _, right, _ in members)
        for stroke, right, em in members:
            stroke.overhang = (furthest - right) / em
    return strokes, {key for key, font in fonts.items() if _is_bijoy(font)}


def address(pointer: Any) -> int:
    return ctypes.addressof(pointer.contents) if pointer else 0


def _outline(drawn: Any) -> None:
    """Give width to a space, or to a sign that its neighbour draws; PDFium would skip them."""
    raw.FPDFTextObj_SetTextRenderMode(drawn, raw.FPDF_TEXTRENDERMODE_STROKE)
    raw.FPDFPageObj_SetStrokeWidth(drawn, 0.1)
    raw.FPDFPageObj_Transform(drawn, 1, 0, 0, 1, 0, 0)


def _marks(drawn: Any) -> tuple[int | None, bool]:
    cluster, is_artifact = None, False
    name, length = (ctypes.c_ushort * 16)(), ctypes.c_ulong()
    for position in range(raw.FPDFPageObj_CountMarks(drawn)):
        mark = raw.FPDFPageObj_GetMark(drawn, position)
        if raw.FPDFPageObjMark_GetParamValueType(mark, b"ActualText") == raw.FPDF_OBJECT_STRING:
            cluster = address(mark)
        elif raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length):
            is_artifact |= bytes(name)[: length.value] == _ARTIFACT
    return cluster, is_artifact


def _is_bijoy(font: Any) -> bool:
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    return is_bijoy_font(name.value.decode("latin_1").rpartition("+")[2])
