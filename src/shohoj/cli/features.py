"""`shohoj features`: a row of linguistic features for each document."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from shohoj.cli.inputs import Bijoy, Files, Ocr, read_source
from shohoj.cli.options import AsJson, Text
from shohoj.cli.terminal import print_json, printable, warn
from shohoj.errors import ShohojError

Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write a .csv, .json or .jsonl file.")
]


def features(
    files: Files = None,
    text: Text = None,
    as_json: AsJson = False,
    output: Output = None,
    bijoy: Bijoy = False,
    ocr: Ocr = False,
) -> None:
    """Print the 20 features of Sinha et al. as CSV, or as a line of JSON, for each document."""
    from shohoj.readability.features import features as measure
    from shohoj.storage import refuse_overwrite

    if output:
        refuse_overwrite(output, *(files or ()))
        if output.suffix.lower() not in (".json", ".jsonl", *(() if as_json else (".csv",))):
            raise ShohojError(f"{output} must end in {'' if as_json else '.csv, '}.json or .jsonl")
    if files and text is not None:
        raise ShohojError("give files or --text, not both")
    wanted: Sequence[Path | None] = files or [None]
    rows = []
    for file in wanted:
        try:
            source = read_source(file, text, bijoy=bijoy, ocr=ocr)
            rows.append({"file": source.name, **measure(source.text).to_dict()})
        except ShohojError as error:
            warn(str(error))
    if rows:
        _write(rows, output, as_json=as_json)
    if len(rows) < len(wanted):
        raise typer.Exit(2)


def _write(rows: list[dict[str, object]], output: Path | None, *, as_json: bool) -> None:
    from shohoj.formats.spreadsheet import format_csv, write_csv
    from shohoj.storage import atomic_path

    cells: list[Sequence[object]] = [list(rows[0]), *(list(row.values()) for row in rows)]
    if output is None and as_json:
        for row in rows:
            print_json(row)
    elif output is None:
        print(printable(format_csv(cells)).replace("\r\n", "\n"), end="")
    elif output.suffix.lower() == ".csv":
        write_csv(output, cells)
    else:
        values = rows if output.suffix.lower() == ".jsonl" else [rows]
        lines = "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)
        with atomic_path(output) as draft:
            draft.write_text(lines, "utf-8", errors="replace")
