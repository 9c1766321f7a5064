"""Cholito turned back into sadhu: free training pairs whose right answer is real text."""

from shohoj.language.register import archaic_form
from shohoj.language.verbs import cholito_readings, sadhu_form
from shohoj.simplification.context import log_odds
from shohoj.simplification.passage import Passage
from shohoj.simplification.results import Edit, apply_edits
from shohoj.text.document import segment

_FUNCTION_WORDS = {"তা": "তাহা", "এটা": "ইহা", "তারা": "তাহারা", "হতে": "হইতে", "বের": "বাহির"}
_FUNCTION_WORDS |= {"বাইরে": "বাহিরে", "চেয়ে": "চাহিয়া", "দেব": "দিব", "দেবে": "দিবে"}


def archaize(text: str) -> tuple[str, list[Edit]]:
    """A sadhu version of `text`, and the edits that turn it back into `text`."""
    passage = Passage(segment(text))
    forward, back, shift = [], [], 0
    for index in range(passage.document.word_count):
        if sadhu := _sadhu(passage, index):
            span = passage.document.span(index)
            start = span.start + shift
            forward.append(Edit(span.start, span.end, span.text, sadhu, "register"))
            back.append(Edit(start, start + len(sadhu), sadhu, span.text, "register"))
            shift += len(sadhu) - len(span.text)
    return apply_edits(text, forward), back


def _sadhu(passage: Passage, index: int) -> str | None:
    word = passage.document.words[index]
    if word == "নয়" and not passage.after(index):
        return "নহে"
    if sadhu := _FUNCTION_WORDS.get(word) or archaic_form(word):
        return sadhu
    for reading in cholito_readings(word):
        verb, tense = reading.verb, reading.cell.tense
        if tense == "participle" or (tense == "present" and word == verb.third):
            # করে is both; only the participle has a sadhu form of its own.
            is_finite = log_odds("finite", passage, index, verb.lemma) > 0
            if is_finite == (tense == "present") and sadhu_form(reading) != word:
                return sadhu_form(reading)
    return None
