"""Agreement between raters, and rank correlation."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

Floats = NDArray[np.float64]


class Correlation(NamedTuple):
    """Both are None where a variable does not vary."""

    r: float | None
    p: float | None


def krippendorff_alpha(units: Iterable[Sequence[float]], *, ordinal: bool) -> float | None:
    """Interval or ordinal alpha from the ratings of each unit; None if nothing can be compared."""
    pairable = [unit for unit in units if len(unit) > 1]
    values = np.array([value for unit in pairable for value in unit], np.float64)
    if not pairable or not np.ptp(values):
        return None
    if ordinal:
        # The ordinal distance between two values is that between their mid-ranks.
        values = stats.rankdata(values)
    sizes = [len(unit) for unit in pairable]
    within = [unit.var(ddof=1) for unit in np.split(values, np.cumsum(sizes)[:-1])]
    return float(1 - np.average(within, weights=sizes) / values.var(ddof=1))


def spearman(x: Floats, y: Floats, controls: Sequence[Floats] = ()) -> Correlation:
    """The correlation of what is left of the ranks once those of `controls` are regressed out.

    The p-value is two-sided, from Student's t.
    """
    design = np.column_stack([np.ones(len(x)), *map(stats.rankdata, controls)])
    ranks = stats.rankdata([x, y], axis=1).T
    coefficients, _, rank, _ = np.linalg.lstsq(design, ranks)
    residuals = ranks - design @ coefficients
    freedom = len(x) - 1 - rank
    r = pearson(*residuals.T)
    if r is None or freedom < 1:
        return Correlation(None, None)
    t = abs(r) * np.sqrt(freedom / max(1 - r * r, 1e-300))
    return Correlation(r, float(2 * stats.t.sf(t, freedom)))


def pearson(x: Floats, y: Floats) -> float | None:
    return float(np.corrcoef(x, y)[0, 1]) if min(x.std(), y.std()) > 1e-9 else None
