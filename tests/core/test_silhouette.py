import numpy as np
import pytest
from sklearn.metrics import silhouette_samples

import kmeans
from tests.core.oracle import blobs, textbook


def test_by_hand():
    scores = kmeans.silhouettes([0, 1, 10], [0, 0, 1])
    assert scores.values == pytest.approx([0.9, 8 / 9, 0])
    assert (scores.mean, scores.estimated) == (pytest.approx(0.596296, abs=1e-6), False)
    assert kmeans.silhouette([0, 1, 10], ["b", "b", "a"]) == scores.mean


def test_large_offset():
    X = 1_700_000_000 + np.array([0, 1, 10, 11])
    assert kmeans.silhouette(X, [0, 0, 1, 1]) == pytest.approx(0.899749, abs=1e-6)


def test_tight_clusters_far_from_the_rest():
    X = [0, 1, 10, 11, 1e12, 1e12 + 1, 1e12 + 10, 1e12 + 11]
    assert kmeans.silhouette(X, [0, 0, 1, 1, 2, 2, 3, 3]) == pytest.approx(0.899749, abs=1e-6)


@pytest.mark.parametrize("labels", [[4, 4, 4], [0, 1, 2]])
def test_undefined(labels):
    assert np.isnan(kmeans.silhouette([0, 1, 10], labels))


def test_identical_points_score_zero():
    assert kmeans.silhouette([3, 3, 3, 3], [0, 0, 1, 1]) == 0


@pytest.mark.parametrize("d", [1, 2, 30])
def test_agrees_with_scikit_learn(d):
    X = blobs(900, d).round()
    labels = 3 * kmeans.fit(X, 4).labels - 1
    assert kmeans.silhouettes(X, labels).values == pytest.approx(
        silhouette_samples(X, labels), abs=1e-9
    )


def test_large_data_gets_a_seeded_estimate():
    X = blobs(8000)
    labels = kmeans.fit(X, 5).labels
    exact, estimate = kmeans.silhouettes(X, labels, exact_limit=8000), kmeans.silhouettes(X, labels)
    assert (exact.estimated, estimate.estimated) == (False, True)
    assert estimate.values == pytest.approx(exact.values[estimate.points], abs=0.05)
    assert estimate.mean == pytest.approx(exact.mean, abs=0.015)
    assert kmeans.silhouette(X, labels) == estimate.mean != kmeans.silhouette(X, labels, seed=1)


def test_the_estimate_does_not_overlook_a_tiny_cluster():
    X = np.append(np.linspace(0, 1, 200_000), 1000)
    assert kmeans.silhouette(X, X > 1) == pytest.approx(1, abs=0.001)


def test_sweep_gives_the_textbook_curve_and_seeds_that_reproduce_it():
    X = textbook()
    curve = kmeans.sweep(X, range(1, 8), n=100, seed=5)
    assert curve.inertia[1:] == pytest.approx([82.4, 46.9, 33.9, 27.2, 21.6, 18.0], abs=0.1)
    assert np.isnan(curve.silhouette[0])
    assert not curve.estimated
    for i, k in list(enumerate(curve.ks))[1:]:
        run = kmeans.fit(X, k, seed=curve.seeds[i])
        assert np.array_equal(curve.labels[i], run.labels)
        assert np.array_equal(curve.centers[i], run.centers)
        assert curve.silhouette[i] == pytest.approx(silhouette_samples(X, run.labels).mean())


def test_sweep_estimates_as_silhouette_does():
    X = np.vstack([blobs(12_000), [(500, 500)]])
    curve = kmeans.sweep(X, [2, 4], n=1)
    assert curve.estimated
    assert curve.silhouette == pytest.approx(
        [kmeans.silhouette(X, labels) for labels in curve.labels]
    )
