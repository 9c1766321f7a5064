"""What to do with each record. This module is all that a worker runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from shohoj import __version__
from shohoj.errors import ShohojError
from shohoj.formats.reading import from_text, parse, require_bangla
from shohoj.formats.source import Source
from shohoj.formats.wordlists import load_keep_list, load_lexicon
from shohoj.readability.analysis import Analysis
from shohoj.readability.difficulty import load_model
from shohoj.readability.readers import ADULT, DEFAULT_READER, load_reader, nearest_class
from shohoj.readability.summary import summarize
from shohoj.simplification.rewording import Region
from shohoj.simplification.simplifier import Simplifier
from shohoj.text.document import segment

PREFIX = "shohoj_"
_COUNTS = ("words", "sentences", "characters", "syllables", "conjuncts")
_LEVEL = ("grade", "low", "high")
_FORMULAS = ("ari", "flesch_reading_ease", "flesch_kincaid", "gunning_fog", "smog", "dale_chall")
_SCORED: dict[str, type] = {
    **dict.fromkeys(_LEVEL, float),
    "score": float,
    "rating": str,
    "register": str,
    **dict.fromkeys(_COUNTS, int),
    **dict.fromkeys(_FORMULAS, float),
    "warnings": str,
}
_SIMPLIFIED: dict[str, type] = {"simplified": str, "edits": int, "simplified_grade": float}


@dataclass(frozen=True)
class Job:
    reader: str = DEFAULT_READER
    model: str = "graded"
    min_class: int = 1
    max_class: int = ADULT
    simplify: bool = False
    register_only: bool = False
    region: Region = "bd"
    gloss: bool = False
    lexicon: str | None = None
    keep: str | None = None
    bijoy: bool = False
    ocr: bool = False
    writes_files: bool = False
    stamp: str = ""  # of the files named above, so that a long-lived worker rereads them
    version: str = __version__

    @property
    def columns(self) -> dict[str, type]:
        added = _SCORED | _SIMPLIFIED if self.simplify else _SCORED
        return {PREFIX + name: kind for name, kind in added.items()}


class Item(NamedTuple):
    """A record's text, a file's bytes, or the reason why there is neither."""

    place: str
    content: str | bytes = ""
    error: str | None = None


class Outcome(NamedTuple):
    """`values` match `Job.columns`. With neither them nor an error, the record was filtered out."""

    values: list[Any] | None = None
    error: str | None = None
    file: tuple[str, bytes] | None = None


def process(job: Job, items: Sequence[Item]) -> list[Outcome]:
    worker = prepare(job)
    return [worker.process(item) for item in items]


@lru_cache(maxsize=2)
def prepare(job: Job) -> "_Worker":
    if job.version != __version__:
        raise ShohojError(f"a worker has Shohoj {__version__}, but the job needs {job.version}")
    return _Worker(job)


class _Worker:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._reader, self._model = load_reader(job.reader), load_model(job.model)
        self._simplifier = None
        if job.simplify:
            self._simplifier = Simplifier(
                reader=self._reader,
                register_only=job.register_only,
                region=job.region,
                gloss=job.gloss,
                lexicon=load_lexicon(Path(job.lexicon) if job.lexicon else None),
                keep=load_keep_list(Path(job.keep) if job.keep else None),
            )

    def process(self, item: Item) -> Outcome:
        if item.error:
            return Outcome(error=item.error)
        try:
            return self._score(require_bangla(self._source(item)), item)
        except ShohojError as error:
            return Outcome(error=str(error))
        except Exception as error:  # one record must not stop a run of millions
            return Outcome(error=f"{item.place} could not be processed: {error!r:.200}")

    def _source(self, item: Item) -> Source:
        if isinstance(item.content, bytes):
            return parse(item.content, item.place, bijoy=self._job.bijoy, ocr=self._job.ocr)
        return from_text(item.content, item.place, bijoy=self._job.bijoy)

    def _score(self, source: Source, item: Item) -> Outcome:
        job = self._job
        tally = Analysis(segment(source.text), self._reader, self._model).tally
        summary = summarize(tally, self._reader)
        if summary.level.grade is None:
            return Outcome(error=f"no Bangla found in {item.place}")
        if not job.min_class <= nearest_class(summary.level.grade) <= job.max_class:
            return Outcome()
        values = [
            *(getattr(summary.level, name) for name in _LEVEL),
            summary.score,
            summary.rating,
            summary.register.label,
            *(getattr(summary.counts, name) for name in _COUNTS),
            *(summary.formulas[name].score for name in _FORMULAS),
            "; ".join(source.warnings + summary.warnings),
        ]
        if self._simplifier is None:
            if job.writes_files and isinstance(item.content, bytes):
                return Outcome(values, file=(item.place, item.content))
            return Outcome(values)
        result = self._simplifier.simplify(source.text)
        if not job.writes_files:
            return Outcome([*values, result.text, len(result.edits), result.after.grade])
        keeps_format = item.place.lower().endswith((".txt", *source.suffixes))
        name = item.place if keeps_format else f"{item.place}.txt"
        return Outcome(values, file=(name, source.render(result.edits)))
