from itertools import permutations

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import adjusted_rand_score

from kmeans.core import adjusted_rand, group_centers, group_inertia, match_clusters


def test_group_centers_and_inertia():
    X, groups = [(0, 0), (0, 1), (4, 0), (4, 1)], [7, 7, 2, 2]
    assert group_centers(X, groups).tolist() == [[4, 0.5], [0, 0.5]]
    assert group_inertia(X, groups) == 1


@pytest.mark.parametrize("count", [1, 2, 30, 200_000])
def test_adjusted_rand_agrees_with_scikit_learn(count):
    random = np.random.default_rng(count)
    a = random.integers(4, size=count)
    b = np.where(random.random(count) < 0.6, a, random.integers(-1, 6, size=count))
    assert adjusted_rand(a, b) == pytest.approx(adjusted_rand_score(a, b))
    assert adjusted_rand(a, 9 - a) == 1


def test_match_clusters_undoes_a_renumbering():
    reference = np.array([0, 0, 1, 2, 2, 2])
    for order in permutations(range(4)):
        labels = np.take(order, reference)
        assert np.array_equal(match_clusters(labels, reference, 4)[labels], reference)


@pytest.mark.parametrize("k", [1, 3, 8, 20])
def test_match_clusters_agrees_on_the_most_points(k):
    for seed in range(20):
        labels, reference = np.random.default_rng(seed).integers(k, size=(2, 300), dtype=np.uint8)
        overlap = np.zeros((k, k))
        np.add.at(overlap, (labels, reference), 1)
        match = match_clusters(labels, reference, k)
        assert sorted(match) == list(range(k))
        assert (match[labels] == reference).sum() == overlap[linear_sum_assignment(-overlap)].sum()
