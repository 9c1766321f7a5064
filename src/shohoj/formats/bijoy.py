"""Bijoy to Unicode. Bijoy fonts draw Bangla glyphs for Latin codes, typed in the order seen."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from shohoj.text.normalization import ZWJ, normalize
from shohoj.text.tables import read_table

# The OMJ fonts are the same faces in Unicode.
_FONT = re.compile(r"(?<!o)mj(?:\b|_|bold|italic|regular)|sutonny(?!\s?(?:omj|uni))", re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]+")
_TOKEN = re.compile(r"\S+")
_ADDRESS = re.compile(
    r"(https?://[!-{]+|www\.[a-z0-9][!-{]+|(?<![\w.-])[a-z0-9][\w.-]*+@[a-z0-9-]+\.[a-z.]+|```+)"
)
_LETTER_CODE = "[^\\s!-%'-@\\[-\\]{-}Ñ-Õ]"
_LEADING_LETTERS = re.compile(f"{_LETTER_CODE}*")
_COMMON_IN_BIJOY = re.compile("[vw`~†‡ˆ‰„Šš›œ¡-ÿ]|(?<=[a-z])[A-Z|]")
_COMMON_IN_ENGLISH = re.compile("[adhloprstu]")
_LATIN_LETTER = re.compile("[A-Za-z]")
_BANGLA = re.compile("[\u0981-\u09e3]")

_WITHOUT_BANGLA = re.compile("\n[^\n\u0981-\u09e3]{20,}+(?![^\n])")
_SURE = 8

_REPH = "©"
_CONSONANT = "[ক-হ]\u09bc?"
_SYLLABLE = re.compile(
    f"(?P<before>[িেৈ]*+)(?P<early>{_REPH}?)(?P<cluster>{_CONSONANT}(?:্{_CONSONANT})*+)"
    f"(?P<after>(?:[াীুূৃৗঁ{_REPH}]|্[যর])*+)|[িেৈ]++"
)
_PHALA = re.compile("্[যর]")
_HASANTAS = re.compile("্{2,}")
# Glyphs without width look the same when typed twice, or after the next syllable's first stroke.
_TYPED_TWICE = re.compile("(্[লর])\\1+")
_TYPED_LATE = re.compile("([িেৈ])([ুূৃঁ])")
_LONGEST_CACHED = 60


class _Codes(NamedTuple):
    plain: dict[int, str]
    in_context: re.Pattern[str]  # one group for each of `meanings`
    meanings: list[str]


def to_unicode(text: str) -> str:
    """Convert `text`, but for addresses and for lines that are mostly Unicode Bangla already."""
    return _LINE.sub(_convert_line, text)


def convert_runs(runs: Sequence[tuple[str, bool]]) -> list[str]:
    """Convert the runs marked true. A word that straddles runs moves to the first of them."""
    converted: list[str] = []
    for is_bijoy, group in groupby(runs, key=lambda run: run[1]):
        texts = [text for text, _ in group]
        converted += map(_convert, _rejoin_words(texts)) if is_bijoy else texts
    return converted


def is_bijoy_font(name: str) -> bool:
    return _FONT.search(name) is not None


def bijoy_evidence(text: str) -> int:
    """Above zero if the Latin letters of `text` look like Bijoy, below if like English."""
    return _COMMON_IN_BIJOY.subn("", text)[1] - _COMMON_IN_ENGLISH.subn("", text)[1]


def has_bijoy_lines(text: str) -> bool:
    """Whether a text with some Unicode Bangla also has whole lines that look like Bijoy."""
    lines = _WITHOUT_BANGLA.finditer("\n" + text) if _BANGLA.search(text) else ()
    return any(bijoy_evidence(line[0]) >= _SURE for line in lines)


def _convert_line(match: re.Match[str]) -> str:
    line = match[0]
    if _BANGLA.search(line) and _BANGLA.subn("", line)[1] > _LATIN_LETTER.subn("", line)[1]:
        return line
    return _convert(line)


def _rejoin_words(texts: Iterable[str]) -> list[str]:
    runs: list[list[str]] = []
    open_word: list[str] | None = None
    for text in texts:
        cut = 0
        if open_word is not None and (head := _LEADING_LETTERS.match(text)):
            open_word.append(head[0])
            cut = head.end()
        runs.append([text[cut:]])
        if cut < len(text):
            open_word = runs[-1] if _LEADING_LETTERS.fullmatch(text[-1]) else None
    return ["".join(run) for run in runs]


def _convert(text: str) -> str:
    return _TOKEN.sub(_convert_token, text)


def _convert_token(match: re.Match[str]) -> str:
    token = match[0]
    return _spell_cached(token) if len(token) <= _LONGEST_CACHED else _spell(token)


def _spell(token: str) -> str:
    parts = _ADDRESS.split(token)
    parts[::2] = map(_spell_codes, parts[::2])
    return "".join(parts) or token


_spell_cached = lru_cache(maxsize=1 << 16)(_spell)


def _spell_codes(word: str) -> str:
    codes = _codes()
    word = codes.in_context.sub(lambda code: codes.meanings[(code.lastindex or 0) - 1], word)
    # A half letter brings a hasanta, and so does the letter under it.
    word = _HASANTAS.sub("্", word.translate(codes.plain))
    word = _TYPED_LATE.sub(r"\2\1", _TYPED_TWICE.sub(r"\1", word))
    return normalize(_SYLLABLE.sub(_in_spoken_order, word).replace(_REPH, "র্"))


def _in_spoken_order(syllable: re.Match[str]) -> str:
    if not syllable["cluster"]:
        return syllable[0]
    after = syllable["after"]
    reph = "র্" if syllable["early"] or _REPH in after else ""
    cluster = syllable["cluster"] + "".join(_PHALA.findall(after))
    if cluster.startswith("র্য") and not reph:
        cluster = f"র{ZWJ}{cluster[1:]}"
    signs = _PHALA.sub("", after).replace(_REPH, "").replace("ঁ", "")
    return reph + cluster + syllable["before"] + signs + ("ঁ" if "ঁ" in after else "")


@cache
def _codes() -> _Codes:
    plain, patterns, meanings = {}, [], []
    for code, meaning, after, before in read_table("bijoy.tsv"):
        code = chr(int(code[2:], 16)) if code.startswith("U+") else code
        if after or before:
            patterns.append(f"({code}(?<={after}.)(?={before}))")
            meanings.append(meaning)
        else:
            plain[ord(code)] = meaning
    # Kept as a mark until its syllable is put in order, since it is typed last and spoken first.
    plain[ord(_REPH)] = _REPH
    return _Codes(plain, re.compile("|".join(patterns)), meanings)
