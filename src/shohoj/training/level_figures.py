"""How well the class level does on subjects, authors and documents that it has never seen."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from shohoj.readability import level
from shohoj.readability.analysis import analyze
from shohoj.readability.readers import DEFAULT_READER, named_reader
from shohoj.readability.wording import Floats, read_wording
from shohoj.text.document import Document, Ints, segment
from shohoj.training.books import FOLDS, Book
from shohoj.training.corpora import classics
from shohoj.training.figures import Table
from shohoj.training.level_model import PASSAGE_WORDS, LevelTask, grades_of
from shohoj.training.ocr_pairs import ocr_pairs
from shohoj.training.paper_documents import paper_documents

_LENGTHS = (25, 100, PASSAGE_WORDS, 1500)


class _Trial:
    """The grades and margins given to passages, each by a model that never saw its fold."""

    def __init__(self, parts: Sequence[tuple[level.LevelModel, Ints, Sequence[Book]]]) -> None:
        self.books = [book for *_, books in parts for book in books]
        self.true = grades_of(self.books)
        self.found = np.concatenate(
            [model.grades(level.features(rows)) for model, rows, _ in parts]
        )
        self.margins = np.concatenate([model.margins(rows) for model, rows, _ in parts])

    def row(
        self, name: str, *, is_ocr: bool | None = None, evenly: bool = False
    ) -> Sequence[object]:
        """`evenly` repeats the passages of small classes until each class has about as many."""
        chosen = [book.grade is not None and is_ocr in (None, book.is_ocr) for book in self.books]
        _, classes, sizes = np.unique(self.true[chosen], return_inverse=True, return_counts=True)
        copies = (10 * sizes.max() // sizes)[classes] if evenly else 1
        true, found, margins = (
            np.repeat(values[chosen], copies) for values in (self.true, self.found, self.margins)
        )
        errors = np.abs(found - true)
        constant = np.abs(true - np.median(true)).mean()
        agreement = spearmanr(found, true).statistic
        return name, sum(chosen), errors.mean(), constant, agreement, np.mean(errors <= margins)

    def by_audience(self) -> Table:
        names = np.array([book.audience for book in self.books])
        order = dict.fromkeys(book.audience for book in sorted(set(self.books), key=Book.order))
        rows = [
            (name, (names == name).sum(), *_deciles(self.found[names == name])) for name in order
        ]
        header = ("Books", "Passages", "Lowest tenth", "Median", "Highest tenth")
        return Table(f"Level of held-out passages of {PASSAGE_WORDS} words", header, rows)


def _deciles(grades: Floats) -> list[str]:
    return [f"{grade:.1f}" for grade in np.quantile(grades, (0.1, 0.5, 0.9))]


def evaluate(data: Path, task: LevelTask) -> list[Table]:
    models = [task.fit(without=(fold,)) for fold in range(FOLDS)]
    sums = [task.sentence_sums(fold) for fold in range(FOLDS)]
    trials = {}
    for words in _LENGTHS:
        cuts = [fold.passages(words) for fold in task.folds]
        parts = zip(models, sums, cuts, strict=True)
        trials[words] = _Trial([(model, cut @ own, books) for model, own, (cut, books) in parts])
    raw = [(model, *task.raw_passages(fold)) for fold, model in enumerate(models)]
    rows = [trial.row(f"Prose, {words} words") for words, trial in trials.items()]
    usual, as_read = trials[PASSAGE_WORDS], _Trial(raw)
    even_rows = [trial.row(f"Prose, {words} words", evenly=True) for words, trial in trials.items()]
    for own, evenly in ((rows, False), (even_rows, True)):
        own += [
            usual.row(f"Prose, {PASSAGE_WORDS} words, typed books", is_ocr=False, evenly=evenly),
            usual.row(f"Prose, {PASSAGE_WORDS} words, OCR books", is_ocr=True, evenly=evenly),
            as_read.row(f"OCR with its exercises, {PASSAGE_WORDS} words", evenly=evenly),
        ]
    header = ("Test", "Passages", "Mean error", "Constant guess", "Spearman", "In 80% range")
    return [
        Table("Class level, whole subjects left out: every passage counts alike", header, rows),
        Table("Class level, whole subjects left out: every class counts alike", header, even_rows),
        usual.by_audience(),
        _typed_against_ocr(task, models),
        _paper_documents(data),
        _unseen_classics(data),
    ]


def _typed_against_ocr(task: LevelTask, models: Sequence[level.LevelModel]) -> Table:
    def grade(document: Document, fold: int) -> float:
        sums = models[fold].sums(read_wording(document, task.vocabulary((fold,))))
        return models[fold].level(sums, named_reader(DEFAULT_READER)).grade or 0

    shifts = np.array(
        [
            grade(segment(misread), fold) - grade(segment(typed), fold)
            for typed, misread, fold in ocr_pairs([b for fold in task.folds for b in fold.books])
        ]
    )
    header = ("Passages", "Mean shift", "Mean distance", "Within one class")
    row = (len(shifts), shifts.mean(), np.abs(shifts).mean(), np.mean(np.abs(shifts) <= 1))
    return Table("The OCR of a passage against its typed text", header, [row])


def _paper_documents(data: Path) -> Table:
    rows: list[Sequence[object]] = []
    placed = np.zeros(3, np.int64)
    for document in paper_documents(data):
        report = analyze(document.text)
        found = report.level
        ranged = (round((found.low or 0) + 5), round((found.high or 0) + 5))
        ages = (report.formulas["ari"].ages, found.ages, ranged)
        verdicts = [document.is_placed_by(span) for span in ages]
        placed += verdicts
        shown = f"{found.grade:.1f} ({found.low:.1f}-{found.high:.1f})"
        rows.append((document.name, shown, *("yes" if verdict else "no" for verdict in verdicts)))
    header = ("Document", "Level (80% range)", "Placed by ARI", "By the level", "By its range")
    return Table("The paper's 14 documents", header, [*rows, ("Placed", None, *placed.tolist())])


def _unseen_classics(data: Path) -> Table:
    unseen = (book for book in classics(data) if book.author == "bankim" or book.is_held_out)
    rows = [(b.author, b.title, f"{analyze(b.read()).level.grade:.1f}") for b in unseen]
    return Table("Classics that were never trained on", ("Author", "Book", "Level"), rows)
