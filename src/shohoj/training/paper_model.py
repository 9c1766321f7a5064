"""The `paper` sentence model: Chakraborty et al.'s task of telling children's from adults' text."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shohoj.readability.difficulty import SentenceModel, shipped_model
from shohoj.readability.linear import LinearModel
from shohoj.readability.wording import literal_wording
from shohoj.training.figures import Table
from shohoj.training.ngram_design import Design, as_document, stepped
from shohoj.training.paper_task import Example, load_paper_task

_SIZES, _BITS = (2, 3, 4, 5), 21
_FREEDOM, _EVEN_SHARE, _SMOOTHING = 1.0, 0.5, 0.5
_BAYES_SHARE, _BAYES_SMOOTHING = 0.11, 0.02
# The blend is too sure of itself; this brings its odds back to about the right size.
_SOFTENING = 0.5
_FOLDS = 4


def fit(examples: Sequence[Example]) -> LinearModel:
    design = Design.of([literal_wording(as_document(e.text for e in examples))], _SIZES, _BITS)
    targets = _labels(examples).astype(np.float64)
    # The test is balanced, though the training sentences are not.
    importance = np.where(targets, 0.5 / targets.mean(), 0.5 / (1 - targets.mean()))
    # As in Wang and Manning's NBSVM, an n-gram that leans to one label is penalised less.
    hard, easy = (design.ngram_totals(importance * side) for side in (targets, 1 - targets))
    leaning = np.abs(np.log((hard + _SMOOTHING) / (easy + _SMOOTHING)))
    model = design.fit(targets, importance, _FREEDOM * (_EVEN_SHARE + leaning))
    # Also as there, the fitted weights are blended with those of naive Bayes.
    bayes = np.log((hard + _BAYES_SMOOTHING) / (easy + _BAYES_SMOOTHING) * easy.sum() / hard.sum())
    blend = model.ngram_weights * model.ngram_scale + _BAYES_SHARE * bayes * (hard + easy > 0)
    weights, step = stepped(blend * _SOFTENING)
    return replace(
        model,
        ngram_weights=weights,
        ngram_scale=step,
        measure_weights=model.measure_weights * _SOFTENING,
        bias=model.bias * _SOFTENING,
    )


def balanced_accuracy(model: SentenceModel, examples: Sequence[Example]) -> float:
    labels = _labels(examples)
    is_right = (model.difficulty(as_document(e.text for e in examples)) > 0.5) == labels
    return float(is_right[labels].mean() + is_right[~labels].mean()) / 2


def _labels(examples: Sequence[Example]) -> NDArray[np.bool_]:
    return np.array([example.is_complex for example in examples])


def train(data: Path, output: Path) -> None:
    task = load_paper_task(data)
    fit(task.train + task.valid).save(
        output,
        command="shohoj train paper --data CORPORA",
        corpora=["BengaliReadability", "wordfreq"],
        seed=None,
    )


def evaluate(data: Path) -> list[Table]:
    task = load_paper_task(data)
    paper, graded = shipped_model("paper"), shipped_model("graded")
    folds = (task.by_source(fold, _FOLDS) for fold in range(_FOLDS))
    unseen = np.mean([balanced_accuracy(fit(seen), others) for seen, others in folds])
    rows = [
        ("paper", "test.csv", len(task.test), balanced_accuracy(paper, task.test)),
        ("paper", f"Source files unseen in training ({_FOLDS} folds)", len(task.train), unseen),
        ("graded", "test.csv", len(task.test), balanced_accuracy(graded, task.test)),
    ]
    return [Table("The paper's task", ("Model", "Test", "Sentences", "Balanced accuracy"), rows)]
