"""The lexicon of hard words and phrases, each with its plain equivalents."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from shohoj.language.nouns import Inflection, noun_readings
from shohoj.language.sadhu import WORD_CACHE
from shohoj.language.verbs import cholito_readings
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
    USER = "user"  # everywhere: the user asked for it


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
        self._beginnings = {word[:2] for word in self.entries}
        self.reading = lru_cache(WORD_CACHE)(self._reading)

    def find(self, word: str) -> Entry | None:
        reading = self.reading(word)
        return reading[0] if reading else None

    def _reading(self, word: str) -> tuple[Entry, Inflection] | None:
        """The entry that `word` is a form of. Only nouns take more than an emphatic."""
        if word in self.entries:
            return self.entries[word], Inflection()
        if word[:2] not in self._beginnings or word in _other_words():
            return None
        for stem, inflection in noun_readings(word):
            entry = self.entries.get(stem)
            if entry and (entry.pos == "noun" or inflection[:2] == ("", "")):
                return None if cholito_readings(word) else (entry, inflection)
        return None


@cache
def _other_words() -> frozenset[str]:
    listed = (word for (words,) in read_table("lexicon/lookalikes.tsv") for word in words.split())
    return frozenset(word + emphatic for word in listed for emphatic in ("", "ই", "ও"))


@cache
def shipped_lexicon() -> Lexicon:
    return Lexicon(
        Entry(word, pos, int(grade), use, plain)
        for table in SHIPPED_TABLES
        for word, pos, grade, use, plain in read_table(table)
    )
