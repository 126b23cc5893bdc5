"""Runs that can be followed by hand."""

import pickle

import numpy as np
import pytest
from sklearn.cluster import KMeans

import kmeans
from kmeans.core import INITS
from tests.core.oracle import assert_follows_plain_loop, blobs, textbook

TEXTBOOK_START = [(-2, 1), (-2, 0), (-2, -1)]


def inertias(run):
    return [step.inertia for step in run.steps[1:]]


def test_textbook_run_step_for_step():
    X = textbook()
    run = kmeans.fit(X, 3, init=TEXTBOOK_START)
    assert [step.phase for step in run.steps] == ["init", *["assign", "update"] * 6, "assign"]
    assert inertias(run)[0::2] == pytest.approx(
        [627.538024, 73.394158, 70.394593, 57.588861, 48.307144, 47.282225, 46.857505]
    )
    assert inertias(run)[1::2] == pytest.approx(
        [73.567370, 72.378855, 65.835127, 49.700282, 47.778200, 46.857505]
    )
    assert [len(step.switched) for step in run.steps[1::2]] == [100, 4, 8, 12, 4, 2, 0]
    assert (run.iterations, run.stop, run.converged) == (6, "unchanged", True)
    assert run.steps[-1].sizes.tolist() == [45, 26, 29]
    assert_follows_plain_loop(run, X)


def test_lab_example():
    X = [(1, 1), (1, 3), (4, 2), (10, 1), (10, 2), (10, 3)]
    run = kmeans.fit(X, 2, init=[X[0], X[2]])
    assert inertias(run) == [114, 31, 19.75, 10, 10]
    assert run.centers.tolist() == [[2, 2], [10, 2]]
    assert run.steps[3].switched.tolist() == [2]
    assert run.steps[1].R.tolist() == [[1, 0]] * 2 + [[0, 1]] * 4


def test_rectangle_stops_at_a_local_optimum():
    X = [(0, 0), (0, 1), (4, 0), (4, 1)]
    assert kmeans.fit(X, 2, init=[(0, 0), (0, 1)]).inertia == 16
    assert kmeans.fit(X, 2, init=[(0, 0), (4, 0)]).inertia == 1


def test_the_first_step_has_only_centers():
    first = kmeans.fit(textbook(), 3, init=TEXTBOOK_START).steps[0]
    assert (first.labels, first.R, first.inertia, first.sizes, first.event) == (None,) * 5
    assert (first.ids.tolist(), len(first.switched), len(first.relocated)) == ([0, 1, 2], 0, 0)


def test_an_empty_cluster_keeps_its_center():
    run = kmeans.fit([0, 1, 10, 11], 3, init=[0, 10, 100])
    assert (run.centers.ravel().tolist(), run.inertia) == ([0.5, 10.5, 100], 1)
    assert len(run.steps[2].relocated) == 0
    run = kmeans.fit(textbook(), 3, init=[(-1, 0), (1, 0), (3, 3)])
    assert run.steps[-1].sizes.tolist() == [34, 66, 0]


def test_an_empty_cluster_relocates():
    run = kmeans.fit([0, 1, 10, 11], 3, init=[0, 10, 100], empty="relocate")
    assert run.inertia == 0.5
    assert [step.relocated.tolist() for step in run.steps] == [[], [], [2], [], [], []]


def test_two_empty_clusters_relocate_to_different_places():
    run = kmeans.fit([0, 0, 5, 6, 7, 11], 3, init=[5, 100, 200], empty="relocate")
    assert run.steps[2].centers[1:].ravel().tolist() == [11, 0]


@pytest.mark.parametrize("X", [[2, 2, 7], [0.1, 0.1, 0.1, 7]])
def test_relocating_ends_when_there_is_nothing_left_to_separate(X):
    run = kmeans.fit(X, 3, init=[X[0], 7, 50], empty="relocate")
    assert run.converged
    assert run.iterations <= 2
    assert run.inertia == pytest.approx(0, abs=1e-30)


def test_large_offset():
    X = 1_700_000_000 + np.array([0, 1, 10, 11])
    run = kmeans.fit(X, 2, init=X[[0, 2]])
    assert (run.labels.tolist(), run.inertia) == ([0, 0, 1, 1], 1)


def test_max_iter_ends_on_the_update_and_is_not_converged():
    whole = kmeans.fit([0, 2, 3, 10], 2, init=[0, 2])
    assert inertias(whole)[:3] == [65, 38, 33]
    assert whole.inertia == pytest.approx(14 / 3)
    cut = kmeans.fit([0, 2, 3, 10], 2, init=[0, 2], max_iter=1)
    assert (cut.stop, cut.converged, cut.iterations) == ("max_iter", False, 1)
    assert (cut.steps[-1].phase, cut.inertia, cut.labels.tolist()) == ("update", 38, [0, 1, 1, 1])


