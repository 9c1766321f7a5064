"""Finding listed phrases in running text, where the last word may carry an ending."""

from collections.abc import Iterable
from functools import lru_cache

from shohoj.language.nouns import stems
from shohoj.language.sadhu import WORD_CACHE
from shohoj.language.verbs import cholito_readings
from shohoj.simplification.passage import Passage


class PhraseIndex:
    """Phrases of two or more words, by all the words but their last."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._last_words: dict[str, set[str]] = {}
        for phrase in phrases:
            head, _, last = phrase.rpartition(" ")
            while head:
                self._last_words.setdefault(head, set()).update([last] if last else [])
                head, last = head.rpartition(" ")[0], ""

    def opens(self, word: str) -> bool:
        return word in self._last_words

    def matches(self, passage: Passage, first: int) -> list[tuple[str, int]]:
        """Each phrase that starts at word `first`, with its last word; the longest first."""
        found = []
        head, index = passage.words[first], first
        while head in self._last_words and (following := passage.after(index)):
            index += 1
            for last in sorted(
                self._last_words[head] & lemmas(following), key=lambda w: (len(w), w)
            ):
                found.append((f"{head} {last}", index))
            head = f"{head} {following}"
        return found[::-1]


@lru_cache(WORD_CACHE)
def lemmas(word: str) -> frozenset[str]:
    return frozenset(stems(word) + [reading.verb.lemma for reading in cholito_readings(word)])
