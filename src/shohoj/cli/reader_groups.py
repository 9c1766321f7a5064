"""`shohoj train reader` and `shohoj evaluate readers`: the study of a group of readers."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shohoj.cli.options import AsJson, Corpora, Seed
from shohoj.cli.terminal import print_json, print_table, warn
from shohoj.errors import ShohojError, needs_extra

if TYPE_CHECKING:
    from shohoj.training.reader_groups.groups import Group

Sheet = Annotated[
    Path, typer.Argument(help="CSV, TSV or xlsx: a row for each rating, or a column for each text.")
]
Texts = Annotated[
    Path | None, typer.Option("--texts", help="The rated files' folder; by default the sheet's.")
]
Scale = Annotated[
    str | None, typer.Option("--scale", help="The easiest and the hardest rating: 1-5, 10-1, ...")
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="The profile to write, or a folder for it and the plot."),
]

_MOST_GROUPS = 20


def train_reader(
    ratings: Sheet,
    texts: Texts = None,
    scale: Scale = None,
    output: Output = None,
    as_json: AsJson = False,
    seed: Seed = 0,
) -> None:
    """Study how each group of your readers rated some texts, and save a profile for --reader."""
    with needs_extra("train"):
        from shohoj.storage import refuse_overwrite
        from shohoj.training.reader_groups.groups import study_groups
        from shohoj.training.reader_groups.plot import save_plot
        from shohoj.training.reader_groups.ratings import read_ratings

    sheet = read_ratings(ratings, texts, scale)
    if len(sheet.groups) > _MOST_GROUPS:
        raise ShohojError(f"{ratings} has {len(sheet.groups)} groups; the limit is {_MOST_GROUPS}")
    plot, paths = _output_paths(ratings, output, list(sheet.groups))
    rated = {text.path for group in sheet.groups.values() for text in group if text.path}
    for path in (plot, *paths):
        refuse_overwrite(path, ratings, *rated)
    warn(f"reading the scale as {sheet.easiest} (easiest) to {sheet.hardest} (hardest)")
    groups = study_groups(sheet, seed)

    for group, path in zip(groups, paths, strict=True):
        group.profile.save(path, texts=group.results.study.texts, ratings=group.results.ratings)
        for warning in group.results.warnings:
            warn(f"{group.results.group}: {warning}")
        if as_json:
            print_json({**group.results.to_dict(), "profile": str(path)})
    save_plot(groups, plot)
    if not as_json:
        _print_studies(groups)
    warn(f"wrote {', '.join(map(str, paths))} for --reader, and the plot {plot}")


def _output_paths(sheet: Path, output: Path | None, groups: list[str]) -> tuple[Path, list[Path]]:
    """The plot, and a profile for each group."""
    import regex

    base = output or sheet.parent
    if base.is_dir():
        base /= f"{sheet.stem}-profile.json"
    elif not base.parent.is_dir():
        raise ShohojError(f"cannot write {base}: there is no folder {base.parent}")
    if base.suffix.lower() == ".png":
        raise ShohojError(f"{base} would be the plot; name the profile, as in {base.stem}.json")
    if len(groups) == 1:
        return base.with_suffix(".png"), [base]
    names = [regex.sub(r"\W+", "-", group.lower())[:40].strip("-") for group in groups]
    if len(set(names)) < len(names):
        names = [f"{number}-{name}" for number, name in enumerate(names, 1)]
    return base.with_suffix(".png"), [base.with_stem(f"{base.stem}-{name}") for name in names]


def _print_studies(groups: Sequence["Group"]) -> None:
    from shohoj.training.reader_groups.figures import correlation_table, model_table

    results = [group.results for group in groups]
    for result in results:
        print_table(*correlation_table(result.group, result.study))
        print_table(*model_table(result.group, result.study))
    print_table(
        "Agreement (Krippendorff's alpha)",
        ("Number", "Group", "Texts", "Ratings", "Ordinal", "Interval"),
        [
            (number, r.group, r.study.texts, r.ratings, r.alpha_ordinal, r.alpha_interval)
            for number, r in enumerate(results, 1)
        ],
    )
    print_table(
        "Profiles, cross-validated",
        ("Group", "Reads up to class", "R", "RMSE"),
        [(r.group, f"{r.profile_class:g}", r.profile_r, r.profile_rmse) for r in results],
    )


def evaluate_readers(data: Corpora, seed: Seed = 0) -> None:
    """Run the reader study on textbook passages, with their class as the rating."""
    with needs_extra("train"):
        from shohoj.training.reader_groups import textbook_study
    for table in textbook_study.evaluate_readers(data, seed):
        print_table(*table)
