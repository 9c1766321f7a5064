"""Which lemma each form of the corpora belongs to, and whether that lemma is a name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from shohoj.language.conjugation import Verb
from shohoj.language.entities import name_mask
from shohoj.language.lexicon import shipped_lexicon
from shohoj.language.nouns import stems
from shohoj.language.verbs import cholito_readings, verb_readings
from shohoj.language.vocabulary import Kind, base_forms, is_plain_bangla, word_parts
from shohoj.text.normalization import normalize
from shohoj.text.tables import read_table
from shohoj.training.books import Book
from shohoj.training.corpora import locate, read_text

_NAME_CLASSES = ("given", "surname", "place", "organisation")
_AMBIGUOUS_CLASSES = ("either", "byname")
# A word in no dictionary must be in this many books. Misread text is in no typed source.
_FEWEST_BOOKS = 3
_NAME_SHARE = 0.3


def _tagged_people(data: Path) -> set[str]:
    """The words that a news corpus tags as a person in a good part of their uses."""
    lines = normalize(read_text(locate(data, "ner-rifat1493/train_data.txt"))).splitlines()
    rows = [row for row in map(str.split, lines) if len(row) == 2]
    uses = Counter(word for word, _ in rows)
    as_person = Counter(word for word, tag in rows if tag.endswith("PER"))
    return {word for word, count in as_person.items() if count > _NAME_SHARE * uses[word]}


def _verb_lemma(verb: Verb) -> str:
    """The participle names a verb whose lemma is also a hard noun: মেতে is no form of মাতা."""
    entry = shipped_lexicon().entries.get(verb.lemma)
    return verb.participle if entry and entry.pos != "verb" else verb.lemma


class Lemmatizer:
    def __init__(
        self, data: Path, books: Sequence[Book], general: Counter[str], listed: Iterable[str]
    ) -> None:
        self._general = general
        self._listed = set(listed)
        rows = read_table("names.tsv")
        self._names, self._ambiguous = (
            {name for kind, names in rows if kind in kinds for name in names.split()}
            for kinds in (_NAME_CLASSES, _AMBIGUOUS_CLASSES)
        )
        self._ambiguous |= set(word_parts("given"))
        lines = normalize(read_text(locate(data, "bengalianalyzer/wordListPoS.csv"))).splitlines()
        self._dictionary = {line.partition(",")[0] for line in lines} | self._listed
        self._headwords = self._dictionary | self._names | self._ambiguous
        self._uses: Counter[str] = Counter()
        self._uses_as_name: Counter[str] = Counter()
        self._books: Counter[str] = Counter()
        self._typed = set(general)
        for book in books:
            document = book.document
            for counter, weights in ((self._uses, None), (self._uses_as_name, name_mask(document))):
                counts = np.bincount(document.word_ids, weights).astype(int).tolist()
                counter.update(dict(zip(document.forms, counts, strict=True)))
            self._books.update(document.forms)
            if not book.is_ocr:
                self._typed.update(document.forms)
        self._people = _tagged_people(data)

    def lemmas(self) -> dict[str, str]:
        """The forms worth storing. The rest are as well served by the rules for unseen words."""
        forms = sorted(filter(is_plain_bangla, self._typed | self._headwords))
        found = {form: self._lemma(form) for form in forms}
        lemma_of = {form: found.get(lemma, lemma) for form, lemma in found.items()}
        spread: Counter[str] = Counter()
        for form, lemma in lemma_of.items():
            spread[lemma] = max(spread[lemma], self._books[form])
        kept = {form: lemma for form, lemma in lemma_of.items() if self._is_kept(lemma, spread)}
        return {lemma: lemma for lemma in kept.values()} | kept

    def _is_kept(self, lemma: str, spread: Counter[str]) -> bool:
        return (
            lemma in self._headwords
            or spread[lemma] >= _FEWEST_BOOKS
            or self._is_mostly_name(lemma)
            or bool(cholito_readings(lemma))
        )

    def _lemma(self, form: str) -> str:
        if form in self._listed or form in self._names or form in self._ambiguous:
            return form
        if form in self._dictionary and not cholito_readings(form):
            # The dictionary lists some inflections, such as রঙের and বাজারে.
            floor = 3 * self._frequency(form)
            found = (s for s in stems(form) if s in self._dictionary and self._frequency(s) > floor)
            return next((stem for stem in found if len(stem) > 2), form)
        verbs = [_verb_lemma(reading.verb) for reading in verb_readings(form)]
        bases = base_forms(form)
        others = {reading.verb.lemma for reading in verb_readings(form)}.difference(stems(form))
        headwords = [b for b in bases if b in self._headwords and b not in {*verbs, *others}]
        # A stem far rarer than its supposed inflection is a coincidence: হেলমেট is not of হেলমে.
        floor = self._frequency(form) / 30
        likely = [base for base in headwords if self._frequency(base) >= floor]
        if verbs:
            return max(verbs + likely[:1], key=self._frequency)
        return likely[0] if likely else max(bases, key=self._frequency)

    def _frequency(self, form: str) -> float:
        """Uses in a billion words, by the general list and the books together."""
        return self._general[form] + 200 * self._uses[form]

    def kind(self, lemma: str) -> Kind:
        if lemma in self._ambiguous:
            return Kind.WORD_OR_NAME
        if lemma in self._names:
            return Kind.NAME
        if lemma in self._dictionary:
            return Kind.WORD_OR_NAME if self._is_mostly_name(lemma) else Kind.WORD
        is_name = self._is_mostly_name(lemma) or lemma.endswith(word_parts("name"))
        return Kind.NAME if is_name else Kind.WORD

    def _is_mostly_name(self, lemma: str) -> bool:
        return lemma in self._people or self._uses_as_name[lemma] > _NAME_SHARE * self._uses[lemma]
