"""The simplifiers' labels: rewrites of a word's ending and stem vowel, learned from pairs.

One label turns রাখিয়া into রেখে and ডাকিয়া into ডেকে. It is offered only to words that it
fits, and it keeps their stem or names the whole word, so a network cannot drop or invent one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from os.path import commonprefix
from typing import NamedTuple

KEEP = 0
MAX_CHOICES = 16
JOIN = "+"  # begins a result that is written as one with the word before: করে নাই, করেনি
PLAIN = "="  # begins a result that is a plain word for a hard one, and no change of register

_VOWELS = frozenset("অআইঈউঊএওািীুূেো")
_CLITICS = ("ই", "ও")


class Rewrite(NamedTuple):
    ending: str
    new_ending: str
    vowel: str = ""
    new_vowel: str = ""
    is_whole_word: bool = False

    @property
    def is_plain_word(self) -> bool:
        return self.new_ending.startswith(PLAIN)

    def apply(self, word: str) -> str | None:
        """The rewritten word, with its emphatic ই or ও if it has one; None if this does not fit."""
        clitic = "" if word.endswith(self.ending) or not word.endswith(_CLITICS) else word[-1]
        base = word.removesuffix(clitic)
        stem = base.removesuffix(self.ending)
        if not base.endswith(self.ending) or self.is_whole_word == bool(stem):
            return None
        if self.vowel:
            before, found, after = stem.rpartition(self.vowel)
            if not found:
                return None
            stem = before + self.new_vowel + after
        return stem + self.new_ending + clitic


def derive(word: str, replacement: str) -> Rewrite:
    """The most general rewrite that turns `word` into `replacement`."""
    attempts = [_difference(word, replacement)]
    if word.endswith(_CLITICS) and replacement.endswith(word[-1]) and len(word) > 1:
        attempts.insert(0, _difference(word[:-1], replacement[:-1]))
    fitting = (rewrite for rewrite in attempts if rewrite.apply(word) == replacement)
    return next(fitting, Rewrite(word, replacement, is_whole_word=True))


def _difference(old: str, new: str) -> Rewrite:
    shared = len(commonprefix([old, new]))  # noqa: RUF071
    vowel, new_vowel = old[shared : shared + 1], new[shared : shared + 1]
    rest = len(commonprefix([old[shared + 1 :], new[shared + 1 :]]))  # noqa: RUF071
    if rest and {vowel, new_vowel} <= _VOWELS:
        shared += 1 + rest
    else:
        vowel = new_vowel = ""
    shared = min(shared, len(old) - 1)  # a rewrite needs an ending to recognise
    return Rewrite(old[shared:], new[shared:], vowel, new_vowel, shared <= 0)


class Inventory:
    """Rewrites by label. Label 0 keeps the word."""

    def __init__(self, rewrites: Iterable[Sequence[object]]) -> None:
        self.rewrites = [Rewrite._make(fields) for fields in rewrites]
        self._by_ending = defaultdict(list)
        for label, rewrite in enumerate(self.rewrites, 1):
            self._by_ending[rewrite.ending].append(label)

    @classmethod
    def learn(cls, pairs: Iterable[tuple[str, str]], least: int = 2) -> "Inventory":
        changes = Counter(pair for pair in pairs if pair[0] != pair[1])
        counts: Counter[Rewrite] = Counter()
        for pair, count in changes.items():
            counts[derive(*pair)] += count
        return cls(r for r, count in counts.most_common() if count >= least or r.is_plain_word)

    def choices(self, word: str) -> dict[str, int]:
        """What `word` may become, with the labels: itself, then by the longest ending first."""
        bases = (word, word[:-1]) if word.endswith(_CLITICS) else (word,)
        found = {word: KEEP}
        for start in range(len(word)):
            for base in bases:
                for label in self._by_ending.get(base[start:], ()):
                    result = self.rewrites[label - 1].apply(word)
                    if result and len(found) < MAX_CHOICES:
                        found.setdefault(result, label)
        return found
