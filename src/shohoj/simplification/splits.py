"""Where an over-long sentence can be cut in two with no word changed."""

from collections.abc import Iterator

import numpy as np

from shohoj.simplification.context import word_class
from shohoj.simplification.passage import Passage
from shohoj.simplification.results import Edit

_CONJUNCTIONS = frozenset({"এবং", "কিন্তু", "সুতরাং", "অতএব", "অথচ", "কারণ", "কেননা", "কাজেই", "ফলে"})
# Each opens a clause that another must close, perhaps beyond the cut.
_SUBORDINATORS = frozenset(
    """যদি যদিও যদিবা যখন যখনই যত যতই যতক্ষণ যতদিন যেমন যেন যে যেই যা যার যারা যাঁর যাঁরা যাদের যাকে
    যাতে যিনি যেখানে যেহেতু যেসব যেটা যেটি যেরকম যেভাবে যেদিন পাছে""".split()  # noqa: SIM905
)
_SHORTEST_PART = 5


def longest_comfortable_sentence(grade: float) -> int:
    return round(10 + 1.5 * grade)


def suggest_splits(passage: Passage, grade: float) -> Iterator[Edit]:
    """For each over-long statement, the safe cut nearest to its middle."""
    document = passage.document
    is_long = np.diff(document.bounds) > longest_comfortable_sentence(grade)
    for first in document.bounds[:-1][is_long].tolist():
        sentence = passage.sentence(first)
        if "?" in document.gaps[sentence.stop]:
            continue
        cuts = list(_safe_cuts(passage, sentence))
        if cuts:
            cut = min(cuts, key=lambda index: abs(2 * index - sentence.start - sentence.stop))
            yield _split_before(passage, cut)


def _safe_cuts(passage: Passage, sentence: range) -> Iterator[int]:
    words, gaps = passage.words, passage.document.gaps
    finite = [index for index in sentence if word_class(words[index]).startswith("V:")]
    is_open = False
    for index in sentence:
        pause = gaps[index].strip()
        if index > sentence.start and pause not in ("", ",", ";", "-"):
            return  # quotations, brackets and dashes reach across clauses
        is_open = (is_open and pause != ";") or words[index - 1] in _SUBORDINATORS
        if min(index - sentence.start, sentence.stop - index) < _SHORTEST_PART or is_open:
            continue
        verb = words[index - 2] if words[index - 1] == "না" else words[index - 1]
        joins_clauses = pause == ";" or words[index] in _CONJUNCTIONS
        # With no pause after it, করে may be a participle, which leaves its clause unfinished.
        is_unsure = not pause and word_class(words[index - 1]) == "V:present:third"
        ends_clause = word_class(verb).startswith("V:") and not is_unsure
        if joins_clauses and ends_clause and finite[-1] > index:
            yield index


def _split_before(passage: Passage, index: int) -> Edit:
    document = passage.document
    start, word = document.ends.item(index - 1), document.span(index)
    gap = document.text[start : word.start]
    if ";" in gap:
        return Edit(start, word.start, gap, gap, "split", ("।" + gap.lstrip(" ;").rjust(1),))
    original = gap + word.text
    cut = "।" + gap.lstrip(" ,").rjust(1) + word.text
    return Edit(start, word.end, original, original, "split", (cut,))
