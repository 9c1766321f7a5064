"""Sadhu to cholito: which words to convert where they stand."""

from collections.abc import Callable, Iterator

import numpy as np

from shohoj.language.nouns import Inflection, inflect, is_genitive
from shohoj.language.register import CHOLITO, SADHU, UNKNOWN
from shohoj.language.sadhu import Conversion, When, conversion
from shohoj.language.verbs import (
    Reading,
    cholito_readings,
    find_verb,
    sadhu_readings,
)
from shohoj.simplification.context import log_odds, word_class
from shohoj.simplification.passage import Change, Passage

# The log-odds that a reading needs, by the register around it. In sadhu, a participle would be
# spelt উঠিয়া, so উঠে is finite unless the context insists otherwise.
_FINITE_FROM = {SADHU: -3.5, UNKNOWN: -0.5, CHOLITO: 2.0}
_VERB_FROM = {SADHU: -0.5, UNKNOWN: 1.5, CHOLITO: 6.0}
_OWN_FROM, _OWN_OFFERED_FROM = 1.5, -0.5
_FINITE_BEFORE = frozenset({"এবং", "কিন্তু", "না"})
_GAZE_BEFORE = frozenset({"দিকে", "পানে", "প্রতি", "মুখপানে", "ফিরে", "মেলে", "তুলে"})
_GAZE_AFTER = frozenset({"দেখা", "রওয়া", "থাকা"})
_WAITING_BEFORE = frozenset({"", "জন্য", "জন্যে", "আর", "একটু", "কিছুক্ষণ", "ক্ষণকাল", "বেশি"})
_WAITING_AFTER = frozenset({"", "না", "নাই", "নেই", "মাত্র", "ছিল", "আছে", "কেবল", "শুধু"})
_PRONOUN_GENITIVES = {"তা": "তার", "যা": "যার", "এটা": "এর", "ওটা": "ওর", "আমা": "আমার"}
_PRONOUN_GENITIVES |= {"তোমা": "তোমার", "এ": "এর"}
_PRESENT_ENDINGS = (("েন", "honorific"), ("িস", "intimate"), ("ে", "third"), ("ি", "first"))


def modernize(passage: Passage, kept: set[int], *, formal_too: bool) -> list[Change]:
    """The changes in order, sparing the `kept` words. `passage.words` is left as they make it."""
    document = passage.document
    is_candidate = document.per_word(lambda form: form in _RULES or bool(conversion(form)), bool)
    changes: dict[int, Change] = {}
    for index in np.flatnonzero(is_candidate).tolist():
        word = document.words[index]
        if rule := _RULES.get(word):
            change = rule(passage, index)
        else:
            change = _convert(passage, index, conversion(word), formal_too)
        if change is None or change.first in kept or index in kept:
            passage.words[index] = word
            continue
        earlier = changes.get(index - 2)
        if change.first < index and earlier and earlier.last == change.first:
            continue
        changes[change.first] = change
        if change.text is not None and change.first == index:
            passage.words[index] = change.text
        elif change.text is not None:
            passage.words[index - 1 : index + 1] = [*change.text.rsplit(" ", 1), ""][:2]
    return list(changes.values())


def _convert(
    passage: Passage, index: int, found: Conversion | None, formal_too: bool
) -> Change | None:
    if found is None:
        return None
    if found.when is not When.ALWAYS and not _context_allows(passage, index, found, formal_too):
        return None
    word, cholito, alternatives = passage.document.words[index], found.cholito, found.alternatives
    is_habitual = word.endswith("িত") and cholito.endswith("ত") and found.kind == "register"
    if is_habitual and _is_light_verb(passage.after(index)):
        return None  # a Sanskrit participle, as in হেলিত হইল
    if word.startswith("চাহি") and (gazing := _as_gaze(passage, index)):
        cholito, alternatives = gazing, (cholito,)
    elif cholito.startswith("কাছে") and passage.after(index) in ("হতে", "থেকে"):
        cholito = "কাছ"
    elif word.startswith("যাইয়া") and cholito.startswith("গিয়ে"):
        alternatives = ("যেয়ে" + cholito.removeprefix("গিয়ে"),)
    return Change(index, index, cholito, found.kind, alternatives)


