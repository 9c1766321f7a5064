"""Changes to the runs of a Word document, made outright or as tracked changes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count

from shohoj.formats.archive import Element
from shohoj.formats.docx.package import Package, Piece
from shohoj.formats.placement import Change

UNICODE_FONT = "Nirmala UI"
_AUTHOR = "Shohoj"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Word draws Unicode Bangla with these properties instead of their Latin twins.
_COMPLEX_TWINS = {"b": "bCs", "i": "iCs", "sz": "szCs"}


class Editor:
    def __init__(self, package: Package) -> None:
        self._w = w = package.w
        used = (e.get(f"{w}id", "") for root in package.parts.values() for e in root.iter(f"{w}*"))
        numbers = (int(number) for number in used if re.fullmatch("[0-9]{1,9}", number))
        self._ids = count(max(numbers, default=0) + 1)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def store_as_unicode(self, piece: Piece) -> None:
        w, run = self._w, piece.element.getparent()
        self._set_text(piece.element, piece.text)
        properties = self._first_child(run, "rPr")
        fonts = self._first_child(properties, "rFonts", after="rStyle")
        fonts.attrib.clear()
        fonts.attrib.update({w + slot: UNICODE_FONT for slot in ("ascii", "hAnsi", "cs")})
        for latin_tag, twin_tag in _COMPLEX_TWINS.items():
            if (latin := properties.find(w + latin_tag)) is not None:
                for stale in properties.findall(w + twin_tag):
                    properties.remove(stale)
                latin.addnext(latin.makeelement(w + twin_tag, latin.attrib))

    def change(self, piece: Piece, changes: Iterable[Change]) -> None:
        text = "".join(text for kind, text in _stretches(piece, changes) if kind != "del")
        self._set_text(piece.element, text)

    def track(self, piece: Piece, changes: Iterable[Change]) -> None:
        run = last = self._isolate(piece.element)
        holder = run.getparent()
        added = []
        for kind, text in _stretches(piece, changes):
            new = deepcopy(run)
            if kind == "ins" or new[-1].tag == f"{self._w}t":
                self._set_text(new[-1], text, "delText" if kind == "del" else "t")
            if kind:
                new = self._revision(kind, new)
            last.addnext(new)
            added.append(last := new)
        holder.remove(run)
        if holder.tag in (f"{self._w}ins", f"{self._w}moveTo"):
            self._lift_insertions(holder, added)

    def _revision(self, kind: str, run: Element) -> Element:
        about = {"id": str(next(self._ids)), "author": _AUTHOR, "date": self._date}
        revision = run.makeelement(self._w + kind, {self._w + k: v for k, v in about.items()})
        revision.append(run)
        return revision

    def _lift_insertions(self, holder: Element, added: Sequence[Element]) -> None:
        """Split someone's tracked insertion around ours, since insertions do not nest."""
        for insertion in reversed([new for new in added if new.tag == f"{self._w}ins"]):
            rest = holder.makeelement(holder.tag, holder.attrib)
            rest.set(f"{self._w}id", str(next(self._ids)))
            rest.extend(list(insertion.itersiblings()))
            holder.addnext(insertion)
            if len(rest):
                insertion.addnext(rest)

    def _isolate(self, element: Element) -> Element:
        """Give `element` and each of its siblings a run of its own."""
        run = element.getparent()
        properties = run.find(f"{self._w}rPr")
        for child in reversed([child for child in run if child is not properties][1:]):
            own = run.makeelement(run.tag, run.attrib)
            own.extend([child] if properties is None else [deepcopy(properties), child])
            run.addnext(own)
        return element.getparent()

    def _set_text(self, element: Element, text: str, tag: str = "t") -> None:
        element.tag = self._w + tag
        element.attrib.clear()
        element.set(_SPACE, "preserve")
        element.text = _NOT_XML.sub("", text)

    def _first_child(self, parent: Element, tag: str, after: str = "") -> Element:
        child = parent.find(self._w + tag)
        if child is None:
            child = parent.makeelement(self._w + tag)
            parent.insert(int(len(parent) > 0 and parent[0].tag == self._w + after), child)
        return child


def _stretches(piece: Piece, changes: Iterable[Change]) -> Iterator[tuple[str, str]]:
    """The text of `piece` as kept (""), deleted ("del") and inserted ("ins") stretches."""
    stretches, position = [], 0
    for change in changes:
        stretches += [
            ("", piece.text[position : change.start]),
            ("del", piece.text[change.start : change.end]),
            ("ins", change.replacement),
        ]
        position = change.end
    stretches.append(("", piece.text[position:]))
    return (stretch for stretch in stretches if stretch[1])
