"""A study as tables."""

from shohoj.training.figures import Table
from shohoj.training.reader_groups.study import Study


def correlation_table(title: str, study: Study) -> Table:
    header = ("Feature", "Spearman", "p", "Partial, at equal length", "p")
    rows = [
        (row.feature, row.spearman, _p_value(row.p), row.partial, _p_value(row.partial_p))
        for row in study.correlations
    ]
    return Table(f"{title}: correlation with the rating of {study.texts} texts", header, rows)


def model_table(title: str, study: Study) -> Table:
    header = ("Features", "Kernel", "SVM accuracy", "SVM R", "SVR R", "SVR RMSE")
    baseline = ("none", "constant guess", study.baseline_accuracy, None, None, study.baseline_rmse)
    rows = [baseline, *(tuple(model.to_dict().values()) for model in study.models)]
    return Table(f"{title}: {study.folds}-fold cross-validation", header, rows)


def _p_value(p: float | None) -> float | str | None:
    return "<0.001" if p is not None and p < 0.001 else p
