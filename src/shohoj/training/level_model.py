"""The class-level model, fitted on passages of books written for known readers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import lsq_linear
from scipy.sparse.linalg import LinearOperator, lsqr

from shohoj.readability import level
from shohoj.readability.level import FEATURES, LevelModel, Style
from shohoj.readability.ngrams import word_pairs
from shohoj.readability.readers import ADULT
from shohoj.readability.wording import Floats, Wording, read_wording
from shohoj.text.document import Document, Ints
from shohoj.training.books import CORPORA, FOLDS, Book
from shohoj.training.graded_model import prose_mask
from shohoj.training.ngram_design import as_document, counts_matrix, form_matrix, sentence_matrix
from shohoj.training.vocabulary import WordCounts

PASSAGE_WORDS = 300
_BITS = 18
# Each style regression's damping, and its share of the blend.
_WORD_STYLE, _PAIR_STYLE = (2.5, 0.35), (1.0, 0.65)
# Noise in short passages would shrink the features' weights, and so flatten a whole book's level.
_STEADY_WORDS = 600
_RIDGE = 0.03
# Textbooks reward style alone, which misjudges other kinds of text. These bounds keep the weight
# on what makes any text hard, and no feature may make a text easier.
_LOWEST_WEIGHTS = {
    "log sentence length": 2.5,
    "old forms": 18,
    "conjuncts": 1,
    "past 2": 2,
    "past 4": 2,
    "past 6": 1.5,
    "past 8": 1.5,
}
_HIGHEST_WEIGHTS = {"style": 1.15}
# These books name no class, so these are our own estimates. No figure is measured against them.
_SHELF_GRADES = {
    "picture book": 2.5,
    "children": 4.0,
    "fiction": 8.0,
    "sadhu": 10.0,
    "news": 11.0,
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

    @classmethod
    def of(cls, books: Sequence[Book], texts: Sequence[Sequence[str]]) -> "Fold":
        book_ids = np.repeat(np.arange(len(books)), [len(text) for text in texts])
        return cls(as_document(sentence for text in texts for sentence in text), books, book_ids)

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
    _, members, sizes = np.unique(
        [b.audience for b in books], return_inverse=True, return_counts=True
    )
    is_estimated = np.array([book.grade is None for book in books])
    importance: Floats = np.minimum((sizes.mean() / sizes) ** 0.7, 4)[members]
    importance[is_estimated] *= 0.5
    return importance / float(importance.mean())


class LevelTask:
    def __init__(self, counts: WordCounts) -> None:
        books = counts.books
        self.vocabulary = cache(counts.vocabulary)
        self.folds = [self._fold([b for b in books if b.fold == fold]) for fold in range(FOLDS)]
        self._styles = cache(self._fit_styles)
        self._ngrams = [self._passage_ngrams(fold) for fold in range(FOLDS)]

    def _fold(self, books: Sequence[Book]) -> Fold:
        texts = []
        for book in books:
            chosen = prose_mask(book, self.vocabulary(())) if book.is_ocr else book.is_usable
            if book.shelf in ("fiction", "sadhu", "essay"):
                chosen = chosen & (book.document.bounds[1:] < _WORDS_PER_CLASSIC)
            texts.append(book.sentences(chosen))
        return Fold.of(books, texts)

    def wording(self, fold: int, without: tuple[int, ...]) -> Wording:
        return read_wording(self.folds[fold].document, self.vocabulary(without))

    def _passage_ngrams(self, fold: int) -> tuple[Any, Any, Floats, list[Book]]:
        wording = self.wording(fold, (fold,))
        matrix, books = self.folds[fold].passages()
        scored = np.maximum(matrix @ wording.measures.scored, 1)
        share = sparse.diags_array(1 / scored) @ matrix
        words = share @ sentence_matrix(wording) @ form_matrix(wording.forms, (), _BITS)
        pairs = counts_matrix(*word_pairs(wording, _BITS), (wording.sentence_count, 2**_BITS))
        no_style = np.zeros(wording.sentence_count)
        found = level.features(matrix @ level.sentence_sums(wording.measures, no_style))
        # Old forms have a weight of their own, so the style must not charge for them again.
        sadhu_cost = _LOWEST_WEIGHTS["old forms"] * found[:, FEATURES.index("old forms")]
        return words, share @ pairs, grades_of(books) - sadhu_cost, books

    def _fit_styles(self, without: tuple[int, ...]) -> Style:
        parts = [part for fold, part in enumerate(self._ngrams) if fold not in without]
        books = [book for *_, own in parts for book in own]
        grades, importance = np.concatenate([part[2] for part in parts]), _importance(books)
        words, pairs = (sparse.vstack([part[kind] for part in parts]) for kind in (0, 1))
        # Compared within a subject, words tell the class and not the topic; compared across all
        # books, they also place stories and essays. The mean of the two does better than either.
        _, subjects = np.unique([book.subject or book.shelf for book in books], return_inverse=True)
        weights = sum(
            blend / 2 * _ridge(rates, grades, importance, groups, damping)
            for rates, (damping, blend) in ((words, _WORD_STYLE), (pairs, _PAIR_STYLE))
            for groups in (subjects, np.zeros_like(subjects))
        )
        # In 64ths, sums of weights are exact, whatever the order of adding.
        rounded = np.round(np.clip(weights, -31, 31) * 64) / 64
        return Style(rounded, float(np.average((words + pairs) @ rounded, weights=importance)))

    def sentence_sums(self, fold: int, without: tuple[int, ...] = ()) -> Ints:
        """A fold as read by word grades and n-gram weights that were fitted on other books."""
        unseen = tuple(sorted({fold, *without}))
        wording = self.wording(fold, unseen)
        return level.sentence_sums(wording.measures, self._styles(unseen).of(wording))

    def raw_passages(self, fold: int) -> tuple[Ints, list[Book]]:
        """The sums of a fold's OCR passages as they come, read by models that never saw them."""
        books = [book for book in self.folds[fold].books if book.is_ocr]
        raw = Fold.of(books, [book.sentences(book.is_usable) for book in books])
        wording = read_wording(raw.document, self.vocabulary((fold,)))
        sums = level.sentence_sums(wording.measures, self._styles((fold,)).of(wording))
        matrix, owners = raw.passages()
        return matrix @ sums, owners

    def fit(self, without: tuple[int, ...] = ()) -> LevelModel:
        folds = [fold for fold in range(FOLDS) if fold not in without]
        sums = {fold: self.sentence_sums(fold, without) for fold in folds}

        def passages(words: int) -> tuple[Ints, list[Book]]:
            cuts = [self.folds[fold].passages(words) for fold in folds]
            rows = [matrix @ sums[fold] for fold, (matrix, _) in zip(folds, cuts, strict=True)]
            return np.vstack(rows), [book for _, books in cuts for book in books]

        rows, books = passages(_STEADY_WORDS)
        found, grades, importance = level.features(rows), grades_of(books), _importance(books)
        weights = _fit_weights(found, grades, importance)
        typical = _typical(found, books, weights)
        model = LevelModel(self._styles(without), weights, typical, np.zeros((2, 1)))
        spread = [_spread(model, *passages(words)) for words in _SPREAD_LENGTHS]
        return replace(model, spread=np.array(spread).T)


