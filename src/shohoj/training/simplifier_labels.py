"""The model-labelled sentences on which simplifiers are scored: positions and edits only."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from shohoj.text.tables import read_table
from shohoj.training.corpora import classics

Split = Literal["dev", "test"]

NEEDED, OPTIONAL, HARD_WORD = "R", "O", "W"
_CONTEXT = 600


class Label(NamedTuple):
    kind: str
    start: int
    end: int
    replacements: tuple[str, ...]


@dataclass(frozen=True)
class LabelledSentence:
    """The sentence is `context[start:end]`; the labels' offsets are into `context` too."""

    context: str
    start: int
    end: int
    labels: tuple[Label, ...]


def labelled_sentences(data: Path, split: Split) -> list[LabelledSentence]:
    rows = [row for row in read_table("evaluation/sentences.tsv") if row[0] == split]
    titles = {row[1] for row in rows}
    books = {book.title: book.read() for book in classics(data) if book.title in titles}
    sentences = []
    for _, title, position, length, edits in rows:
        book, start = books[title], int(position)
        context, shift = surroundings(book, start, start + int(length))
        labels = []
        for edit in filter(None, edits.split(";")):
            kind, first, last, replacements = edit.split(" ", 3)
            span = (start - shift + int(first), start - shift + int(last))
            labels.append(Label(kind, *span, tuple(replacements.split("|"))))
        start -= shift
        sentences.append(LabelledSentence(context, start, start + int(length), tuple(labels)))
    return sentences


def surroundings(book: str, start: int, end: int) -> tuple[str, int]:
    """The whole paragraphs around a span, and where they begin."""
    begin = book.rfind("\n", 0, max(start - _CONTEXT, 0)) + 1
    stop = book.find("\n", end + _CONTEXT)
    return book[begin : stop if stop >= 0 else len(book)], begin
