"""The `shohoj` command: its subcommands, and errors as one line with exit code 2."""

import io
import sys
from typing import Annotated

import typer

from shohoj import __version__
from shohoj.cli import (
    analyze,
    batch,
    check,
    features,
    models,
    neural,
    neural_simplifiers,
    reader_groups,
    serve,
    simplifier_research,
    simplify,
    taggers,
)
from shohoj.cli.terminal import warn
from shohoj.errors import ShohojError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
train = typer.Typer(no_args_is_help=True, help="Rebuild a model, or fit one to your own data.")
evaluate = typer.Typer(no_args_is_help=True, help="Score a part of Shohoj on the corpora.")

# Commands
app.command("analyze")(analyze.analyze)
app.command("check")(check.check)
app.command("batch")(batch.batch)
app.command("serve")(serve.serve)
train.command("syllables")(models.train_syllables)
train.command("vocabulary")(models.train_vocabulary)
train.command("graded")(models.train_graded)
train.command("paper")(models.train_paper)
train.command("level")(models.train_level)
evaluate.command("syllables")(models.evaluate_syllables)
evaluate.command("formulas")(models.evaluate_formulas)
evaluate.command("graded")(models.evaluate_graded)
evaluate.command("paper")(models.evaluate_paper)
evaluate.command("level")(models.evaluate_level)
app.command()(simplify.simplify)
train.command("context")(simplifier_research.train_context)
evaluate.command("simplifier")(simplifier_research.evaluate_simplifier)
train.command("vectors")(neural.train_vectors)
train.command("bilstm")(neural.train_bilstm)
train.command("fasttext")(neural.train_fasttext)
train.command("encoder")(neural.train_encoder)
train.command("ensemble")(neural.train_ensemble)
evaluate.command("classifier")(neural.evaluate_classifier)
evaluate.command("near-duplicates")(neural.evaluate_near_duplicates)
train.command("lstm-simplifier")(neural_simplifiers.train_lstm_simplifier)
train.command("bert-simplifier")(neural_simplifiers.train_bert_simplifier)
app.command("features")(features.features)
train.command("reader")(reader_groups.train_reader)
train.command("entities")(taggers.train_entities)
train.command("tagger")(taggers.train_tagger)
train.command("chains")(taggers.train_chains)
evaluate.command("entities")(taggers.evaluate_entities)
evaluate.command("tagger")(taggers.evaluate_tagger)
evaluate.command("chunker")(taggers.evaluate_chunker)
evaluate.command("readers")(reader_groups.evaluate_readers)
app.add_typer(train, name="train")
app.add_typer(evaluate, name="evaluate")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"shohoj {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Tell who can read a Bangla text, show what makes it hard, and rewrite it more simply."""


def main() -> None:
    # A Windows pipe defaults to a code page without Bangla, and would double each CR.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    try:
        app(prog_name="shohoj")
    except ShohojError as error:
        warn(str(error))
        sys.exit(2)
