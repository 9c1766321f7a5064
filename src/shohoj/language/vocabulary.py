"""How familiar a word is: the class from which it is easy, in any inflection.

The shipped table maps the forms met in the corpora to their lemmas. Any other form is read as an
inflection, a spelling variant or a compound of what the table holds.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shohoj.language.lexicon import Use, shipped_lexicon
from shohoj.language.nouns import stems
from shohoj.language.verbs import cholito_readings, verb_readings
from shohoj.storage import DATA, Arrays, load_weights
from shohoj.text.document import Ints
from shohoj.text.spellings import Spellings, buckets, in_batches
from shohoj.text.tables import read_table

WEIGHTS = DATA / "vocabulary.npz"
KIND, VERSION = "vocabulary", 1
EASIEST, HARDEST = 1.0, 13.0

_BANGLA_WORD = re.compile("[অ-হ][\u0981-\u09e3\u200d'’-]{0,40}")
_DOUBLED_UNDER_REPH = re.compile("র্([কগচজণতদবময])্(?=\\1|[ছধ])")
_APOSTROPHES = re.compile("['’-]")
_SHORTEST_PART = 3
# Among rarer words, some pair would spell almost any name.
_RAREST_PART = 3.8
_COMPOUND_COST = 2.0
# Print understates how often a child meets an everyday word.
_EVERYDAY_ZIPF = 4.5
# The lexicon's class for a word of several senses is that of its hardest. It may lie this far
# past the class whose books first use the word.
_RARER_SENSE = 3


class Kind(IntEnum):
    WORD = 0
    WORD_OR_NAME = 1
    NAME = 2
    UNKNOWN = 3  # an unseen name, a loanword or a misspelling
    OTHER = 4  # a number, or not Bangla


@dataclass(frozen=True)
class Entries:
    """What is known of each form. `lemmas` is 0 for a form with no lemma in the table."""

    lemmas: Ints
    kinds: NDArray[np.uint8]
    grades: NDArray[np.float64]
    zipfs: NDArray[np.float64]  # log10 of the lemma's uses in a billion words of general text


@dataclass(frozen=True, eq=False)
class Vocabulary:
    keys: Ints  # the sorted hashes of the forms
    is_headword: NDArray[np.bool_]  # whether each key is its lemma's own, uninflected form
    lemmas: Ints  # the lemma of each key; the arrays below have a place for each lemma
    kinds: NDArray[np.uint8]
    grades: NDArray[np.float64]
    zipfs: NDArray[np.float64]
    is_easy: NDArray[np.bool_]  # on the easy-word list of the Dale-Chall formula
    is_listed: NDArray[np.bool_]  # graded by a word list, not by counting

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Vocabulary":
        return cls(
            np.cumsum(arrays["key_steps"], dtype=np.int64),
            arrays["is_headword"],
            arrays["lemmas"].astype(np.int64),
            arrays["kinds"],
            arrays["grades"] / 10,
            arrays["zipfs"] / 10,
            arrays["is_easy"],
            np.zeros_like(arrays["is_easy"]),
        )

    def to_arrays(self) -> Arrays:
        return {
            "key_steps": np.diff(self.keys, prepend=0).astype(np.uint32),
            "is_headword": self.is_headword,
            "lemmas": self.lemmas.astype(np.uint32),
            "kinds": self.kinds,
            "grades": np.ceil(self.grades * 10 - 1e-6).astype(np.uint8),
            "zipfs": np.rint(self.zipfs * 10).astype(np.uint8),
            "is_easy": self.is_easy,
        }

    def with_classes(self, classes: Mapping[str, float]) -> "Vocabulary":
        """A copy in which each given word, in all its forms, is easy from the given class.

        A word that the table took for a form of another gets a lemma of its own, so that a class
        for আগামীতে says nothing of আগামী.
        """
        wanted = form_keys(list(classes))
        places = self._places(wanted)
        is_held = self.keys[places] == wanted
        is_new = ~(is_held & self.is_headword[places])
        lemmas = np.where(is_held, self.lemmas[places], 0)
        grown = {
            name: np.append(getattr(self, name), getattr(self, name)[lemmas[is_new]])
            for name in ("kinds", "grades", "zipfs", "is_easy", "is_listed")
        }
        lemmas[is_new] = len(self.grades) + np.arange(is_new.sum())
        grown["grades"][lemmas] = list(classes.values())
        grown["is_listed"][lemmas] = True
        kinds = grown["kinds"][lemmas]
        grown["kinds"][lemmas] = np.where(
            kinds == Kind.UNKNOWN, Kind.WORD, np.minimum(kinds, Kind.WORD_OR_NAME)
        )
        # A search finds the first of two equal keys, which is the one inserted here.
        added = np.flatnonzero(is_new)[np.argsort(wanted[is_new])]
        before = np.searchsorted(self.keys, wanted[added])
        return replace(
            self,
            keys=np.insert(self.keys, before, wanted[added]),
            is_headword=np.insert(self.is_headword, before, True),
            lemmas=np.insert(self.lemmas, before, lemmas[added]),
            **grown,
        )

    def with_word_lists(self) -> "Vocabulary":
        """A copy corrected by the hard-word lexicon, and then by the list of everyday words."""
        entries, everyday = shipped_lexicon().entries, everyday_classes()
        classes: dict[str, float] = {**_verb_noun_classes(), **lexicon_classes(), **everyday}
        counted = self.grades[self.find(list(classes))].tolist()
        for word, grade in zip(classes, counted, strict=True):
            if word in everyday or word not in entries:
                classes[word] = min(classes[word], grade)
            elif entries[word].use != Use.REPLACE:
                classes[word] = min(classes[word], grade + _RARER_SENSE)
        corrected = self.with_classes(classes)
        lemmas = corrected.find(list(everyday))
        corrected.zipfs[lemmas] = np.maximum(corrected.zipfs[lemmas], _EVERYDAY_ZIPF)
        return corrected

    def find(self, forms: Sequence[str]) -> Ints:
        """The lemma of each form that the table holds as it is spelled, and 0 for the others."""
        wanted = form_keys(forms)
        places = self._places(wanted)
        return np.where(self.keys[places] == wanted, self.lemmas[places], 0)

    def _places(self, wanted: Ints) -> Ints:
        # Searching in order reads the table in order, which is several times faster.
        order = np.argsort(wanted)
        places = np.empty_like(order)
        places[order] = np.searchsorted(self.keys, wanted[order])
        return np.minimum(places, len(self.keys) - 1)

    def look_up(self, forms: Sequence[str]) -> Entries:
        lemmas = self.find(forms)
        missing = np.flatnonzero(lemmas == 0).tolist()
        bases = {i: base_forms(forms[i]) for i in missing if is_plain_bangla(forms[i])}
        owners = np.repeat(np.array([*bases], np.int64), [len(found) for found in bases.values()])
        candidates = self.find([base for found in bases.values() for base in found])
        # Where several bases are known, the first is written last.
        lemmas[owners[candidates > 0][::-1]] = candidates[candidates > 0][::-1]

        entries = Entries(lemmas, self.kinds[lemmas], self.grades[lemmas], self.zipfs[lemmas])
        other = [i for i in missing if i not in bases]
        entries.kinds[other], entries.grades[other] = Kind.OTHER, EASIEST
        self._read_compounds({i: found for i, found in bases.items() if not lemmas[i]}, entries)
        return entries

    def _read_compounds(self, bases: Mapping[int, list[str]], entries: Entries) -> None:
        """Grade a word made of two known words by the harder, unless it ends as names do."""
        name_endings = word_parts("name")
        named = {i for i, found in bases.items() if any(b.endswith(name_endings) for b in found)}
        entries.kinds[list(named)], entries.grades[list(named)] = Kind.NAME, EASIEST
        cuts = [
            (i, *cut) for i, found in bases.items() if i not in named for cut in _cuts(found[0])
        ]
        if not cuts:
            return
        words, heads, tails = zip(*cuts, strict=True)
        parts = self.find(heads + tails).reshape(2, -1)
        is_usual = (self.zipfs[parts] >= _RAREST_PART) | self.is_listed[parts]
        is_compound = ((self.kinds[parts] == Kind.WORD) & is_usual).all(axis=0)
        compounds = np.array(words)[is_compound]
        entries.kinds[compounds] = Kind.WORD
        grades = self.grades[parts].max(axis=0)[is_compound] + _COMPOUND_COST
        np.minimum.at(entries.grades, compounds, grades)


def word_grades(forms: Sequence[str]) -> NDArray[np.float64]:
    """For each normalised form, the class (1 to 13) from which it is easy.

    Known names, numbers and words of other scripts get 1; a word never met gets 13.
    """
    return shipped_vocabulary().look_up(forms).grades


@cache
def shipped_vocabulary() -> Vocabulary:
    return Vocabulary.from_arrays(load_weights(WEIGHTS, KIND, VERSION)[0]).with_word_lists()


def everyday_classes() -> dict[str, int]:
    rows = read_table("everyday_words.tsv")
    return {word: int(grade) for grade, words in rows for word in words.split()}


def lexicon_classes() -> dict[str, int]:
    return {
        word: entry.grade for word, entry in shipped_lexicon().entries.items() if " " not in word
    }


def _verb_noun_classes() -> dict[str, int]:
    """The nouns of the lexicon's verbs: অবলোকন করা vouches that অবলোকন is hard."""
    entries = shipped_lexicon().entries
    nouns = {word.removesuffix(" করা"): e.grade for word, e in entries.items() if e.pos == "verb"}
    return {noun: grade for noun, grade in nouns.items() if " " not in noun}


