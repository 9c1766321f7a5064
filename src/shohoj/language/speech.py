"""Which words are spoken by a character: a sadhu novel has its dialogue in cholito."""

import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from shohoj.text.document import Document

_SAID = re.compile("(?:কহি|বলি|বল|বল্|শুধাই|শুধা)(?:ল|লেন|লাম|লে|লো|লুম)")
_ASKED = re.compile("করি?(?:ল|লেন|লাম|লো)")
_QUESTION_NOUNS = frozenset({"জিজ্ঞাসা", "জিজ্ঞেস", "প্রশ্ন", "উত্তর"})
_EVENT = re.compile(r"[“”‘’\"'\n\r]|(?<=[\n\r])[ \t]*[—–]")
_LEAD_IN = re.compile(r"\s*[,—–:-][\s—–-]*")


def speech_mask(document: Document) -> NDArray[np.bool_]:
    """Words in quotation marks, or in the rest of a paragraph after a dash or "কহিল,"."""
    gaps = document.gaps
    eventful = {gap for gap in set(gaps) if _EVENT.search(gap)}
    marked = {index for index, gap in enumerate(gaps) if gap in eventful}
    lead_ins = {index for index in _after_speech_verbs(document) if _LEAD_IN.fullmatch(gaps[index])}
    starts_sentence = set(document.bounds.tolist())
    inside: frozenset[str] = frozenset()
    speaking = np.zeros(len(gaps), np.int8)
    for index in sorted(marked | lead_ins):
        before = bool(inside)
        inside = _after_gap(inside, gaps[index], index in starts_sentence)
        if index in lead_ins and not inside:
            inside = frozenset("—")
        speaking[index] = bool(inside) - before
    return np.cumsum(speaking[:-1]) > 0


def is_speech_verb(word: str) -> bool:
    return _SAID.fullmatch(word) is not None


def _after_speech_verbs(document: Document) -> list[int]:
    words = document.words
    said = np.flatnonzero(document.per_word(_SAID.fullmatch, bool)).tolist()
    did = np.flatnonzero(document.per_word(_ASKED.fullmatch, bool)).tolist()
    return [index + 1 for index in said + [i for i in did if words[i - 1] in _QUESTION_NOUNS]]


@lru_cache(4096)
def _after_gap(inside: frozenset[str], gap: str, starts_sentence: bool) -> frozenset[str]:
    """The kinds of quotation that are open after `gap`."""
    opened = set(inside)
    for event in _EVENT.finditer(gap):
        mark = event[0][-1]
        kind = "'" if mark in "‘’'" else '"'
        if mark in "\n\r":
            opened = set() if starts_sentence else opened
        elif mark in "—–":
            opened.add("—")
        elif mark in "“‘" or (mark in "\"'" and kind not in opened and gap[-1] in "\"'“‘("):
            opened.add(kind)
        else:
            opened.discard(kind)
    return frozenset(opened)
