"""`shohoj analyze`: who can read a text, and what makes it hard."""

from pathlib import Path
from typing import Annotated

import typer

from shohoj.cli.inputs import Bijoy, Files, Ocr, read_sources
from shohoj.cli.options import AsJson, Model, Reader, Text
from shohoj.cli.terminal import print_json

EasyWordsFile = Annotated[
    Path | None, typer.Option("--easy-words", help="Your own word list for the Dale-Chall formula.")
]
Html = Annotated[Path | None, typer.Option("--html", help="Write a printable HTML report.")]
Brief = Annotated[bool, typer.Option("--summary", help="Leave out the sentences.")]


def analyze(
    files: Files = None,
    text: Text = None,
    reader: Reader = "class-5",
    model: Model = "graded",
    as_json: AsJson = False,
    html: Html = None,
    summary: Brief = False,
    easy_words: EasyWordsFile = None,
    bijoy: Bijoy = False,
    ocr: Ocr = False,
) -> None:
    """Tell who can read a text, and show which sentences are hard and why."""
    from shohoj.cli.report import print_report
    from shohoj.formats.reading import load
    from shohoj.readability.analysis import Analysis
    from shohoj.readability.difficulty import load_model
    from shohoj.readability.easy_words import EasyWords
    from shohoj.readability.readers import load_reader
    from shohoj.storage import atomic_path, refuse_overwrite
    from shohoj.text.document import segment

    if html:
        refuse_overwrite(html, *(files or ()), *([easy_words] if easy_words else ()))
    chosen_reader, chosen_model = load_reader(reader), load_model(model)
    listed = EasyWords(load(easy_words).text) if easy_words else None
    has_several = len(files or ()) > 1
    analysed = []
    for source in read_sources(files, text, bijoy=bijoy, ocr=ocr):
        report = Analysis(segment(source.text), chosen_reader, chosen_model, listed).report()
        if html:
            analysed.append((source.name, source.text, report))
        if as_json:
            fields = report.to_dict()
            if summary:
                del fields["sentences"], fields["hard_words"]
            print_json({"file": source.name, **fields} if has_several else fields)
        else:
            title = source.name if has_several else None
            print_report(report, title, sentences=not (summary or html))
    if html:
        from shohoj.web.report import render_report

        with atomic_path(html) as draft:
            draft.write_bytes(render_report(analysed, chosen_reader.grade))
