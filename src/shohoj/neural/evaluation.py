"""The scores of the paper's Tables 4 and 5, for any trained classifier."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import balanced_accuracy_score, precision_recall_fscore_support

from shohoj.neural.classifier import Floats, SplitName, labels, refuse_leak, split_task, texts
from shohoj.neural.ensemble import Ensemble
from shohoj.neural.loading import load_classifier, read_card
from shohoj.training.figures import Table
from shohoj.training.paper_task import Example, PaperTask

_HEADER = ("Model", "Test", "Balanced accuracy", "Recall", "Precision", "F1", "CPU minutes")
_TESTS = {"paper": "test.csv", "sources": "unseen sources"}


def classifier_table(task: PaperTask, folders: Sequence[Path], name: SplitName | None) -> Table:
    """Each model on the test of the split `name`, by default the one that it was trained for."""
    rows = [row for folder in folders for row in _rows(task, folder, name)]
    return Table("Sentence classifiers, in percent; simple is the positive class", _HEADER, rows)


def _rows(task: PaperTask, folder: Path, name: SplitName | None) -> Iterator[list[object]]:
    card, classifier = read_card(folder), load_classifier(folder)
    refuse_leak(folder, card, name)
    split = split_task(task, name or card.training["split"])
    sentences, test = texts(split.test), _TESTS[split.name]
    if isinstance(classifier, Ensemble):
        opinions = [member.log_odds(sentences) for member in classifier.members]
        for member, odds in zip(card.settings["members"], opinions, strict=True):
            yield [f"{folder.name}: {member}", test, *_scores(odds, split.test), None]
        odds = classifier.combine(opinions)
    else:
        odds = classifier.log_odds(sentences)
    minutes = f"{card.training['cpu_seconds'] / 60:.1f}"
    yield [folder.name, test, *_scores(odds, split.test), minutes]


def _scores(odds: Floats, examples: Sequence[Example]) -> list[str]:
    truth, guess = labels(examples) == 0, np.less_equal(odds, 0)
    precision, recall, f1, _ = precision_recall_fscore_support(
        truth, guess, average="binary", zero_division=0
    )
    return [
        f"{100 * share:.1f}"
        for share in (balanced_accuracy_score(truth, guess), recall, precision, f1)
    ]
