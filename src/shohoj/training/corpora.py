"""The public corpora as books, read from a folder laid out as docs/corpora.md describes."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from shohoj.errors import ShohojError
from shohoj.text.normalization import normalize

# The simplifier is measured on these books, so nothing is mined from or trained on them.
HELD_OUT_TITLES = frozenset({"কমলাকান্ত", "রাজর্ষি", "জীবন_স্মৃতি", "পল্লী-সমাজ", "আরণ্যক"})


@dataclass(frozen=True)
class Classic:
    path: Path
    author: str
    genre: str  # উপন্যাস, গল্প, প্রবন্ধ or কবিতা
    title: str
    register: str  # sadhu, cholito or mixed

    @property
    def is_verse(self) -> bool:
        return self.genre == "কবিতা"

    @property
    def is_held_out(self) -> bool:
        return self.title in HELD_OUT_TITLES

    def read(self) -> str:
        return read_text(self.path)


@dataclass(frozen=True)
class Textbook:
    """Text by OCR. The books shared by classes 9 and 10 have `grade` 9.5."""

    folder: Path
    grade: float
    subject: str

    def chapters(self) -> Iterator[str]:
        for path in sorted(self.folder.glob("*.jsonl")):
            lines = read_text(path).split("\n")
            yield "\n\n".join(json.loads(line)["text"] for line in lines if line.strip())


def locate(data: Path, name: str) -> Path:
    path = data / name
    if not path.exists():
        raise ShohojError(f"{path} is missing; docs/corpora.md says where to get it")
    return path


def read_text(path: Path) -> str:
    return path.read_bytes().decode("utf-8-sig", errors="replace")


def classics(data: Path) -> list[Classic]:
    index = locate(data, "literature/INDEX.tsv")
    books = []
    for row in csv.DictReader(read_text(index).splitlines(), delimiter="\t"):
        author, genre, title = normalize(row["file"].removesuffix(".txt")).split("/")
        path = index.parent / row["file"]
        books.append(Classic(path, author, genre, title, row["register_by_marker_words"]))
    return books


def textbooks(data: Path) -> list[Textbook]:
    numbers = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"]
    grades = {f"class{name}": float(n) for n, name in enumerate(numbers, 1)} | {"classNineTen": 9.5}
    prefix = "processed_chapters_"
    return [
        Textbook(folder, grades[folder.parent.name], folder.name.removeprefix(prefix))
        for folder in sorted(locate(data, "nctb-schooltext").glob(f"class*/{prefix}*"))
    ]


def paper_sources(data: Path, label: str, *, punctuated: bool = False) -> dict[int, str]:
    """Chakraborty et al.'s `simple` or `complex` source files, by their number."""
    stage = "Initial data" if punctuated else "Initial data after preprocessing"
    folder = locate(data, f"BengaliReadability/Data/Learning/{stage}/{label}")
    paths = (path for path in folder.glob("*.txt") if re.fullmatch(r"\d+", path.stem))
    return dict(sorted((int(path.stem), read_text(path)) for path in paths))
