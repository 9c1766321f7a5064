"""`shohoj simplify`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import shohoj
from shohoj.cli.inputs import Bijoy, File, Ocr, read_source
from shohoj.cli.options import AsJson, Reader, Text
from shohoj.cli.terminal import one_line, print_json, printable, warn
from shohoj.errors import ShohojError
from shohoj.readability.readers import ADULT, DEFAULT_READER
from shohoj.storage import atomic_path, refuse_overwrite

if TYPE_CHECKING:
    from shohoj.formats.source import Source
    from shohoj.simplification.results import Difficulty, Simplification

_CONTEXT = 40


def simplify(
    file: File = None,
    text: Text = None,
    reader: Reader = DEFAULT_READER,
    register_only: Annotated[
        bool, typer.Option("--register-only", help="Turn sadhu into cholito; leave hard words.")
    ] = False,
    region: Annotated[
        Literal["bd", "in"], typer.Option(help="Whose everyday words to use: পানি or জল.")
    ] = "bd",
    gloss: Annotated[
        bool, typer.Option("--gloss", help="Keep the author's words; add meanings in brackets.")
    ] = False,
    lexicon: Annotated[
        Path | None, typer.Option(help="Your own replacements, as TSV, CSV or xlsx.")
    ] = None,
    keep: Annotated[
        Path | None, typer.Option(help="Words and phrases never to change, one a row.")
    ] = None,
    model: Annotated[
        Path | None, typer.Option(help="A trained neural simplifier, instead of the rules.")
    ] = None,
    diff: Annotated[
        bool, typer.Option("--diff", help="List the edits and the suggestions in their context.")
    ] = False,
    as_json: AsJson = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write here: text, Markdown or DOCX.")
    ] = None,
    track_changes: Annotated[
        bool, typer.Option("--track-changes", help="Write a DOCX's edits as tracked changes.")
    ] = False,
    bijoy: Bijoy = False,
    ocr: Ocr = False,
) -> None:
    """Rewrite a text in today's Bangla, with plain words for hard ones."""
    from shohoj.formats.writing import write_edited

    if diff and as_json:
        raise ShohojError("give --diff or --json, not both")
    if track_changes and (not output or diff or as_json):
        raise ShohojError("--track-changes needs -o OUT.docx, without --diff or --json")
    if output:
        refuse_overwrite(output, *filter(None, (file, lexicon, keep)), Path(reader))
    source = read_source(file, text, bijoy=bijoy, ocr=ocr)
    result = shohoj.simplify(
        source.text,
        reader=reader,
        register_only=register_only,
        region=region,
        gloss=gloss,
        lexicon=lexicon,
        keep=keep,
        model=model,
    )
    if not (diff or as_json):
        if output:
            write_edited(source, result.edits, output, tracked=track_changes)
        else:
            _print_text(source.edited(result.edits), is_argument=text is not None)
        if output or sys.stdout.isatty():
            warn(_summary(result))
        return
    with _printing_to(output):
        if as_json:
            print_json(result.to_dict())
        else:
            print(*_diff(source, result), _summary(result), sep="\n")


@contextmanager
def _printing_to(output: Path | None) -> Iterator[None]:
    if output is None:
        yield
        return
    with (
        atomic_path(output) as draft,
        draft.open("w", encoding="utf-8") as file,
        redirect_stdout(file),
    ):
        yield


def _print_text(text: str, *, is_argument: bool) -> None:
    """Down a pipe the text goes exactly as it is; a terminal must not be steered by it."""
    to_terminal = sys.stdout.isatty()
    needs_newline = (to_terminal or is_argument) and not text.endswith("\n")
    print(printable(text) if to_terminal else text, end="\n" if needs_newline else "")


def _diff(source: "Source", result: "Simplification") -> Iterator[str]:
    for edit in sorted(result.edits + result.suggestions, key=lambda edit: edit.start):
        line, column = source.locate(edit.start)
        before = source.text[max(edit.start - _CONTEXT, 0) : edit.start]
        after = source.text[edit.end : edit.end + _CONTEXT]
        # Cut at spaces, so that no word is shown in half.
        if edit.start > _CONTEXT:
            before = before.partition(" ")[2]
        if len(after) == _CONTEXT:
            after = after.rpartition(" ")[0]
        others = " | ".join(edit.alternatives)
        if edit.replacement == edit.original:
            marked = f"{edit.original}{{? {others}}}"
        else:
            marked = f"[-{edit.original}-]{{+{edit.replacement}+}}"
            marked += f"{{? {others}}}" if others else ""
        context = before.rpartition("\n")[2] + marked + after.partition("\n")[0]
        yield one_line(f"{line}:{column}: {edit.kind}: {context}")


def _summary(result: "Simplification") -> str:
    counts = f"edits: {len(result.edits):,}, suggestions: {len(result.suggestions):,}"
    return f"{counts}; before: {_describe(result.before)}; after: {_describe(result.after)}"


def _describe(difficulty: "Difficulty") -> str:
    if difficulty.grade is None:
        return "no level"
    level = "adult" if difficulty.grade >= ADULT else f"class {difficulty.grade:.1f}"
    return f"{level}, {difficulty.score:.0f}% simple sentences"
