"""Bad input gets a ValueError that names the cause."""

import numpy as np
import pytest

import kmeans
from kmeans import core

LINE = [0, 1, 10, 11]
PLANE = [(0, 0), (0, 1), (4, 0)]


@pytest.mark.parametrize(
    ("X", "cause"),
    [
        ([1, np.nan, 3], "NaN"),
        ([1, None, 3], "missing"),
        (np.ma.array([1, 2, 3], mask=[0, 1, 0]), "missing"),
        ([1, -np.inf, 3], "infinite"),
        ([], "no points"),
        (np.empty((0, 2)), "no points"),
        (np.empty((3, 0)), "no columns"),
        (np.ones((2, 2, 2)), "shape"),
        (5, "shape"),
        ([[1, 2], [3]], "equal length"),
        (["a", "b"], "real numbers"),
        ([1j, 2], "real numbers"),
        ([0, 1e200], "too large"),
        ([0, 1e-200], "too close"),
        ([7, 7, 7], "only 1 distinct point"),
        ([0.0, -0.0], "only 1 distinct point"),
    ],
)
@pytest.mark.parametrize("function", [kmeans.fit, kmeans.restarts, kmeans.isodata])
def test_bad_points(function, X, cause):
    with pytest.raises(ValueError, match=cause):
        function(X, 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"k": 0}, "k must be"),
        ({"k": 2.5}, "k must be a whole number"),
        ({"k": 10**12}, "only 4 distinct points"),
        ({"init": "random"}, "one of partition"),
        ({"init": [0, 1, 2]}, r"shape \(2, 1\)"),
        ({"init": [0, np.nan]}, "NaN"),
        ({"init": [0, 1e300]}, "too large"),
        ({"seed": -1}, "seed"),
        ({"empty": "drop"}, "keep, relocate"),
        ({"tol": -1}, "tol"),
        ({"tol": np.nan}, "tol"),
        ({"max_iter": 0}, "max_iter"),
        ({"weights": [1, 1]}, "one for each point"),
        ({"weights": [1, 1, 1, -1]}, "negative"),
        ({"weights": [0, 0, 0, 0]}, "all be zero"),
        ({"weights": [1, 1, 1, 1e300]}, "Rescale"),
        ({"weights": [0, 0, 0, 1]}, "only 1 distinct point"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ValueError, match=cause):
        kmeans.fit(LINE, **{"k": 2, **options})


@pytest.mark.parametrize("init", core.INITS)
def test_a_drawn_start_needs_k_distinct_points(init):
    with pytest.raises(ValueError, match="only 2 distinct points"):
        kmeans.fit([1, 1, 1, 5, 5], 3, init=init)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kmeans.fit([0, 1e-200, 1], 3, init="plusplus"), "too close"),
        (lambda: kmeans.restarts(LINE, 2, n=0), "n must be"),
        (lambda: kmeans.restarts(LINE, 2, n=3, init=[[0, 1]]), r"shape \(3, 2, 1\)"),
        (lambda: kmeans.sweep(LINE, []), "no k"),
        (lambda: kmeans.sweep(LINE, [2, 5]), "only 4 distinct"),
        (lambda: kmeans.silhouette(LINE, [0, 1]), "one for each point"),
        (lambda: kmeans.silhouette(LINE, [0, 1, 1, np.nan]), "NaN"),
        (lambda: kmeans.isodata(LINE, 2, max_std=-1), "max_std"),
        (lambda: core.start_map(LINE, PLANE, 0, [0], [0]), "two dimensions"),
        (lambda: core.start_map(PLANE, PLANE, 3, [0], [0]), "index of a center"),
        (lambda: core.start_map(PLANE, PLANE, 0, [], [0]), "no spots"),
        (lambda: core.match_clusters([0, 2], [0, 1], 2), "from 0 to 1"),
        (lambda: core.regions(LINE, (0, 1, 0, 1)), "shape"),
        (lambda: core.regions(PLANE, (1, 0, 0, 1)), "x0 < x1"),
        (lambda: core.starts_needed(0), "above 0"),
        (lambda: core.starts_needed(0.5, 1), "confidence"),
        (lambda: core.wilson_interval(3, 2), "n must be"),
    ],
)
def test_other_bad_calls(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
