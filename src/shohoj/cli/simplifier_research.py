"""`shohoj train context` and `shohoj evaluate simplifier`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import shohoj
from shohoj.cli.options import Corpora, Seed
from shohoj.cli.terminal import print_table
from shohoj.errors import needs_extra


def train_context(
    data: Corpora,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Default: over the shipped model.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Rebuild the model that reads ambiguous sadhu words in context."""
    with needs_extra("train"):
        from shohoj.training.context_model import train_context_model
    from shohoj.simplification.context import PATH

    scores = train_context_model(data, output or PATH, seed)
    print_table("On books left out", ("Question", "Examples", "Majority", "Accuracy"), scores)


def evaluate_simplifier(
    data: Corpora,
    split: Annotated[Literal["dev", "test"], typer.Option(help="Tune on dev only.")] = "test",
    model: Annotated[
        Path | None, typer.Option(help="Score a trained neural simplifier too.")
    ] = None,
) -> None:
    """Score the simplifier on labelled sentences, modern text and whole books."""
    from shohoj.training import simplifier_report as report

    simplify = shohoj.simplify
    for table in report.labelled_tables(simplify, data, split, model):
        print_table(*table)
    if model is None and split == "test":
        print_table(*report.judged_table(simplify, data))
        for table in report.whole_text_tables(simplify, data):
            print_table(*table)
        print_table(*report.lexicon_table(data))
