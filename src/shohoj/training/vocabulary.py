"""Grade every lemma by how early and how often a pupil meets it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import wordfreq
from numpy.typing import NDArray

from shohoj.language import vocabulary
from shohoj.language.vocabulary import EASIEST, HARDEST, Kind, Vocabulary
from shohoj.readability.wording import LONG_WORD
from shohoj.storage import save_weights
from shohoj.text.normalization import normalize
from shohoj.text.units import count_characters, count_conjuncts
from shohoj.training.books import CORPORA, Book
from shohoj.training.lemmas import Lemmatizer

# How many lemmas are easy in classes 1 to 13.
_SIZES = (900, 1700, 2800, 4200, 6000, 8000, 10500, 13500, 17000, 21000, 25000, 29000, 33000)
_EASY_WORDS, _EASY_CLASS = 3000, 4
# Children hear many words that their books seldom print, and these are short and have no conjunct.
_SPOKEN_DISCOUNT = 0.7
# A word counts once in each stretch of this many words, however often a lesson repeats it.
_STRETCH = 200
_SAME_SOUNDS = str.maketrans("ণষশীূঈঊৎঙ", "নসসিুইউতং")
# Shorter words that sound alike are often different words: দিন and দীন.
_SHORTEST_RESPELLED = 6


class WordCounts:
    """The lemmas of all books, from which a vocabulary is graded with or without some folds."""

    def __init__(self, data: Path, books: Sequence[Book]) -> None:
        self.books = books
        general: Counter[str] = Counter()
        for word, share in wordfreq.get_frequency_dict("bn").items():
            general[normalize(word)] += round(share * 1e9)
        listed = vocabulary.lexicon_classes() | vocabulary.everyday_classes()
        lemmatizer = Lemmatizer(data, books, general, listed)
        self.lemma_of = lemmatizer.lemmas()
        self.lemmas = ["", *sorted(set(self.lemma_of.values()))]
        number = {lemma: position for position, lemma in enumerate(self.lemmas)}
        ids = {form: number[lemma] for form, lemma in self.lemma_of.items()}

        is_simple = [
            count_conjuncts(lemma) == 0 and count_characters(lemma) < LONG_WORD
            for lemma in self.lemmas
        ]
        _, self._sounds = np.unique([_sound(lemma) for lemma in self.lemmas], return_inverse=True)
        self._general = np.zeros(len(self.lemmas))
        np.add.at(self._general, list(ids.values()), [general[form] for form in ids])
        self._counts = [self._count(book, ids) for book in books]
        self._is_spoken = np.array(is_simple) & (self._general > 0)
        keys, first = np.unique(vocabulary.form_keys(list(ids)), return_index=True)
        kinds = np.array([Kind.UNKNOWN, *map(lemmatizer.kind, self.lemmas[1:])], np.uint8)
        unset = np.zeros(len(kinds), np.bool_)
        zipfs = np.log10(self._general + 1)
        lemmas = np.array(list(ids.values()))[first]
        is_headword = np.array([form == lemma for form, lemma in self.lemma_of.items()])[first]
        self._ungraded = Vocabulary(keys, is_headword, lemmas, kinds, zipfs, zipfs, unset, unset)

    def _count(self, book: Book, ids: Mapping[str, int]) -> NDArray[np.float32]:
        document = book.document
        lemmas = document.per_word(lambda form: ids.get(form, 0))
        lemmas = lemmas[book.is_usable[document.sentence_ids]]
        size = len(self.lemmas)
        met = np.unique(np.arange(len(lemmas)) // _STRETCH * size + lemmas) % size
        # The root favours a word met in many books over one met often in a single book.
        return (np.bincount(met, minlength=size) ** 0.75).astype(np.float32)

    def counted(self, without: Sequence[int] = ()) -> Vocabulary:
        """The vocabulary by statistics alone, from the books outside the given folds."""

        def shares(shelves: Sequence[str], up_to: float = HARDEST) -> NDArray[Any]:
            total = np.full(len(self.lemmas), 1e-9)
            for book, counts in zip(self.books, self._counts, strict=True):
                if (
                    book.shelf in shelves
                    and book.fold not in without
                    and (book.grade or 0) <= up_to
                ):
                    total += counts
            # A small pile of books says little, so it gets less than a full vote.
            return np.asarray(total / (total.sum() + 20_000))

        kinds = self._ungraded.kinds
        is_word = kinds < Kind.NAME
        stories = shares(("picture book", "children"))
        grown_up = shares(("fiction", "essay", "sadhu"))
        general = self._general / self._general.sum()
        grades = np.full(len(kinds), HARDEST)
        for grade in range(1, len(_SIZES)):
            exposure = shares(("textbook",), grade + 0.5) + stories
            exposure += general * 0.1 * grade + grown_up * 0.004 * grade**2
            ranked = np.interp(_ranks(exposure * is_word), _SIZES, np.arange(1, len(_SIZES) + 1))
            grades = np.minimum(grades, np.maximum(ranked, grade - 0.9))
        grades[self._is_spoken] = EASIEST + _SPOKEN_DISCOUNT * (grades[self._is_spoken] - EASIEST)
        earliest = np.full(len(grades), HARDEST)
        np.minimum.at(earliest, self._sounds, grades)
        grades = earliest[self._sounds]
        grades[kinds == Kind.NAME] = EASIEST
        grades[0] = HARDEST
        is_easy = _ranks(shares(("textbook",), _EASY_CLASS) * is_word) < _EASY_WORDS
        graded = replace(self._ungraded, grades=grades, is_easy=is_easy)
        return Vocabulary.from_arrays(graded.to_arrays())

    def vocabulary(self, without: Sequence[int] = ()) -> Vocabulary:
        return self.counted(without).with_word_lists()


def _sound(lemma: str) -> str:
    """One key for a word's usual spellings and misspellings: পুরস্কার and পুরষ্কার."""
    if len(lemma) < _SHORTEST_RESPELLED:
        return lemma
    return lemma.replace("ঙ্", "ং").translate(_SAME_SOUNDS)


def _ranks(values: NDArray[Any]) -> NDArray[Any]:
    return np.argsort(np.argsort(-values, kind="stable"))


def train(counts: WordCounts, output: Path) -> None:
    save_weights(
        output,
        vocabulary.KIND,
        vocabulary.VERSION,
        counts.counted().to_arrays(),
        command="shohoj train vocabulary --data CORPORA",
        corpora=[*CORPORA, "bengalianalyzer", "ner-rifat1493", "wordfreq"],
        seed=None,
    )
