"""`shohoj check`: a linter for text that is too hard, for editors and CI."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from shohoj.cli.inputs import Bijoy, Files, Ocr, read_source
from shohoj.cli.options import Model, Text
from shohoj.cli.terminal import one_line, warn
from shohoj.errors import ShohojError

if TYPE_CHECKING:
    from shohoj.readability.results import Report

MaxClass = Annotated[
    int | None, typer.Option("--max-class", min=1, max=13, help="The readers' class; 13 is adult.")
]
Readers = Annotated[
    str | None, typer.Option("--reader", help="Take the class from a reader or a reader profile.")
]
Strict = Annotated[
    bool, typer.Option("--strict", help="Also fail an easy enough text for its complex sentences.")
]


def check(
    files: Files = None,
    max_class: MaxClass = None,
    readers: Readers = None,
    text: Text = None,
    strict: Strict = False,
    model: Model = "graded",
    bijoy: Bijoy = False,
    ocr: Ocr = False,
) -> None:
    """Fail if a text is above a class, and list the sentences at fault as file:line:column."""
    from shohoj.readability.analysis import Analysis
    from shohoj.readability.difficulty import load_model
    from shohoj.readability.readers import ADULT, load_reader, nearest_class
    from shohoj.text.document import segment

    if (max_class is None) == (not readers):
        raise ShohojError("give either --max-class or --reader")
    reader = load_reader(readers or ("adult" if max_class == ADULT else f"class-{max_class}"))
    max_class = nearest_class(reader.grade)
    chosen_model = load_model(model)
    exit_code = 0
    for file in files if files else (None,):
        try:
            source = read_source(file, text, bijoy=bijoy, ocr=ocr)
            report = Analysis(segment(source.text), reader, chosen_model).report()
        except ShohojError as error:
            warn(str(error))
            exit_code = 2
            continue
        for offset, message in _findings(report, max_class, strict=strict):
            line, column = source.locate(offset)
            print(one_line(f"{source.name}:{line}:{column}: {message}"))
            exit_code = max(exit_code, 1)
    raise typer.Exit(exit_code)


def _findings(report: "Report", max_class: int, *, strict: bool) -> Iterator[tuple[int, str]]:
    from shohoj.cli.report import describe_level
    from shohoj.readability.readers import class_name, nearest_class

    limit = class_name(max_class)
    is_too_hard = nearest_class(report.level.grade or 0) > max_class
    if is_too_hard:
        level = describe_level(report.level)
        yield report.sentences[0].start, f"the text is above {limit}: its level is {level}"
    if is_too_hard or strict:
        for sentence in report.sentences:
            if sentence.reasons:
                yield sentence.start, f"hard for {limit}: {'; '.join(map(str, sentence.reasons))}"
