"""`shohoj batch`."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shohoj.cli.inputs import Bijoy, Ocr
from shohoj.cli.options import Gloss, Keep, Lexicon, Model, Reader, Region, RegisterOnly
from shohoj.cli.terminal import warn
from shohoj.errors import ShohojError
from shohoj.readability.readers import ADULT, DEFAULT_READER

if TYPE_CHECKING:
    from shohoj.batch.job import Outcome
    from shohoj.batch.pipeline import Progress
    from shohoj.batch.runners import Runner

_ERRORS_SHOWN = 20
_SECONDS_BETWEEN_LINES = 5
_CLEAR_LINE = "\r\x1b[K"


def batch(
    source: Annotated[
        Path, typer.Argument(metavar="IN", help="A folder of documents, or JSONL, CSV or Parquet.")
    ],
    output: Annotated[
        Path, typer.Argument(metavar="OUT", help="A .jsonl, .csv or .parquet file, or a folder.")
    ],
    column: Annotated[str, typer.Option(help="The column or key that holds the text.")] = "text",
    min_class: Annotated[
        int, typer.Option(min=1, max=ADULT, help="Keep texts of this class or above.")
    ] = 1,
    max_class: Annotated[
        int, typer.Option(min=1, max=ADULT, help="Keep texts of this class or below.")
    ] = ADULT,
    simplify: Annotated[bool, typer.Option("--simplify", help="Simplify each text.")] = False,
    reader: Reader = DEFAULT_READER,
    model: Model = "graded",
    register_only: RegisterOnly = False,
    region: Region = "bd",
    gloss: Gloss = False,
    lexicon: Lexicon = None,
    keep: Keep = None,
    bijoy: Bijoy = False,
    ocr: Ocr = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Worker processes; one for each core by default.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    restart: Annotated[
        bool, typer.Option("--restart", help="Discard an interrupted run instead of resuming it.")
    ] = False,
) -> None:
    """Score, filter or simplify a whole corpus. After an interruption, the same command resumes."""
    from shohoj.batch.corpus import open_corpus
    from shohoj.batch.job import Job
    from shohoj.batch.pipeline import errors_path, run_batch

    if not simplify and (register_only or gloss or lexicon or keep or region != "bd"):
        raise ShohojError(
            "--register-only, --region, --gloss, --lexicon and --keep need --simplify"
        )
    if jobs and scheduler:
        raise ShohojError("give --jobs or --scheduler, not both")
    job = Job(
        reader=_absolute(reader) if reader.endswith(".json") else reader,
        model=model if model in ("graded", "paper") else _absolute(model),
        min_class=min_class,
        max_class=max_class,
        simplify=simplify,
        register_only=register_only,
        region=region,
        gloss=gloss,
        lexicon=_absolute(lexicon) if lexicon else None,
        keep=_absolute(keep) if keep else None,
        bijoy=bijoy,
        ocr=ocr,
    )
    corpus, display = open_corpus(source, column), _Display()
    try:
        progress = run_batch(
            corpus, output, job, lambda: _runner(jobs, scheduler), display.update, restart=restart
        )
    except KeyboardInterrupt:
        display.say("interrupted; the same command resumes")
        raise typer.Exit(130) from None
    finally:
        display.clear()
    listing = f"; the bad ones are listed in {errors_path(output)}" if progress.bad else ""
    if progress.bad == progress.done:
        raise ShohojError(f"no record of {source} could be scored{listing}")
    warn(_describe(progress) + listing)


def _absolute(path: str | Path) -> str:
    """A cluster's workers have working folders of their own."""
    return str(Path(path).absolute())


def _runner(jobs: int | None, scheduler: str | None) -> "Runner":
    from shohoj.batch.runners import Cluster, Cores, Runner, usable_cores

    if scheduler:
        return Cluster(scheduler, warn)
    jobs = jobs or usable_cores()
    return Cores(jobs) if jobs > 1 else Runner()


def _describe(progress: "Progress") -> str:
    return (
        f"{progress.done:,} records: {progress.kept:,} kept, "
        f"{progress.filtered:,} filtered out, {progress.bad:,} bad"
    )


class _Display:
    """Progress on stderr: one line rewritten in a terminal, or a line now and then in a log."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._started = self._last_line = time.monotonic()
        self._errors_shown = 0

    def update(self, progress: "Progress", outcomes: list["Outcome"]) -> None:
        if not outcomes:
            if progress.resumed:
                self.say(f"resuming after {progress.resumed:,} records")
            return
        for outcome in outcomes:
            if outcome.error and self._errors_shown < _ERRORS_SHOWN:
                self._errors_shown += 1
                self.say(outcome.error)
        now = time.monotonic()
        rate = (progress.done - progress.resumed) / max(now - self._started, 0.001)
        line = f"{_describe(progress)} ({rate:,.0f} a second)"
        if self._is_terminal:
            print(_CLEAR_LINE + line, end="", file=sys.stderr, flush=True)
        elif now - self._last_line >= _SECONDS_BETWEEN_LINES:
            self._last_line = now
            warn(line)

    def say(self, message: str) -> None:
        self.clear()
        warn(message)

    def clear(self) -> None:
        if self._is_terminal:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
