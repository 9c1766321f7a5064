"""`shohoj train` and `shohoj evaluate` for the neural sentence classifiers."""

import shlex
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from shohoj.cli.options import Corpora, Seed
from shohoj.cli.terminal import print_table, printable, warn
from shohoj.errors import needs_extra

if TYPE_CHECKING:
    from shohoj.neural.classifier import Split
    from shohoj.neural.job import Job

LABSE = "sentence-transformers/LaBSE"
_VECTORS = "A file of word vectors, or a Hugging Face encoder's name."

Folder = Annotated[
    Path, typer.Argument(help="A new folder for the model; an interrupted run's is resumed.")
]
SplitOption = Annotated[
    Literal["paper", "sources"],
    typer.Option("--split", help="The paper's split, or one that holds out whole source files."),
]
Epochs = Annotated[int, typer.Option(min=1, help="At most this many passes over the data.")]
BatchSize = Annotated[int, typer.Option(min=1, help="Sentences in one step.")]
Rate = Annotated[float, typer.Option(min=1e-7, max=1, help="The learning rate.")]
Size = Annotated[int, typer.Option(min=1, max=2048, help="Numbers in a vector.")]
Patience = Annotated[int, typer.Option(min=1, help="Stop after this many epochs without gain.")]
EncoderName = Annotated[str, typer.Option("--encoder", help="A Hugging Face name or folder.")]
Layers = Annotated[int, typer.Option(min=1, help="Keep this many of the encoder's layers.")]
Frozen = Annotated[int, typer.Option(min=0, help="Leave this many lower layers untrained.")]
Start = Annotated[Path | None, typer.Option("--from", help="Go on training this model.")]


def train_vectors(
    output: Annotated[Path, typer.Argument(help="The file to write, such as vectors.bin.")],
    data: Corpora,
    method: Annotated[
        str, typer.Option(help="word2vec, fasttext, or a Hugging Face encoder's name.")
    ] = "word2vec",
    size: Size = 300,
    epochs: Epochs = 5,
    seed: Seed = 0,
) -> None:
    """Make word vectors for the neural models."""
    with needs_extra("neural"):
        from shohoj.neural.vector_training import make_vectors

        make_vectors(data, output, method, size, epochs, seed, warn)
    warn(f"wrote {output} in {time.process_time():.0f} s of CPU time")


def train_bilstm(
    folder: Folder,
    data: Corpora,
    head: Annotated[
        Literal["last", "attention", "pooling"], typer.Option(help="How states are summed up.")
    ] = "pooling",
    vectors: Annotated[str | None, typer.Option(help=_VECTORS)] = None,
    lengths: Annotated[
        bool, typer.Option("--lengths", help="Add character length and conjunct count.")
    ] = False,
    split: SplitOption = "paper",
    epochs: Epochs = 50,
    batch_size: BatchSize = 16,
    rate: Rate = 0.001,
    patience: Patience = 1,
    seed: Seed = 0,
) -> None:
    """Train one of Chakraborty et al.'s BiLSTM sentence classifiers."""
    with needs_extra("neural"):
        from shohoj.neural import bilstm
        from shohoj.neural.fitting import Schedule

        schedule = Schedule(epochs, batch_size, rate, patience)
        task, job = _load_split(data, split), start_job(folder, seed)
        bilstm.train_bilstm(task, job, schedule, head=head, lengths=lengths, vectors=vectors)
    warn(f"wrote {folder}")


def train_fasttext(
    folder: Folder,
    data: Corpora,
    word_ngrams: Annotated[int, typer.Option(min=1, max=5, help="Longest word n-gram.")] = 3,
    size: Size = 100,
    split: SplitOption = "paper",
    epochs: Epochs = 50,
    seed: Seed = 0,
) -> None:
    """Train one of Chakraborty et al.'s fastText sentence classifiers."""
    with needs_extra("neural"):
        from shohoj.neural import fasttext_classifier

        task, job = _load_split(data, split), start_job(folder, seed)
        fasttext_classifier.train_fasttext(
            task, job, word_ngrams=word_ngrams, epochs=epochs, size=size
        )
    warn(f"wrote {folder}")


