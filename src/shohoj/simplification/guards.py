"""Words to leave as they are: names, titles, idioms, terms, and the user's keep-list."""

from collections.abc import Iterable
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np

from shohoj.language.entities import name_mask
from shohoj.language.lexicon import Entry, Use, shipped_lexicon
from shohoj.language.nouns import Inflection, stems
from shohoj.language.sadhu import modern_form
from shohoj.language.speech import is_speech_verb
from shohoj.language.verbs import cholito_readings
from shohoj.simplification.passage import Passage
from shohoj.simplification.phrases import PhraseIndex
from shohoj.text.tables import read_table

_DETERMINERS = frozenset(
    {"এই", "সেই", "ওই", "ঐ", "এক", "একটি", "একটা", "সমস্ত", "সারা", "সব", "প্রতি", "কোনো", "কোন"}
)
_DEFINING = frozenset({"অর্থ", "মানে", "শব্দ", "শব্দের", "শব্দটি", "শব্দটির", "কথাটির", "নামে", "নামক"})
_NOT_OF_PEOPLE = frozenset({"ফোটা", "ঝরা", "বওয়া", "পোহানো", "ঘনানো", "জ্বলা", "নেভা", "নেবা"})
_LONGEST_TITLE = 4

_things: WeakKeyDictionary[Passage, set[str]] = WeakKeyDictionary()


class KeepList:
    def __init__(self, phrases: Iterable[str]) -> None:
        listed = {" ".join(map(modern_form, phrase.split())) for phrase in phrases}
        self._words = frozenset(phrase for phrase in listed if " " not in phrase)
        self._phrases = PhraseIndex(listed)

    def find(self, passage: Passage) -> set[int]:
        """The words that the list covers, with or without endings."""
        kept: set[int] = set()
        if self._words:
            is_listed = passage.document.per_word(self._covers, bool)
            kept.update(np.flatnonzero(is_listed).tolist())
        for first in passage.where(self._phrases.opens):
            for _, last in self._phrases.matches(passage, first):
                kept.update(range(first, last + 1))
        return kept

    def _covers(self, form: str) -> bool:
        return not self._words.isdisjoint(stems(form) + stems(modern_form(form)))


@cache
def shipped_keep_list() -> KeepList:
    return KeepList(phrase for phrase, _ in read_table("keep.tsv"))


def is_name(passage: Passage, first: int, last: int, entry: Entry) -> bool:
    names = name_mask(passage.document)
    if names.item(first) or names.item(last):
        return True
    # Only somebody called অপূর্ব can say anything.
    speaks = is_speech_verb(passage.after(last))
    return speaks and (entry.use == Use.NAME or (entry.pos == "adj" and first == last))


def may_be_name(passage: Passage, index: int, entry: Entry, inflection: Inflection) -> bool:
    """For a word such as কানন: whether nothing shows that it is a thing."""
    if inflection.case == "locative" or inflection.marker not in ("", "রা"):
        return False
    if passage.before(index) in _DETERMINERS:
        return False
    verbs = cholito_readings(passage.after(index))
    if any(reading.verb.lemma in _NOT_OF_PEOPLE for reading in verbs):
        return False
    if passage not in _things:
        _things[passage] = _used_as_things(passage)
    return entry.word not in _things[passage]


def _used_as_things(passage: Passage) -> set[str]:
    """The possible names that a text uses where no name fits, and never as a name."""
    lexicon, names = shipped_lexicon(), name_mask(passage.document)
    things, people = set(), set()
    for index in passage.where(lambda word: (e := lexicon.find(word)) and e.use == Use.NAME):
        if reading := lexicon.reading(passage.words[index]):
            entry, inflection = reading
            if names[index] or is_speech_verb(passage.after(index)):
                people.add(entry.word)
            elif inflection.case == "locative" or passage.before(index) in _DETERMINERS:
                things.add(entry.word)
    return things - people


def is_mentioned(passage: Passage, first: int, last: int) -> bool:
    """Whether the text is about the word itself, as in a title, a definition or a compound."""
    gaps = passage.document.gaps
    if gaps[first] == "-" or gaps[last + 1] == "-" or gaps[last + 1].lstrip(" ").startswith("("):
        return True
    return passage.after(last) in _DEFINING or _is_quoted_title(passage, first, last)


def _is_quoted_title(passage: Passage, first: int, last: int) -> bool:
    gaps = passage.document.gaps
    for start in range(first, max(last - _LONGEST_TITLE, -1), -1):
        if gaps[start].endswith(("‘", "“", "'", '"')):
            for end in range(last + 1, min(start + _LONGEST_TITLE + 1, len(gaps))):
                if not gaps[end].isspace():
                    return gaps[end].startswith(("’", "”", "'", '"'))
        if not gaps[start].isspace():
            break
    return False
