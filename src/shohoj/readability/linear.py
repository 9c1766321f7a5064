"""The shipped sentence models: linear in n-grams, length, conjuncts and word frequency."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shohoj.errors import ShohojError
from shohoj.readability.ngrams import weigh_sentences
from shohoj.readability.wording import Floats, Wording, literal_wording, read_wording
from shohoj.storage import load_weights, save_weights
from shohoj.text.document import Document

KIND, VERSION = "sentence model", 1

GRADED_MEASURES = (
    *("log words", "words past 12", "any old form", "old forms"),
    *("characters", "conjuncts", "long words", "rarity", "past 2", "past 4", "past 6", "past 8"),
)
_USUAL_WORDS = 10
_TYPICAL_CHARACTERS, _TYPICAL_RARITY = 4.0, 1.0


@dataclass(frozen=True, eq=False)
class LinearModel:
    name: str
    is_literal: bool  # reads the words as written, as the paper's task demands
    sizes: Sequence[int]  # of the n-grams of letters
    ngram_weights: NDArray[np.int16]
    ngram_scale: float
    measure_weights: Floats
    bias: float

    def difficulty(self, document: Document) -> Floats:
        return self.judge((literal_wording if self.is_literal else read_wording)(document))

    def judge(self, wording: Wording) -> Floats:
        return 0.5 + 0.5 * np.tanh(self.log_odds(wording) / 2)

    def log_odds(self, wording: Wording) -> Floats:
        ngrams = weigh_sentences(wording, self.sizes, self.ngram_weights)
        odds = self.bias + self.ngram_scale * ngrams * ngram_share(wording)
        # Term by term: a matrix product rounds differently for texts of different sizes.
        for weight, measure in zip(self.measure_weights, sentence_measures(wording), strict=True):
            odds += weight * measure
        return odds

    def save(self, path: Path, **about: object) -> None:
        arrays = {name: getattr(self, name) for name in ("ngram_weights", "measure_weights")}
        settings = {name: getattr(self, name) for name in ("is_literal", "ngram_scale", "bias")}
        save_weights(path, KIND, VERSION, arrays, sizes=list(self.sizes), **settings, **about)

    @classmethod
    def load(cls, path: Path, name: str) -> "LinearModel":
        arrays, header = load_weights(path, KIND, VERSION)
        try:
            return cls(
                name,
                header["is_literal"],
                header["sizes"],
                arrays["ngram_weights"],
                header["ngram_scale"],
                arrays["measure_weights"],
                header["bias"],
            )
        except KeyError as error:
            raise ShohojError(f"the model in {path} is damaged") from error


def ngram_share(wording: Wording) -> Floats:
    """What a sentence's sum of n-gram weights is multiplied by, so that length doesn't swamp it."""
    measures = wording.measures
    if not wording.blanks_names:
        return 1 / np.sqrt(measures.characters / 5 + 1)
    # Past a usual length, more easy words are no more evidence of ease.
    share: Floats = np.sqrt(np.minimum(measures.words, _USUAL_WORDS) + 1) / (measures.words + 1)
    return share


def sentence_measures(wording: Wording) -> list[Floats]:
    sums = wording.measures
    root = np.sqrt(sums.words + 1)
    length = sums.words / sums.stretches
    shared = [
        np.log(np.maximum(length, 1)),
        np.sqrt(np.maximum(length - 12, 0)),
        np.minimum(sums.old_forms, 1),
        np.sqrt(sums.old_forms),
        # A blank word counts as a typical one.
        (sums.characters - _TYPICAL_CHARACTERS * sums.scored) / root,
        sums.conjuncts / root,
        sums.long_words / root,
        (sums.rarity - _TYPICAL_RARITY * sums.scored) / root,
    ]
    if not wording.blanks_names:
        # The word grades were counted on books that hold the paper's test sentences.
        return shared
    return shared + [past / root for past in (sums.past_2, sums.past_4, sums.past_6, sums.past_8)]
