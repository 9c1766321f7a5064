"""The lexicon of hard words and phrases, each with its plain equivalents."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from shohoj.language.nouns import COMMON_INFLECTIONS, Case, Inflection, inflect, noun_readings
from shohoj.language.sadhu import WORD_CACHE
from shohoj.language.verbs import cholito_readings, find_verb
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


_BUILDS_COMPOUNDS = (Use.REPLACE, Use.CLASSIC, Use.NAME)
_COMPOUND_CASES: tuple[Case, ...] = ("genitive", "locative")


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
        if word[:3] not in self._beginnings and not word.startswith(("সু", "অতি")):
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
        pattern, rules = _compounds()
        if not (match := pattern.fullmatch(word)):
            return None
        rule = rules.get(f"{match['prefix'] or ''}{{}}{match['suffix'] or ''}")
        head = rule and self.entries.get(match["head"] + " করা" * (rule[0] == "verb"))
        if not rule or not head or head.pos != rule[0] or head.use not in _BUILDS_COMPOUNDS:
            return None
        plain = head.equivalents[0]
        if verb := head.pos == "verb" and find_verb(plain):
            plain = verb.participle
        elif " " in plain or (head.pos == "adj" and plain.endswith("ের")):
            return None
        cases = {case: inflect(plain, Inflection(case=case)) for case in _COMPOUND_CASES}
        use = Use.REPLACE if head.use == Use.REPLACE else Use.CLASSIC
        return Entry(word, rule[1], head.grade + 1, use, rule[2].format(plain, **cases))


@cache
def _compounds() -> tuple[re.Pattern[str], dict[str, list[str]]]:
    rules = {compound: rule for compound, *rule in read_table("lexicon/compounds.tsv")}
    parts = zip(*(compound.split("{}") for compound in rules), strict=True)
    prefixes, suffixes = ("|".join(filter(None, affixes)) for affixes in parts)
    pattern = f"(?P<prefix>{prefixes})?(?P<head>.{{3,24}}?)(?(prefix)|(?P<suffix>{suffixes}))"
    return re.compile(pattern), rules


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
