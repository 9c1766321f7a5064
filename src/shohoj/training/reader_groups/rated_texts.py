"""The text that a cell or a column of a ratings sheet stands for."""

import re
from collections import defaultdict
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from shohoj.errors import ShohojError
from shohoj.formats.reading import SUFFIXES, load, require_bangla
from shohoj.formats.spreadsheet import column_key
from shohoj.text.normalization import normalize
from shohoj.text.units import is_bangla

_LATIN_DIGITS = str.maketrans("০১২৩৪৫৬৭৮৯", "0123456789")
# Google Forms heads each row of a grid question "Question [row]".
_GRID_ROW = re.compile(r"\[([^\[\]]+)\]$")
# Anything shorter is a title or a question, unless it ends as a statement does.
_PASSAGE_WORDS = 20


class RatedText(NamedTuple):
    """A file, or a passage that the sheet itself holds."""

    path: Path | None
    passage: str = ""

    def read(self) -> str:
        return require_bangla(load(self.path)).text if self.path else self.passage


class TextFolder:
    def __init__(self, folder: Path, sheet: Path) -> None:
        """The documents in `folder`, and in a folder `texts` inside it."""
        if not folder.is_dir():
            raise ShohojError(f"{folder} is not a folder")
        self.folder = folder
        self._files: dict[str, list[Path]] = defaultdict(list)
        for path in sorted([*folder.glob("*"), *folder.glob("texts/*")]):
            if path.suffix.lower() in SUFFIXES and path.is_file() and not path.samefile(sheet):
                for name in (path.name, path.stem):
                    self._files[_key(name)].append(path)

    def for_cell(self, cell: str) -> RatedText | None:
        return self._file(cell) or _passage(cell, may_be_short=cell.endswith(("।", "৷")))

    def for_column(self, key: str) -> RatedText | None:
        row = _GRID_ROW.search(key)
        heading = (row[1] if row else key).replace("_", " ")
        return self._file(key) or self._file(heading) or _passage(heading, may_be_short=False)

    def _file(self, name: str) -> RatedText | None:
        path = PureWindowsPath(name)  # which reads both kinds of slash
        paths = self._files.get(_key(name)) or self._files.get(_key(path.name), [])
        if len(paths) > 1 and path.parent.name:
            paths = [found for found in paths if found.parent.name == path.parent.name] or paths
        if len(paths) > 1:
            raise ShohojError(f"{name!r} could be {paths[0]} or {paths[1]}")
        return RatedText(paths[0]) if paths else None


def _key(name: str) -> str:
    return column_key(name).translate(_LATIN_DIGITS).removesuffix(".0")


def _passage(text: str, *, may_be_short: bool) -> RatedText | None:
    if is_bangla(text) and (may_be_short or len(text.split()) >= _PASSAGE_WORDS):
        return RatedText(None, re.sub("[ \t]+", " ", normalize(text)))
    return None
