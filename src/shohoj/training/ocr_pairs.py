"""Passages that the corpora hold twice: once typed, and once by OCR."""

from collections.abc import Iterator, Sequence

import numpy as np

from shohoj.training.books import Book, shingles

_WORDS = 200
_LEAST_SHARED = 0.4
_LENGTH_TOLERANCE = 0.2


def ocr_pairs(books: Sequence[Book]) -> Iterator[tuple[str, str, int]]:
    """The typed text, the OCR text, and their fold."""
    for typed in (book for book in books if book.grade and not book.is_ocr):
        wanted = shingles(typed.document)
        for misread in (book for book in books if book.is_ocr and book.fold == typed.fold):
            _, here, there = np.intersect1d(wanted, shingles(misread.document), return_indices=True)
            for stretch in np.unique(here // _WORDS):
                inside = here // _WORDS == stretch
                if inside.sum() < _LEAST_SHARED * _WORDS:
                    continue
                if abs(np.ptp(there[inside]) / np.ptp(here[inside]) - 1) < _LENGTH_TOLERANCE:
                    yield (
                        typed.document.span(here[inside].min(), here[inside].max()).text,
                        misread.document.span(there[inside].min(), there[inside].max()).text,
                        typed.fold,
                    )
