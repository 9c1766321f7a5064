"""Fit the syllable model to Google's pronunciation lexicon, and score it."""

import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse.linalg import lsqr

from shohoj.storage import save_weights
from shohoj.text import syllables
from shohoj.text.document import Ints
from shohoj.text.normalization import normalize
from shohoj.text.units import count_conjuncts, is_bangla
from shohoj.training.corpora import locate, read_text
from shohoj.training.figures import Table
from shohoj.training.ngram_design import counts_matrix

_PENALTY, _NGRAM_PENALTY = 0.3, 3.0
_ITERATIONS = 100


def read_lexicon(data: Path) -> dict[str, int]:
    """The syllables of each Bangla spelling, by its first pronunciation."""
    counts: dict[str, int] = {}
    for line in normalize(read_text(locate(data, "google-bn-lexicon/lexicon.tsv"))).splitlines():
        word, _, rest = line.partition("\t")
        if not word.startswith("#") and is_bangla(word):
            counts.setdefault(word, rest.split("\t")[0].count(".") + 1)
    return counts


def fit(counts: dict[str, int]) -> NDArray[np.float32]:
    """Two rows: the weights of the doubtful places' windows, and those of the n-grams."""
    places = syllables.find_places(list(counts))
    wanted = np.array(list(counts.values()))
    weights = np.stack((_fit_places(places, wanted), _fit_ngrams(places, wanted)))
    # Rounded weights compress to a fraction of the size.
    return np.asarray(np.round(weights * 128) / 128, np.float32)


def _fit_ngrams(places: syllables.Places, wanted: Ints) -> NDArray[Any]:
    ngrams = counts_matrix(places.ngram_owners, places.ngrams, (len(wanted), 2**syllables.BITS))
    doubtful = (wanted - places.certain).astype(np.float64)
    return np.asarray(lsqr(ngrams, doubtful, damp=_NGRAM_PENALTY**0.5, iter_lim=200)[0])


def _fit_places(places: syllables.Places, wanted: Ints) -> NDArray[Any]:
    """Only each word's total is known, so the places' probabilities are fitted to add up to it."""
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
    return np.asarray(found.x * scale)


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
    listed = _read_counts(data, "Pronunciation Dictionary/vocab_not_in_dict.csv")
    added = {word: count for word, count in listed if word not in lexicon}
    tests = (
        ("Syllables: held-out tenth of the Google lexicon", held_out, weights),
        ("Syllables: words that Chakraborty et al. added to it", added, None),
    )
    rows = [
        (name, len(words), np.mean(syllables.count_syllables([*words], used) == [*words.values()]))
        for name, words, used in tests
    ]
    conjuncts = _read_counts(data, "Consonant Conjunct Dataset/consonant_conjunct_dataset.txt")
    is_right = [count_conjuncts(word) == count for word, count in conjuncts]
    rows.append(("Conjuncts: their published counts", len(conjuncts), np.mean(is_right)))
    return [Table("Counting", ("Test", "Words", "Exact"), rows)]


def _read_counts(data: Path, name: str) -> list[tuple[str, int]]:
    path = locate(data, f"BengaliReadability/Other resources/{name}")
    rows = (line.strip().rpartition(",") for line in normalize(read_text(path)).splitlines())
    return [(word, int(count)) for word, _, count in rows if count.strip().isdigit()]
