import pickle
import tracemalloc

import numpy as np
import pytest
from sklearn.datasets import load_iris

import kmeans
from kmeans.core import INITS, adjusted_rand, start_map
from tests.core.oracle import blobs, textbook

RECTANGLE = [(0, 0), (0, 1), (4, 0), (4, 1)]
WEIGHTS = np.random.default_rng(0).random(150)


@pytest.mark.parametrize("init", INITS)
@pytest.mark.parametrize(
    "options",
    [{}, {"empty": "relocate"}, {"tol": 0.2}, {"max_iter": 2}, {"weights": WEIGHTS}],
    ids=lambda options: "-".join(options),
)
def test_restart_i_is_exactly_fit_with_seed_plus_i(init, options):
    X, seed = blobs(150).round(1), 2**31 - 100
    many = kmeans.restarts(X, 9, n=300, init=init, seed=seed, **options)
    for i in (0, 1, 100, 217, 218, 299):
        run = kmeans.fit(X, 9, init=init, seed=seed + i, **options)
        assert np.array_equal(many.centers[i], run.centers)
        assert np.array_equal(many.labels(i), run.labels)
        assert many.inertia[i] == run.inertia == many.run(i).inertia
        assert (many.iterations[i], many.converged[i]) == (run.iterations, run.converged)


def test_outcomes_ignore_numbering():
    across, along = [(0, 0), (0, 1)], [(0, 0), (4, 0)]
    many = kmeans.restarts(RECTANGLE, 2, init=[across, along[::-1], across[::-1], along, across])
    assert many.outcomes == (kmeans.Outcome(1, 2, 1), kmeans.Outcome(16, 3, 0))
    assert many.outcome_of.tolist() == [1, 0, 1, 0, 1]
    assert (many.best_index, many.best.inertia) == (1, 1)


def test_different_partitions_with_equal_j_are_different_outcomes():
    square = [(0, 0), (0, 1), (1, 0), (1, 1)]
    many = kmeans.restarts(square, 2, init=[[(0, 0), (0, 1)], [(0, 0), (1, 0)]])
    assert many.outcomes == (kmeans.Outcome(1, 1, 0), kmeans.Outcome(1, 1, 1))


def test_textbook_outcomes_that_differ_by_a_hair_stay_apart():
    many = kmeans.restarts(textbook(), 3, n=200, init="points")
    assert [outcome.inertia for outcome in many.outcomes[:2]] == pytest.approx(
        [46.858, 46.878], abs=1e-3
    )
    for i, index in enumerate(many.outcome_of):
        assert adjusted_rand(many.labels(i), many.labels(many.outcomes[index].first)) == 1


def test_fingerprints_compare_between_calls_and_ignore_empty_clusters():
    two = kmeans.restarts(RECTANGLE, 2, init=[[(0, 0), (4, 0)]])
    three = kmeans.restarts(RECTANGLE, 3, init=[[(50, 50), (4, 0), (0, 0)]])
    assert two.partitions[0] == three.partitions[0]


@pytest.mark.parametrize(
    ("k", "best"), [(2, 152.347952), (3, 78.851441), (4, 57.228473), (5, 46.446182)]
)
def test_best_inertia_on_iris(k, best):
    assert kmeans.restarts(load_iris().data, k, n=200).best.inertia == pytest.approx(best, abs=1e-6)


def test_memory_does_not_grow_with_the_number_of_restarts():
    X, peaks = blobs(5000), []
    for n in (500, 2000):
        tracemalloc.start()
        many = kmeans.restarts(X, 3, n=n, init="points", max_iter=2)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]
    assert many.inertia[-1] == kmeans.fit(X, 3, init="points", seed=1999, max_iter=2).inertia


def test_restarts_can_be_pickled():
    many = kmeans.restarts(textbook(), 3, progress=lambda fraction: None)
    assert pickle.loads(pickle.dumps(many)).best.inertia == many.inertia.min()


def test_start_map_goes_row_by_row():
    X, xs, ys = textbook(), [-2, 0, 3], [-1, 3]
    many = start_map(X, [(-1, 0), (9, 9), (1, 0)], 1, xs, ys)
    expected = [kmeans.fit(X, 3, init=[(-1, 0), (x, y), (1, 0)]) for y in ys for x in xs]
    assert np.array_equal(many.centers, [run.centers for run in expected])
