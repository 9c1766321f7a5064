"""One spelling for all the ways to type the same-looking Bangla: NFC, without stray joiners."""

import re
import unicodedata

import numpy as np
import regex
from numpy.typing import NDArray

NUKTA = "\u09bc"
HASANTA = "\u09cd"
ZWJ = "\u200d"

# A joiner means something in two places: after ত্ (the old ৎ), and in র‍্য (not the reph of র্য).
_INVISIBLE = re.compile(
    "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
    "(?<!ত\u09cd\u200d)(?!(?<=র[\u200c\u200d])\u09cdয)"
)
# NFC is quadratic in a run of marks, and no real letter carries this many.
_EXCESS_MARKS = regex.compile(r"(\p{M}{12})\p{M}+")
_MISPLACED_NUKTA = re.compile("([বডঢয])([\u0981\u09be-\u09cc\u09d7]{1,3})\u09bc")
_MISPLACED_CANDRABINDU = re.compile("\u0981([\u09be-\u09cc\u09d7]+)")
_REPEATED_SIGN = re.compile("([\u0981\u09bc\u09be-\u09cd])\\1+")
_LOOK_ALIKES = (
    ("\u09be\u09c7", "\u09cb"),
    ("\u09d7\u09c7", "\u09cc"),
    ("অ\u09be", "আ"),
    ("ব\u09bc", "র"),
    ("\u09f0", "র"),
    ("ত\u09cd\u200d", "ৎ"),
    ("র\u200c", "র\u200d"),
)
_PRECOMPOSED = (("ড\u09bc", "\u09dc"), ("ঢ\u09bc", "\u09dd"), ("য\u09bc", "\u09df"))


def normalize(text: str) -> str:
    """The normal form of `text`. For offsets into the original, use `segment`."""
    text = _EXCESS_MARKS.sub(r"\1", _INVISIBLE.sub("", text))
    text = _MISPLACED_NUKTA.sub("\\1\u09bc\\2", text)
    text = _MISPLACED_CANDRABINDU.sub("\\1\u0981", text)
    text = _REPEATED_SIGN.sub(r"\1", text)
    for typed, standard in _LOOK_ALIKES:
        text = text.replace(typed, standard)
    return unicodedata.normalize("NFC", text)


def strip_invisible(text: str) -> tuple[str, NDArray[np.int64]]:
    """`text` without invisible characters, and where in the result each one stood."""
    pieces = _INVISIBLE.split(text)
    return "".join(pieces), np.cumsum([len(piece) for piece in pieces[:-1]], dtype=np.int64)


def is_precomposed(text: str) -> bool:
    """Whether `text` mostly writes ড় ঢ় য় as single code points, as many keyboards do."""
    return sum(text.count(letter) for _, letter in _PRECOMPOSED) > text.count(NUKTA)


def precompose(text: str) -> str:
    for pair, letter in _PRECOMPOSED:
        text = text.replace(pair, letter)
    return text
