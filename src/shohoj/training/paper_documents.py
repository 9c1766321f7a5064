"""The 14 documents of Chakraborty et al.'s Table 3, with the figures printed there."""

from pathlib import Path
from typing import NamedTuple

from shohoj.training.corpora import locate, read_text

_NO_LIMIT = 120
# File, name, youngest and oldest reader, and the paper's ARI, FE, FK, GF, SMOG and DC.
_TABLE = (
    ("class1_1", "Class 1", (6, 6), (1, 40.9, 9, 6, None, 5.9)),
    ("class2_1", "Class 2", (7, 7), (1, 30.6, 10, 10, 9, 5.3)),
    ("class3_1", "Class 3", (8, 8), (3, 21.9, 12, 11, 10, 7.2)),
    ("class4_1", "Class 4", (9, 9), (3, 34.1, 10, 9, 9, 7.3)),
    ("class5_1", "Class 5", (10, 10), (6, 11.0, 13, 15, 12, 7.4)),
    ("class6_1", "Class 6", (11, 11), (4, 21.1, 12, 14, 11, 8.2)),
    ("class7_1", "Class 7", (12, 12), (6, 13.1, 13, 13, 11, 7.2)),
    ("class8_1", "Class 8", (13, 13), (6, 16.2, 13, 13, 12, 8.5)),
    ("class9+10_1", "Class 9/10", (14, 15), (12, -8.6, 18, 20, 17, 7.3)),
    ("class11+12_1", "Class 11/12", (16, 17), (11, -2.6, 18, 19, 16, 8.1)),
    ("shishutosh1", "Children 1", (6, 10), (1, 32.0, 10, 8, 8, 5.0)),
    ("shishutosh2", "Children 2", (6, 10), (2, 33.8, 10, 9, 9, 6.1)),
    ("prapto1", "Adults 1", (18, _NO_LIMIT), (12, -22.8, 21, 24, 19, 11.5)),
    ("prapto2", "Adults 2", (18, _NO_LIMIT), (3, 27.3, 11, 10, 9, 7.1)),
)


class PaperDocument(NamedTuple):
    name: str
    text: str
    ages: tuple[int, int]
    published: tuple[float | None, ...]

    def is_placed_by(self, ages: tuple[int, int | None] | None) -> bool:
        """The paper's test: the predicted ages and the readers' have a year in common."""
        return (
            ages is not None and ages[0] <= self.ages[1] and self.ages[0] <= (ages[1] or _NO_LIMIT)
        )


def paper_documents(data: Path) -> list[PaperDocument]:
    folder = "BengaliReadability/Data/Formula based"
    return [
        PaperDocument(name, read_text(locate(data, f"{folder}/{file}.txt")), ages, published)
        for file, name, ages, published in _TABLE
    ]
