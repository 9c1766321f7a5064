"""What can be counted in one normalised word: characters, visual units and conjuncts."""

import re

from shohoj.text.normalization import NUKTA, ZWJ

_CONSONANT = "[ক-হ]\u09bc?"
_BANGLA_LETTER = re.compile("[অ-হৎ]")
# ৎ is a ত that has lost its vowel, so it joins the next consonant, unless it sits under a reph.
_CONJUNCT = re.compile(
    f"র্ৎ|(?!^[ক-হ]্যা)(?:ৎ{_CONSONANT}(?:্{_CONSONANT})*|{_CONSONANT}(?:্{_CONSONANT})+)"
)
_VISUAL_UNIT = re.compile(f"{_CONSONANT}(?:{ZWJ}?্(?:{_CONSONANT}|ৎ))*|[^\\W_]")


def is_bangla(word: str) -> bool:
    return _BANGLA_LETTER.search(word) is not None


def count_characters(word: str) -> int:
    """Code points, with ড় ঢ় য় as one each."""
    return len(word) - word.count(NUKTA) - word.count(ZWJ)


def count_visual_units(word: str) -> int:
    """Letters as the eye sees them: a vowel, or a consonant or cluster with its signs."""
    return len(_VISUAL_UNIT.findall(word))


def count_conjuncts(word: str) -> int:
    """Consonant clusters (যুক্তাক্ষর). The ্যা of ব্যাগ spells a vowel and is none."""
    return len(_CONJUNCT.findall(word))
