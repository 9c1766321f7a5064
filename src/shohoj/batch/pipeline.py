"""One run from corpus to output."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from itertools import chain, islice
from pathlib import Path

from shohoj.batch.corpus import Corpus, Folder, stamp
from shohoj.batch.job import Item, Job, Outcome, prepare
from shohoj.batch.journal import Journal
from shohoj.batch.output import WRITERS, Results, import_arrow
from shohoj.batch.runners import Runner
from shohoj.errors import ShohojError
from shohoj.storage import atomic_path, refuse_overwrite

# A chunk is a fraction of a second's work, which is all that a kill can waste.
_CHUNK_SIZE = 100_000
_CHUNK_RECORDS = 40


@dataclass
class Progress:
    kept: int = 0
    filtered: int = 0
    bad: int = 0
    resumed: int = 0

    @property
    def done(self) -> int:
        return self.kept + self.filtered + self.bad

    def count(self, outcome: Outcome) -> None:
        if outcome.error:
            self.bad += 1
        elif outcome.values is None:
            self.filtered += 1
        else:
            self.kept += 1


Watcher = Callable[[Progress, list[Outcome]], None]


def errors_path(output: Path) -> Path:
    return _beside(output, ".errors.jsonl")


def run_batch(
    corpus: Corpus,
    output: Path,
    job: Job,
    start_runner: Callable[[], Runner],
    watch: Watcher,
    *,
    restart: bool = False,
) -> Progress:
    """A table appears at `output` only when it is complete. `watch` is called after each chunk."""
    try:
        job = _checked(job, corpus, output)
        items = corpus.items()
        first = next(items, None)
        if first is None:
            raise ShohojError(f"{corpus.path} has no records or documents")
        state = stamp(corpus.files())
        run = {"input": state, "column": corpus.column, "job": asdict(job)}
        with closing(Journal(_beside(output, ".journal"), run, restart=restart)) as journal:
            progress = Progress()
            for outcome in journal.outcomes():
                progress.count(outcome)
            progress.resumed = progress.done
            watch(progress, [])
            chunks = _chunks(islice(chain([first], items), progress.done, None))
            with closing(start_runner()) as runner:
                for outcomes in runner.run(job, chunks):
                    for outcome in outcomes:
                        progress.count(outcome)
                        if outcome.file:
                            _write_file(output, *outcome.file)
                    journal.append(outcomes)
                    watch(progress, outcomes)
            if stamp(corpus.files()) != state:
                raise ShohojError(f"{corpus.path} changed during the run; add --restart")
            if not job.writes_files and progress.bad < progress.done:
                WRITERS[output.suffix.lower()](Results(corpus, journal, job.columns), output)
            _write_errors(journal, errors_path(output), progress.bad)
            journal.remove()
    except OSError as error:
        raise ShohojError(f"{error.filename or output}: {error.strerror or error}") from error
    return progress


def _checked(job: Job, corpus: Corpus, output: Path) -> Job:
    """`job`, complete, once all that could go wrong before the first record has been ruled out."""
    settings = [Path(name) for name in (job.reader, job.model, job.lexicon, job.keep) if name]
    for written in (output, errors_path(output)):
        refuse_overwrite(written, corpus.path, *settings)
    if job.min_class > job.max_class:
        raise ShohojError("--min-class is above --max-class")
    writes_files = output.suffix.lower() not in WRITERS
    if writes_files:
        is_folder = output.is_dir() or not (output.suffix or output.exists())
        changes = job.simplify or (job.min_class, job.max_class) != (Job.min_class, Job.max_class)
        if not (isinstance(corpus, Folder) and is_folder and changes):
            raise ShohojError(
                "name the output .jsonl, .csv or .parquet; "
                "it can be a folder only when a folder is filtered or simplified"
            )
        folders = output.resolve(), corpus.path.resolve()
        if folders[0].is_relative_to(folders[1]) or folders[1].is_relative_to(folders[0]):
            raise ShohojError(f"{output} and {corpus.path} must not lie inside one another")
    elif output.is_dir():
        raise ShohojError(f"cannot write {output}: it is a folder")
    elif output.suffix.lower() == ".parquet":
        import_arrow()
    if not output.resolve().parent.is_dir():
        raise ShohojError(f"cannot write {output}: there is no folder {output.parent}")
    job = replace(job, writes_files=writes_files, stamp=stamp(settings))
    prepare(job)
    return job


def _chunks(items: Iterable[Item]) -> Iterator[list[Item]]:
    chunk: list[Item] = []
    size = 0
    for item in items:
        chunk.append(item)
        size += len(item.content)
        if size >= _CHUNK_SIZE or len(chunk) >= _CHUNK_RECORDS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _write_file(folder: Path, name: str, data: bytes) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    with atomic_path(folder / name) as draft:
        draft.write_bytes(data)


def _write_errors(journal: Journal, path: Path, count: int) -> None:
    if not count:
        path.unlink(missing_ok=True)
        return
    with (
        atomic_path(path) as draft,
        draft.open("w", encoding="utf-8", errors="backslashreplace") as file,
    ):
        for number, outcome in enumerate(journal.outcomes(), 1):
            if outcome.error:
                entry = {"record": number, "error": outcome.error}
                file.write(f"{json.dumps(entry, ensure_ascii=False)}\n")


def _beside(output: Path, ending: str) -> Path:
    named = output if output.name not in ("", "..") else output.resolve()
    return named.with_name(named.name + ending)
