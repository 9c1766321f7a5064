"""Whether a plain equivalent can stand where a hard word does, without asking the user."""

from functools import lru_cache
from typing import NamedTuple

from shohoj.language.lexicon import Entry, Lexicon, Use
from shohoj.language.nouns import Inflection, is_genitive
from shohoj.language.register import SADHU
from shohoj.language.sadhu import WORD_CACHE
from shohoj.language.verbs import cholito_readings
from shohoj.simplification import guards
from shohoj.simplification.context import word_class
from shohoj.simplification.passage import Passage
from shohoj.simplification.phrases import lemmas

_LIGHT_VERBS = frozenset({"করা", "হওয়া", "করানো"})
_AFTER_GENITIVE = frozenset({"দিকে", "মতো", "জন্য", "বদলে", "সাহায্যে"})
_AGENT_MARKERS = frozenset({"কর্তৃক", "দ্বারা"})
_NOT_NOUNS = frozenset({"ও", "এবং", "বা", "আর", "কিন্তু", "যে", "তো", "না", "বলে", "মনে", "বোধ"})


class Match(NamedTuple):
    entry: Entry
    last: int
    inflection: Inflection
    negated: bool = False  # প্রবেশ না করে


def is_safe(lexicon: Lexicon, passage: Passage, first: int, match: Match, plain: str) -> bool:
    entry, last = match.entry, match.last
    if entry.use == Use.USER:
        return True
    if not _use_allows(passage, first, match) or guards.is_mentioned(passage, first, last):
        return False
    if not _is_easier(lexicon, plain, entry):
        return False
    return _fits_grammar(passage, first, match, plain) and not _repeats(passage, first, last, plain)


def _fits_grammar(passage: Passage, first: int, match: Match, plain: str) -> bool:
    entry, before, after = match.entry, passage.before(first), passage.after(match.last)
    if entry.pos == "verb":
        # অপর কর্তৃক প্রবঞ্চিত হওয়া: an agent needs the passive.
        if before in _AGENT_MARKERS and not plain.endswith("হওয়া"):
            return False
        # অশ্বের অন্বেষণ করা: the genitive needs the noun that one verb would swallow.
        swallows_noun = len(plain.split()) < len(entry.word.split()) or _starts_with_verb(plain)
        return not (swallows_noun and is_genitive(before) and not before.endswith("বার"))
    if entry.pos == "noun" and match.inflection[:2] == ("", ""):
        verb = passage.after(match.last + 1) if after == "না" else after
        return _LIGHT_VERBS.isdisjoint(lemmas(verb))
    return plain not in _AFTER_GENITIVE or is_genitive(before)


def _repeats(passage: Passage, first: int, last: int, plain: str) -> bool:
    """ভুল ত্রুটি must not become ভুল ভুল."""
    sentence = passage.sentence(first)
    nearby = passage.words[max(sentence.start, first - 2) : first]
    nearby += passage.words[last + 1 : min(sentence.stop, last + 3)]
    new = {plain, plain.split()[0]} - set(passage.words[first : last + 1])
    return any(not new.isdisjoint(lemmas(word)) for word in nearby)


def _use_allows(passage: Passage, first: int, match: Match) -> bool:
    use = match.entry.use
    if use == Use.NAME:
        return not guards.may_be_name(passage, first, match.entry, match.inflection)
    if use == Use.CLASSIC:
        return bool(passage.register.around[first] == SADHU)
    if use == Use.ATTRIBUTIVE:
        after = passage.after(match.last)
        is_noun = after and after not in _NOT_NOUNS and ":" not in word_class(after)
        return bool(is_noun) and not match.inflection.emphatic
    return use == Use.REPLACE


def _starts_with_verb(phrase: str) -> bool:
    return any(r.cell.tense == "participle" for r in cholito_readings(phrase.split()[0]))


@lru_cache(WORD_CACHE)
def _is_easier(lexicon: Lexicon, plain: str, entry: Entry) -> bool:
    others = [lexicon.find(part) for part in {plain, *plain.split()}]
    shared = entry.word.split() if " " in entry.word else []
    return all(o is None or o.grade < entry.grade or o.word in shared for o in others)
