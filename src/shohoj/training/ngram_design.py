"""The n-grams of sentences as a sparse matrix, and logistic regression over them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import Bounds, minimize
from scipy.special import expit

from shohoj.readability.linear import LinearModel, ngram_share, sentence_measures
from shohoj.readability.ngrams import form_ngrams, word_pairs
from shohoj.readability.wording import Floats, Wording
from shohoj.text.document import Document, segment

# Weights are stored as whole numbers up to this, which compress well and add up exactly.
_STEPS = 1000


def as_document(sentences: Iterable[str]) -> Document:
    """One sentence for each string, whatever punctuation it holds."""
    document = segment("\n\n".join(sentences := list(sentences)))
    starts = np.cumsum([0, *(len(sentence) + 2 for sentence in sentences)])
    bounds = np.searchsorted(document.starts, starts)
    return replace(
        document, bounds=bounds, sentence_starts=starts[:-1], sentence_ends=starts[1:] - 2
    )


def counts_matrix(rows: NDArray[Any], columns: NDArray[Any], shape: tuple[int, int]) -> Any:
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)


def form_matrix(forms: Sequence[str], sizes: Sequence[int], bits: int) -> Any:
    rows, columns = map(np.concatenate, zip(*form_ngrams(forms, sizes, bits), strict=True))
    return counts_matrix(rows, columns, (len(forms), 2**bits))


def sentence_matrix(wording: Wording) -> Any:
    """How often each sentence holds each scored form."""
    scored = wording.is_scored[wording.word_ids]
    shape = (wording.sentence_count, len(wording.forms))
    return counts_matrix(wording.sentence_ids[scored], wording.word_ids[scored], shape)


@dataclass(frozen=True)
class Design:
    """The n-grams are `words @ forms + pairs`, kept apart because that is ten times smaller."""

    words: Any
    forms: Any
    pairs: Any
    measures: Floats
    sizes: Sequence[int]
    is_literal: bool

    @classmethod
    def of(cls, wordings: Sequence[Wording], sizes: Sequence[int], bits: int) -> "Design":
        share = sparse.diags_array(np.concatenate([ngram_share(wording) for wording in wordings]))
        pairs = [counts_matrix(*word_pairs(w, bits), (w.sentence_count, 2**bits)) for w in wordings]
        return cls(
            share @ sparse.block_diag([sentence_matrix(w) for w in wordings], format="csr"),
            sparse.vstack([form_matrix(wording.forms, sizes, bits) for wording in wordings]),
            share @ sparse.vstack(pairs),
            np.vstack([np.column_stack(sentence_measures(wording)) for wording in wordings]),
            sizes,
            not wordings[0].blanks_names,
        )

    def ngram_sums(self, weights: Floats) -> Floats:
        sums: Floats = self.words @ (self.forms @ weights) + self.pairs @ weights
        return sums

    def ngram_totals(self, per_sentence: Floats) -> Floats:
        totals: Floats = (per_sentence @ self.words) @ self.forms + per_sentence @ self.pairs
        return totals

    def fit(
        self,
        targets: Floats,
        importance: Floats,
        freedom: Floats | float,
        lowest: Floats | None = None,
        iterations: int = 80,
    ) -> LinearModel:
        """`freedom` is each n-gram's prior spread; `lowest` bounds the measures' weights."""
        used = np.flatnonzero(self.ngram_totals(importance) * freedom)
        compact = replace(self, forms=self.forms[:, used], pairs=self.pairs[:, used])
        spread = np.broadcast_to(freedom, self.forms.shape[1])[used]
        # Scaling every weight by its curvature makes the search converge in few steps.
        steps = 1 / np.sqrt(1 + 0.05 * spread**2 * compact.ngram_totals(importance))
        centre, scale = self.measures.mean(axis=0), self.measures.std(axis=0) + 1e-6
        stride = 3 / np.sqrt(importance.sum())
        dense = np.column_stack(((self.measures - centre) / scale, np.ones(len(targets)))) * stride
        size = len(used)

        def loss(point: Floats) -> tuple[float, Floats]:
            unit = point[:size] * steps
            odds = compact.ngram_sums(unit * spread) + dense @ point[size:]
            errors = importance * (expit(odds) - targets)
            value = importance @ (np.logaddexp(0, odds) - targets * odds) + unit @ unit / 2
            slopes = (compact.ngram_totals(errors) * spread + unit) * steps
            return value, np.concatenate((slopes, errors @ dense))

        floor = np.full(size + dense.shape[1], -np.inf)
        if lowest is not None:
            floor[size:-1] = lowest * scale / stride
        found = minimize(
            loss,
            np.maximum(floor, 0),
            jac=True,
            method="L-BFGS-B",
            bounds=None if lowest is None else Bounds(floor, np.inf),
            options={"maxiter": iterations, "maxcor": 6},
        ).x
        weights = np.zeros(self.forms.shape[1])
        weights[used] = found[:size] * steps * spread
        measure_weights = found[size:-1] * stride / scale
        bias = float(found[-1] * stride - measure_weights @ centre)
        return LinearModel(
            "", self.is_literal, self.sizes, *stepped(weights), measure_weights, bias
        )


def stepped(weights: Floats) -> tuple[NDArray[np.int16], float]:
    """The weights as whole numbers of a step, and that step."""
    step = float(np.abs(weights).max() / _STEPS) or 1.0
    return np.rint(weights / step).astype(np.int16), step
