"""Noun phrases, verb phrases and clauses, by rules over parts of speech and endings."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from shohoj.language.entities import find_entities
from shohoj.language.nouns import noun_readings
from shohoj.language.parts_of_speech import Tag
from shohoj.language.tagger import Join, joins
from shohoj.language.topics import lemma
from shohoj.language.verbs import verb_readings
from shohoj.text.document import Document, Ints
from shohoj.text.tables import read_table


class _Role(Enum):
    MODIFIER = auto()  # adjective, quantifier or determiner
    GENITIVE = auto()
    BARE_NOUN = auto()
    HEAD = auto()  # an inflected noun or a pronoun, which closes its phrase
    FINITE = auto()
    CONDITIONAL = auto()
    PARTICIPLE = auto()
    FINITE_OR_PARTICIPLE = auto()  # করে is both "does" and "having done"
    INFINITIVE = auto()  # also the verbal noun
    NEGATION = auto()
    LINKER = auto()
    OTHER = auto()


_NOMINAL = (_Role.MODIFIER, _Role.GENITIVE, _Role.BARE_NOUN, _Role.HEAD)
_MAY_TAKE_VECTOR = (_Role.PARTICIPLE, _Role.FINITE_OR_PARTICIPLE)
_VERBAL = (_Role.FINITE, _Role.CONDITIONAL, _Role.INFINITIVE, *_MAY_TAKE_VECTOR)
_NON_FINITE = {
    "conditional": _Role.CONDITIONAL,
    "participle": _Role.PARTICIPLE,
    "infinitive": _Role.INFINITIVE,
    "verbal noun": _Role.INFINITIVE,
}


class _Word(NamedTuple):
    form: str
    tag: int
    role: _Role
    join: int  # to the word before
    is_named: bool
    continues_name: bool


@dataclass(frozen=True)
class Phrases:
    """Each phrase or clause as the range of its words in the document."""

    nouns: list[range]
    verbs: list[range]
    clauses: list[range]


def find_phrases(document: Document, tags: Ints) -> Phrases:
    entities = find_entities(document)
    continues_name = entities.mask.copy()
    continues_name[entities.first] = False
    columns = (tags, joins(document), entities.mask, continues_name)
    tag_list, join_list, named, continuing = (column.tolist() for column in columns)
    phrases = Phrases([], [], [])
    for start, stop in zip(
        document.bounds[:-1].tolist(), document.bounds[1:].tolist(), strict=True
    ):
        sentence = [
            _Word(
                form, tag_list[i], _role(form, tag_list[i]), join_list[i], named[i], continuing[i]
            )
            for i, form in enumerate(document.words[start:stop], start)
        ]
        verbs = _runs(sentence, _VERBAL, _continues_verb_phrase)
        nouns = [
            run
            for run in _runs(sentence, _NOMINAL, _continues_noun_phrase)
            if _has_head(sentence, run)
        ]
        for found, runs in zip(
            vars(phrases).values(), (nouns, verbs, _clauses(sentence, verbs)), strict=True
        ):
            found.extend(range(start + run.start, start + run.stop) for run in runs)
    return phrases


def _runs(
    sentence: list[_Word], roles: tuple[_Role, ...], continues: Callable[[list[_Word], int], bool]
) -> list[range]:
    """Stretches that open with one of `roles` and last while `continues` holds."""
    runs: list[range] = []
    for i, word in enumerate(sentence):
        if runs and runs[-1].stop == i and word.join < Join.COMMA and continues(sentence, i):
            runs[-1] = range(runs[-1].start, i + 1)
        elif word.role in roles:
            runs.append(range(i, i + 1))
    return runs


def _continues_noun_phrase(sentence: list[_Word], i: int) -> bool:
    before, word = sentence[i - 1], sentence[i]
    if word.role not in _NOMINAL:
        return False
    if word.continues_name or word.join == Join.HYPHEN:
        return True
    if word.tag == Tag.PRON and word.role != _Role.MODIFIER:
        return False
    if before.role in (_Role.MODIFIER, _Role.GENITIVE):
        return True
    if before.role != _Role.BARE_NOUN or word.tag != Tag.NOUN or before.is_named:
        return False
    if i > 1 and sentence[i - 2].role in (_Role.MODIFIER, _Role.GENITIVE):
        return word.is_named
    # Two nouns are a compound, unless the first opens the sentence (a subject) or the second
    # stands before the verb (an object).
    is_last = i + 1 == len(sentence) or sentence[i + 1].role in _VERBAL
    return word.is_named or word.role == _Role.GENITIVE or not (i == 1 or is_last)


def _has_head(sentence: list[_Word], run: range) -> bool:
    return any(sentence[i].tag in (Tag.NOUN, Tag.PRON) for i in run)


def _continues_verb_phrase(sentence: list[_Word], i: int) -> bool:
    before, word = sentence[i - 1], sentence[i]
    if word.form in _words("negation") and before.role != _Role.NEGATION:
        # Before a non-finite verb it negates that one: খেয়ে না গিয়ে.
        return before.role != _Role.PARTICIPLE
    if word.role not in _VERBAL:
        return False
    if before.role == _Role.INFINITIVE or word.form == before.form:
        return True
    return before.role in _MAY_TAKE_VECTOR and _is_vector(word.form)


def _clauses(sentence: list[_Word], verbs: list[range]) -> list[range]:
    """A clause ends with a finite or conditional verb phrase, or, lacking one, before a linker."""
    predicates = {run.stop for run in verbs if _is_predicate(sentence, run)}
    clauses, start, words = [], 0, 0
    for i, word in enumerate([*sentence[1:], None], 1):
        words += sentence[i - 1].role in _NOMINAL
        is_linked = word is None or word.role == _Role.LINKER
        is_apart = (
            not start or sentence[start].join >= Join.COMMA or sentence[start].tag == Tag.CONJ
        )
        # Bangla drops "is": two nominal words on their own make a clause.
        if i in predicates or (is_linked and is_apart and words >= 2):
            clauses.append(range(start, i))
            start, words = i, 0
    last_start = clauses.pop().start if clauses else 0
    return [*clauses, range(last_start, len(sentence))]


def _is_predicate(sentence: list[_Word], run: range) -> bool:
    role = sentence[run[-1]].role
    if role != _Role.FINITE_OR_PARTICIPLE:
        return role in (_Role.FINITE, _Role.CONDITIONAL, _Role.NEGATION)
    if run.stop == len(sentence):
        return True
    after = sentence[run.stop]
    return after.join >= Join.COMMA or after.tag == Tag.CONJ or after.form in _words("correlative")


@lru_cache(maxsize=1 << 16)
def _role(form: str, tag: int) -> _Role:
    plain = form[:-1] if len(form) > 2 and form[-1] in "ইও" else form
    if tag == Tag.VERB:
        return _verb_role(form)
    if tag == Tag.PRON:
        if form in _words("adverb") or plain in _words("adverb"):
            return _Role.OTHER
        if form in _words("determiner"):
            return _Role.MODIFIER
        return _Role.GENITIVE if plain.endswith("র") else _Role.HEAD
    if tag == Tag.NOUN:
        return _Role.MODIFIER if form in _words("counter") else _noun_role(form)
    if tag in (Tag.ADJ, Tag.QUANT):
        return _Role.MODIFIER
    if form in _words("negation"):
        return _Role.NEGATION
    return _Role.LINKER if tag == Tag.CONJ and form in _words("linker") else _Role.OTHER


def _noun_role(form: str) -> _Role:
    stem = lemma(form)
    inflection = next((found for base, found in noun_readings(form) if base == stem), None)
    if inflection and inflection.case == "genitive":
        return _Role.GENITIVE
    return _Role.BARE_NOUN if stem == form else _Role.HEAD


def _verb_role(form: str) -> _Role:
    tenses = [reading.cell.tense for reading in verb_readings(form)]
    if form in _words("copula") or not tenses:
        return _Role.FINITE
    if "present" in tenses and ("participle" in tenses or "verbal noun" in tenses):
        return _Role.FINITE_OR_PARTICIPLE
    return next((_NON_FINITE[tense] for tense in tenses if tense in _NON_FINITE), _Role.FINITE)


@lru_cache(maxsize=1 << 12)
def _is_vector(form: str) -> bool:
    lemmas = {reading.verb.lemma for reading in verb_readings(form)}
    return form in _words("copula") or not lemmas.isdisjoint(_words("vector"))


@cache
def _words(role: str) -> frozenset[str]:
    rows = read_table("phrase_words.tsv")
    return frozenset(word for name, words in rows if name == role for word in words.split())
