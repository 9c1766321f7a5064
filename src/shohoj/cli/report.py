"""A report for the terminal. Colour only repeats what the words and marks say."""

import os
import sys
from collections import Counter
from collections.abc import Iterator

from shohoj.cli.terminal import one_line
from shohoj.readability.formulas import TITLES
from shohoj.readability.readers import class_name, nearest_class
from shohoj.readability.results import Ages, Level, Report, Sentence

_GREEN, _RED, _YELLOW, _BOLD = "32", "31", "33", "1"
_LISTED_WORDS = 10


def print_report(report: Report, title: str | None, *, sentences: bool = True) -> None:
    """The verdict comes last, where it stays on the screen after a long text."""
    lines = [_paint(f"== {one_line(title)}", _BOLD), ""] if title else []
    if sentences:
        for number, sentence in enumerate(report.sentences, 1):
            lines += _sentence(number, sentence)
        lines.append("")
    print(
        "\n".join([*lines, *_formulas(report), "", *_verdict(report)]),
        end="\n\n" if title else "\n",
    )


def _sentence(number: int, sentence: Sentence) -> Iterator[str]:
    colour = _RED if sentence.label == "complex" else _GREEN
    line = f"{sentence.label:<7} {sentence.difficulty:.2f}  {one_line(sentence.text)}"
    yield f"{number:>4}  {_paint(line, colour)}"
    for reason in sentence.reasons:
        yield f"{'':>20}- {one_line(reason.message)}"


def _formulas(report: Report) -> Iterator[str]:
    yield "Formulas (made for English; trust the level below more)"
    for name, formula in report.formulas.items():
        score = "-" if formula.score is None else f"{formula.score:.1f}"
        yield f"  {TITLES[name]:<28}{score:>7}  {_ages(formula.ages)}".rstrip()


def _verdict(report: Report) -> Iterator[str]:
    counts = (
        f"{n:,} {name[:-1] if n == 1 else name}" for name, n in report.counts.to_dict().items()
    )
    yield _row("Counts", ", ".join(counts))
    if register := report.register.label:
        strays = [f"{span.text} → {span.suggestion}" for span in report.register.spans]
        yield _row(
            "Register", register + (f"; out of place: {_commonest(strays)}" if strays else "")
        )
    if report.hard_words:
        yield _row("Hard words", _commonest([span.text for span in report.hard_words]))
    if report.score is not None:
        score = (
            f"{report.score:.0f}% of the sentences are simple for {report.reader}: {report.rating}"
        )
        yield _row("Score", score)
    if level := describe_level(report.level):
        yield _paint(_row("Level", level), _BOLD)
        for driver in report.level.drivers:
            yield f"{'':<12}{driver.effect:+.1f}  {driver.message}"
    if rating := report.group_rating:
        scale = f"from {rating.easiest:g} (easiest) to {rating.hardest:g} (hardest)"
        guess = f"would rate it {rating.value:.1f} ± {rating.error:.1f} {scale}"
        yield _row("Group", f"{report.reader}, who read up to {class_name(rating.grade)}, {guess}")
    for warning in report.warnings:
        yield _paint(_row("Warning", warning), _YELLOW)


def describe_level(level: Level) -> str | None:
    if level.grade is None or level.low is None or level.high is None:
        return None
    likely = f"{nearest_class(level.low)} to {class_name(level.high).removeprefix('class ')}"
    return f"{class_name(level.grade)} ({level.grade:.1f}, likely {likely}), {_ages(level.ages)}"


def _ages(ages: Ages | None) -> str:
    if ages is None:
        return ""
    youngest, oldest = ages
    return f"ages {youngest}+" if oldest is None else f"ages {youngest}-{oldest}"


def _commonest(words: list[str]) -> str:
    counts = Counter(words)
    listing = ", ".join(word for word, _ in counts.most_common(_LISTED_WORDS))
    more = len(counts) - _LISTED_WORDS
    return listing + (f" and {more:,} more" if more > 0 else "")


def _row(name: str, value: str) -> str:
    return f"{name:<12}{one_line(value)}"


def _paint(text: str, colour: str) -> str:
    wanted = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if os.environ.get("NO_COLOR") or not (wanted or os.environ.get("FORCE_COLOR")):
        return text
    return f"\x1b[{colour}m{text}\x1b[0m"
