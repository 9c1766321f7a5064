"""Hard words to plain ones: replace where it is safe, and offer the choice where it is not."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from shohoj.language.lexicon import Entry, Lexicon, Use, shipped_lexicon
from shohoj.language.nouns import Inflection, is_genitive, noun_readings
from shohoj.language.sadhu import WORD_CACHE
from shohoj.simplification import guards
from shohoj.simplification.passage import Change, Passage
from shohoj.simplification.phrases import PhraseIndex, lemmas
from shohoj.simplification.rewording import Region, conjugate, for_region, reinflect, verb_shapes
from shohoj.simplification.safety import Match, is_safe

# The inflected equivalents, and whether the first is surely in the right shape.
_Choices = tuple[tuple[str, ...], bool]

_BECOME = "হওয়া"
_BETWEEN_ECHOES = frozenset({"থেকে", "হতে", "দিয়ে", "দুটি"})


@dataclass(frozen=True, eq=False)
class HardWords:
    """Finds the changes for one lexicon, reader and region."""

    lexicon: Lexicon
    phrases: PhraseIndex
    grade: float
    region: Region

    def find(self, passage: Passage, kept: set[int], *, offers: bool) -> Iterator[Change]:
        """The changes in order; with `offers`, also those that only suggest."""
        protected = kept | guards.shipped_keep_list().find(passage)
        free_from = 0
        for first in passage.where(lambda word: _is_candidate(self, word, offers)):
            if first < free_from or first in kept:
                continue
            for match in self._matches(passage, first):
                entry = match.entry
                spared = kept if entry.use == Use.USER else protected
                if entry.grade <= self.grade or not spared.isdisjoint(range(first, match.last + 1)):
                    break
                if change := self._change(passage, first, match):
                    free_from = match.last + 1
                    if entry.use == Use.USER or not guards.is_name(
                        passage, first, match.last, entry
                    ):
                        yield change
                    break

    def _matches(self, passage: Passage, first: int) -> Iterator[Match]:
        entries, word = self.lexicon.entries, passage.words[first]
        if self.phrases.opens(word):
            for phrase, last in self.phrases.matches(passage, first):
                if entries[phrase].pos == "verb":
                    yield Match(entries[phrase], last, Inflection())
                    continue
                for stem, inflection in noun_readings(passage.words[last]):
                    fits = entries[phrase].pos == "noun" or inflection[:2] == ("", "")
                    if fits and phrase.endswith(" " + stem):
                        yield Match(entries[phrase], last, inflection)
            if passage.after(first) == "না":
                for lemma in sorted(lemmas(passage.after(first + 1))):
                    entry = entries.get(f"{word} {lemma}")
                    if entry and entry.pos == "verb":
                        yield Match(entry, first + 2, Inflection(), negated=True)
        if word.endswith("া") and _BECOME in lemmas(passage.after(first)):
            # A feminine predicate: বিস্মিতা হইলেন. Elsewhere such a form is often a name.
            if entry := entries.get(f"{word[:-1]} {_BECOME}"):
                yield Match(entry, first + 1, Inflection())
            if (entry := entries.get(word[:-1])) and entry.pos == "adj":
                yield Match(entry, first, Inflection())
        if passage.document.gaps[first + 1] == "-" and first + 1 < len(passage.words):
            # Editions differ: প্রসন্ন-মুখে is প্রসন্নমুখে.
            reading = self.lexicon.reading(word + passage.words[first + 1])
            if reading and len(reading[0].word) > len(word):
                yield Match(reading[0], first + 1, reading[1])
        if reading := self.lexicon.reading(word):
            yield Match(reading[0], first, reading[1])

    def _change(self, passage: Passage, first: int, match: Match) -> Change | None:
        entry = match.entry
        equivalents = _equivalents(entry.plain, self.region)
        if entry.pos == "verb":
            choices, is_certain = _verb_choices(passage, match, equivalents)
        else:
            if entry.pos == "noun" and entry.use != Use.USER:
                equivalents = tuple(self._without_echo(passage, first, e) for e in equivalents)
            choices, is_certain = _noun_choices(equivalents, match.inflection)
        typed = " ".join(passage.words[first : match.last + 1])
        if typed in choices:
            return None
        if is_certain and is_safe(self.lexicon, passage, first, match, equivalents[0]):
            return Change(first, match.last, choices[0], "word", choices[1:])
        return Change(first, match.last, None, "word", choices) if choices else None

    def _without_echo(self, passage: Passage, first: int, plain: str) -> str:
        """নয়ন অশ্রুতে is চোখ পানিতে, not চোখ চোখের পানিতে."""
        owner, _, thing = plain.partition(" ")
        if not (thing and is_genitive(owner)):
            return plain
        before = passage.before(first)
        if before in _BETWEEN_ECHOES:
            before = passage.before(first - 1)
        entry = self.lexicon.find(before) if before else None
        said = lemmas(before) | set(entry.equivalents[:1] if entry else ())
        return plain if said.isdisjoint(lemmas(owner)) else thing


@lru_cache(WORD_CACHE)
def _equivalents(plain: str, region: Region) -> tuple[str, ...]:
    return tuple(dict.fromkeys(for_region(phrase, region) for phrase in plain.split("|")))


@lru_cache(WORD_CACHE)
def _noun_choices(equivalents: tuple[str, ...], inflection: Inflection) -> _Choices:
    choices = tuple(reinflect(plain, inflection) for plain in equivalents)
    return choices, choices[0] != equivalents[0] or inflection == Inflection()


def _verb_choices(passage: Passage, match: Match, equivalents: tuple[str, ...]) -> _Choices:
    shapes = verb_shapes(passage, match.last, match.entry.word.split()[-1])
    following = passage.after(match.last)
    by_equivalent = [
        {conjugate(plain, shape, following, negated=match.negated) for shape in shapes}
        for plain in equivalents
    ]
    choices = (form for forms in by_equivalent for form in sorted(filter(None, forms)))
    return tuple(dict.fromkeys(choices)), len(by_equivalent[0]) == 1 and all(by_equivalent[0])


@lru_cache(WORD_CACHE)
def _is_candidate(finder: HardWords, word: str, offers: bool) -> bool:
    if finder.phrases.opens(word):
        return True
    entry = finder.lexicon.find(word)
    if entry is None and word.endswith("া"):
        entry = finder.lexicon.entries.get(word[:-1])
        return finder.phrases.opens(word[:-1]) or (entry is not None and entry.pos == "adj")
    return entry is not None and entry.grade > finder.grade and (offers or entry.use != Use.SUGGEST)


@lru_cache(8)
def hard_words(own_entries: tuple[Entry, ...], grade: float, region: Region) -> HardWords:
    if not own_entries:
        return HardWords(shipped_lexicon(), _shipped_phrases(), grade, region)
    # The user's wording is final, and their entry outranks any shipped phrase that holds it.
    theirs = {word for entry in own_entries for word in (entry.word, *entry.equivalents[0].split())}
    shipped = shipped_lexicon().entries.values()
    kept = [entry for entry in shipped if theirs.isdisjoint((entry.word, *entry.word.split()))]
    lexicon = Lexicon([*kept, *own_entries])
    return HardWords(lexicon, PhraseIndex(lexicon.entries), grade, region)


@cache
def _shipped_phrases() -> PhraseIndex:
    return PhraseIndex(shipped_lexicon().entries)
