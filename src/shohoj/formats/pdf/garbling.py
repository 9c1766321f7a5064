"""Whether extracted Bangla is what the page shows. Fonts often map glyphs to wrong letters."""

import re
from collections import Counter
from enum import Enum

from shohoj.language.vocabulary import Kind, shipped_vocabulary
from shohoj.text.normalization import normalize
from shohoj.text.units import count_visual_units

# What an unmapped glyph turns into: accented Latin, Greek, Cyrillic, private or missing characters.
_STRAY = "\x80-\x9f\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02af\u0370-\u052f\ue000-\uf8ff\ufffd"
_TOKEN = re.compile(f"[\u0981-\u09e3\u200c\u200d{_STRAY}]+")
_SIGN = "[\u09be-\u09cc\u09d7]"
_IMPOSSIBLE = re.compile(
    f"[{_STRAY}]|^[\u0981\u0982\u09bc-\u09d7]|[\u09be-\u09cd\u0982অ-ঔ]{_SIGN}|{_SIGN}\u09cd"
)
_DOUBLED_SIGN = re.compile(f"({_SIGN})\\1")
_BANGLA_OR_MISSING = re.compile("[\u0981-\u09e3\ufffd]")

# Shares of the words, each well above what clean books and textbooks reach.
_IMPOSSIBLE_IF_FLAWED, _IMPOSSIBLE_IF_GARBLED = 0.01, 0.05
_UNKNOWN_IF_FLAWED, _UNKNOWN_IF_GARBLED = 0.15, 0.4
_FRAGMENTS_IF_FLAWED, _FRAGMENTS_IF_GARBLED = 0.2, 0.35
_CHANCE = 3  # so many odd words prove nothing in a short text, unless they are impossible


class Quality(Enum):
    CLEAN = 0
    FLAWED = 1
    GARBLED = 2


def judge(text: str) -> Quality:
    impossible, unknown, fragments = suspect_shares(text)
    if (
        impossible >= _IMPOSSIBLE_IF_GARBLED
        or unknown >= _UNKNOWN_IF_GARBLED
        or fragments >= _FRAGMENTS_IF_GARBLED
    ):
        return Quality.GARBLED
    if (
        impossible >= _IMPOSSIBLE_IF_FLAWED
        or unknown >= _UNKNOWN_IF_FLAWED
        or fragments >= _FRAGMENTS_IF_FLAWED
    ):
        return Quality.FLAWED
    return Quality.CLEAN


def suspect_shares(text: str) -> tuple[float, float, float]:
    """The shares of words that cannot be spelled so, that are unknown, and that are one letter."""
    tokens = Counter(_TOKEN.findall(text))
    counts = {token: count for token, count in tokens.items() if _BANGLA_OR_MISSING.search(token)}
    forms = [normalize(token) for token in counts]
    kinds = shipped_vocabulary().look_up(forms).kinds.tolist()
    impossible = unknown = fragments = 0
    for (token, count), form, kind in zip(counts.items(), forms, kinds, strict=True):
        # Normalising mends a doubled sign, which here is a lost letter.
        impossible += count * bool(_IMPOSSIBLE.search(form) or _DOUBLED_SIGN.search(token))
        unknown += count * (kind == Kind.UNKNOWN)
        fragments += count * (count_visual_units(form) == 1)
    total = max(sum(counts.values()), 1)
    return impossible / total, (unknown - _CHANCE) / total, (fragments - _CHANCE) / total