def _context_allows(passage: Passage, index: int, found: Conversion, formal_too: bool) -> bool:
    around = passage.register.around.item(index)
    word = passage.document.words[index]
    if found.when is When.IF_FINITE:
        if around != SADHU and not _closes_clause(passage, index):
            return False
        lemma = sadhu_readings(word)[0].verb.lemma
        return log_odds("finite", passage, index, lemma) > _FINITE_FROM[around]
    if found.when is When.IF_VERB:
        return log_odds("verb", passage, index, word.rstrip("ইও")) > _VERB_FROM[around]
    if found.when is When.SADHU:
        return bool(around == SADHU)
    if found.when is When.GENITIVE and not is_genitive(passage.before(index)):
        return False
    if around != CHOLITO:
        return True
    is_formal = found.when is not When.NOT_CHOLITO
    return is_formal and formal_too and not passage.register.spoken[index]


def _closes_clause(passage: Passage, index: int) -> bool:
    """Whether only a finite verb could stand here: at a clause's end, with no verb before it."""
    sentence = passage.sentence(index)
    if index + 1 < sentence.stop and passage.after(index) not in _FINITE_BEFORE:
        return False
    # Before এবং, a finite verb has a twin that ends the sentence; a participle has none.
    last = passage.words[sentence.stop - 1 - (passage.words[sentence.stop - 1] == "না")]
    if not any(r.cell.tense == "present" for r in sadhu_readings(last) + cholito_readings(last)):
        return False
    for earlier in range(index - 1, max(sentence.start, index - 12) - 1, -1):
        if passage.words[earlier] in _FINITE_BEFORE:
            break
        if word_class(passage.words[earlier]).startswith("V:"):
            return False
    return True


def _as_gaze(passage: Passage, index: int) -> str | None:
    """চাহা is "to want", but "to look" after a direction or before "see" and "remain"."""
    following = cholito_readings(passage.after(index))
    stays = passage.after(index).startswith(("আছ", "ছিল"))
    stays = stays or any(reading.verb.lemma in _GAZE_AFTER for reading in following)
    readings, gaze = sadhu_readings(passage.document.words[index]), find_verb("তাকানো")
    if not readings or not gaze:
        return None
    is_participle = readings[0].cell.tense == "participle"
    before = passage.before(index).removesuffix("ই").removesuffix("ও")
    if before in _GAZE_BEFORE or (stays and is_participle):
        return readings[0]._replace(verb=gaze).cholito
    return None


def _from_or_to_be(passage: Passage, index: int) -> Change:
    emphatic = passage.document.words[index].removeprefix("হইতে")
    choices = ["থেকে" + emphatic, "হতে" + emphatic]
    if log_odds("from", passage, index, emphatic) < 0:
        choices.reverse()
    return Change(index, index, choices[0], "register", (choices[1],))


def _absent_or_negated_past(passage: Passage, index: int) -> Change | None:
    following = passage.after(index)
    # "নাই বা গেলে" is an emphatic না.
    if (
        "-" in passage.document.gaps[index : index + 2]
        or following == "বা"
        or (word_class(following) == "v:conditional" and not passage.before(index))
    ):
        return None
    verb = next(present_readings(passage, index - 1), None) if passage.before(index) else None
    if verb and log_odds("negated_past", passage, index) > 0:
        return Change(index - 1, index, verb.cholito + "নি", "register")
    return Change(index, index, "নেই", "register")


def present_readings(passage: Passage, index: int) -> Iterator[Reading]:
    """The present tenses that a word could be, from the stem that নাই follows in sadhu."""
    word = passage.document.words[index]
    for reading in sadhu_readings(word) + cholito_readings(word):
        if reading.cell.tense == "present" and reading.clitic in ("", "ই", "ও"):
            yield reading
    yield from (r for r in cholito_readings(passage.words[index]) if r.cell.tense == "present")
    for ending, person in (*_PRESENT_ENDINGS, ("", "familiar")):
        if word.endswith(ending):
            for reading in sadhu_readings(word.removesuffix(ending) + "িয়া")[:1]:
                if " " not in reading.verb.lemma and (ending or _addresses_you(passage, index)):
                    yield from cholito_readings(getattr(reading.verb, person))[:1]


