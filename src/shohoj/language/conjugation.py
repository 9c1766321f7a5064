"""Conjugation: every sadhu and cholito form of a verb, from its stem class."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shohoj.text.normalization import HASANTA


class Verb(NamedTuple):
    """The principal parts, as those of কাটা."""

    lemma: str  # কাটা, the verbal noun
    sadhu: str  # কাট
    first: str  # কাটি
    familiar: str  # কাটো
    intimate: str  # কাটিস
    third: str  # কাটে
    honorific: str  # কাটেন
    progressive: str  # কাটছ
    participle: str  # কেটে
    past: str  # কাটল
    infinitive: str  # কাটত
    future: str  # কাটব
    jussive: str  # কাটুক
    polite: str  # কাটুন
    command: str  # কেটো


class Cell(NamedTuple):
    """One place in the paradigm: a principal part plus an ending, and the sadhu endings."""

    tense: str
    person: str  # empty for a non-finite form
    part: int
    ending: str
    sadhu_endings: tuple[str, ...]  # the standard one first

    def of(self, verb: Verb) -> str:
        return verb[self.part] + self.ending


PERSONS = ("first", "familiar", "intimate", "third", "honorific")
_PRESENT = ("ি", "", "িস", "ে", "েন")
_PAST = ("াম", "ে", "ি", "", "েন")
_HABITUAL = ("াম", "ে", "িস", "", "েন")
_FUTURE = ("", "ে", "ি", "ে", "েন")
_OLDER_ENDINGS = {
    "িলাম": ("িলেম", "িলুম", "িনু"),
    "িল": ("িলো", "িলেক", "িলা"),
    "িতাম": ("িতেম", "িতুম"),
    "িত": ("িতো",),
    "িব": ("িবো",),
    "িবে": ("িবেক",),
    "িতে": ("িবারে",),
    "িও": ("িয়ো",),
    "িতেছ": ("িছ",),
    "িতেছে": ("িছে",),
    "িতেছেন": ("িছেন",),
    "িতেছিল": ("িছিল",),
    "িতেছিলাম": ("িতেছিলেম", "িতেছিনু"),
    "িয়াছিলাম": ("িয়াছিলেম", "িয়াছিনু"),
}


def _cell(tense: str, person: str, part: str, ending: str, sadhu: str) -> Cell:
    older = _OLDER_ENDINGS.get(sadhu, ())
    return Cell(tense, person, Verb._fields.index(part), ending, (sadhu, *older))


def _paradigm() -> Iterator[Cell]:
    yield _cell("infinitive", "", "infinitive", "ে", "িতে")
    yield _cell("conditional", "", "past", "ে", "িলে")
    for person, ending in zip(PERSONS, _PRESENT, strict=True):
        yield _cell("present", person, person, "", ending)
    yield _cell("participle", "", "participle", "", "িয়া")
    for tense, part, link, sadhu, endings in (
        ("progressive", "progressive", "", "িতেছ", _PRESENT),
        ("perfect", "participle", "ছ", "িয়াছ", _PRESENT),
        ("past", "past", "", "িল", _PAST),
        ("past progressive", "progressive", "িল", "িতেছিল", _PAST),
        ("past perfect", "participle", "ছিল", "িয়াছিল", _PAST),
        ("habitual", "infinitive", "", "িত", _HABITUAL),
        ("future", "future", "", "িব", _FUTURE),
    ):
        for person, ending in zip(PERSONS, endings, strict=True):
            yield _cell(tense, person, part, link + ending, sadhu + ending)
    yield _cell("imperative", "third", "jussive", "", "ুক")
    yield _cell("imperative", "honorific", "polite", "", "ুন")
    yield _cell("imperative", "familiar", "command", "", "িও")
    yield _cell("verbal noun", "", "lemma", "", "া")
    yield _cell("verbal noun", "", "lemma", "র", "িবার")
    yield _cell("verbal noun", "", "lemma", "মাত্র", "িবামাত্র")
    yield _cell("verbal noun", "", "lemma", "তে", "াতে")
    yield _cell("verbal noun", "", "lemma", "য়", "ায়")


CELLS = tuple(_paradigm())

_LAST_A = re.compile(f"[াআ](?=[^াআ{HASANTA}]*$)")
_OPEN_STEM = re.compile("(?:[াুো]ঁ?|^[হল])$")
_FULL_VOWELS = {"ি": "ই", "ু": "উ"}
# After a vowel, the endings that are not simply the full letter of their sign.
_AFTER_VOWEL = {"": "ও", "ে": "য়", "েন": "ন", "িস": "স"}


def regular_verb(lemma: str, stem_class: str) -> Verb:
    shape, _, raising = stem_class.partition(" ")
    low = lemma.removesuffix("নো").removesuffix("া") if shape != "root" else lemma[:-1]
    high = _raise_vowel(low, e_too=bool(raising))
    if shape == "root":
        perfect = _LAST_A.sub(lambda a: "এ" if a[0] == "আ" else "ে", high)
        # কোরো, "do it later", is spelt apart from the present করো.
        command = re.sub("^(?=[কবধচপসম][রলড়স]+$)(.)", r"\1ো", perfect) + "ো"
        present = (high + "ি", low + "ো", high + "িস", low + "ে", low + "েন")
        tenses = (high + "ছ", perfect + "ে", high + "ল", high + "ত", high + "ব")
        return Verb(lemma, high, *present, *tenses, high + "ুক", high + "ুন", command)
    stem = low + "া"
    participle = high + ("ে" if shape == "cluster" else "িয়ে")
    present = (stem + "ই", stem + "ও", stem + "স", stem + "য়", stem + "ন")
    tenses = (stem + "চ্ছ", participle, stem + "ল", stem + "ত", stem + "ব")
    return Verb(lemma, high + "া", *present, *tenses, stem + "ক", stem + "ন", high + "িয়ো")


def _raise_vowel(stem: str, *, e_too: bool) -> str:
    if stem.startswith("ভালো"):
        return stem
    stem = re.sub("^ও", "উ", stem.replace("ো", "ু"))
    return stem.replace("ে", "ি") if e_too else stem


def is_open(stem: str) -> bool:
    """Whether a sadhu stem ends in a vowel, so that its endings begin with a full letter."""
    return _OPEN_STEM.search(stem) is not None


def after_vowel(ending: str) -> str | None:
    """`ending` as an open stem takes it; None for the verbal noun, which has no one shape."""
    if ending in _AFTER_VOWEL:
        return _AFTER_VOWEL[ending]
    vowel = _FULL_VOWELS.get(ending[0])
    return vowel + ending[1:] if vowel else None
