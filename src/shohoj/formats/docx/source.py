"""A Word document as a source."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import ClassVar

from lxml import etree

from shohoj.formats.archive import Archive
from shohoj.formats.docx.editing import Editor
from shohoj.formats.docx.package import Package, Piece
from shohoj.formats.placement import place
from shohoj.formats.source import Source
from shohoj.simplification.results import Edit

_BETWEEN_PARAGRAPHS = "\n\n"


@dataclass(frozen=True, kw_only=True)
class DocxSource(Source):
    """Keeps the bytes and not the parsed XML, which is many times larger."""

    data: bytes = field(repr=False)
    assume_bijoy: bool

    suffixes: ClassVar[tuple[str, ...]] = (".docx",)

    def render(self, edits: Sequence[Edit], *, tracked: bool = False) -> bytes:
        archive = Archive(self.data, self.name)
        package = Package(archive, bijoy=self.assume_bijoy)
        editor = Editor(package)
        pieces: list[Piece] = []
        starts, ends, position = [], [], 0
        for paragraph in list(package.paragraphs()):
            for piece in paragraph:
                if piece.was_bijoy:
                    editor.store_as_unicode(piece)
                if piece.text:
                    pieces.append(piece)
                    starts.append(position)
                    position += len(piece.text)
                    ends.append(position)
            position += len(_BETWEEN_PARAGRAPHS)
        apply = editor.track if tracked else editor.change
        changes = place(edits, starts, ends, whole_words=tracked)
        for index, group in groupby(changes, key=lambda change: change.piece):
            apply(pieces[index], group)
        return archive.repack(
            {
                member: etree.tostring(root, encoding="UTF-8", standalone=True)
                for member, root in package.parts.items()
            }
        )


def read_docx(archive: Archive, *, bijoy: bool) -> DocxSource:
    paragraphs = Package(archive, bijoy=bijoy).paragraphs()
    text = _BETWEEN_PARAGRAPHS.join("".join(piece.text for piece in p) for p in paragraphs)
    return DocxSource(name=archive.name, text=text, data=archive.data, assume_bijoy=bijoy)
