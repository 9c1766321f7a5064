"""Which gaps between words end a sentence."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shohoj.text.tables import read_table
from shohoj.text.words import BULLET

_LINE_BREAK = re.compile("\r\n|[\n\r\x0b\x0c\x85\u2028]")
_TERMINATOR = re.compile("[।॥৷|?!？！]")
_CLOSED_QUOTATION = re.compile("[।৷|?!.][ ]?[\"'”’»)]")
_BRACKETED_MARK = re.compile(r"\([?!]{1,3}\)")
_FULL_STOP = re.compile(r"(?<!\.)\.(?![.,;])")
_SECTION_NUMBER = re.compile(r"\d{1,2}|\d+(?:\.\d+)+")
_INITIAL = re.compile(r"[ক-হ]|[A-Za-z](?:\.[A-Za-z])*")
_OPENERS = "“‘«([{¿৳$#@"
_LINE_MARKERS = (BULLET, "#", "●", "▪", "■", "◦", "‣", "⦁", "➢", "✓")
_QUOTATIVES = frozenset(
    {"বলে", "বলেই", "ব'লে", "ব’লে", "বলিয়া", "বলিয়াই", "বলতে", "বলতেই", "বলিতে", "বলাতে", "শুনে"}
)
_NARROWEST_WRAP, _WIDEST_WRAP = 16, 200
# Lines set in a proportional font differ this much in length.
_FULL_LINE = 0.75


class Ending(IntEnum):
    NO = 0
    YES = 1
    UNLESS_QUOTED = 2
    UNLESS_ABBREVIATED = 3
    UNLESS_WRAPPED = 4


class Gap(NamedTuple):
    ending: Ending
    breaks_line: bool
    closing: int  # leading characters that belong to the sentence before
    opening: int  # trailing characters that belong to the sentence after


def classify_gap(gap: str) -> Gap:
    lines = _LINE_BREAK.split(gap)
    body = gap.rstrip(_OPENERS + "\"'")
    if not body[-1:].isspace():
        body = gap.rstrip(_OPENERS)
    closing = len(body[: len(lines[0])].rstrip())
    return Gap(_ending(gap, lines), len(lines) > 1, closing, len(gap) - len(body))


def _ending(gap: str, lines: list[str]) -> Ending:
    if len(lines) > 2 or "\u2029" in gap:
        return Ending.YES
    if len(lines) == 2 and lines[1].lstrip().startswith(_LINE_MARKERS):
        return Ending.YES
    if _CLOSED_QUOTATION.search(gap) and ".." not in gap:
        if not _BRACKETED_MARK.search(gap) and "," not in gap and ".)" not in gap:
            return Ending.UNLESS_QUOTED
        gap = _CLOSED_QUOTATION.sub("", gap)
    if _TERMINATOR.search(gap):
        return Ending.YES
    if _FULL_STOP.search(gap):
        return Ending.UNLESS_ABBREVIATED
    if len(lines) == 2 and not lines[0].rstrip().endswith((",", ";")):
        return Ending.UNLESS_WRAPPED
    return Ending.NO


def find_endings(
    forms: Sequence[str],
    word_ids: NDArray[np.int64],
    lengths: NDArray[np.int64],
    endings: NDArray[np.int64],
    breaks_line: NDArray[np.bool_],
) -> NDArray[np.bool_]:
    """For each word, whether a sentence ends after it, given the class of the gap that follows."""
    ends: NDArray[np.bool_] = endings == Ending.YES
    ends[-1] = True
    inner = endings[:-1]
    for index in np.flatnonzero(inner == Ending.UNLESS_QUOTED).tolist():
        ends[index] = forms[word_ids[index + 1]] not in _QUOTATIVES
    undecided = inner == Ending.UNLESS_WRAPPED
    for index in np.flatnonzero(inner == Ending.UNLESS_ABBREVIATED).tolist():
        ends[index] = not _is_abbreviation(forms[word_ids[index]])
        undecided[index] = breaks_line[index] and not ends[index]
    if undecided.any():
        ends[:-1] |= undecided & _ends_short_line(lengths, breaks_line)[:-1]
    return ends


def _ends_short_line(
    lengths: NDArray[np.int64], breaks_line: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """Line ends that wrapping can't explain, since the next word would have fitted."""
    last_words = np.flatnonzero(breaks_line[:-1])
    totals = np.cumsum(lengths + 1)
    lines = np.diff(totals[last_words], prepend=0, append=totals[-1])
    before = np.concatenate(([0], lines[:-2]))
    width = np.maximum.reduce([before, lines[:-1], lines[1:]])
    is_full = lines[:-1] + lengths[last_words + 1] >= _FULL_LINE * width
    short = np.zeros_like(breaks_line)
    short[last_words] = ~(is_full & (width >= _NARROWEST_WRAP) & (width <= _WIDEST_WRAP))
    return short


def _is_abbreviation(word: str) -> bool:
    return bool(
        word.lower() in _abbreviations()
        or _INITIAL.fullmatch(word)
        or _SECTION_NUMBER.fullmatch(word)
    )


@cache
def _abbreviations() -> frozenset[str]:
    return frozenset(word for _, words in read_table("abbreviations.tsv") for word in words.split())
