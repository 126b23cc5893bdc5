import numpy as np
import pytest

import kmeans
from kmeans import Event
from kmeans.core import adjusted_rand, isodata_defaults
from tests.core.oracle import assert_follows_plain_loop, blobs, grid

NO_CHANGES = {"min_size": 0, "max_std": np.inf, "min_distance": 0}


def isodata(X, start, **options):
    return kmeans.isodata(X, len(start), init=start, **{**NO_CHANGES, **options})


def test_without_changes_it_is_k_means():
    X = blobs(300)
    assert_follows_plain_loop(isodata(X, X[:4]), X)


def test_drop():
    step = isodata([0, 1, 7, 10, 11], [0, 7, 10], min_size=2).steps[3]
    assert (step.phase, step.event) == ("drop", Event((1,), (), value=1, limit=2))
    assert (step.ids.tolist(), step.labels.tolist()) == ([0, 2], [0, 0, 1, 1, 1])
    assert (step.switched.tolist(), step.inertia) == ([2], 1 + 3.5**2)


def test_merge_keeps_the_id_of_the_larger():
    step = isodata([0, 3, 3, 20], [0, 3, 20], min_distance=4).steps[3]
    assert (step.phase, step.event) == ("merge", Event((0, 1), (1,), value=3, limit=4))
    assert (step.ids.tolist(), step.centers.tolist()) == ([1, 2], [[2], [20]])
    assert step.switched.tolist() == [0]


def test_split_along_the_widest_axis():
    run = isodata([(0, 0), (1, 0), (0, 10), (1, 10)], [(0, 0)], max_std=2)
    step = run.steps[3]
    assert (step.phase, step.event) == ("split", Event((0,), (0, 1), value=5, limit=2, axis=1))
    assert (step.centers.tolist(), step.switched.tolist()) == ([[0.5, 0], [0.5, 10]], [2, 3])
    assert (run.stop, run.inertia) == ("unchanged", 1)


def test_a_new_cluster_takes_the_lowest_free_id():
    run = isodata([0, 0, 10, 10], [100, 5, 200], min_size=1, max_std=2)
    assert run.steps[-1].ids.tolist() == [1, 0]


def test_thresholds_that_undo_each_other_end_as_a_cycle():
    run = isodata([0, 0, 10, 10], [5], max_std=1, min_distance=20)
    assert (run.stop, run.converged) == ("cycle", False)
    assert run.iterations < 5


def test_limits():
    X = blobs(300)
    assert len(isodata(X, X[:1], max_std=0, max_clusters=6).centers) == 6
    assert len(isodata(X, X[:5], min_size=1000).centers) == 1
    assert isodata(X, X[:1], max_std=0, max_iter=2).stop == "max_iter"
    assert kmeans.isodata([0.1] * 7, 1).stop == "unchanged"


def test_defaults_follow_the_scale():
    X = blobs(500)
    size, std, distance = isodata_defaults(X)
    assert isodata_defaults(1000 * X + 5) == pytest.approx((size, 1000 * std, 1000 * distance))


@pytest.mark.parametrize("k", [2, 15])
@pytest.mark.parametrize(("count", "seeds"), [(200, 30), (1000, 10), (10_000, 3)])
def test_finds_the_nine_blobs(k, count, seeds):
    for seed in range(seeds):
        X, groups = grid(count, seed)
        run = kmeans.isodata(X, k, init="points", seed=seed)
        assert (len(run.centers), run.stop) == (9, "unchanged")
        assert adjusted_rand(run.labels, groups) > 0.98


@pytest.mark.parametrize("seed", range(20))
def test_every_step_is_consistent_under_any_thresholds(seed):
    random, X = np.random.default_rng(seed), blobs(120, seed=seed)
    limits = {
        "min_size": random.integers(15),
        "max_std": random.uniform(0, 2),
        "min_distance": random.uniform(0, 4),
    }
    run = kmeans.isodata(X, random.integers(1, 16), "positions", seed, max_iter=20, **limits)
    for before, step in zip(run.steps, run.steps[1:], strict=False):
        assert step.inertia == pytest.approx(((X - step.centers[step.labels]) ** 2).sum())
        assert len(set(step.ids)) == len(step.centers) <= 20
        if step.event:
            assert set(step.ids) == set(before.ids) - set(step.event.before) | set(step.event.after)
            assert set(before.ids[before.labels[step.switched]]) <= set(step.event.before)
    assert np.array_equal(run.centers, run.steps[-1].centers)
    assert np.array_equal(run.labels, run.steps[-1].labels)