def _addresses_you(passage: Passage, index: int) -> bool:
    """Whether a bare stem is the form for তুমি: most, like চাল and ফল, are also nouns."""
    nearby = passage.words[max(passage.sentence(index).start, index - 12) : index]
    return passage.words[index] in ("কর", "দেখ", "পার", "আস", "রাখ", "জান", "পড়") or any(
        word.startswith(("তুমি", "তোমরা")) for word in nearby
    )


def _not_in_verse(passage: Passage, index: int) -> Change:
    negates_verb = word_class(passage.after(index)).startswith("V:present")
    choices = ("না", "নেই") if negates_verb else ("নেই", "না")
    return Change(index, index, choices[0], "register", choices[1:])


def _than_or_waiting(passage: Passage, index: int) -> Change | None:
    before, after = passage.before(index), passage.after(index)
    waits = any(reading.verb.lemma in ("করা", "রাখা") for reading in cholito_readings(after))
    if waits or before in _WAITING_BEFORE or after in _WAITING_AFTER:
        return None
    if passage.register.around[index] != SADHU:
        return None
    than = "চেয়ে" + passage.document.words[index].removeprefix("অপেক্ষা")
    if is_genitive(before):
        return Change(index, index, than, "register")
    genitive = _PRONOUN_GENITIVES.get(before) or inflect(before, Inflection(case="genitive"))
    return Change(index - 1, index, f"{genitive} {than}", "register")


def _own_or_your(passage: Passage, index: int) -> Change | None:
    word = passage.document.words[index]
    is_plural = word.startswith("আপনাদিগ")
    if passage.register.around[index] != SADHU and not is_plural:
        return None
    own = passage.words[index].replace("আপনা", "নিজে")
    odds = log_odds("own", passage, index, "নিজেকে" if "কে" in word else "নিজের")
    odds += -1.5 if _addresses_someone(passage, index) else 1.5
    if odds > _OWN_FROM:
        return Change(index, index, own, "register")
    if is_plural:
        return Change(index, index, passage.words[index], "register", (own,))
    return Change(index, index, None, "register", (own,)) if odds > _OWN_OFFERED_FROM else None


def _addresses_someone(passage: Passage, index: int) -> bool:
    """Speech, marked or not: narration seldom asks, exclaims or goes without a verb."""
    sentence = passage.sentence(index)
    if passage.register.spoken[index] or set("?!") & set(passage.document.gaps[sentence.stop]):
        return True
    return not any(word_class(passage.words[at]).startswith("V:") for at in sentence)


def _out(passage: Passage, index: int) -> Change | None:
    """বাহির is বের before a verb, and the noun "outside" elsewhere."""
    if passage.register.around[index] == CHOLITO:
        return None
    following = passage.document.words[index + 1] if passage.after(index) else ""
    if following.startswith(("হইতে", "থেকে")) and log_odds("from", passage, index + 1) > 0:
        return Change(index, index, "বাইরে", "register")
    verb = passage.after(index + 1) if following == "না" else passage.after(index)
    return Change(index, index, "বের", "register") if _is_light_verb(verb) else None


def _is_light_verb(word: str) -> bool:
    return any(reading.verb.lemma in ("করা", "হওয়া") for reading in cholito_readings(word))


def _from_there(passage: Passage, index: int) -> Change | None:
    """তথা is a place before হইতে, and "that is" elsewhere."""
    if passage.after(index) != "হতে" or passage.document.words[index + 1] != "হইতে":
        return None
    return Change(index, index, "সেখান", "register")


_RULES: dict[str, Callable[[Passage, int], Change | None]] = {
    "নাই": _absent_or_negated_past,
    "নাহি": _not_in_verse,
    "বাহির": _out,
    "তথা": _from_there,
} | {
    word + emphatic: rule
    for word, rule in (
        ("হইতে", _from_or_to_be),
        ("অপেক্ষা", _than_or_waiting),
        ("আপনার", _own_or_your),
        ("আপনাকে", _own_or_your),
        ("আপনাদিগের", _own_or_your),
        ("আপনাদিগকে", _own_or_your),
    )
    for emphatic in ("", "ই", "ও")
}
