"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

Text = Annotated[str | None, typer.Option("--text", help="Use this text instead of a file.")]
Reader = Annotated[
    str, typer.Option("--reader", help="class-N, age-N, adult, or a reader profile.")
]
Model = Annotated[
    str, typer.Option("--model", help="graded, paper, or the path of a trained sentence model.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Corpora = Annotated[
    Path,
    typer.Option("--data", envvar="SHOHOJ_DATA", help="The folder that holds the corpora."),
]
Seed = Annotated[int, typer.Option("--seed", min=0, help="Seed of every random choice.")]
RegisterOnly = Annotated[
    bool, typer.Option("--register-only", help="Turn sadhu into cholito; leave hard words.")
]
Region = Annotated[
    Literal["bd", "in"], typer.Option("--region", help="Whose everyday words to use: পানি or জল.")
]
Gloss = Annotated[
    bool, typer.Option("--gloss", help="Keep the author's words; add meanings in brackets.")
]
Lexicon = Annotated[
    Path | None, typer.Option("--lexicon", help="Your own replacements, as TSV, CSV or xlsx.")
]
Keep = Annotated[
    Path | None, typer.Option("--keep", help="Words and phrases never to change, one a row.")
]
