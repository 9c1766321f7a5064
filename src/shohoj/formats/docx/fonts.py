"""Which runs are set in a Bijoy font, by their own properties, their styles or the defaults."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from shohoj.formats.archive import Element
from shohoj.formats.bijoy import bijoy_evidence, is_bijoy_font

_OFF = ("0", "false", "off")
_LONGEST_STYLE_CHAIN = 30


class Face(NamedTuple):
    """Whether each of the fonts that Word chooses between is a Bijoy font."""

    ascii: bool
    high_ansi: bool
    complex_script: bool
    prefers_complex: bool  # flagged as complex script, or naming no other font
    latin_name: str  # keeps apart neighbouring runs in different fonts

    def is_bijoy(self, text: str, *, assumed: bool) -> bool:
        if self.ascii or (self.high_ansi and not text.isascii()):
            return True
        # Typists switch the Latin font for English and leave the complex-script font as it was.
        if self.complex_script or assumed:
            return bijoy_evidence(text) >= (0 if self.prefers_complex or assumed else 1)
        return False


class Styles:
    def __init__(self, styles: Element | None, theme: Element | None, w: str) -> None:
        self._w = w
        self._theme = theme
        listed = [] if styles is None else styles.findall(f"{w}style")
        self._by_id = {style.get(f"{w}styleId"): style for style in listed}
        self._defaults = None if styles is None else styles.find(f".//{w}rPrDefault/{w}rPr")
        defaults = (
            style.get(f"{w}styleId")
            for style in listed
            if style.get(f"{w}type") == "paragraph" and style.get(f"{w}default", "0") not in _OFF
        )
        self._default_paragraph = next(defaults, None)
        self._faces: dict[object, Face] = {}

    def is_contents(self, paragraph_style: str | None) -> bool:
        style = self._by_id.get(paragraph_style)
        return style is not None and (self.value(style, "name") or "").lower().startswith("toc ")

    def face(self, properties: Element | None, paragraph_style: str | None) -> Face:
        """The face of a run with these `w:rPr` properties."""
        fonts = self._child(properties, "rFonts")
        run_style, flagged = self.value(properties, "rStyle"), self.is_on(properties, "cs")
        key = (paragraph_style, run_style, flagged, fonts is not None and tuple(fonts.items()))
        if key not in self._faces:
            inherited = map(
                self._inherited, (run_style, paragraph_style or self._default_paragraph)
            )
            layers = chain([properties], *inherited, [self._defaults])
            found = (self._child(layer, "rFonts") for layer in layers)
            named = [fonts for fonts in found if fonts is not None]
            latin = self._name(named, "ascii", "asciiTheme")
            self._faces[key] = Face(
                is_bijoy_font(latin),
                is_bijoy_font(self._name(named, "hAnsi", "hAnsiTheme")),
                is_bijoy_font(self._name(named, "cs", "cstheme")),
                flagged or (fonts is not None and fonts.keys() == [f"{self._w}cs"]),
                latin,
            )
        return self._faces[key]

    def value(self, parent: Element | None, tag: str) -> str | None:
        child = self._child(parent, tag)
        return None if child is None else child.get(f"{self._w}val", "")

    def is_on(self, properties: Element | None, tag: str) -> bool:
        return self.value(properties, tag) not in (None, *_OFF)

    def _child(self, parent: Element | None, tag: str) -> Element | None:
        return None if parent is None else next(parent.iterchildren(self._w + tag), None)

    def _inherited(self, style_id: str | None) -> Iterator[Element | None]:
        for _ in range(_LONGEST_STYLE_CHAIN):
            if style_id is None or (style := self._by_id.get(style_id)) is None:
                return
            yield self._child(style, "rPr")
            style_id = self.value(style, "basedOn")

    def _name(self, layers: list[Element], slot: str, theme_slot: str) -> str:
        for fonts in layers:
            if themed := fonts.get(self._w + theme_slot):
                return self._theme_font(themed)
            if name := fonts.get(self._w + slot):
                return str(name)
        return ""

    def _theme_font(self, reference: str) -> str:
        group = "majorFont" if reference.startswith("major") else "minorFont"
        script = "cs" if reference.endswith("Bidi") else "latin"
        font = None if self._theme is None else self._theme.find(f".//{{*}}{group}/{{*}}{script}")
        return "" if font is None else str(font.get("typeface", ""))
