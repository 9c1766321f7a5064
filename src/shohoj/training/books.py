"""Every corpus as books of known audience, with repeats and the paper's test documents removed."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from shohoj.text.document import Document, segment
from shohoj.text.spellings import Hashes, Spellings, Substrings
from shohoj.training import corpora
from shohoj.training.corpora import locate, read_text
from shohoj.training.paper_documents import paper_documents

Shelf = Literal["textbook", "picture book", "children", "fiction", "essay", "sadhu", "news"]

CORPORA = ("BengaliReadability", "nctb-schooltext", "literature", "ner-banglakit")
# Subjects that share topics or texts are left out of training together.
_SUBJECT_FOLDS = (
    ("bangla", "bangla_rapidreader", "bangla_grammar"),
    ("science", "biology_secondary", "chemistry_secondary", "physics_secondary"),
    ("islam", "ict", "agriculture", "arts_and_crafts"),
    ("christian_religion", "home_science", "physical_education"),
    ("buddhist_religion", "math", "work_and_life", "career_education"),
    ("social_science", "civics", "history", "geography", "economics", "finance"),
)
FOLDS = len(_SUBJECT_FOLDS)
_TYPED_SUBJECTS = {
    "Bengali_literature": "bangla",
    "General_Science": "science",
    "Social_Science": "social_science",
}
# The paper's source files, by number. The other simple ones are the typed textbooks again.
_PICTURE_BOOKS = {6, 9, 10, 11, 13, 14, 17, 18, 23, 34, 43, 44, 45, 46}
_CHILDRENS_BOOKS = {*range(6, 36), *range(42, 47)} - {33}
_MODERN_FICTION = {1, 4, 6, 7, 10, 11}
_CLASSIC_CHARACTERS = 150_000
_SHINGLE = 5


@dataclass(frozen=True, eq=False)
class Book:
    name: str
    shelf: Shelf
    fold: int
    document: Document
    is_usable: NDArray[np.bool_]  # for each sentence
    grade: float | None = None  # textbooks only
    subject: str | None = None
    is_ocr: bool = False

    @property
    def audience(self) -> str:
        if self.grade is None:
            return self.shelf
        whole = int(self.grade)
        return f"class {whole}" if self.grade == whole else f"classes {whole}-{whole + 1}"

    def order(self) -> tuple[int, float]:
        return get_args(Shelf).index(self.shelf), self.grade or 0

    def sentences(self, chosen: NDArray[np.bool_]) -> list[str]:
        document = self.document
        edges = zip(document.sentence_starts[chosen], document.sentence_ends[chosen], strict=True)
        return [document.text[start:end] for start, end in edges]


def load_books(data: Path) -> list[Book]:
    """A sentence is unusable if it repeats a test document, or a book of another fold."""
    books = list(_read_books(data))
    tested = [shingles(segment(document.text)) for document in paper_documents(data)]
    hashes = [shingles(book.document) for book in books]
    folds = np.repeat([book.fold for book in books], [len(own) for own in hashes])
    keys, first = np.unique(np.concatenate(hashes), return_index=True)
    owners = folds[first]
    owners[np.isin(keys, np.concatenate(tested))] = -1
    for book, own in zip(books, hashes, strict=True):
        repeated = owners[np.searchsorted(keys, own)] != book.fold
        document = book.document
        book.is_usable[:] = document.sum_by_sentence(repeated) < 0.4 * np.diff(document.bounds)
    return books


def shingles(document: Document) -> Hashes:
    """For each word, a hash of the run of words around it."""
    words = np.arange(document.word_count)
    starts = np.clip(words - _SHINGLE // 2, 0, len(words) - _SHINGLE)
    keys = Spellings(document.forms).keys()
    # Unmixed, the words' polynomial hashes would cancel each other within a run.
    mixed = keys ^ (keys >> np.uint64(31))
    return Substrings(mixed[document.word_ids]).hash(starts, starts + _SHINGLE)


def _read_books(data: Path) -> Iterator[Book]:
    typed = locate(data, "BengaliReadability/Data/NCTB dataset (Preprocessed full version)")
    for path in sorted(typed.glob("class*/*.txt")):
        grade = np.mean([int(n) for n in path.parent.name.removeprefix("class").split("+")])
        # Its line breaks stand anywhere, also inside sentences.
        text = read_text(path).replace("\r", "").replace("\n", " ")
        yield _textbook(text, float(grade), _TYPED_SUBJECTS[path.stem], is_ocr=False)
    for book in corpora.textbooks(data):
        yield _textbook("\n\n".join(book.chapters()), book.grade, book.subject, is_ocr=True)
    for number, text in corpora.paper_sources(data, "simple", punctuated=True).items():
        if number in _CHILDRENS_BOOKS:
            shelf: Shelf = "picture book" if number in _PICTURE_BOOKS else "children"
            yield _book(f"simple/{number}", shelf, number, text)
    for number, text in corpora.paper_sources(data, "complex", punctuated=True).items():
        if number in _MODERN_FICTION:
            yield _book(f"complex/{number}", "fiction", number, text[:_CLASSIC_CHARACTERS])
    for number, classic in enumerate(corpora.classics(data)):
        if (found := _shelf(classic)) and len(text := classic.read()) > 5000:
            yield _book(classic.title, found, number, text[:_CLASSIC_CHARACTERS])
    yield from _news(data)


def _shelf(classic: corpora.Classic) -> Shelf | None:
    # Bankim is kept out, to test where the level model puts a hard author it has never seen.
    if classic.is_verse or classic.is_held_out or classic.author == "bankim":
        return None
    if classic.author == "upendrakishore":
        return "children" if classic.register == "cholito" else None
    if classic.register == "sadhu":
        return "sadhu"
    if classic.genre == "প্রবন্ধ":
        return "essay"
    return "fiction" if classic.register == "cholito" else None


def _news(data: Path) -> Iterator[Book]:
    lines = read_text(locate(data, "ner-banglakit/main.jsonl")).splitlines()
    sentences = [json.loads(line)[0] for line in lines if line.strip()]
    size = len(sentences) // FOLDS
    for fold in range(FOLDS):
        yield _book(f"news/{fold}", "news", fold, "\n\n".join(sentences[fold * size :][:size]))


def _textbook(text: str, grade: float, subject: str, *, is_ocr: bool) -> Book:
    folds = (fold for fold, subjects in enumerate(_SUBJECT_FOLDS) if subject in subjects)
    document = segment(text)
    usable = np.ones(document.sentence_count, np.bool_)
    name = f"class {grade:g} {subject}"
    return Book(name, "textbook", next(folds, FOLDS - 1), document, usable, grade, subject, is_ocr)


def _book(name: str, shelf: Shelf, number: int, text: str) -> Book:
    document = segment(text)
    return Book(name, shelf, number % FOLDS, document, np.ones(document.sentence_count, np.bool_))
