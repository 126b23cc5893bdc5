import numpy as np
import pytest
from sklearn.decomposition import PCA

from kmeans.core import count_distinct, principal_axes, standardize
from tests.core.oracle import blobs


def test_standardize_constant_tiny_and_huge_columns():
    X = np.array([(5, 5, 5), (0.1, 0.1, 0.1), (1e-15, 2e-15, 3e-15), (-1e308, 0, 1e308)]).T
    Z, mean, scale = standardize(X)
    assert not Z[:, :2].any()
    assert pytest.approx(np.array([[-1.2247, 0, 1.2247]] * 2), abs=1e-4) == Z[:, 2:].T
    assert (mean[:2].tolist(), scale[:2].tolist()) == ([5, 0.1], [1, 1])


def test_standardize_can_be_undone():
    X = blobs(100) * (1, 1000) + 1e9
    Z, mean, scale = standardize(X)
    assert Z.std(axis=0) == pytest.approx([1, 1])
    assert Z * scale + mean == pytest.approx(X, rel=1e-14)


@pytest.mark.parametrize("shape", [(200, 2), (200, 7), (10, 40)])
def test_principal_axes_agree_with_scikit_learn(shape):
    X = blobs(*shape)
    (mean, axes, shares), theirs = principal_axes(X + 1e6), PCA(2, svd_solver="full").fit(X)
    assert mean - 1e6 == pytest.approx(theirs.mean_, abs=1e-6)
    assert axes == pytest.approx(theirs.components_, abs=1e-6)
    assert shares == pytest.approx(theirs.explained_variance_ratio_)


def test_principal_axes_of_flat_data():
    _, axes, shares = principal_axes([1, 2, 4])
    assert (axes.tolist(), shares.tolist()) == ([[1], [0]], [1, 0])
    assert principal_axes(np.full((3, 5), 0.1))[2].tolist() == [0, 0]


def test_count_distinct_looks_as_far_as_it_must():
    X = np.zeros((100_000, 2))
    X[50_000], X[-1] = (0, 1), (1, 0)
    assert [count_distinct(X, at_most) for at_most in (1, 2, 3, 20)] == [1, 2, 3, 3]
