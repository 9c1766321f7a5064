"""An analysis in words, in Bangla and English side by side."""

import re
from dataclasses import dataclass
from functools import cache
from html import escape

from shohoj.readability.readers import ADULT, nearest_class
from shohoj.readability.results import Ages, Reason
from shohoj.records import Record
from shohoj.text.tables import read_table

_BANGLA_DIGITS = str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")
_LAKH_COMMA = re.compile(r"(?<=\d)(?=(?:\d\d)*\d{3}(?:\.|$))")
_NUMBER = re.compile(r"[\d.,%]+")
_SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Phrase(Record):
    bn: str
    en: str

    @property
    def html(self) -> str:
        """Both languages; the style sheet shows one."""
        return (
            f'<span class="in-bn" lang="bn">{escape(self.bn)}</span>'
            f'<span class="in-en" lang="en">{escape(self.en)}</span>'
        )


@dataclass(frozen=True, slots=True)
class WordedReason(Record):
    message: Phrase
    words: tuple[str, ...]


def say(key: str, *values: Phrase | int) -> Phrase:
    template = _phrases()[key]
    parts = [value if isinstance(value, Phrase) else number(value) for value in values]
    return Phrase(
        template.bn.format(*(part.bn for part in parts)),
        template.en.format(*(part.en for part in parts)),
    )


def number(value: float | None, decimals: int = 0) -> Phrase:
    if value is None:
        return Phrase("–", "–")
    grouped = _LAKH_COMMA.sub(",", f"{value:z.{decimals}f}")
    return Phrase(grouped.translate(_BANGLA_DIGITS), f"{value:z,.{decimals}f}")


def class_name(grade: float) -> Phrase:
    return say(f"class-{min(nearest_class(grade), ADULT)}")


def age_range(ages: Ages | None) -> Phrase:
    if ages is None:
        return number(None)
    youngest, oldest = ages
    if oldest is None:
        return say("ages from", youngest)
    return say("age", youngest) if youngest == oldest else say("ages", youngest, oldest)


def word_reason(reason: Reason) -> WordedReason:
    """The library's message lists the words at fault; here they stand apart from it."""
    message = translate(reason.message) if reason.kind == "long" else say(f"reason {reason.kind}")
    return WordedReason(message, tuple(dict.fromkeys(span.text for span in reason.spans)))


def translate(message: str) -> Phrase:
    """A message of the library in both languages, or in English twice if no table has it."""
    # A message may begin with a file's name, whose case matters.
    english = message if "." in message.partition(" ")[0] else message[:1].upper() + message[1:]
    for pattern, bangla, reworded in _messages():
        if match := pattern.fullmatch(message):
            values = {name: _slot(value) for name, value in match.groupdict().items()}
            return Phrase(bangla.format(**values), reworded or english)
    return Phrase(english, english)


def _slot(value: str) -> str:
    if _NUMBER.fullmatch(value):
        return value.translate(_BANGLA_DIGITS)
    owners = _phrases().get(f"of {value}")
    return owners.bn if owners else value


@cache
def _phrases() -> dict[str, Phrase]:
    return {key: Phrase(bn, en) for key, en, bn in read_table("wording/phrases.tsv")}


@cache
def _messages() -> list[tuple[re.Pattern[str], str, str]]:
    def pattern(message: str) -> re.Pattern[str]:
        pieces = _SLOT.split(message)
        pieces[::2] = map(re.escape, pieces[::2])
        pieces[1::2] = (f"(?P<{name}>.*?)" for name in pieces[1::2])
        return re.compile("".join(pieces), re.DOTALL)

    rows = read_table("wording/messages.tsv")
    return [(pattern(message), bangla, english) for message, bangla, english in rows]
