"""Finding listed phrases in running text, where the last word may carry an ending."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from shohoj.language.nouns import stems
from shohoj.language.sadhu import WORD_CACHE
from shohoj.language.verbs import cholito_readings
from shohoj.simplification.passage import Passage


class PhraseIndex:
    """Phrases of two or more words, by their first word."""

    def __init__(self, phrases: Iterable[str]) -> None:
        by_first: dict[str, list[list[str]]] = defaultdict(list)
        for phrase in phrases:
            if " " in phrase:
                words = phrase.split()
                by_first[words[0]].append(words)
        self.by_first = {
            first: sorted(found, key=len, reverse=True) for first, found in by_first.items()
        }

    def matches(self, passage: Passage, first: int) -> Iterator[tuple[str, int]]:
        """Each phrase that starts at word `first`, with its last word; the longest first."""
        for words in self.by_first.get(passage.words[first], ()):
            index = first
            for word in words[1:-1]:
                if passage.after(index) != word:
                    break
                index += 1
            else:
                if words[-1] in lemmas(passage.after(index)):
                    yield " ".join(words), index + 1


@lru_cache(WORD_CACHE)
def lemmas(word: str) -> frozenset[str]:
    return frozenset(stems(word) + [reading.verb.lemma for reading in cholito_readings(word)])
