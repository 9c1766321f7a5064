"""The lexicon of hard words and phrases, each with its plain equivalents."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from shohoj.language.compounds import compound_prefixes, compound_readings
from shohoj.language.nouns import COMMON_INFLECTIONS, Inflection, inflect, noun_readings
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


_UNAMBIGUOUS = (Use.REPLACE, Use.CLASSIC)
_BUILDS_COMPOUNDS = {
    "noun": (*_UNAMBIGUOUS, Use.NAME),
    "adj": _UNAMBIGUOUS,
    "attributive": (*_UNAMBIGUOUS, Use.NAME, Use.ATTRIBUTIVE),
    "verb": _UNAMBIGUOUS,
}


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
        self._beginnings = {word[:3] for word in self.entries}
        self._beginnings.update(
            inflect(word, inflection)[:3]
            for word in self.entries
            if len(word) < 3
            for inflection in COMMON_INFLECTIONS
        )
        self.reading = lru_cache(WORD_CACHE)(self._reading)

    def find(self, word: str) -> Entry | None:
        reading = self.reading(word)
        return reading[0] if reading else None

    def _reading(self, word: str) -> tuple[Entry, Inflection] | None:
        """The entry that `word` is a form of. Only nouns take more than an emphatic."""
        if word in self.entries:
            return self.entries[word], Inflection()
        if word[:3] not in self._beginnings and not word.startswith(compound_prefixes()):
            return None
        if word in _other_words():
            return None
        readings = list(noun_readings(word))
        for find in (self.entries.get, self._compound):
            for stem, inflection in readings:
                entry = find(stem)
                if entry and (entry.pos == "noun" or inflection[:2] == ("", "")):
                    return None if cholito_readings(word) else (entry, inflection)
        return None

    def _compound(self, word: str) -> Entry | None:
        """An entry made for a regular compound: বৃক্ষতলে from বৃক্ষ."""
        for stem, rule in compound_readings(word):
            head = self.entries.get(stem + " করা" * (rule.head == "verb"))
            if head is None or head.use not in _BUILDS_COMPOUNDS[rule.head]:
                continue
            if head.pos == rule.head_pos and (plain := rule.rewrite(head.equivalents[0])):
                use = rule.use if head.use == Use.REPLACE else Use.CLASSIC
                return Entry(word, rule.pos, head.grade + 1, use, plain)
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
