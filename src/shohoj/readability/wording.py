"""A document as the models read it: in cholito, with names and misread words left blank.

A sadhu sentence and its cholito version become the same words, apart from a count of old forms,
and one name becomes the same as another. No model can then learn to tell them apart wrongly.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shohoj.language.sadhu import When, conversion
from shohoj.language.verbs import cholito_readings
from shohoj.language.vocabulary import Entries, Kind, Vocabulary, shipped_vocabulary
from shohoj.readability.verse import verse_lines
from shohoj.text.document import Document, Ints
from shohoj.text.units import count_characters, count_conjuncts

Floats = NDArray[np.float64]

LONG_WORD = 8
_SHORTEST_TERM = 9
_SURELY_OLD = (When.ALWAYS, When.FORMAL)
# A form that modern text may also use counts as this much of an old one.
_DOUBT = 0.15
# Their cholito forms depend on the word before.
_OLD_NEGATIVES = ("নাই", "নাহি")
_NEGATED = ("নি", "নাই")
_COMMONEST_ZIPF = 6.5


class Measures(NamedTuple):
    """Sums for each sentence. From `scored` on, only the measured words count."""

    words: Floats
    stretches: Floats  # read at one go: the sentence, or each line of verse
    old_forms: Floats
    scored: Floats
    characters: Floats
    conjuncts: Floats
    long_words: Floats
    rarity: Floats  # how much rarer than the commonest words, in powers of ten
    past_2: Floats  # by how many classes the words are past class 2, up to two each
    past_4: Floats
    past_6: Floats
    past_8: Floats


@dataclass(frozen=True, eq=False)
class Wording:
    forms: Sequence[str]  # the document's forms, then the cholito forms that it lacks
    word_ids: Ints
    sentence_ids: Ints
    sentence_count: int
    is_old: NDArray[np.bool_]  # for each word of the document
    old_forms: Floats  # for each sentence
    stretches: Floats
    vocabulary: Vocabulary
    blanks_names: bool = True

    @cached_property
    def entries(self) -> Entries:
        return self.vocabulary.look_up(self.forms)

    @cached_property
    def characters(self) -> Ints:
        return np.fromiter(map(count_characters, self.forms), np.int64, len(self.forms))

    @cached_property
    def conjuncts(self) -> Ints:
        counts = (count_conjuncts(form) if "্" in form or "ৎ" in form else 0 for form in self.forms)
        return np.fromiter(counts, np.int64, len(self.forms))

    @cached_property
    def is_scored(self) -> NDArray[np.bool_]:
        """For each form, whether its spelling and familiarity count."""
        scored: NDArray[np.bool_] = self.entries.kinds == Kind.WORD
        return scored if self.blanks_names else np.ones_like(scored)

    @cached_property
    def is_term(self) -> NDArray[np.bool_]:
        """An unknown form this long is more often a learned or technical word than a name."""
        is_unknown = self.entries.kinds == Kind.UNKNOWN
        terms: NDArray[np.bool_] = is_unknown & (self.characters >= _SHORTEST_TERM)
        return terms

    @cached_property
    def is_measured(self) -> NDArray[np.bool_]:
        """The scored words, and the terms after a sentence's first, which may yet be a name."""
        measured = self.is_scored[self.word_ids]
        terms = np.flatnonzero(self.is_term[self.word_ids])
        measured[terms[np.diff(self.sentence_ids[terms], prepend=-1) == 0]] = True
        return measured

    @cached_property
    def measures(self) -> Measures:
        grades = self.entries.grades
        per_form = (
            np.ones(len(grades)),
            self.characters,
            self.conjuncts,
            self.characters >= LONG_WORD,
            np.clip(_COMMONEST_ZIPF - self.entries.zipfs, 0, 4),
            *(np.clip(grades - grade, 0, 2) for grade in (2, 4, 6, 8)),
        )
        words = self._sum(None)
        sums = (self._sum(values[self.word_ids] * self.is_measured) for values in per_form)
        return Measures(words, self.stretches, self.old_forms, *sums)

    def sum_scored(self, per_form: NDArray[Any]) -> Floats:
        """For each sentence, the sum of a value of its scored words."""
        return self._sum((per_form * self.is_scored)[self.word_ids])

    def _sum(self, per_word: NDArray[Any] | None) -> Floats:
        return np.bincount(self.sentence_ids, per_word, self.sentence_count).astype(np.float64)


def read_wording(document: Document, vocabulary: Vocabulary | None = None) -> Wording:
    forms = list(document.forms)
    positions = dict(zip(forms, range(len(forms)), strict=True))
    oldness = np.zeros(len(forms))
    oldness[[positions[word] for word in _OLD_NEGATIVES if word in positions]] = _DOUBT
    # One old form may become two words: করিবনা is করব না.
    firsts, seconds = np.arange(len(forms)), np.full(len(forms), -1)
    for index, (form, found) in enumerate(zip(forms, map(conversion, forms), strict=True)):
        if found is None or found.when is When.IF_VERB:
            if not form.endswith(_NEGATED):
                continue
            words = _split_negative(form)
        else:
            words = found.cholito.split()
            if found.kind == "register" and found.when is not When.IF_FINITE:
                oldness[index] = 1 if found.when in _SURELY_OLD else _DOUBT
        for column, word in zip((firsts, seconds), words, strict=False):
            column[index] = positions.setdefault(word, len(positions))
    word_ids = np.column_stack((firsts, seconds))[document.word_ids].ravel()
    is_word = word_ids >= 0
    oldness = oldness[document.word_ids]
    return Wording(
        list(positions),
        word_ids[is_word],
        np.repeat(document.sentence_ids, 2)[is_word],
        document.sentence_count,
        oldness == 1,
        document.sum_by_sentence(oldness),
        verse_lines(document),
        vocabulary or shipped_vocabulary(),
    )


def _split_negative(form: str) -> list[str]:
    """নাই may become নেই or the নি of করিনি, so all three are read as নেই."""
    if form == "নাই":
        return ["নেই"]
    is_negated = any(reading.clitic == "নি" for reading in cholito_readings(form))
    return [form.removesuffix("নি"), "নেই"] if is_negated else [form]


def literal_wording(document: Document, vocabulary: Vocabulary | None = None) -> Wording:
    """The words as written, names and all."""
    return Wording(
        document.forms,
        document.word_ids,
        document.sentence_ids,
        document.sentence_count,
        np.zeros(document.word_count, np.bool_),
        np.zeros(document.sentence_count),
        np.ones(document.sentence_count),
        vocabulary or shipped_vocabulary(),
        blanks_names=False,
    )
