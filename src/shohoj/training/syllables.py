"""Fit the syllable model to Google's pronunciation lexicon, and score it."""

import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from shohoj.storage import save_weights
from shohoj.text import syllables
from shohoj.text.normalization import normalize
from shohoj.text.units import is_bangla
from shohoj.training.corpora import locate, read_text
from shohoj.training.figures import Table

_PENALTY = 0.01
_ITERATIONS = 120


def read_lexicon(data: Path) -> dict[str, int]:
    """The syllables of each Bangla spelling, by its first pronunciation."""
    counts: dict[str, int] = {}
    for line in normalize(read_text(locate(data, "google-bn-lexicon/lexicon.tsv"))).splitlines():
        word, _, rest = line.partition("\t")
        if not word.startswith("#") and is_bangla(word):
            counts.setdefault(word, rest.split("\t")[0].count(".") + 1)
    return counts


def fit(counts: dict[str, int]) -> NDArray[np.float32]:
    """Only each word's total is known, so the places' probabilities are fitted to add up to it."""
    places = syllables.find_places(list(counts))
    wanted = np.array(list(counts.values()))
    size = 2**syllables.BITS
    # Frequent features take smaller steps, which makes the search converge much sooner.
    scale = (np.bincount(places.features.ravel(), minlength=size) + 10.0) ** -0.3

    def loss(scaled: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        weights = scaled * scale
        chances = syllables.spoken_chances(places, weights)
        errors = syllables.expected_syllables(places, chances) - wanted
        slopes = 2 * errors[places.owners] * chances * (1 - chances)
        gradient = 2 * _PENALTY * weights
        for row in places.features:
            gradient += np.bincount(row, slopes, size)
        return errors @ errors + _PENALTY * weights @ weights, gradient * scale

    options = {"maxiter": _ITERATIONS}
    found = minimize(loss, np.zeros(size), jac=True, method="L-BFGS-B", options=options)
    # Rounded weights compress to a fraction of the size.
    weights: NDArray[np.float32] = (np.round(found.x * scale * 32) / 32).astype(np.float32)
    return weights


def train(data: Path, output: Path) -> None:
    save_weights(
        output,
        syllables.KIND,
        syllables.VERSION,
        {"weights": fit(read_lexicon(data)).astype(np.float16)},
        command="shohoj train syllables --data CORPORA",
        corpora=["google-bn-lexicon"],
        seed=None,
    )


def evaluate(data: Path) -> list[Table]:
    lexicon = read_lexicon(data)
    held_out = {word: n for word, n in lexicon.items() if zlib.crc32(word.encode()) % 10 == 0}
    weights = fit({word: n for word, n in lexicon.items() if word not in held_out})
    folder = "BengaliReadability/Other resources/Pronunciation Dictionary"
    lines = normalize(read_text(locate(data, f"{folder}/vocab_not_in_dict.csv"))).splitlines()
    added = {
        word: int(count)
        for word, _, count in (line.strip().rpartition(",") for line in lines)
        if count.isdigit() and word not in lexicon
    }
    rows = [
        (
            name,
            len(words),
            np.mean(syllables.count_syllables(list(words), used) == [*words.values()]),
        )
        for name, words, used in (
            ("Held-out tenth of the Google lexicon", held_out, weights),
            ("Words that Chakraborty et al. added to it", added, None),
        )
    ]
    return [Table("Syllables", ("Test", "Words", "Exact"), rows)]
