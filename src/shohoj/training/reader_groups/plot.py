"""A picture of the study: a row for each group."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from shohoj.storage import atomic_path
from shohoj.training.reader_groups.groups import Group
from shohoj.training.reader_groups.study import FEATURE_SETS, KERNELS, Study

_SIGNIFICANT = 0.05


def save_plot(groups: Sequence[Group], path: Path) -> None:
    figure = Figure((15, 5 * len(groups)), layout="constrained")
    rows = figure.subfigures(len(groups), squeeze=False)[:, 0]
    for number, (row, group) in enumerate(zip(rows, groups, strict=True), 1):
        name = group.results.group
        # Matplotlib brings no Bangla font.
        title = f"Group {number}" + (f": {name}" if name.isascii() and name.isprintable() else "")
        row.suptitle(title, parse_math=False, fontweight="bold")
        correlations, accuracies, predictions = row.subplots(1, 3)
        _draw_correlations(correlations, group.results.study)
        _draw_accuracies(accuracies, group.results.study)
        _draw_predictions(predictions, group)
    with atomic_path(path) as draft:
        figure.savefig(draft, dpi=100)


def _draw_correlations(axes: Axes, study: Study) -> None:
    rows = study.correlations[::-1]
    is_sure = [row.partial_p is not None and row.partial_p < _SIGNIFICANT for row in rows]
    axes.barh(
        [row.feature.replace("_", " ") for row in rows],
        [row.partial or 0 for row in rows],
        color=["tab:blue" if sure else "lightgrey" for sure in is_sure],
    )
    axes.axvline(0, color="black", linewidth=0.8)
    axes.set_xticks(np.linspace(-1, 1, 5))
    axes.set(xlim=(-1, 1), title=f"Partial Spearman correlation (blue: p < {_SIGNIFICANT})")


def _draw_accuracies(axes: Axes, study: Study) -> None:
    places = np.arange(len(KERNELS))
    for offset, name in enumerate(FEATURE_SETS, -1):
        heights = [model.svm_accuracy for model in study.models if model.features == name]
        axes.bar(places + offset / 4, heights, 1 / 4, label=name)
    axes.axhline(study.baseline_accuracy, color="black", linestyle="--", label="larger half")
    axes.set_xticks(places, list(KERNELS))
    axes.set(ylim=(0, 1), title="SVM accuracy, cross-validated")
    axes.legend(loc="lower right")


def _draw_predictions(axes: Axes, group: Group) -> None:
    ends = sorted((group.profile.easiest, group.profile.hardest))
    axes.plot(ends, ends, color="lightgrey", zorder=0)
    axes.scatter(group.means, group.guesses, alpha=0.7)
    axes.set(xlabel="mean rating", ylabel="predicted", title="The profile, cross-validated")
