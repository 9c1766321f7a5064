"""The prose of an HTML page: no code, menus or hidden text."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from lxml import etree

from shohoj.formats.bijoy import convert_runs, is_bijoy_font, to_unicode
from shohoj.formats.limits import MAX_HTML_NESTING, too_deep

_BLOCK_TAGS = """address article aside blockquote body caption center dd details dialog div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre
    section summary table td th tr ul"""
_NOT_PROSE_TAGS = """aside audio button canvas code footer iframe kbd math nav noscript object rp rt
    samp script select style svg template textarea title video xml"""
BLOCKS = frozenset(_BLOCK_TAGS.split())
NOT_PROSE = frozenset(_NOT_PROSE_TAGS.split())
_NOT_PROSE_ROLES = re.compile(
    r"\b(?:navigation|banner|contentinfo|complementary|search|noteref|pagebreak|toc)\b"
)
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_FONT_FAMILY = re.compile(r"(?<![\w-])font-family\s*:([^;,]*)", re.IGNORECASE)
_SPACES = re.compile("[ \t\r\n\f]+")
_PADDED_BREAK = re.compile("[ ]?\n[ ]?")
_CHUNK = 1 << 16


class _Context(NamedTuple):
    tag: str = ""
    skipped: bool = False
    in_main: bool = False
    preformatted: bool = False
    bijoy: bool = False


def html_prose(markup: str, name: str, *, bijoy: bool) -> str:
    """One paragraph for each block; only those of `<main>`, if the page has one."""
    collector = _Collector(name)
    parser = etree.HTMLParser(target=collector, huge_tree=True, encoding="utf-8")
    # In chunks, so that a refusal stops the parser.
    for start in range(0, len(markup) + 1, _CHUNK):
        parser.feed(markup[start : start + _CHUNK].encode(errors="replace"))
    parser.close()
    text = "\n\n".join(collector.main_blocks or collector.blocks)
    return to_unicode(text) if bijoy else text


class _Collector:
    """The target of lxml's parser."""

    def __init__(self, name: str) -> None:
        self.blocks: list[str] = []
        self.main_blocks: list[str] = []
        self._name = name
        self._stack = [_Context()]
        self._runs: list[tuple[str, bool]] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._stack) > MAX_HTML_NESTING:
            raise too_deep(self._name, MAX_HTML_NESTING)
        outer = self._stack[-1]
        if tag in BLOCKS:
            self.close()
        elif tag == "br" and not outer.skipped:
            self._runs.append(("\n", False))
        is_note_mark = {outer.tag, tag} == {"sup", "a"}
        family = _FONT_FAMILY.search(attributes.get("style", ""))
        font = family[1] if family else attributes.get("face")
        self._stack.append(
            _Context(
                tag,
                outer.skipped or is_note_mark or tag in NOT_PROSE or _is_furniture(attributes),
                outer.in_main or tag == "main" or attributes.get("role") == "main",
                outer.preformatted or tag == "pre",
                is_bijoy_font(font) if font else outer.bijoy,
            )
        )

    def end(self, tag: str) -> None:
        if tag in BLOCKS:
            self.close()
        if len(self._stack) > 1:
            self._stack.pop()

    def data(self, text: str) -> None:
        context = self._stack[-1]
        if not context.skipped:
            self._runs.append(
                (text if context.preformatted else _SPACES.sub(" ", text), context.bijoy)
            )

    def close(self) -> None:
        """End the block in hand."""
        if not self._runs:
            return
        block = _PADDED_BREAK.sub("\n", re.sub("  +", " ", "".join(convert_runs(self._runs))))
        self._runs.clear()
        if block := block.strip():
            self.blocks.append(block)
            if self._stack[-1].in_main:
                self.main_blocks.append(block)


def _is_furniture(attributes: Mapping[str, str]) -> bool:
    return bool(attributes) and bool(
        "hidden" in attributes
        or attributes.get("aria-hidden") == "true"
        or _HIDDEN.search(attributes.get("style", ""))
        or _NOT_PROSE_ROLES.search(f"{attributes.get('role')} {attributes.get('epub:type')}")
    )
