"""The shipped TSV tables: a header row, `#` comment lines, and text in any look-alike spelling."""

from shohoj.storage import DATA
from shohoj.text.normalization import normalize


def read_table(name: str) -> list[list[str]]:
    """The rows of `data/<name>`, normalised and padded to the header's width."""
    lines = normalize((DATA / name).read_text(encoding="utf-8")).splitlines()
    header, *rows = (line.split("\t") for line in lines if line and not line.startswith("#"))
    return [row + [""] * (len(header) - len(row)) for row in rows]
