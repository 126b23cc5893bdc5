"""Far from 0, a plain sum rounds the data's differences away. The result must not."""

from itertools import pairwise

import numpy as np
import pytest

import kmeans
from kmeans.core import group_inertia, update
from kmeans.core.rounding import update_for

NOISE = np.random.default_rng(0).normal(size=(100_000, 2))
FAR = {
    "nanoseconds": (1.7e18, 1e6 * NOISE[:, :1]),
    "a few ticks": (1.7e18, 2.0**20 * NOISE[:, :1].round()),
    "beside an ordinary column": ([1.7e18, 0], 1e6 * NOISE[:30_000]),
    "whole numbers": (1e15, (15 * NOISE[:4000]).round()),
    "few points": (2.0**52, (3 * NOISE[:60]).round()),
}


@pytest.mark.parametrize("kind", FAR)
@pytest.mark.parametrize("method", ["lloyd", "isodata"])
def test_an_offset_changes_neither_J_nor_its_descent(kind, method):
    offset, near = FAR[kind]
    far = offset + near
    options = {"max_std": 1e99, "min_distance": 0, "min_size": 0} if method == "isodata" else {}
    run, plain = (kmeans.fit(X, 3, "points", 0, method, **options) for X in (far, far - offset))
    # At 2⁵², the centers themselves are whole numbers.
    assert run.inertia == pytest.approx(plain.inertia, rel=0.2 if kind == "few points" else 0.01)
    assert all(after.inertia <= before.inertia for before, after in pairwise(run.steps[1:]))
    assert run.converged


def test_restarts_and_given_groups_agree_with_one_run():
    X = 1.7e18 + 1e6 * NOISE[:20_000]
    many = kmeans.restarts(X, 3, n=3)
    assert many.inertia.tolist() == [kmeans.fit(X, 3, seed=seed).inertia for seed in range(3)]
    assert group_inertia(X, many.best.labels) == many.best.inertia


def test_timestamps_among_zeros_for_missing_ones():
    near = 1e6 * NOISE[:, 0]
    X = np.where(np.arange(len(near)) % 3, 1.7e18 + near, 0)
    assert kmeans.fit(X, 2).inertia == pytest.approx(near[X > 0].var() * (X > 0).sum(), rel=1e-3)


@pytest.mark.parametrize("X", [NOISE, 1.7e9 + 1e3 * NOISE, (5 * NOISE).round() / 10])
def test_ordinary_data_keeps_the_plain_sum(X):
    assert update_for(X) is update