def _ridge(rates: Any, grades: Floats, importance: Floats, groups: Ints, damping: float) -> Floats:
    """Ridge regression with an intercept for each group."""
    root, totals = np.sqrt(importance), np.bincount(groups, importance)
    # A rare n-gram gets more freedom than a common one, though far less than in proportion.
    scale = (importance @ rates / len(grades) + 2e-4) ** -0.3

    def centred(values: Floats) -> Floats:
        means: Floats = (np.bincount(groups, importance * values) / totals)[groups]
        return values - means

    design = LinearOperator(
        rates.shape,
        matvec=lambda weights: root * centred(rates @ (weights * scale)),
        rmatvec=lambda errors: scale * ((importance * centred(errors / root)) @ rates),
    )
    weights: Floats = lsqr(design, root * centred(grades), damp=damping, iter_lim=15)[0] * scale
    return weights


def _fit_weights(found: Floats, grades: Floats, importance: Floats) -> Floats:
    centre, mean = np.average(found, 0, importance), np.average(grades, 0, importance)
    root = np.sqrt(importance)
    penalty = np.diag(np.sqrt(_RIDGE * len(grades)) * found.std(axis=0))
    design = np.vstack(((found - centre) * root[:, None], penalty))
    bounds = (
        [_LOWEST_WEIGHTS.get(feature, 0) for feature in FEATURES],
        [_HIGHEST_WEIGHTS.get(feature, np.inf) for feature in FEATURES],
    )
    wanted = np.pad((grades - mean) * root, (0, len(penalty)))
    weights = lsq_linear(design, wanted, bounds, method="bvls").x
    return np.append(weights, mean - centre @ weights)


def _typical(found: Floats, books: Sequence[Book], weights: Floats) -> Floats:
    """Each feature's trend over the classes' textbooks. Past classes 9-10 the trend goes on."""
    grades = np.array([book.grade or 0 for book in books])
    classes, wanted = np.unique(grades[grades > 0]), np.arange(1, ADULT + 1)
    medians = np.array([np.median(found[grades == grade], axis=0) for grade in classes])
    slopes, offsets = np.polyfit(np.sqrt(classes), medians, 1)
    typical: Floats = np.maximum(np.outer(np.sqrt(wanted), slopes) + offsets, 0)
    # Style makes up the rest, so that a text's drivers add up to its distance from a class.
    style = FEATURES.index("style")
    typical[:, style] += (wanted - typical @ weights[:-1] - weights[-1]) / weights[style]
    return typical


def _spread(model: LevelModel, rows: Ints, books: Sequence[Book]) -> tuple[float, float]:
    is_textbook = np.array([book.grade is not None for book in books])
    errors = np.abs(model.grades(level.features(rows)) - grades_of(books))[is_textbook]
    importance = _importance(books)[is_textbook]
    margin = np.quantile(errors, COVERAGE, weights=importance, method="inverted_cdf")
    return float(np.median(level.scored_words(rows))), float(margin)


def train(task: LevelTask, output: Path) -> None:
    command = "shohoj train level --data CORPORA"
    task.fit().save(output, command=command, corpora=CORPORA, seed=None)