def form_keys(forms: Sequence[str]) -> Ints:
    keys: list[NDArray[Any]] = [buckets(Spellings(batch).keys(), 40) for batch in in_batches(forms)]
    return np.concatenate(keys)


def is_plain_bangla(form: str) -> bool:
    return _BANGLA_WORD.fullmatch(form) is not None


def base_forms(form: str) -> list[str]:
    """`form` and the words that it could be an inflection or a respelling of, likeliest first."""
    bases = stems(form)
    bases[1:1] = [reading.verb.lemma for reading in verb_readings(form)[:1]]
    endings = word_parts("ending")
    for stem in [stem for stem in bases if stem.endswith(endings)]:
        bases += [stem[: -len(e)] for e in endings if stem.endswith(e) and len(stem) > len(e) + 1]
    if "ো" in form:  # ঘুমোচ্ছে for ঘুমাচ্ছে
        bases += [reading.verb.lemma for reading in cholito_readings(form.replace("ো", "া"))[:1]]
    respelled = _DOUBLED_UNDER_REPH.sub("র্", _APOSTROPHES.sub("", form)).replace("ী", "ি")
    return bases if respelled == form else bases + stems(respelled)


def _cuts(form: str) -> Iterator[tuple[str, str]]:
    for cut in range(_SHORTEST_PART, len(form) - _SHORTEST_PART + 1):
        if "অ" <= form[cut] <= "হ" and form[cut - 1] != "্":
            yield form[:cut], form[cut:]


@cache
def word_parts(kind: str) -> tuple[str, ...]:
    rows = read_table("word_parts.tsv")
    return tuple(part for name, parts in rows if name == kind for part in parts.split())
