"""The study on real text, with the class of a passage's textbook standing in for its rating."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shohoj.language.vocabulary import shipped_vocabulary
from shohoj.readability.features import measure
from shohoj.text.document import segment
from shohoj.training.books import Book, load_books
from shohoj.training.figures import Table
from shohoj.training.graded_model import prose_mask
from shohoj.training.reader_groups.figures import correlation_table, model_table
from shohoj.training.reader_groups.study import random_splits, run_study, splits_by

_GROUPS = {"Primary (classes 1-5)": (1, 5), "Secondary (classes 6-10)": (6, 10)}
_PASSAGE_WORDS = 500
_PASSAGES_PER_CLASS = 60


class _Passage(NamedTuple):
    text: str
    grade: float
    subjects: int


def evaluate_readers(data: Path, seed: int) -> Iterator[Table]:
    passages = _draw_passages(data, np.random.default_rng(seed))
    for title, (lowest, highest) in _GROUPS.items():
        texts, *columns = zip(*(p for p in passages if lowest <= p.grade <= highest), strict=True)
        grades, subjects = map(np.array, columns)
        documents = [segment(text) for text in texts]
        measured = [measure(document) for document in documents]
        words = np.array([document.word_count for document in documents])
        study = run_study(measured, words, grades, random_splits(grades, seed))
        yield correlation_table(title, study)
        yield model_table(f"{title}, shuffled as in the paper", study)
        study = run_study(measured, words, grades, splits_by(subjects))
        yield model_table(f"{title}, leaving out whole subjects", study)


def _draw_passages(data: Path, random: np.random.Generator) -> list[_Passage]:
    """As many from each class, from its books in turn. All are OCR, so noise tells nothing."""
    by_class: dict[float, list[list[_Passage]]] = defaultdict(list)
    for book in load_books(data):
        if book.is_ocr and book.grade:
            cut = [_Passage(text, book.grade, book.fold) for text in _cut(book)]
            by_class[book.grade].append([cut[i] for i in random.permutation(len(cut))])
    drawn = []
    for books in by_class.values():
        in_turn = zip_longest(*(books[i] for i in random.permutation(len(books))))
        drawn += [passage for passage in chain(*in_turn) if passage][:_PASSAGES_PER_CLASS]
    return drawn


def _cut(book: Book) -> Iterator[str]:
    is_prose = prose_mask(book, shipped_vocabulary())
    lengths = np.diff(book.document.bounds)[is_prose].tolist()
    passage, words = [], 0
    for sentence, length in zip(book.sentences(is_prose), lengths, strict=True):
        passage.append(" ".join(sentence.split()))
        words += length
        if words >= _PASSAGE_WORDS:
            yield "\n\n".join(passage)
            passage, words = [], 0
