"""`shohoj train` and `shohoj evaluate` for the models behind `analyze`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shohoj.cli.options import Corpora, Seed
from shohoj.cli.terminal import print_table, warn
from shohoj.errors import needs_extra

if TYPE_CHECKING:
    from shohoj.training.figures import Table
    from shohoj.training.vocabulary import WordCounts

Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="Write the model here, not over the shipped one."),
]


def train_syllables(data: Corpora, output: Output = None) -> None:
    """Rebuild the syllable model."""
    with needs_extra("train"):
        from shohoj.training import syllables
    syllables.train(data, _target(output, "syllables"))


def train_vocabulary(data: Corpora, output: Output = None) -> None:
    """Rebuild the word grades and the easy-word list."""
    with needs_extra("train"):
        from shohoj.training import vocabulary
    vocabulary.train(_count_words(data), _target(output, "vocabulary"))


def train_graded(data: Corpora, output: Output = None, seed: Seed = 0) -> None:
    """Rebuild the default sentence model."""
    with needs_extra("train"):
        from shohoj.training import graded_model
    task = graded_model.GradedTask(_count_words(data), seed)
    graded_model.train(task, _target(output, "graded"), seed)


def train_paper(data: Corpora, output: Output = None) -> None:
    """Rebuild the sentence model for Chakraborty et al.'s task."""
    with needs_extra("train"):
        from shohoj.training import paper_model
    paper_model.train(data, _target(output, "paper"))


def train_level(data: Corpora, output: Output = None) -> None:
    """Rebuild the class-level model."""
    with needs_extra("train"):
        from shohoj.training import level_model
    level_model.train(level_model.LevelTask(_count_words(data)), _target(output, "level"))


def evaluate_syllables(data: Corpora) -> None:
    """Score syllable and conjunct counts against published ones."""
    with needs_extra("train"):
        from shohoj.training import syllables
    _show(syllables.evaluate(data))


def evaluate_formulas(data: Corpora) -> None:
    """Rebuild Chakraborty et al.'s Table 3, in their counting and in ours."""
    from shohoj.training import formula_figures

    _show(formula_figures.evaluate(data))


def evaluate_graded(data: Corpora, seed: Seed = 0) -> None:
    """Score the default sentence model on books left out of training."""
    with needs_extra("train"):
        from shohoj.training import graded_figures, graded_model
    _show(graded_figures.evaluate(data, graded_model.GradedTask(_count_words(data), seed), seed))


def evaluate_paper(data: Corpora) -> None:
    """Score the sentence models on Chakraborty et al.'s task."""
    with needs_extra("train"):
        from shohoj.training import paper_model
    _show(paper_model.evaluate(data))


def evaluate_level(data: Corpora) -> None:
    """Score the class level on subjects left out of training."""
    with needs_extra("train"):
        from shohoj.training import level_figures, level_model
    _show(level_figures.evaluate(data, level_model.LevelTask(_count_words(data))))


def _count_words(data: Path) -> "WordCounts":
    from shohoj.training.books import load_books
    from shohoj.training.vocabulary import WordCounts

    books = load_books(data)
    warn(f"read {len(books)} books; counting their words and fitting takes a few minutes")
    return WordCounts(data, books)


def _target(output: Path | None, name: str) -> Path:
    from shohoj.storage import DATA

    target = output or DATA / f"{name}.npz"
    warn(f"training {name} into {target}")
    return target


def _show(tables: Iterable["Table"]) -> None:
    for table in tables:
        print_table(*table)
