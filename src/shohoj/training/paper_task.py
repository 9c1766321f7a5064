"""Chakraborty et al.'s sentence dataset, with the unpublished training split rebuilt."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from shohoj.text.normalization import normalize
from shohoj.training.corpora import locate, paper_sources, read_text


@dataclass(frozen=True)
class Example:
    text: str  # normalised, since the raw encoding gives the label away
    is_complex: bool
    source: str | None  # such as "simple/12"; None if no source file holds the sentence


@dataclass(frozen=True)
class PaperTask:
    train: list[Example]
    valid: list[Example]
    test: list[Example]

    def by_source(self, fold: int, folds: int = 4) -> tuple[list[Example], list[Example]]:
        """`train` split so that the second part comes from files unseen in the first.

        Files of each label are dealt out by size, which keeps the folds alike.
        """
        sizes: dict[str, int] = {}
        for example in self.train:
            sizes[example.source or ""] = sizes.get(example.source or "", 0) + 1
        ranked = sorted(sizes, key=lambda source: (source.split("/")[0], -sizes[source]))
        unseen = set(ranked[fold::folds])
        return (
            [example for example in self.train if example.source not in unseen],
            [example for example in self.train if example.source in unseen],
        )


def load_paper_task(data: Path) -> PaperTask:
    examples: dict[str, Example] = {}
    for label in ("simple", "complex"):
        for number, text in paper_sources(data, label).items():
            for piece in re.split(r"[।?!\r\n]", normalize(text)):
                if sentence := " ".join(piece.split()):
                    example = Example(sentence, label == "complex", f"{label}/{number}")
                    examples.setdefault(sentence, example)
    valid, test = (_read_split(data, name, examples) for name in ("valid", "test"))
    held_out = {example.text for example in valid + test}
    return PaperTask([e for text, e in examples.items() if text not in held_out], valid, test)


def _read_split(data: Path, name: str, known: dict[str, Example]) -> list[Example]:
    path = locate(data, f"BengaliReadability/Data/Learning/{name}.csv")
    split = []
    for row in csv.DictReader(read_text(path).splitlines()):
        text = " ".join(normalize(row["sentence"]).split())
        source = known[text].source if text in known else None
        split.append(Example(text, row["class"] == "0", source))
    return split