def test_tol_stops_when_no_coordinate_moves_more():
    # The centers go (0, 2), (0, 5), (1, 6.5), (5/3, 10).
    run = kmeans.fit([0, 2, 3, 10], 2, init=[0, 2], tol=1.5)
    assert (run.stop, run.converged, run.iterations) == ("tol", True, 2)
    assert (run.steps[-1].phase, run.centers.ravel().tolist()) == ("update", [1, 6.5])
    assert kmeans.fit([0, 2, 3, 10], 2, init=[0, 2], tol=1.49).stop == "unchanged"


def test_bytes_do_not_wrap_around():
    centers = np.array([[0, 0, 0], [17, 17, 17]], np.uint8)
    assert kmeans.fit(np.full((1, 3), 16, np.uint8), 2, init=centers).labels.tolist() == [1]


def test_uniform_example_survives_empty_clusters_on_every_seed():
    emptied = 0
    for seed in range(250):
        X = np.random.default_rng(seed).integers(500, size=(20, 2))
        run = kmeans.fit(X, 3, init="positions", seed=seed, tol=0.00001)
        assert_follows_plain_loop(run, X, tol=0.00001)
        emptied += run.steps[1].sizes.min() == 0
    assert emptied > 0


def test_weights_count_like_repeated_points():
    X = blobs(200).round()
    counts = np.random.default_rng(0).integers(4, size=200)
    weighted = kmeans.fit(X, 4, init=X[:4], weights=counts)
    repeated = kmeans.fit(X.repeat(counts, axis=0), 4, init=X[:4])
    assert np.array_equal(weighted.centers, repeated.centers)
    assert weighted.inertia == pytest.approx(repeated.inertia)


def test_a_cluster_of_weightless_points_is_empty():
    options = {"init": [0, 50], "weights": [1, 3, 0]}
    assert kmeans.fit([0, 4, 60], 2, **options).centers.ravel().tolist() == [3, 50]
    assert kmeans.fit([0, 4, 60], 2, empty="relocate", **options).centers.ravel().tolist() == [4, 0]


@pytest.mark.parametrize(("count", "d"), [(300, 2), (5000, 3), (800, 40)])
def test_agrees_with_scikit_learn(count, d):
    X = blobs(count, d)
    ours = kmeans.fit(X, 4, init=X[:4])
    theirs = KMeans(4, init=X[:4], n_init=1, tol=0).fit(X)
    assert np.array_equal(ours.labels, theirs.labels_)
    assert ours.centers == pytest.approx(theirs.cluster_centers_)
    assert (ours.inertia, ours.iterations + 1) == (pytest.approx(theirs.inertia_), theirs.n_iter_)


@pytest.mark.parametrize("init", INITS)
@pytest.mark.parametrize("empty", ["keep", "relocate"])
def test_each_half_step_changes_one_thing_and_never_raises_j(init, empty):
    for seed in range(5):
        run = kmeans.fit(blobs(60, seed=seed), 8, init=init, seed=seed, empty=empty)
        for before, step in zip(run.steps[1:], run.steps[2:], strict=False):
            assert step.inertia <= before.inertia * (1 + 1e-12)
            assert np.array_equal(step.switched, np.flatnonzero(step.labels != before.labels))
            if step.phase == "assign":
                assert np.array_equal(step.centers, before.centers)
            else:
                assert np.array_equal(step.R, before.R)
        assert run.inertia == run.steps[-1].inertia
        assert empty == "keep" or run.steps[-1].sizes.min() > 0


def test_a_run_neither_changes_nor_depends_on_its_arguments():
    X, start = np.asfortranarray(textbook()), np.array(TEXTBOOK_START, float)
    run = kmeans.fit(X, 3, init=start)
    assert np.array_equal(X, textbook())
    X[:], start[:] = 0, 0
    assert run.steps[1].inertia == pytest.approx(627.538024)


def test_results_are_read_only():
    run = kmeans.fit(textbook(), 3)
    names = ["centers", "labels", "R", "sizes", "switched", "ids", "relocated"]
    arrays = [getattr(step, name) for step in run.steps[1:3] for name in names]
    assert not any(array.flags.writeable for array in [run.centers, run.labels, *arrays])


def test_steps_index_like_a_list_and_can_be_pickled():
    run = pickle.loads(pickle.dumps(kmeans.fit(textbook(), 3, init=TEXTBOOK_START)))
    assert run.steps[-12].inertia == run.steps[2].inertia == pytest.approx(73.567370)
    with pytest.raises(IndexError):
        run.steps[14]


def test_a_long_run_stores_far_less_than_its_labels():
    X = np.random.default_rng(0).random((30_000, 2))
    run = kmeans.fit(X, 12, init="points")
    assert run.iterations > 50
    stored = len(pickle.dumps(run)) - X.nbytes - run.labels.nbytes
    assert stored < run.iterations * len(X) / 2
