"""`shohoj train` for Hossain and Ahnaf's two simplifiers."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shohoj.cli.neural import LABSE, BatchSize, EncoderName, Epochs, Folder, Layers, Rate, start_job
from shohoj.cli.options import Corpora, Seed
from shohoj.cli.terminal import warn
from shohoj.errors import needs_extra

if TYPE_CHECKING:
    from shohoj.neural.pairs import Pair

Pretrained = Annotated[
    Path | None, typer.Option("--from", help="Fine-tune this pre-trained simplifier.")
]
Sentences = Annotated[int, typer.Option(min=2, help="Train on at most this many sentences.")]


def train_lstm_simplifier(
    folder: Folder,
    data: Corpora,
    start: Pretrained = None,
    sentences: Sentences = 25_000,
    epochs: Epochs = 2,
    batch_size: BatchSize = 32,
    rate: Rate = 0.004,
    seed: Seed = 0,
) -> None:
    """Pre-train the LSTM simplifier or, with --from, fine-tune it."""
    with needs_extra("neural"):
        from shohoj.neural.fitting import Schedule
        from shohoj.neural.simplifier_training import train_simplifier

        job, schedule = start_job(folder, seed), Schedule(epochs, batch_size, rate, decay=True)
        train_simplifier(_pairs(data, start, sentences, seed), job, schedule, start=start)
    warn(f"wrote {folder}")


def train_bert_simplifier(
    folder: Folder,
    data: Corpora,
    start: Pretrained = None,
    encoder: EncoderName = LABSE,
    layers: Layers = 2,
    sentences: Sentences = 12_000,
    epochs: Epochs = 1,
    batch_size: BatchSize = 16,
    rate: Rate = 0.0004,
    seed: Seed = 0,
) -> None:
    """Pre-train the BERT simplifier or, with --from, fine-tune it."""
    with needs_extra("neural"):
        from shohoj.neural.fitting import Schedule
        from shohoj.neural.simplifier_training import train_simplifier

        schedule = Schedule(epochs, batch_size, rate, decay=True, bfloat16=True)
        job, pairs = start_job(folder, seed), _pairs(data, start, sentences, seed)
        train_simplifier(pairs, job, schedule, encoder=encoder, layers=layers, start=start)
    warn(f"wrote {folder}")


def _pairs(data: Path, start: Path | None, count: int, seed: int) -> "list[Pair]":
    from shohoj.neural.pairs import fine_tuning_pairs, pretraining_pairs

    return (fine_tuning_pairs if start else pretraining_pairs)(data, count, seed)
