"""The cholito form of one sadhu word, and how much context it takes to be sure of it."""

import re
from enum import StrEnum
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from shohoj.language.nouns import COMMON_INFLECTIONS, Case, Inflection, inflect
from shohoj.language.verbs import Reading, cholito_readings, sadhu_readings
from shohoj.text.tables import read_table

WORD_CACHE = 1 << 17


class When(StrEnum):
    ALWAYS = "always"
    NOT_CHOLITO = "not cholito"
    SADHU = "sadhu"
    FORMAL = "formal"
    GENITIVE = "genitive"
    IF_VERB = "ask"  # বাড়িতে: "to grow", or "at home"
    IF_FINITE = "finite"  # উঠে: the sadhu "rises", or the cholito "having risen"


class Conversion(NamedTuple):
    cholito: str
    when: When
    kind: Literal["register", "spelling"] = "register"
    alternatives: tuple[str, ...] = ()


_PRONOUN_ENDINGS = {"র": "র", "কে": "কে", "রে": "কে", "তে": "তে", "রা": "রা", "দের": "দের"}
_PRONOUN_ENDINGS |= {"দিগকে": "দের", "দিগের": "দের", "দেরকে": "দেরকে", "রি": "রই", "রো": "রো"}
_PLURAL = re.compile(
    "(?P<noun>..+?)(?:(?P<oblique>দিগ(?:কে|ের|েকে))|(?P<things>গুল(?:া|িন))(?P<case>র|কে|তে|য়|)"
    "|(?<!জন)(?<!্)গণ(?P<people>ের|কে|))(?P<emphatic>[ইও]?)"
)
_DOUBLED_UNDER_REPH = re.compile("র্(?:([কগচজণতদবময])্(?=\\1)|দ্(?=ধ)|চ্(?=ছ)|ত্(?=থ))")
_FINAL_VISARGA = re.compile("(?<=..[তশ])ঃ$")
_VERSE_PARTICIPLE = "ায়ে"
_SHORTENED_STEM = re.compile("(বাস|কার|চার|যাত্র|প্রাণ|মন্ত্র|পক্ষ|সঙ্গ|বাদ|জীব)ি$")


@lru_cache(WORD_CACHE)
def conversion(word: str) -> Conversion | None:
    """How cholito writes `word`; None if it is the same there."""
    respelt = word
    if "র্" in word or word.endswith("ঃ"):
        respelt = _FINAL_VISARGA.sub("", _DOUBLED_UNDER_REPH.sub("র্", word))
    found = _listed().get(respelt) or _verb(respelt) or _plural(respelt)
    if found and found.cholito == word:
        return None
    if respelt == word or (found and found.when in (When.ALWAYS, When.NOT_CHOLITO, When.FORMAL)):
        return found
    return Conversion(respelt, When.ALWAYS, "spelling")


def modern_form(word: str) -> str:
    """The cholito form of `word` wherever context can hardly matter; else `word` itself."""
    found = conversion(word)
    return found.cholito if found and found.when in (When.ALWAYS, When.NOT_CHOLITO) else word


def is_sadhu(word: str) -> bool:
    """Whether `word` alone shows that its writer meant sadhu."""
    found = conversion(word)
    return found is not None and found.when is When.ALWAYS and found.kind == "register"


@cache
def lookalikes(treatment: str) -> frozenset[str]:
    rows = read_table("verb_lookalikes.tsv")
    listed = (word for treat, words in rows if treat == treatment for word in words.split())
    return frozenset(word + emphatic for word in listed for emphatic in ("", "ই", "ও"))


@cache
def pronouns() -> dict[str, str]:
    """Every inflected sadhu pronoun with its cholito form, the standard spellings first."""
    return {
        sadhu + old: cholito + new
        for sadhu, cholito in read_table("pronouns.tsv")
        for old, new in _PRONOUN_ENDINGS.items()
    }


@cache
def _listed() -> dict[str, Conversion]:
    rows = [[old, new, "always", "register"] for old, new in pronouns().items()]
    rows += read_table("sadhu_words.tsv")
    exact, inflected = {}, {}
    for word, choices, when, kind in rows:
        best, *others = choices.split("|")
        if kind == "spelling":
            for inflection in COMMON_INFLECTIONS:
                respelt = Conversion(inflect(best, inflection), When(when), "spelling")
                inflected[inflect(word, inflection)] = respelt
            continue
        exact[word] = Conversion(best, When(when), "register", tuple(others))
        for emphatic in "ইও":
            inflected[word + emphatic] = Conversion(best + emphatic, When(when))
    return inflected | exact


def _verb(word: str) -> Conversion | None:
    if word in lookalikes("other"):
        return None
    readings = sadhu_readings(word)
    if not readings:
        return _verse_verb(word)
    if any(reading.cholito == word for reading in readings):
        return None
    reading = readings[0]
    when = When.IF_VERB if word in lookalikes("ask") else _context_needed(word, reading)
    if when is None:
        return None
    negated = reading.clitic == "না"
    cholito = reading.cell.of(reading.verb) + " না" if negated else reading.cholito
    return Conversion(cholito, when)


def _context_needed(word: str, reading: Reading) -> When | None:
    cell, also_cholito = reading.cell, bool(cholito_readings(word))
    if cell.tense == "present" and cell.person == "third" and also_cholito:
        return None if reading.clitic else When.IF_FINITE
    if cell.tense == "imperative" and cell.person == "familiar":
        return When.SADHU  # করিও is also "I do, too"
    if also_cholito:
        return None
    if reading.verb.infinitive in ("দিত", "নিত") and not word.startswith("ল"):
        # Their stems end in ি, so most tenses are alike in both registers.
        if cell.tense in ("past", "habitual") or word.startswith(("দিছ", "নিছ")):
            return None
        if cell.tense in ("future", "verbal noun") or word.startswith("নি"):
            return When.NOT_CHOLITO
    if cell.tense == "present":
        return When.NOT_CHOLITO
    if cell.sadhu_endings[0].startswith("া") or word.endswith(("িলা", "ইলা")):
        return When.SADHU
    return When.ALWAYS


def _verse_verb(word: str) -> Conversion | None:
    """জড়ায়ে for জড়িয়ে, and ভেবেছিনু for ভেবেছিলাম."""
    if word.endswith(_VERSE_PARTICIPLE):
        readings = sadhu_readings(word.removesuffix("য়ে") + "ইয়া")
        if readings and readings[0].verb.lemma.endswith("নো"):
            return Conversion(readings[0].cholito, When.ALWAYS)
    elif word.endswith("ছিনু") and cholito_readings(standard := word.removesuffix("নু") + "লাম"):
        return Conversion(standard, When.ALWAYS)
    return None


def _plural(word: str) -> Conversion | None:
    if "গ" not in word or not (match := _PLURAL.fullmatch(word)):
        return None
    noun, emphatic = match["noun"], match["emphatic"]
    if match["things"]:
        ending = "তে" if match["case"] == "য়" else match["case"]
        return Conversion(noun + "গুলো" + ending + emphatic, When.NOT_CHOLITO)
    # Before these plurals Sanskrit stems keep their old shape: পিতৃগণ, মন্ত্রিগণ, রাজগণ.
    noun = re.sub("(?:ৃ|(?<=^রাজ))$", "া", noun)
    noun = _SHORTENED_STEM.sub(r"\1ী", noun)
    case: Case = "genitive" if match["oblique"] or match["people"] else ""
    cholito = inflect(noun, Inflection("রা", case, emphatic))
    return Conversion(cholito, When.ALWAYS if match["oblique"] else When.NOT_CHOLITO)
