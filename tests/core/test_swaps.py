import numpy as np
import pytest

import kmeans
from kmeans import Event
from kmeans.core import assign, distortion, update
from kmeans.data import load_dataset
from tests.core.oracle import blobs

GRID = load_dataset("grid").X


def test_by_hand():
    run = kmeans.fit([0, 2, 10, 20], 3, [0, 2, 15], method="swap")
    assert [(step.phase, step.inertia) for step in run.steps[3:]] == [
        ("assign", 50),
        ("swap", 4),
        ("assign", 4),
        ("update", 2),
        ("assign", 2),
    ]
    assert run.steps[4].event == Event((0, 2), (2, 0), value=50, limit=4)
    assert sorted(run.centers.ravel()) == [1, 10, 20]


def test_every_start_on_nine_blobs_ends_at_the_best():
    best = kmeans.restarts(GRID, 9, 200, "points").inertia.min()
    ends = [kmeans.fit(GRID, 9, "points", seed, "swap").inertia for seed in range(200)]
    assert ends == pytest.approx([best] * 200)


@pytest.mark.parametrize("seed", range(30))
def test_it_is_the_plain_run_and_then_swaps_that_pay(seed):
    random = np.random.default_rng(seed)
    n, k = random.choice([40, 300, 3000]), int(random.integers(1, 12))
    X = random.normal(size=(n, 1 + seed % 4)) + 6 * random.integers(0, 4, (n, 1 + seed % 4))
    w = random.integers(0, 4, n) + 0.0 if seed % 3 == 0 else None
    plain, run = (kmeans.fit(X, k, "points", seed, how, weights=w) for how in ("lloyd", "swap"))
    for ours, theirs in zip(run.steps, plain.steps, strict=False):
        assert np.array_equal(ours.centers, theirs.centers)
    stuck = [run.inertia]
    for before, step in zip(run.steps, run.steps[1:], strict=False):
        assert step.inertia == pytest.approx(distortion(X, step.labels, step.centers, w))
        if step.phase == "assign":
            assert np.array_equal(step.labels, assign(X, step.centers))
        elif step.phase == "update":
            assert np.array_equal(step.centers, update(X, step.labels, before.centers, w))
        else:
            change = step.event.limit - step.event.value
            assert step.inertia == pytest.approx(before.inertia + change)
            stuck.insert(-1, before.inertia)
    assert stuck[0] == plain.inertia and (np.diff(stuck) < 0).all()
    assert run.converged and run.assignments >= plain.assignments == plain.iterations + 1


@pytest.mark.parametrize("max_iter", range(1, 10))
def test_max_iter_counts_the_rounds_after_a_swap_too(max_iter):
    run = kmeans.fit(GRID, 9, "points", 1, "swap", max_iter=max_iter)
    assert run.steps[-1].iteration <= max_iter


def test_an_empty_cluster_gets_points():
    run = kmeans.fit(blobs(200), 3, [(0, 0), (1, 1), (1e6, 1e6)], method="swap")
    assert run.steps[-1].sizes.min() > 0


def test_misplaced_by_hand():
    starts = [[0, 10, 20], [0, 1, 15], [20, 0, 10]]
    many = kmeans.restarts([0, 1, 10, 11, 20, 21], 3, init=np.reshape(starts, (3, 3, 1)))
    assert many.misplaced.tolist() == [0, 1, 0]


def test_nine_blobs_fail_in_four_ways():
    many = kmeans.restarts(GRID, 9, 200, "points")
    assert np.bincount(many.misplaced).tolist() == [37, 127, 33, 3]
