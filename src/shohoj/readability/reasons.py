"""Why a sentence is hard for a reader, in terms that a writer can act on."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from shohoj.language.vocabulary import Kind
from shohoj.readability.readers import Reader
from shohoj.readability.results import Reason, ReasonKind
from shohoj.readability.wording import LONG_WORD, Wording
from shohoj.records import Span
from shohoj.text.document import Document

Mask = NDArray[np.bool_]

# A class found by counting is rough, so such a word must be this far past the reader's.
_COUNTING_MARGIN = 1
# Words known by this class are no trouble, whatever their spelling.
_FIRST_WORDS = 2
_LISTED_WORDS = 6
_FORMAL_WORDS = 3


def hard_word_mask(document: Document, wording: Wording, names: Mask, reader: Reader) -> Mask:
    """The words beyond the reader's class. An old form of an easy word is not one of them."""
    entries, ids = wording.entries, document.word_ids
    is_listed = wording.vocabulary.is_listed[entries.lemmas]
    is_word = (entries.kinds == Kind.WORD) | is_listed | wording.is_term
    is_hard = is_word & (entries.grades > reader.grade + _COUNTING_MARGIN * ~is_listed)
    hard: Mask = is_hard[ids] & ~names & (is_listed[ids] | ~wording.is_old)
    return hard


def word_spans(document: Document, chosen: Mask) -> list[Span]:
    text, edges = document.text, (document.starts[chosen].tolist(), document.ends[chosen].tolist())
    return [Span(start, end, text[start:end]) for start, end in zip(*edges, strict=True)]


def find_reasons(
    document: Document, wording: Wording, names: Mask, hard: Mask, is_complex: Mask, reader: Reader
) -> list[tuple[Reason, ...]]:
    """The reasons of each sentence: at least one if it is complex, and none if it is simple."""
    reasons: list[tuple[Reason, ...]] = [()] * document.sentence_count
    ids, sentence_ids = document.word_ids, document.sentence_ids
    lengths = np.diff(document.bounds)
    longest = round(6 + 1.4 * reader.grade)
    for sentence in np.flatnonzero(is_complex & (lengths > longest * wording.stretches)).tolist():
        message = f"long sentence: {lengths[sentence]} words; aim for {longest} or fewer"
        reasons[sentence] = (Reason("long", message, ()),)

    def add(kind: ReasonKind, title: str, words: Mask, sentences: Mask) -> None:
        chosen = words & sentences[sentence_ids]
        spans, owners = tuple(word_spans(document, chosen)), sentence_ids[chosen]
        edges = np.flatnonzero(np.diff(owners, prepend=-1, append=-1)).tolist()
        for owner, (first, last) in zip(owners[edges[:-1]].tolist(), pairwise(edges), strict=True):
            own = spans[first:last]
            reasons[owner] += (Reason(kind, f"{title}: {_listing(own)}", own),)

    add("rare_words", "rare words", hard, is_complex)
    add("sadhu", "sadhu forms", wording.is_old, is_complex)
    grades = wording.entries.grades[ids]
    scored = (wording.is_scored | wording.is_term)[ids] & ~names & ~wording.is_old
    unfamiliar = scored & (grades > min(_FIRST_WORDS, reader.grade - 1))
    conjuncts = wording.conjuncts[ids] * unfamiliar
    allowed = np.maximum(lengths * (0.3 + 0.04 * reader.grade), 2)
    is_dense = document.sum_by_sentence(conjuncts) > allowed
    add("conjuncts", "many conjuncts", conjuncts > 0, is_complex & is_dense)
    long_words = unfamiliar & ~hard & (wording.characters[ids] >= LONG_WORD + reader.grade // 5)
    is_heavy = document.sum_by_sentence(long_words) >= np.maximum(lengths / 5, 2)
    add("long_words", "long words", long_words, is_complex & is_heavy)

    unexplained = is_complex & np.array([not found for found in reasons], np.bool_)
    # Several words from the reader's later school years weigh as much as one from beyond them.
    late = scored & (grades > 1 + reader.grade / 2)
    is_bookish = (document.sum_by_sentence(late) > 1) & (document.sum_by_sentence(hard) == 0)
    candidates = np.where(is_bookish[sentence_ids], late, scored) & is_complex[sentence_ids]
    formal = _least_familiar(document, wording, candidates)
    add("style", "bookish wording", formal, unexplained | is_bookish)
    for sentence in np.flatnonzero(unexplained).tolist():
        reasons[sentence] = reasons[sentence] or (Reason("style", "bookish wording", ()),)
    return reasons


def _least_familiar(document: Document, wording: Wording, candidates: Mask) -> Mask:
    """The few candidates of each sentence that a child learns last."""
    grades = wording.entries.grades[document.word_ids]
    words = np.flatnonzero(candidates & (grades > _FIRST_WORDS))
    words = words[np.lexsort((-grades[words], document.sentence_ids[words]))]
    owners = document.sentence_ids[words]
    ranks = np.arange(len(words)) - np.searchsorted(owners, owners)
    chosen = np.zeros_like(candidates)
    chosen[words[ranks < _FORMAL_WORDS]] = True
    return chosen


def _listing(spans: Sequence[Span]) -> str:
    if len(spans) == 1:
        return spans[0].text
    words = list(dict.fromkeys([span.text for span in spans]))
    more = len(words) - _LISTED_WORDS
    return ", ".join(words[:_LISTED_WORDS]) + (f" and {more} more" if more > 0 else "")
