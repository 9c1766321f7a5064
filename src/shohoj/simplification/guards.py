"""Words to leave as they are: names, titles, idioms, terms, and the user's keep-list."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from shohoj.language.entities import name_mask
from shohoj.language.lexicon import Entry, Use
from shohoj.language.nouns import Inflection, stems
from shohoj.language.sadhu import modern_form
from shohoj.language.speech import is_speech_verb
from shohoj.simplification.passage import Passage
from shohoj.simplification.phrases import PhraseIndex
from shohoj.text.tables import read_table

_DETERMINERS = frozenset(
    {"এই", "সেই", "ওই", "ঐ", "এক", "একটি", "একটা", "সমস্ত", "সারা", "সব", "প্রতি", "কোনো", "কোন"}
)
_DEFINING = frozenset({"অর্থ", "মানে", "শব্দ", "শব্দের", "শব্দটি", "শব্দটির", "কথাটির", "নামে", "নামক"})
_LONGEST_TITLE = 4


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
        if self._phrases.by_first:
            for first in passage.where(self._phrases.by_first.__contains__):
                for _, last in self._phrases.matches(passage, first):
                    kept.update(range(first, last + 1))
        return kept

    def _covers(self, form: str) -> bool:
        return not self._words.isdisjoint(stems(form) + stems(modern_form(form)))


@cache
def shipped_keep_list() -> KeepList:
    return KeepList(phrase for phrase, _ in read_table("keep.tsv"))


def is_name(passage: Passage, first: int, last: int, entry: Entry) -> bool:
    if any(name_mask(passage.document)[first : last + 1]):
        return True
    # Only somebody called অপূর্ব can say anything.
    speaks = is_speech_verb(passage.after(last))
    return speaks and (entry.use == Use.NAME or (entry.pos == "adj" and first == last))


def may_be_name(passage: Passage, index: int, inflection: Inflection) -> bool:
    """For a word such as কানন: a person takes no locative or classifier, and no "this"."""
    is_thing = inflection.case == "locative" or inflection.marker not in ("", "রা")
    return not is_thing and passage.before(index) not in _DETERMINERS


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
