"""The `graded` sentence model: difficulty learnt from books written for known readers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shohoj.language.vocabulary import Kind, Vocabulary
from shohoj.readability.linear import GRADED_MEASURES, LinearModel
from shohoj.readability.readers import CLASSES_PER_LOG_ODDS, MIDDLE_CLASS
from shohoj.readability.wording import Floats, Wording, read_wording
from shohoj.text.document import Document
from shohoj.training.books import CORPORA, FOLDS, Book
from shohoj.training.ngram_design import Design, as_document
from shohoj.training.vocabulary import WordCounts

_SIZES, _BITS = (3, 4), 19
_FREEDOM = 0.14
_SENTENCES_PER_BOOK = {"textbook": 1500, "picture book": 4000, "children": 1500, "news": 600}
_SENTENCES_PER_CLASSIC = 250
# The chance that a sentence counts as hard, by its class or its shelf.
_CLASS_TARGETS = ((1, 3, 4, 5, 6, 7, 8, 9.5), (0, 0.2, 0.35, 0.5, 0.65, 0.75, 0.8, 1))
_SHELF_TARGETS = {"picture book": 0, "children": 0.1, "essay": 1, "sadhu": 1, "news": 0.95}
# How much a sentence counts. Early readers are few, and the middle classes' labels say little.
_CLASS_IMPORTANCE = ((2, 3, 4, 5, 8, 9.5), (4, 0.5, 0.5, 0.3, 0.3, 1))
_SHELF_IMPORTANCE = {"picture book": 4, "children": 1.5, "essay": 1, "sadhu": 0.3, "news": 1}
# After primary school these are mostly stories, whose dialogue is easy in any class.
STORY_SUBJECTS, _LAST_PRIMARY = ("bangla", "bangla_rapidreader"), 5
# No measure may make a sentence easier. The books hold few very long sentences of easy words, or
# short ones of very rare words, so those measures get a floor.
_LOWEST_WEIGHTS = {
    "log words": 0.7,
    "words past 12": 1.0,
    "characters": 0.15,
    "conjuncts": 0.3,
    "past 2": 0.7,
    "past 4": 0.5,
    "past 6": 0.4,
    "past 8": 0.3,
}
# Every sadhu book is a hard one, so the fitted cost of old forms would drown all else.
_OLD_FORM_WEIGHTS = {"any old form": 2.0, "old forms": 1.2}
# A reader finds this share of their own textbooks' sentences simple.
_SIMPLE_SHARE = 0.75
_TERMINATORS = ("।", "?", "!", "৷", "|")


@dataclass(frozen=True, eq=False)
class Sample:
    """Sentences drawn from the books of one fold."""

    document: Document
    books: Sequence[Book]  # of each sentence

    @property
    def targets(self) -> Floats:
        return np.array([_target(book) for book in self.books])

    @property
    def grades(self) -> Floats:
        return np.array([book.grade or 0 for book in self.books])


def _target(book: Book) -> float:
    return float(
        np.interp(book.grade, *_CLASS_TARGETS) if book.grade else _SHELF_TARGETS[book.shelf]
    )


def _importance(book: Book) -> float:
    if book.grade is None:
        return _SHELF_IMPORTANCE[book.shelf]
    if book.subject in STORY_SUBJECTS and book.grade > _LAST_PRIMARY:
        return 0
    return float(np.interp(book.grade, *_CLASS_IMPORTANCE))


def prose_mask(book: Book, vocabulary: Vocabulary) -> NDArray[np.bool_]:
    """Whole sentences of real words, as against headings, sums and what OCR has garbled."""
    document = book.document
    lengths = np.diff(document.bounds)
    is_junk = vocabulary.look_up(document.forms).kinds[document.word_ids] >= Kind.UNKNOWN
    ends = document.sentence_ends.tolist()
    is_ended = [any(mark in document.text[end - 3 : end] for mark in _TERMINATORS) for end in ends]
    is_clean = document.sum_by_sentence(is_junk) <= 0.2 * lengths
    prose: NDArray[np.bool_] = book.is_usable & np.array(is_ended) & is_clean & (lengths >= 3)
    return prose


class GradedTask:
    def __init__(self, counts: WordCounts, seed: int) -> None:
        self.vocabulary = cache(counts.vocabulary)
        random = np.random.default_rng(seed)
        drawn: list[dict[str, Book]] = [{} for _ in range(FOLDS)]
        for book in counts.books:
            if book.shelf != "fiction":
                found = book.sentences(prose_mask(book, self.vocabulary(())))
                most = _SENTENCES_PER_BOOK.get(book.shelf, _SENTENCES_PER_CLASSIC)
                chosen = random.permutation(len(found))[:most].tolist()
                drawn[book.fold] |= {found[index]: book for index in chosen}
        self.samples = [Sample(as_document(fold), list(fold.values())) for fold in drawn]

    def wording(self, fold: int, without: tuple[int, ...] = ()) -> Wording:
        """A fold is read with word grades counted on other books, as a user's text will be."""
        unseen = tuple(sorted({fold, *without}))
        return read_wording(self.samples[fold].document, self.vocabulary(unseen))

    def fit(self, without: tuple[int, ...] = (), freedom: float = _FREEDOM) -> LinearModel:
        folds = [fold for fold in range(FOLDS) if fold not in without]
        wordings = [self.wording(fold, without) for fold in folds]
        targets = np.concatenate([self.samples[fold].targets for fold in folds])
        importance = np.array([_importance(b) for fold in folds for b in self.samples[fold].books])
        is_easy = targets <= 0.5
        importance[is_easy] *= importance[~is_easy].sum() / importance[is_easy].sum()
        lowest = np.array([_LOWEST_WEIGHTS.get(measure, 0) for measure in GRADED_MEASURES])
        model = Design.of(wordings, _SIZES, _BITS).fit(targets, importance, freedom, lowest, 50)
        odds = np.concatenate([model.log_odds(wording) for wording in wordings])
        return _calibrated(model, odds, np.concatenate([self.samples[f].grades for f in folds]))


def _calibrated(model: LinearModel, odds: Floats, grades: Floats) -> LinearModel:
    """Rescale the log odds so that each class's threshold fits that class's textbooks."""
    classes = np.unique(grades[grades > 0])
    limits = [np.quantile(odds[grades == grade], _SIMPLE_SHARE) for grade in classes]
    slope, offset = np.polyfit((classes - MIDDLE_CLASS) / CLASSES_PER_LOG_ODDS, limits, 1).tolist()
    fitted = zip(GRADED_MEASURES, model.measure_weights, strict=True)
    return replace(
        model,
        ngram_scale=model.ngram_scale / slope,
        measure_weights=np.array([_OLD_FORM_WEIGHTS.get(name, w / slope) for name, w in fitted]),
        bias=(model.bias - offset) / slope,
    )


def train(task: GradedTask, output: Path, seed: int) -> None:
    command = f"shohoj train graded --data CORPORA --seed {seed}"
    task.fit().save(output, command=command, corpora=CORPORA, seed=seed)
