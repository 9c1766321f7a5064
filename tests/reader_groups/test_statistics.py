import numpy as np
import pytest
from scipy import stats

from shohoj.training.reader_groups.statistics import krippendorff_alpha, spearman
from shohoj.training.reader_groups.study import median_split

# The worked example of Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011), by unit.
UNITS = [
    list(map(int, unit))
    for unit in ("111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555")
] + [[1, 1], [3]]


@pytest.mark.parametrize(("ordinal", "published"), [(True, 0.815), (False, 0.849)])
def test_alpha_matches_the_published_example(ordinal, published):
    assert krippendorff_alpha(UNITS, ordinal=ordinal) == pytest.approx(published, abs=5e-4)


@pytest.mark.parametrize("units", [[], [[1], [2]], [[3, 3], [3, 3]]])
def test_alpha_is_undefined_without_pairs_or_variation(units):
    assert krippendorff_alpha(units, ordinal=True) is None


@pytest.fixture
def tied():
    random = np.random.default_rng(0)
    z = random.integers(0, 8, 30)
    return z + random.integers(0, 6, 30), z + random.integers(0, 6, 30), z


def test_spearman_matches_scipy(tied):
    x, y, _ = tied
    assert spearman(x, y) == pytest.approx(tuple(stats.spearmanr(x, y)))


def test_partial_correlation_matches_the_first_order_formula(tied):
    x, y, z = tied
    xy, xz, yz = (stats.spearmanr(*pair).statistic for pair in ((x, y), (x, z), (y, z)))
    r = (xy - xz * yz) / np.sqrt((1 - xz**2) * (1 - yz**2))
    shape = (len(x) - 1) / 2 - 1
    p = 2 * stats.beta(shape, shape, loc=-1, scale=2).sf(abs(r))
    assert spearman(x, y, [z]) == pytest.approx((r, p))


def test_constants_and_copies_of_the_control(tied):
    x, y, _ = tied
    assert spearman(x, y, [np.ones(30)]) == pytest.approx(spearman(x, y))
    assert spearman(np.ones(30), y) == spearman(x, y, [x]) == (None, None)


@pytest.mark.parametrize(
    ("ratings", "hard"), [([1, 2, 3, 4, 5], [0, 0, 1, 1, 1]), ([1, 1, 1, 2, 3], [0, 0, 0, 1, 1])]
)
def test_median_split(ratings, hard):
    assert median_split(np.array(ratings)).tolist() == hard
