"""The class-level model, fitted on passages of books written for known readers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import nnls
from scipy.sparse.linalg import LinearOperator, lsqr

from shohoj.readability import level
from shohoj.readability.level import FEATURES, LevelModel
from shohoj.readability.readers import ADULT
from shohoj.readability.wording import Floats, Wording, read_wording
from shohoj.text.document import Document, Ints
from shohoj.training.books import CORPORA, FOLDS, Book
from shohoj.training.graded_model import prose_mask
from shohoj.training.ngram_design import as_document, counts_matrix, form_matrix, sentence_matrix
from shohoj.training.vocabulary import WordCounts

PASSAGE_WORDS = 300
_BITS = 18
_DAMPING = 0.25
# These books name no class, so these are our own estimates. No figure is measured against them.
_SHELF_GRADES = {
    "picture book": 2.5,
    "children": 4.0,
    "fiction": 8.0,
    "news": 10.5,
    "sadhu": 11.5,
    "essay": 12.0,
}
_WORDS_PER_CLASSIC = 4500
_SPREAD_LENGTHS = (8, 25, 75, PASSAGE_WORDS, 1500)
COVERAGE = 0.8


@dataclass(frozen=True, eq=False)
class Fold:
    """The prose of one fold's books, in order."""

    document: Document
    books: Sequence[Book]
    book_ids: Ints  # of each sentence

    def passages(self, words: int = PASSAGE_WORDS) -> tuple[Any, list[Book]]:
        """A matrix that sums sentences into passages of about `words`, and each one's book."""
        lengths = np.diff(self.document.bounds)
        before = np.cumsum(lengths) - lengths
        within = before - before[np.searchsorted(self.book_ids, self.book_ids)]
        _, first, owners = np.unique(
            self.book_ids * 10**7 + within // words, return_index=True, return_inverse=True
        )
        matrix = counts_matrix(owners, np.arange(len(owners)), (len(first), len(owners)))
        is_full = matrix @ lengths >= words / 2
        return matrix[is_full].astype(np.int64), [
            self.books[i] for i in self.book_ids[first[is_full]]
        ]


def grades_of(books: Sequence[Book]) -> Floats:
    return np.array([book.grade or _SHELF_GRADES[book.shelf] for book in books])


def _importance(books: Sequence[Book]) -> Floats:
    """Small classes count for more than their size, or classes 9-10 would drown them."""
    groups = [f"{book.shelf} {book.grade} {book.is_ocr}" for book in books]
    _, members, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    importance: Floats = np.minimum((sizes.mean() / sizes) ** 0.4, 3)[members]
    return importance / importance.mean()


