"""A long text analysed block by block, so that an edit costs only its own paragraph.

The server keeps nothing: the page adds up the blocks' tallies and asks for their summary.
"""

from collections.abc import Sequence

from shohoj.language.results import RegisterName
from shohoj.readability.analysis import Analysis
from shohoj.readability.difficulty import DEFAULT_MODEL, shipped_model
from shohoj.readability.readers import Reader
from shohoj.readability.results import Sentence
from shohoj.readability.summary import summarize
from shohoj.readability.tally import Tally
from shohoj.text.document import segment
from shohoj.web.panel import headline, panel
from shohoj.web.wording import word_reason


def analyze_blocks(texts: Sequence[str], reader: Reader) -> list[dict[str, object]]:
    model = shipped_model(DEFAULT_MODEL)
    return [_block(Analysis(segment(text), reader, model)) for text in texts]


def summarize_blocks(numbers: Sequence[int], reader: Reader) -> dict[str, object]:
    *sums, hard_words = numbers
    tally = Tally.from_list(sums)
    summary = summarize(tally, reader)
    stray: RegisterName = "cholito" if summary.register.dominant == "sadhu" else "sadhu"
    strays = tally.narrated_cholito if stray == "cholito" else tally.narrated_sadhu
    return {
        "panel": panel(summary, reader.grade, hard_words=hard_words, strays=strays),
        "headline": headline(summary),
        "stray_register": stray,
    }


def _block(analysis: Analysis) -> dict[str, object]:
    return {
        "sentences": [_sentence(sentence) for sentence in analysis.sentences],
        "hard_words": analysis.hard_words,
        # Which register is the stray one depends on the whole text.
        "markers": analysis.registers.spans("sadhu") + analysis.registers.spans("cholito"),
        "tally": [*analysis.tally.to_list(), len(analysis.hard_words)],
    }


def _sentence(sentence: Sentence) -> dict[str, object]:
    return {
        "start": sentence.start,
        "end": sentence.end,
        "difficulty": sentence.difficulty,
        "label": sentence.label,
        "reasons": [word_reason(reason) for reason in sentence.reasons],
    }
