"""Sadhu or cholito: the words that show it, around each word and in a whole text."""

from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from shohoj.language.results import Register, RegisterName, RegisterSpan
from shohoj.language.sadhu import WORD_CACHE, is_sadhu, lookalikes, modern_form, pronouns
from shohoj.language.speech import speech_mask
from shohoj.language.verbs import cholito_readings, sadhu_form, sadhu_readings, verb_readings
from shohoj.text.document import Document

SADHU, UNKNOWN, CHOLITO = 1, 0, -1

# Below this share of the markers, stray words are listed but the text keeps its label.
_MIXED_SHARE = 0.05
_NEARBY_WORDS = 60
_UNMARKED_TENSES = ("present", "imperative", "verbal noun")
_MODALS = ("পারা", "লাগা", "চাওয়া", "হওয়া", "থাকা", "দেওয়া")
_OTHER_MARKERS = {"কেউ": "কেহ", "থেকে": "হইতে", "নেই": "নাই", "নইলে": "নহিলে"}
# Also "stars", "and so", "on the hands" and the like.
_AMBIGUOUS_PRONOUNS = frozenset({"তারা", "তারাও", "তারাই", "তাঁতে", "এর", "এরই", "এরও", "কার", "একে"})


@lru_cache(WORD_CACHE)
def archaic_form(word: str) -> str | None:
    """The sadhu form of a word that only cholito uses; None for any other word."""
    if listed := _cholito_markers().get(word):
        return listed
    readings = cholito_readings(word)
    if not readings or word in lookalikes("not a marker"):
        return None
    if readings[0].clitic == "নি":
        return word.removesuffix("নি") + " নাই"
    if sadhu_readings(word):
        return None
    if any(reading.cell.tense in _UNMARKED_TENSES for reading in readings):
        return None
    sadhu = sadhu_form(readings[0])
    return None if sadhu == readings[0].cholito else sadhu


@cache
def _cholito_markers() -> dict[str, str]:
    pairs = {new: old for old, new in reversed(pronouns().items()) if not old.endswith("রি")}
    markers = {
        cholito + emphatic: sadhu + emphatic
        for cholito, sadhu in (pairs | _OTHER_MARKERS).items()
        for emphatic in ("", "ই", "ও")
    }
    return {word: sadhu for word, sadhu in markers.items() if word not in _AMBIGUOUS_PRONOUNS}


def _marker(word: str) -> int:
    return SADHU if is_sadhu(word) else CHOLITO if archaic_form(word) else UNKNOWN


def sadhu_mask(document: Document) -> NDArray[np.bool_]:
    return document.per_word(is_sadhu, bool)


class RegisterMap:
    """The register of each word of a document, and of its surroundings."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.markers: NDArray[np.int64] = document.per_word(_marker)

    @cached_property
    def spoken(self) -> NDArray[np.bool_]:
        return speech_mask(self._document)

    @cached_property
    def around(self) -> NDArray[np.int64]:
        """The register of each word's sentence or, if that shows none, of the words nearby.

        Speech and narration are judged apart.
        """
        # Sadhu writers let cholito forms slip in far more often than the reverse.
        votes = np.where(self.markers == SADHU, 2, self.markers)
        stretches = 2 * self._document.sentence_ids + self.spoken
        own = np.bincount(stretches, votes)[stretches]
        nearby = np.where(
            self.spoken, _moving_sum(votes * self.spoken), _moving_sum(votes * ~self.spoken)
        )
        nearby = np.where(nearby == 0, np.minimum(_moving_sum(votes), 0), nearby)
        return np.sign(np.where(own == 0, nearby, own)).astype(np.int64)

    def spans(self, register: RegisterName) -> tuple[RegisterSpan, ...]:
        """The markers of one register outside speech, each with its form in the other."""
        wanted = SADHU if register == "sadhu" else CHOLITO
        spans = []
        for index in np.flatnonzero((self.markers == wanted) & ~self.spoken).tolist():
            word, span = self._document.words[index], self._document.span(index)
            other = archaic_form(word) or modern_form(word)
            if word.startswith("হইতে") and not self._precedes_modal(index):
                other = other.replace("হতে", "থেকে")
            spans.append(RegisterSpan(span.start, span.end, span.text, register, other))
        return tuple(spans)

    def _precedes_modal(self, index: int) -> bool:
        following = "".join(self._document.words[index + 1 : index + 2])
        return any(reading.verb.lemma in _MODALS for reading in verb_readings(following))

    def count(self, *, spoken: bool) -> tuple[int, int]:
        """The sadhu and the cholito markers of the speech, or of the narration."""
        markers = self.markers[self.spoken == spoken]
        return int((markers == SADHU).sum()), int((markers == CHOLITO).sum())


def _moving_sum(values: NDArray[np.int64]) -> NDArray[np.int64]:
    totals = np.cumsum(np.pad(values, (_NEARBY_WORDS + 1, _NEARBY_WORDS)))
    return totals[2 * _NEARBY_WORDS + 1 :] - totals[: len(values)]


def judge_register(narrated: tuple[int, int], spoken: tuple[int, int]) -> Register:
    """The register, without spans, from counts of sadhu and cholito markers.

    Speech counts only if there is nothing else: a character may talk as they like.
    """
    sadhu, cholito = narrated if any(narrated) else spoken
    if not sadhu and not cholito:
        return Register(None, None, 0, 0, ())
    dominant: RegisterName = "sadhu" if sadhu > cholito else "cholito"
    is_mixed = min(narrated) >= _MIXED_SHARE * (sadhu + cholito)
    return Register("mixed" if is_mixed else dominant, dominant, sadhu, cholito, ())


def find_register(document: Document) -> Register:
    words = RegisterMap(document)
    found = judge_register(words.count(spoken=False), words.count(spoken=True))
    spans = words.spans("cholito" if found.dominant == "sadhu" else "sadhu")
    return Register(found.label, found.dominant, found.sadhu_words, found.cholito_words, spans)
