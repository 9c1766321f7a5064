"""The lexicon of hard words and phrases, each with its plain equivalents."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from shohoj.language.nouns import Inflection, noun_readings
from shohoj.text.tables import read_table

SHIPPED_TABLES = ("lexicon/literary.tsv", "lexicon/official.tsv", "lexicon/phrases.tsv")
PARTS_OF_SPEECH = ("noun", "adj", "adv", "verb")


class Use(StrEnum):
    """Where the first equivalent may be put in without asking."""

    REPLACE = "replace"
    NAME = "name"  # where the word can't be somebody's name
    CLASSIC = "classic"  # in sadhu text
    ATTRIBUTIVE = "attributive"  # before a noun
    SUGGEST = "suggest"  # nowhere


class Entry(NamedTuple):
    word: str
    pos: str
    grade: int  # the first class that knows the word
    use: str
    plain: str  # equivalents, best first, between bars

    @property
    def equivalents(self) -> list[str]:
        return self.plain.split("|")


class Lexicon:
    def __init__(self, entries: Iterable[Entry]) -> None:
        """Of two entries for one word, the later wins."""
        self.entries = {entry.word: entry for entry in entries}

    def readings(self, word: str) -> Iterator[tuple[Entry, Inflection]]:
        """The entries that `word` is a form of. Only nouns take more than an emphatic."""
        for stem, inflection in noun_readings(word):
            entry = self.entries.get(stem)
            if entry and (entry.pos == "noun" or not (inflection.marker or inflection.case)):
                yield entry, inflection

    def find(self, word: str) -> Entry | None:
        return next((entry for entry, _ in self.readings(word)), None)


@cache
def shipped_lexicon() -> Lexicon:
    return Lexicon(
        Entry(word, pos, int(grade), use, plain)
        for table in SHIPPED_TABLES
        for word, pos, grade, use, plain in read_table(table)
    )
