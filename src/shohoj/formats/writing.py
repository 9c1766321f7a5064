"""Edits back into a file."""

from collections.abc import Sequence
from pathlib import Path

from shohoj.errors import ShohojError
from shohoj.formats.source import Source
from shohoj.simplification.results import Edit
from shohoj.storage import atomic_path, refuse_overwrite

_NOT_TEXT = frozenset({".docx", ".doc", ".odt", ".rtf", ".pdf", ".epub", ".html", ".htm", ".xhtml"})


def write_edited(
    source: Source, edits: Sequence[Edit], output: Path, *, tracked: bool = False
) -> None:
    """Write `source` after `edits`: in its own format if `output` is named so, else as text."""
    refuse_overwrite(output, Path(source.name))
    suffix = output.suffix.lower()
    if suffix in source.suffixes:
        data = source.render(edits, tracked=tracked)
    elif suffix in _NOT_TEXT:
        names = " or ".join((*source.suffixes[:1], ".txt"))
        raise ShohojError(f"cannot write {source.name} as {suffix}; give the output a {names} name")
    elif tracked:
        raise ShohojError("tracked changes need a .docx file as both input and output")
    else:
        data = Source.render(source, edits)
    with atomic_path(output) as draft:
        draft.write_bytes(data)
