"""Which verb, tense and person a word is, in either register."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from shohoj.language.conjugation import CELLS, Cell, Verb, after_vowel, is_open, regular_verb
from shohoj.text.tables import read_table

_CLITICS = ("ই", "ও", "না", "নি")
# These endings are nothing but verbs, so they need no known stem.
_UNMISTAKABLE = re.compile("(.{2,}?)((?:ি|(?<=া)ই)(?:তেছ|য়াছ).*|(?<=া)ই(?:লাম|লেন|বেন|তেন))")
# Sadhu builds these tenses of যাওয়া on another stem.
_PERFECT_OF_GO = ("participle", "perfect", "past perfect")

_SHORT_STEMS = ("দ", "বাহির", "নাহ", "বাহ")

_Cells = Literal["all", "marked", "verse", "perfect"]
_Forms = dict[str, tuple[tuple[Verb, Cell], ...]]


class Reading(NamedTuple):
    verb: Verb
    cell: Cell
    clitic: str  # the emphatic ই or ও, or an attached না or নি

    @property
    def cholito(self) -> str:
        return self.cell.of(self.verb) + self.clitic

    @property
    def is_finite(self) -> bool:
        return bool(self.cell.person)


def sadhu_readings(word: str) -> list[Reading]:
    """What `word` can be as a sadhu or verse verb, the likeliest first."""
    return _readings(word, _sadhu_forms()) or _guess(word)


def cholito_readings(word: str) -> list[Reading]:
    return _readings(word, _cholito_forms())


def verb_readings(word: str) -> list[Reading]:
    """What `word` can be as a verb. Many nouns have readings too: বল, চাল, বাড়িতে."""
    return cholito_readings(word) or sadhu_readings(word)


@lru_cache(4096)
def find_verb(phrase: str) -> Verb | None:
    """The verb whose verbal noun is `phrase`, such as শোয়া or মনে করা."""
    head, space, lemma = phrase.rpartition(" ")
    verb = _verbs_by_lemma().get(lemma)
    return verb and Verb(*(head + space + part for part in verb))


def sadhu_form(reading: Reading) -> str:
    """The standard sadhu spelling of a reading."""
    verb, cell, clitic = reading
    ending = cell.sadhu_endings[0]
    if verb.lemma == "যাওয়া" and cell.tense in _PERFECT_OF_GO:
        return "গ" + ending + clitic
    keeps_shape = ending[:1] != "ি" or ending in ("ি", "িস")
    if keeps_shape and (is_open(verb.sadhu) or verb.first.endswith("ই")):
        return reading.cholito
    if verb.lemma == "যাওয়া" and cell.tense in ("past", "conditional"):
        return reading.cholito
    return verb.sadhu + (after_vowel(ending) or "" if is_open(verb.sadhu) else ending) + clitic


def _readings(word: str, forms: _Forms) -> list[Reading]:
    if word in forms:
        return [Reading(verb, cell, "") for verb, cell in forms[word]]
    if word.endswith(_CLITICS):
        cut = -1 if word[-1] in "ইও" else -2
        found = forms.get(word[:cut], ())
        return [Reading(verb, cell, word[cut:]) for verb, cell in found if _takes(cell, word[cut:])]
    return []


def _takes(cell: Cell, clitic: str) -> bool:
    if clitic == "নি":
        return cell.tense == "present"
    return bool(cell.person) or clitic != "না"


def _guess(word: str) -> list[Reading]:
    if "ছ" not in word and "াই" not in word:
        return []
    match = _UNMISTAKABLE.fullmatch(word)
    if not match:
        return []
    stem = match[1]
    # A verb written solid with the word before it: করিয়াদিয়াছে, বাহিরহইয়াছে.
    if any(word[cut:] in _sadhu_forms() for cut in range(2, len(stem))):
        return []
    derived = stem.endswith("া")
    verb = regular_verb(stem + ("নো" if derived else "া"), "derived" if derived else "root")
    endings = _sadhu_endings(derived, "marked")
    return _readings(word, {stem + ending: ((verb, cell),) for ending, cell in endings})


@cache
def _verbs() -> list[tuple[Verb, str]]:
    """Each verb with its class. Of two that share a form, the earlier is the likelier."""
    irregular = [(Verb(*row), "irregular") for row in read_table("verbs_irregular.tsv")]
    return irregular + [
        (regular_verb(lemma, stem_class), stem_class)
        for stem_class, lemmas in read_table("verbs.tsv")
        for lemma in lemmas.split()
    ]


@cache
def _verbs_by_lemma() -> dict[str, Verb]:
    return {verb.lemma: verb for verb, _ in reversed(_verbs())}


@cache
def _cholito_forms() -> _Forms:
    forms: _Forms = {}
    for verb, _ in _verbs():
        for cell in CELLS:
            form = verb[cell.part] + cell.ending
            forms[form] = (*forms.get(form, ()), (verb, cell))
    for spelling, standard in _cholito_variants():
        forms.setdefault(spelling, forms[standard])
    return forms


def _cholito_variants() -> Iterator[tuple[str, str]]:
    """Other spellings of standard forms: করলো, গেছে, হবার."""
    spoken_o = [cell for cell in CELLS if cell.sadhu_endings[0].endswith(("িল", "িত", "িব", "ছ"))]
    for verb, stem_class in _verbs():
        for cell in spoken_o:
            yield cell.of(verb) + "ো", cell.of(verb)
        if stem_class == "irregular" or verb.lemma == "করা":
            yield verb.future + "ার", verb.lemma + "র"
    go = _verbs_by_lemma()["যাওয়া"]
    for cell in CELLS:
        if cell.tense == "perfect":
            yield "গে" + cell.ending, cell.of(go)


@cache
def _sadhu_forms() -> _Forms:
    forms: _Forms = {}
    for stem, verb, cells in _sadhu_stems():
        for ending, cell in _sadhu_endings(is_open(stem), cells):
            form = stem + ending
            forms[form] = (*forms.get(form, ()), (verb, cell))
    return forms


def _sadhu_stems() -> Iterator[tuple[str, Verb, _Cells]]:
    """Each stem with its verb, and the cells in which it is not too like another word."""
    for verb, stem_class in _verbs():
        yield verb.sadhu, verb, "marked" if verb.sadhu in _SHORT_STEMS else "all"
        if stem_class.startswith(("derived", "cluster")) and verb.first[:-1] != verb.sadhu:
            yield verb.first[:-1], verb, "all"
        if stem_class == "cluster":
            yield verb.sadhu[:-1], verb, "marked"
    for stem, phrase, kind in read_table("verbs_old.tsv"):
        if found := find_verb(phrase):
            whole = is_open(stem) or stem in ("কহ", "ভাঙ্গ")
            yield stem, found, "verse" if kind == "verse" else "all" if whole else "marked"
    yield "গ", _verbs_by_lemma()["যাওয়া"], "perfect"


@cache
def _sadhu_endings(after_open_stem: bool, cells: _Cells) -> list[tuple[str, Cell]]:
    endings = [
        (after_vowel(ending) if after_open_stem else ending, cell)
        for cell in CELLS
        for ending in cell.sadhu_endings
        if _is_among(cells, cell, ending)
        # After a vowel, the verse progressive is the perfect of the eastern dialects: খাইছে.
        and not (after_open_stem and ending.startswith("িছ"))
    ]
    return [(ending, cell) for ending, cell in endings if ending]


def _is_among(cells: _Cells, cell: Cell, ending: str) -> bool:
    if cells == "perfect":
        return cell.tense in _PERFECT_OF_GO
    # প্রকাশিত and its like are adjectives.
    if cells == "verse" and ending in ("িত", "িও"):
        return False
    return cells == "all" or (ending.startswith("ি") and cell.tense != "present")
