"""The parts of a report that are about the whole text, from its tally."""

from collections.abc import Mapping
from dataclasses import dataclass

from shohoj.language.register import judge_register
from shohoj.language.results import Register
from shohoj.readability.formulas import SMOG_SENTENCES, score_formulas
from shohoj.readability.level import shipped_level_model
from shohoj.readability.readers import Reader
from shohoj.readability.results import Counts, Formula, Level
from shohoj.readability.tally import Tally
from shohoj.records import Record

# Each rating's lowest share of simple sentences.
RATINGS = ((90, "very easy"), (70, "easy"), (50, "moderate"), (25, "hard"), (0, "very hard"))

SHORT_TEXT_WORDS = 100
BLANK = "The text has no words, so it has no scores."
NO_BANGLA = "No Bangla found, so the text has no scores."
MOSTLY_NOT_BANGLA = "Most of the words are not Bangla, so the scores mean little."
SHORT_TEXT = f"The text is short (under {SHORT_TEXT_WORDS} words), so its level is a rough guess."
NO_SMOG = f"SMOG needs at least {SMOG_SENTENCES} sentences."
MANY_UNKNOWN = (
    "Many words are unknown (garbled, misspelt or in dialect), so the scores mean little."
)
UNPUNCTUATED = "The sentences are implausibly long: is the danda (।) missing?"

_UNKNOWN_SHARE, _FEWEST_UNKNOWN = 0.2, 5
_LONGEST_MEAN_SENTENCE = 60


@dataclass(frozen=True, slots=True)
class Summary(Record):
    counts: Counts
    formulas: Mapping[str, Formula]
    score: float | None
    rating: str | None
    level: Level
    register: Register  # without spans
    warnings: tuple[str, ...]


def summarize(tally: Tally, reader: Reader) -> Summary:
    counts = Counts(
        tally.words, tally.sentences, tally.characters, tally.syllables, tally.conjuncts
    )
    register = judge_register(
        (tally.narrated_sadhu, tally.narrated_cholito), (tally.spoken_sadhu, tally.spoken_cholito)
    )
    formulas = score_formulas(tally)
    if not (tally.bangla_words and tally.words and tally.sentences):
        level = Level(None, None, None, None, ())
        warning = NO_BANGLA if tally.words else BLANK
        return Summary(counts, formulas, None, None, level, register, (warning,))
    score = 100 * tally.simple_sentences / tally.sentences
    rating = next(word for lowest, word in RATINGS if score >= lowest)
    level = shipped_level_model().level(tally.level_sums, reader)
    return Summary(counts, formulas, score, rating, level, register, _warnings(tally))


def _warnings(tally: Tally) -> tuple[str, ...]:
    applies = {
        MOSTLY_NOT_BANGLA: 2 * tally.bangla_words < tally.words,
        MANY_UNKNOWN: tally.unknown_words
        > max(_UNKNOWN_SHARE * tally.bangla_words, _FEWEST_UNKNOWN),
        UNPUNCTUATED: tally.words > _LONGEST_MEAN_SENTENCE * tally.sentences,
        SHORT_TEXT: tally.words < SHORT_TEXT_WORDS,
        NO_SMOG: tally.sentences < SMOG_SENTENCES,
    }
    return tuple(warning for warning, is_true in applies.items() if is_true)
