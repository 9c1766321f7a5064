"""Naive Bayes over the source files, for the ensemble.

A linear model weighs each n-gram alone. This one also asks whether they all fit one book.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save
from scipy import sparse
from scipy.special import logsumexp

from shohoj.neural.classifier import Classifier, Floats, texts
from shohoj.neural.sources import Sources
from shohoj.readability.wording import literal_wording
from shohoj.storage import atomic_path
from shohoj.training.ngram_design import Design, as_document, counts_matrix
from shohoj.training.paper_task import Example

_FILE = "bayes.safetensors"
_SIZES, _BITS = (3, 4, 5), 21
# Each file's counts are filled out with this many n-grams of the whole corpus.
_BORROWED, _SMOOTHING = 200, 0.02
# Overlapping n-grams tell the same thing many times over.
_SOFTENING = 0.15


@dataclass
class SourceBayes(Classifier):
    sources: Sources
    gains: Any  # by n-gram and source: the log of how much likelier it is for having been seen
    unseen: Floats  # by source: the log likelihood of an n-gram never seen, against the corpus's

    @classmethod
    def fit(cls, examples: Sequence[Example]) -> "SourceBayes":
        sources, rows = Sources.of(examples)
        design = _design(texts(examples))
        owners = counts_matrix(rows, np.arange(len(rows)), (len(sources.names), len(rows)))
        counts = sparse.csr_array((owners @ design.words @ design.forms + owners @ design.pairs).T)
        borrowed = _BORROWED * (counts.sum(axis=1) + _SMOOTHING) / counts.sum()
        gains = sparse.csr_array(sparse.diags_array(1 / borrowed) @ counts).log1p()
        return cls(sources, gains.astype(np.float32), -np.log1p(counts.sum(axis=0) / _BORROWED))

    def log_odds(self, sentences: Sequence[str]) -> Floats:
        design = _design(sentences)
        gains = (design.words @ (design.forms @ self.gains) + design.pairs @ self.gains).toarray()
        fits = gains + np.outer(design.ngram_sums(np.ones(2**_BITS)), self.unseen)
        scores = _SOFTENING * fits + np.log(self.sources.sizes)
        simple, complex_ = np.hsplit(scores, [self.sources.simple_count])
        return np.asarray(logsumexp(complex_, 1) - logsumexp(simple, 1) - self.sources.prior)

    def save(self, folder: Path) -> None:
        arrays = {name: getattr(self.gains, name) for name in ("data", "indices", "indptr")}
        with atomic_path(folder / _FILE) as draft:
            draft.write_bytes(save(arrays | {"unseen": self.unseen}))

    @classmethod
    def load(cls, folder: Path, sources: Sources) -> "SourceBayes":
        arrays = load_file(folder / _FILE)
        parts = (arrays["data"], arrays["indices"], arrays["indptr"])
        gains = sparse.csr_array(parts, (2**_BITS, len(sources.names)))
        gains.check_format()
        return cls(sources, gains, arrays["unseen"])


def _design(sentences: Sequence[str]) -> Design:
    return Design.of([literal_wording(as_document(sentences))], _SIZES, _BITS)
