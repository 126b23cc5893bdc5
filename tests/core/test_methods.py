import pickle

import numpy as np
import pandas as pd
import pytest

import kmeans
from kmeans.core import METHODS, assign
from kmeans.core.history import Change
from kmeans.core.methods import Method
from tests.core.oracle import blobs, plain_assign

X = [(1, 1), (1, 3), (4, 2), (10, 1), (10, 2), (10, 3)]


def test_a_method_supplies_its_own_centers_labels_objective_and_iterations(monkeypatch):
    def to_the_median(X, _w, start, _rules):
        yield Change("assign", 1, labels=assign(X, start))
        yield Change("update", 7, centers=np.median(X, axis=0)[None])
        return "tol"

    def distances(X, labels, centers, _w):
        return np.abs(X - centers[labels]).sum()

    monkeypatch.setitem(METHODS, "mine", Method(to_the_median, {}, (), distances))
    run = kmeans.fit([0, 1, 11], 1, [0], method="mine")
    assert (run.centers.tolist(), run.inertia, run.iterations) == ([[1]], 11, 7)
    assert [(step.iteration, step.inertia) for step in run.steps] == [(0, None), (1, 12), (7, 11)]


def test_a_step_knows_its_iteration():
    assert [step.iteration for step in kmeans.fit(X, 2, [X[0], X[2]]).steps] == [0, 1, 1, 2, 2, 3]
    steps = kmeans.isodata([0, 0, 10, 10], 1, max_std=2).steps
    assert [(step.phase, step.iteration) for step in steps[2:5]] == [
        ("update", 1),
        ("split", 1),
        ("assign", 2),
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"method": "Hartigan"}, "one of lloyd, swap, isodata"),
        ({"max_std": 1}, "lloyd has no option max_std"),
        ({"method": "isodata", "tol": 1}, "isodata has no option tol"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        kmeans.fit(X, 2, **options)


@pytest.mark.parametrize("count", [20, 60_000])
def test_predict_gives_the_nearest_center_also_after_pickling(count):
    run, points = kmeans.fit(blobs(5000), 5), blobs(count, seed=1)
    run = pickle.loads(pickle.dumps(run))
    assert np.array_equal(run.predict(points), plain_assign(points, run.centers))
    assert np.array_equal(run.predict(run.X), run.labels)


def test_predict_reads_a_flat_list_by_the_runs_columns():
    assert kmeans.fit(X, 2, [X[0], X[3]]).predict([9, 9]).tolist() == [1]
    assert kmeans.fit([0, 1, 10], 2, [0, 10]).predict([9, 2, 5.25]).tolist() == [1, 0, 0]


def test_X_is_the_runs_own_copy():
    points = np.array(X, float)
    run = kmeans.fit(points, 2)
    points[:] = 0
    assert run.X.tolist() == [list(point) for point in X]
    assert not run.X.flags.writeable


FRAME = pd.DataFrame(X, columns=["a", "b"])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kmeans.fit(X, 2).predict([[1, 2, 3]]), r"columns of X \(2\), not 3"),
        (lambda: kmeans.fit(FRAME, 2).predict(FRAME[["b", "a"]]), r"\(a, b\), not b, a"),
        (lambda: kmeans.fit(X, 2).predict([[1, np.nan]]), "NaN"),
        (lambda: kmeans.fit(FRAME.assign(kind="x"), 2), "not numbers: kind"),
        (lambda: kmeans.sweep(X, 5), r"such as range\(1, 6\)"),
        (lambda: kmeans.sweep(X, np.array(5)), r"such as range\(1, 6\)"),
        (lambda: kmeans.silhouette([0, 1, 9], [0, None, 1]), "none missing"),
        (lambda: kmeans.silhouette([0, 1, 9], pd.Series(["a", None, "b"])), "none missing"),
        (lambda: kmeans.silhouette([0, 1, 9], pd.array([0, pd.NA, 1], object)), "none missing"),
        (lambda: kmeans.silhouette([0, 1, 9], None), "one for each point"),
    ],
)
def test_a_mistake_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
