"""The paragraphs of a Word document, each as the elements that hold its text."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from lxml import etree

from shohoj.errors import ShohojError
from shohoj.formats.archive import Archive, Element, resolve
from shohoj.formats.bijoy import convert_runs
from shohoj.formats.docx.fonts import Face, Styles

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Fallback repeats a text box for old versions of Word.
_UNSEEN = ("del", "moveFrom", "rt", "pPr", "Fallback")


class Piece(NamedTuple):
    element: Element  # w:t, or an element that stands for one character
    text: str
    was_bijoy: bool


class Package:
    def __init__(self, archive: Archive, *, bijoy: bool) -> None:
        self._bijoy = bijoy
        main = relationships(archive, "").get("officeDocument", "word/document.xml")
        if main not in archive or etree.QName(body := archive.xml(main)).localname != "document":
            raise ShohojError(f"{archive.name} is not a Word document; save it as .docx or text")
        self.parts = {main: body}
        # Strict and transitional documents differ in their namespace alone.
        self.w = f"{{{etree.QName(body).namespace}}}"
        related = relationships(archive, main)
        for notes in filter(None, map(related.get, ("footnotes", "endnotes"))):
            self.parts[notes] = archive.xml(notes)
        styles, theme = (
            archive.xml(related[kind]) if kind in related else None for kind in ("styles", "theme")
        )
        self._styles = Styles(styles, theme, self.w)
        self._characters = {self.w + tag: text for tag, text in _CHARACTERS.items()}

    def paragraphs(self) -> Iterator[list[Piece]]:
        """The body with its tables and text boxes, then the notes. Blank ones are left out."""
        for root in self.parts.values():
            yield from self._paragraphs_in(root)

    def _paragraphs_in(self, parent: Element) -> Iterator[list[Piece]]:
        for paragraph in _outermost(parent, "p"):
            style = self._styles.value(paragraph.find(f"{self.w}pPr"), "pStyle")
            if self._styles.is_contents(style):
                continue
            pieces = self._pieces(paragraph, style)
            if any(piece.text.strip() for piece in pieces):
                yield pieces
            if next(paragraph.iterdescendants(paragraph.tag), None) is not None:
                yield from self._paragraphs_in(paragraph)

    def _pieces(self, paragraph: Element, style: str | None) -> list[Piece]:
        found: list[tuple[Element, str, Face | None]] = []
        text_tag, properties_tag = f"{self.w}t", f"{self.w}rPr"
        for run in _outermost(paragraph, "r"):
            properties = run[0] if len(run) and run[0].tag == properties_tag else None
            if self._styles.is_on(properties, "vanish"):
                continue
            face = self._styles.face(properties, style)
            for child in run:
                if child.tag == text_tag and child.text:
                    found.append((child, child.text, face))
                elif child.tag in self._characters:
                    found.append((child, self._characters[child.tag], None))
        runs: list[tuple[str, bool]] = []
        for shared_face, group in groupby(found, key=lambda item: item[2]):
            texts = [text for _, text, _ in group]
            is_bijoy = shared_face and shared_face.is_bijoy("".join(texts), assumed=self._bijoy)
            runs += ((text, bool(is_bijoy)) for text in texts)
        return [
            Piece(element, text, was_bijoy)
            for (element, _, _), (_, was_bijoy), text in zip(
                found, runs, convert_runs(runs), strict=True
            )
        ]


def relationships(archive: Archive, member: str) -> dict[str, str]:
    """The members that `member` refers to, by the last word of each relationship's type."""
    folder, _, file = member.rpartition("/")
    listing = f"{folder}/_rels/{file}.rels".lstrip("/")
    if listing not in archive:
        return {}
    targets = (
        (link.get("Type", "").rpartition("/")[2], resolve(member, link.get("Target", "")))
        for link in archive.xml(listing).iter("{*}Relationship")
    )
    return {kind: target for kind, target in targets if target in archive}


def _outermost(parent: Element, name: str) -> Iterator[Element]:
    """The visible descendants called `name`, without those inside them."""
    for child in parent.iterchildren(etree.Element):
        child_name = child.tag.rpartition("}")[2]
        if child_name == name:
            yield child
        elif child_name not in _UNSEEN:
            yield from _outermost(child, name)
