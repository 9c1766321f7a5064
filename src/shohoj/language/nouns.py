"""Noun endings: taking them off one stem and putting them on another."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from shohoj.text.tables import read_table

Case = Literal["", "genitive", "locative", "objective"]

_CASES: tuple[Case, ...] = ("", "genitive", "locative", "objective")
_CLASSIFIERS = ("টি", "টা", "গুলি", "গুলো", "খানি", "খানা", "টুকু")
_PEOPLE = "রা"
_LONGEST_ENDING = 10
_GENITIVE = re.compile("[া-ৌএও]ঁ?র[ইও]?$|^কারো$")
_VOWEL_SIGN = re.compile("[া-ৌ]ঁ?$")
# These take an ending as a syllable of its own: মায়ের, ভাইয়ের, বউয়ের.
_GLIDES = re.compile("(?:^| )[ক-হ]়?[াি]ঁ?$|[অ-ঔ]$|^বৌ$")


class Inflection(NamedTuple):
    marker: str = ""  # a classifier such as টি or গুলো, or the plural রা
    case: Case = ""
    emphatic: str = ""


COMMON_INFLECTIONS = tuple(
    Inflection(*parts) for parts in product(("", _PEOPLE, "টি", "টা"), _CASES, ("", "ই", "ও"))
)


def inflect(noun: str, inflection: Inflection) -> str:
    marker, case, emphatic = inflection
    if marker == _PEOPLE:
        return (noun + "দের" if case else _with_e(noun, "রা")) + emphatic
    noun += marker
    if case == "genitive":
        noun = _with_e(noun, "র")
    elif case == "locative":
        noun = _locative(noun)
    elif case == "objective":
        noun += "কে"
    return noun + emphatic


def _with_e(noun: str, ending: str) -> str:
    if _GLIDES.search(noun):
        return noun + "য়ে" + ending
    if _ends_in_vowel(noun):
        return noun + ending
    return re.sub("ৎ$", "ত", re.sub("ং$", "ঙ", noun.rstrip("্ঃ"))) + "ে" + ending


def _locative(noun: str) -> str:
    if _GLIDES.search(noun) or not _ends_in_vowel(noun):
        return _with_e(noun, "")
    return noun + ("য়" if noun.endswith(("া", "াঁ", "লো")) and not noun.endswith("গুলো") else "তে")


def _ends_in_vowel(noun: str) -> bool:
    return _VOWEL_SIGN.search(noun) is not None or noun.rpartition(" ")[2] in _spoken_final_o()


@cache
def _spoken_final_o() -> frozenset[str]:
    return frozenset(word for (words,) in read_table("final_vowel.tsv") for word in words.split())


def is_genitive(word: str) -> bool:
    return _GENITIVE.search(word) is not None


def noun_readings(word: str) -> Iterator[tuple[str, Inflection]]:
    """Every way to read `word` as a stem and an inflection, the longest stem first."""
    yield word, Inflection()
    endings = _endings()
    for cut in range(len(word) - 1, max(len(word) - _LONGEST_ENDING, 1), -1):
        for inflection, needs_vowel in endings.get(word[cut:], ()):
            stem = word[:cut]
            if word[cut:] in ("য়", "য়ই", "য়ও") and not stem.endswith(("া", "ো")):
                continue  # পক্ষীয় is an adjective
            if needs_vowel is None or needs_vowel == _ends_in_vowel(stem):
                yield stem, inflection
                if word[cut] == "ে" and stem[-1] == "ত":
                    yield stem[:-1] + "ৎ", inflection


def stems(word: str) -> list[str]:
    """`word` and each stem that it could be a form of, the longest first."""
    return list(dict.fromkeys(stem for stem, _ in noun_readings(word)))


@cache
def _endings() -> dict[str, list[tuple[Inflection, bool | None]]]:
    """Each ending's inflections, and whether its stem must end in a vowel (None: either)."""
    bare: list[tuple[str, str, Case, bool | None]] = [
        ("", "", "", None),
        ("কে", "", "objective", None),
        ("র", "", "genitive", True),
        ("ের", "", "genitive", False),
        ("য়ের", "", "genitive", None),
        ("ে", "", "locative", False),
        ("েতে", "", "locative", False),
        ("তে", "", "locative", True),
        ("য়", "", "locative", True),
        ("য়ে", "", "locative", None),
        ("রা", _PEOPLE, "", None),
        ("েরা", _PEOPLE, "", False),
        ("য়েরা", _PEOPLE, "", None),
        ("দের", _PEOPLE, "genitive", None),
        ("দেরকে", _PEOPLE, "objective", None),
    ]
    for marker, case in product(_CLASSIFIERS, _CASES):
        bare.append((inflect("ঘর", Inflection(marker, case))[2:], marker, case, None))
    bare += [(marker + "তে", marker, "locative", None) for marker in ("টা", "খানা")]
    endings: dict[str, list[tuple[Inflection, bool | None]]] = {}
    for (ending, marker, case, vowel), emphatic in product(bare, ("", "ই", "ও")):
        endings.setdefault(ending + emphatic, []).append(
            (Inflection(marker, case, emphatic), vowel)
        )
    return endings
