import pytest
from scipy.stats import binomtest

from kmeans.core import starts_needed, wilson_interval


@pytest.mark.parametrize(("hits", "n"), [(0, 10), (36, 200), (10, 10), (1, 5000)])
def test_wilson_interval_agrees_with_scipy(hits, n):
    expected = binomtest(hits, n).proportion_ci(method="wilson")
    assert wilson_interval(hits, n) == pytest.approx(tuple(expected))


@pytest.mark.parametrize(("share", "starts"), [(1, 1), (0.99, 1), (0.9, 2), (0.5, 7), (0.18, 24)])
def test_starts_needed(share, starts):
    assert starts_needed(share) == starts
