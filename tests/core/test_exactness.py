"""Every shortcut must end at the plain loop's numbers, at sizes on both sides of each switch."""

import numpy as np
import pytest

import kmeans
from kmeans.core.fast.cells import Cells
from kmeans.core.fast.screen import Screen
from kmeans.core.fast.sums import RunningSums
from kmeans.core.fast.watchlists import Watchlists
from tests.core.oracle import AWKWARD, assert_follows_plain_loop, plain_loop

QUICK = ["screen", "sums"]


def awkward(kind, shape):
    return AWKWARD[kind](np.random.default_rng(shape), shape)


@pytest.fixture
def ran(monkeypatch):
    """The names of the shortcuts that have been used."""
    names = set()

    def watch(name, owner, method):
        original = getattr(owner, method)
        monkeypatch.setattr(owner, method, lambda *values: names.add(name) or original(*values))

    watch("screen", Screen, "_judge")
    watch("sums", RunningSums, "means")
    watch("cells", Cells, "nearest")
    watch("watchlists", Watchlists, "nearest")
    watch("a list", Watchlists, "_look_at_lists")
    return names


def assert_ran(ran, kind, *expected):
    """Only ordinary data is sure to allow estimates, and to calm down enough for a list."""
    optional = {"a list"} if kind in ("uniform", "blobs") else {"a list", "sums"}
    assert ran - optional == {*expected} - optional
    assert kind != "uniform" or ("a list" in ran) == ("watchlists" in expected)


@pytest.mark.parametrize("kind", AWKWARD)
@pytest.mark.parametrize(
    ("shape", "path"),
    [
        ((50, 2), []),
        *((shape, QUICK) for shape in [(4000, 1), (4000, 3), (700, 20), (200, 130)]),
        ((30_000, 3), [*QUICK, "watchlists"]),
        ((50_001, 2), [*QUICK, "cells"]),
    ],
)
def test_one_run(kind, shape, path, ran):
    X = awkward(kind, shape)
    for init in ("points", "positions"):
        assert_follows_plain_loop(kmeans.fit(X, 6, init=init, max_iter=20), X, max_iter=20)
    assert_ran(ran, kind, *path)


@pytest.mark.parametrize("kind", AWKWARD)
@pytest.mark.parametrize("init", ["points", "partition"])
def test_a_batch(kind, init, ran):
    X = awkward(kind, (120, 2))
    many = kmeans.restarts(X, 7, n=40, init=init, max_iter=30)
    for i, start in enumerate(many.starts):
        steps, stop = plain_loop(X, start, max_iter=30)
        assert np.array_equal(many.centers[i], steps[-1][1])
        assert many.iterations[i] == sum(phase == "update" for phase, *_ in steps)
        assert many.converged[i] == (stop != "max_iter")
    assert_ran(ran, kind, *QUICK)


@pytest.mark.parametrize("kind", AWKWARD)
@pytest.mark.parametrize(
    ("shape", "n", "skipper"), [((2600, 2), 12, "watchlists"), ((50_000, 1), 3, "cells")]
)
def test_a_batch_that_skips_points(kind, shape, n, skipper, ran):
    X = awkward(kind, shape)
    many = kmeans.restarts(X, 5, n=n, init="positions", max_iter=25)
    for centers, start in zip(many.centers, many.starts, strict=True):
        assert np.array_equal(centers, plain_loop(X, start, max_iter=25)[0][-1][1])
    assert_ran(ran, kind, *QUICK, skipper)


@pytest.mark.parametrize("kind", AWKWARD)
@pytest.mark.parametrize("shape", [(150, 13), (2500, 64)])
@pytest.mark.parametrize("weighted", [False, True])
def test_a_batch_on_many_columns(kind, shape, weighted):
    X = awkward(kind, shape)
    w = np.random.default_rng(0).choice([0, 0.1, 7], len(X)) if weighted else None
    many = kmeans.restarts(X, 4, n=3, init="points", weights=w, max_iter=8)
    for centers, start in zip(many.centers, many.starts, strict=True):
        assert np.array_equal(centers, plain_loop(X, start, weights=w, max_iter=8)[0][-1][1])


@pytest.mark.parametrize("kind", ["blobs", "tenths", "whole numbers"])
def test_relocating_is_the_same_in_a_batch_as_in_a_small_run(kind):
    X = awkward(kind, (60, 2))
    many = kmeans.restarts(X, 20, n=100, init="positions", empty="relocate")
    runs = [many.run(i) for i in range(100)]
    assert np.array_equal(many.centers, [run.centers for run in runs])
    assert any(len(step.relocated) for run in runs for step in run.steps)


@pytest.mark.parametrize("kind", ["blobs", "tenths", "large offset"])
@pytest.mark.parametrize("count", [3000, 50_000])
@pytest.mark.parametrize("weights", [(0, 1, 5, 900), (0.1, 0.7), (1e-30, 1, 1e30)])
def test_weights(kind, count, weights):
    X, w = awkward(kind, (count, 2)), np.random.default_rng(0).choice(weights, count)
    options = {"weights": w, "max_iter": 15}
    assert_follows_plain_loop(kmeans.fit(X, 6, init="positions", **options), X, **options)


def test_tol_right_at_and_just_below_a_move():
    X = awkward("uniform", (5000, 2))
    centers = [step.centers for step in kmeans.fit(X, 5).steps[::2]]
    for move in np.abs(np.diff(centers, axis=0)).max(axis=(1, 2))[:8]:
        for tol in (move, np.nextafter(move, 0)):
            assert_follows_plain_loop(kmeans.fit(X, 5, tol=tol), X, tol=tol)


@pytest.mark.parametrize("count", [2000, 50_000])
def test_a_cluster_that_empties_in_mid_run(count):
    # The middle cluster gets the two inner piles, and then loses one to each side.
    X = np.resize([-1.3, -0.9, 0.9, 1.3], count)[:, None] + awkward("uniform", (count, 1)) / 100
    run = kmeans.fit(X, 3, init=[-2.2, 0, 2.2])
    assert [step.sizes[1] for step in run.steps[1:4]] == [count // 2, count // 2, 0]
    assert_follows_plain_loop(run, X)


@pytest.mark.parametrize("count", [3000, 50_000])
@pytest.mark.parametrize("far", [1e3, 1e25, 1e99])
def test_repeated_and_far_away_centers(count, far):
    X = awkward("blobs", (count, 2))
    for start in ([X[0], X[0], (far, 0), X[1]], [(2 * far / 3, 0), (0, far / 2), (0, -far / 2)]):
        run = kmeans.fit(X, len(start), init=start, max_iter=10)
        assert_follows_plain_loop(run, X, max_iter=10)


@pytest.mark.parametrize("k", [1, 2, 255, 256, 300])
def test_labels_of_every_width(k):
    X = awkward("whole numbers", (2000, 3))
    assert_follows_plain_loop(kmeans.fit(X, k, init="points", max_iter=4), X, max_iter=4)


def test_identical_centers_by_the_hundred():
    X = awkward("blobs", (500, 2))
    assert_follows_plain_loop(
        kmeans.fit(X, 257, init=np.zeros((257, 2)), max_iter=3), X, max_iter=3
    )


@pytest.mark.parametrize("value", [0, 0.1, 1e-320])
@pytest.mark.parametrize("count", [30_000, 50_000])
def test_identical_points(value, count):
    X = np.full((count, 2), value)
    assert_follows_plain_loop(kmeans.fit(X, 2, init=X[:2]), X)