class LevelTask:
    def __init__(self, counts: WordCounts) -> None:
        books = counts.books
        self.vocabulary = cache(counts.vocabulary)
        self.folds = [self._fold([b for b in books if b.fold == fold]) for fold in range(FOLDS)]
        self.wording = cache(self._wording)
        self._styles = cache(self._fit_styles)
        self._ngrams = [self._passage_ngrams(fold) for fold in range(FOLDS)]

    def _fold(self, books: Sequence[Book]) -> Fold:
        texts = []
        for book in books:
            chosen = prose_mask(book, self.vocabulary(())) if book.is_ocr else book.is_usable
            if book.shelf in ("fiction", "sadhu", "essay"):
                chosen = chosen & (book.document.bounds[1:] < _WORDS_PER_CLASSIC)
            texts.append(book.sentences(chosen))
        book_ids = np.repeat(np.arange(len(books)), [len(text) for text in texts])
        return Fold(as_document(sentence for text in texts for sentence in text), books, book_ids)

    def _wording(self, fold: int, without: tuple[int, ...]) -> Wording:
        return read_wording(self.folds[fold].document, self.vocabulary(without))

    def _passage_ngrams(self, fold: int) -> tuple[Any, Any, list[Book]]:
        wording = self.wording(fold, (fold,))
        matrix, books = self.folds[fold].passages()
        words = matrix @ sentence_matrix(wording)
        shares = sparse.diags_array(1 / np.maximum(words.sum(axis=1), 1)) @ words
        return shares, form_matrix(wording.forms, level.NGRAM_SIZES, _BITS), books

    def _fit_styles(self, without: tuple[int, ...]) -> NDArray[Any]:
        """Ridge regression of the class on a passage's n-grams."""
        parts = [part for fold, part in enumerate(self._ngrams) if fold not in without]
        books = [book for *_, own in parts for book in own]
        root = np.sqrt(_importance(books))
        shares = sparse.block_diag([part[0] for part in parts], format="csr")
        forms = sparse.vstack([part[1] for part in parts])
        means = (root**2 @ shares) @ forms / len(books)
        # A rare n-gram gets more freedom than a common one, though less than in proportion.
        scale = (means + 2e-4) ** -0.3 * (means > 0)
        design = LinearOperator(
            (len(books), forms.shape[1]),
            matvec=lambda w: root * (shares @ (forms @ (w * scale)) - means @ (w * scale)),
            rmatvec=lambda e: scale * (((e * root) @ shares) @ forms - means * (e @ root)),
        )
        grades = grades_of(books)
        centred = root * (grades - np.average(grades, weights=root**2))
        weights = lsqr(design, centred, damp=_DAMPING * 10, iter_lim=40)[0] * scale
        rounded: NDArray[Any] = (np.round(weights * 256) / 256).astype(np.float32)
        return rounded

    def sentence_sums(self, fold: int, without: tuple[int, ...] = ()) -> Ints:
        """A fold as read by word grades and n-gram weights that were fitted on other books."""
        unseen = tuple(sorted({fold, *without}))
        wording = self.wording(fold, unseen)
        return level.sentence_sums(
            wording.measures, level.style_sums(wording, self._styles(unseen))
        )

    def fit(self, without: tuple[int, ...] = ()) -> LevelModel:
        folds = [fold for fold in range(FOLDS) if fold not in without]
        sums = {fold: self.sentence_sums(fold, without) for fold in folds}

        def passages(words: int) -> tuple[Ints, list[Book]]:
            cuts = [self.folds[fold].passages(words) for fold in folds]
            rows = [matrix @ sums[fold] for fold, (matrix, _) in zip(folds, cuts, strict=True)]
            return np.vstack(rows), [book for _, books in cuts for book in books]

        rows, books = passages(PASSAGE_WORDS)
        found, grades, importance = level.features(rows), grades_of(books), _importance(books)
        weights = _fit_weights(found, grades, importance)
        curve = _fit_curve(found @ weights[:-1] + weights[-1], grades, importance)
        typical = _typical(found, books)
        model = LevelModel(self._styles(without), weights, curve, typical, np.zeros((2, 1)))
        spread = [_spread(model, *passages(words)) for words in _SPREAD_LENGTHS]
        return replace(model, spread=np.array(spread).T)


def _fit_weights(found: Floats, grades: Floats, importance: Floats) -> Floats:
    """Least squares in which no feature may make a text easier."""
    centre, mean = np.average(found, 0, importance), np.average(grades, 0, importance)
    root = np.sqrt(importance)
    weights = nnls((found - centre) * root[:, None], (grades - mean) * root)[0]
    return np.append(weights, mean - centre @ weights)


def _fit_curve(scores: Floats, grades: Floats, importance: Floats) -> Floats:
    return np.array([[1.0, ADULT], [1.0, ADULT]])


def _typical(found: Floats, books: Sequence[Book]) -> Floats:
    """Each feature's trend over the classes' textbooks. Past classes 9-10 the trend goes on."""
    grades = np.array([book.grade or 0 for book in books])
    classes = np.unique(grades[grades > 0])
    means = np.array([found[grades == grade].mean(axis=0) for grade in classes])
    slopes, offsets = np.polyfit(np.sqrt(classes), means, 1)
    typical: Floats = np.outer(np.sqrt(np.arange(1, ADULT + 1)), slopes) + offsets
    is_signed = np.array([feature == "style" for feature in FEATURES])
    return np.where(is_signed, typical, np.maximum(typical, 0))


def _spread(model: LevelModel, rows: Ints, books: Sequence[Book]) -> tuple[float, float]:
    is_textbook = np.array([book.grade is not None for book in books])
    errors = np.abs(model.grades(level.features(rows)) - grades_of(books))[is_textbook]
    return float(np.median(level.scored_words(rows))), float(np.quantile(errors, COVERAGE))


def train(task: LevelTask, output: Path) -> None:
    model = task.fit()
    small = replace(model, ngram_weights=model.ngram_weights.astype(np.float16))
    small.save(output, command="shohoj train level --data CORPORA", corpora=CORPORA, seed=None)