def train_encoder(
    folder: Folder,
    data: Corpora,
    encoder: EncoderName = LABSE,
    layers: Layers = 3,
    frozen: Frozen = 0,
    start: Start = None,
    sentences: Annotated[
        int | None, typer.Option(min=2, help="Train on only this many sentences.")
    ] = None,
    split: SplitOption = "paper",
    epochs: Epochs = 1,
    batch_size: BatchSize = 48,
    rate: Rate = 0.0002,
    seed: Seed = 0,
) -> None:
    """Fine-tune a pre-trained encoder as a sentence classifier."""
    with needs_extra("neural"):
        from shohoj.neural import encoder_classifier
        from shohoj.neural.fitting import Schedule

        schedule = Schedule(epochs, batch_size, rate, decay=True, bfloat16=True)
        task, job = _load_split(data, split), start_job(folder, seed)
        encoder_classifier.train_encoder(
            task,
            job,
            schedule,
            name=encoder,
            layers=layers,
            frozen=frozen,
            start=start,
            sentences=sentences,
        )
    warn(f"wrote {folder}")


def train_ensemble(
    folder: Folder,
    members: Annotated[list[Path], typer.Argument(help="Trained classifiers' folders.")],
    data: Corpora,
    bayes: Annotated[
        bool, typer.Option("--bayes", help="Add naive Bayes over the source files.")
    ] = False,
    split: SplitOption = "paper",
) -> None:
    """Join trained classifiers with the linear model."""
    with needs_extra("neural"):
        from shohoj.neural import ensemble_training

        task, job = _load_split(data, split), start_job(folder, 0)
        ensemble_training.train_ensemble(task, job, members, bayes=bayes)
    warn(f"wrote {folder}")


def evaluate_classifier(
    folders: Annotated[list[Path], typer.Argument(help="Trained classifiers' folders.")],
    data: Corpora,
    split: Annotated[
        Literal["paper", "sources"] | None,
        typer.Option(help="Whose test to use; by default each model's own split."),
    ] = None,
) -> None:
    """Score trained neural classifiers as the paper does."""
    with needs_extra("neural"):
        from shohoj.neural.evaluation import classifier_table
        from shohoj.training.paper_task import load_paper_task

        print_table(*classifier_table(load_paper_task(data), folders, split))


def evaluate_near_duplicates(
    data: Corpora,
    vectors: Annotated[str, typer.Option(help=_VECTORS)],
    threshold: Annotated[float, typer.Option(min=0, max=1, help="The least cosine.")] = 0.9,
) -> None:
    """List as CSV, for review, the complex sentences that are nearly a simple one."""
    with needs_extra("neural"):
        from shohoj.formats.spreadsheet import format_csv
        from shohoj.neural.near_duplicates import near_duplicates

        examples = _load_split(data, "paper").train
        complex_, simple = ([e.text for e in examples if e.is_complex == c] for c in (True, False))
        found = sorted(near_duplicates(complex_, simple, vectors, threshold), reverse=True)
    rows = [(round(cosine, 3), *sentences) for cosine, *sentences in found]
    print(printable(format_csv([("cosine", "complex", "nearest simple"), *rows])), end="")
    warn(f"{len(found):,} of {len(complex_):,} complex sentences are near a simple one")


def start_job(folder: Path, seed: int) -> "Job":
    from shohoj.neural.job import Job

    return Job(folder, seed, shlex.join(["shohoj", *sys.argv[1:]]), warn)


def _load_split(data: Path, name: Literal["paper", "sources"]) -> "Split":
    from shohoj.neural.classifier import split_task
    from shohoj.training.paper_task import load_paper_task

    return split_task(load_paper_task(data), name)
