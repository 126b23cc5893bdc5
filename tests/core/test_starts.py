import numpy as np
import pytest

import kmeans
from kmeans.core import INITS, explain_start, group_centers, squared_distances
from tests.core.oracle import grid, textbook


def starts(X, k, init, n, **options):
    return kmeans.restarts(X, k, n=n, init=init, max_iter=1, **options).starts


def test_inits_are_in_slider_order():
    assert list(INITS) == ["partition", "positions", "points", "farthest", "plusplus", "greedy"]


@pytest.mark.parametrize(
    ("init", "seed", "expected"),
    [
        ("partition", 0, [0.553883, 0.040491, 0.45454]),
        ("partition", 2**31, [0.24753, 0.441287, 0.36938]),
        ("positions", 0, [1.412274, 0.850637, -0.416095]),
        ("positions", 2**31, [-1.816703, -0.757563, 1.520073]),
        ("points", 0, [1.54316, 0.793066, 0.828617]),
        ("points", 2**31, [0.832249, 0.179297, 1.132409]),
        ("farthest", 0, [1.54316, -2.154428, 0.800615]),
        ("farthest", 2**31, [-1.101935, 1.655673, 1.459134]),
        ("plusplus", 0, [1.54316, 0.844872, 1.121717]),
        ("plusplus", 2**31, [-1.101935, -0.200707, 0.322137]),
        ("greedy", 0, [1.54316, 0.322137, 0.944029]),
        ("greedy", 2**31, [-1.101935, 0.793066, 0.737321]),
    ],
)
def test_seeds_keep_their_meaning(init, seed, expected):
    """Links hold seeds. If this fails, every link ever shared shows something else."""
    assert explain_start(textbook(), 3, init, seed).centers[:, 0] == pytest.approx(
        expected, abs=1e-6
    )


@pytest.mark.parametrize("init", INITS)
def test_explain_start_tells_of_the_start_that_fit_uses(init):
    X = textbook()
    start = explain_start(X, 4, init, 11)
    assert np.array_equal(start.centers, kmeans.fit(X, 4, init=init, seed=11).steps[0].centers)
    assert (start.chosen is None) == (init in ("partition", "positions"))
    assert (start.chances is None) == (init not in ("plusplus", "greedy"))
    assert (start.dealt is None) == (init != "partition")
    assert start.chosen is None or np.array_equal(X[start.chosen], start.centers)


@pytest.mark.parametrize("init", ["plusplus", "greedy"])
def test_chances_are_squared_distances(init):
    X = textbook()
    start = explain_start(X, 4, init, 2)
    assert start.chances[0] == pytest.approx(np.full(100, 0.01))
    for j in range(1, 4):
        nearest = squared_distances(X, start.centers[:j]).min(axis=1)
        assert start.chances[j] == pytest.approx(nearest / nearest.sum())


def test_plusplus_draws_with_those_chances():
    first, second = starts([0, 1, 3], 2, "plusplus", 12_000)[:, :, 0].T
    assert (first == 0).mean() == pytest.approx(1 / 3, abs=0.015)
    assert (second[first == 0] == 3).mean() == pytest.approx(0.9, abs=0.015)


def test_greedy_keeps_the_better_of_two_candidates():
    first, second = starts([0, 1, 3], 2, "greedy", 12_000)[:, :, 0].T
    assert (second[first == 0] == 3).mean() == pytest.approx(0.99, abs=0.005)


def test_farthest_takes_the_point_farthest_from_all_centers_so_far():
    X = textbook()
    start = explain_start(X, 5, "farthest", 3)
    for j in range(1, 5):
        assert start.chosen[j] == squared_distances(X, start.centers[:j]).min(axis=1).argmax()


def test_partition_deals_evenly():
    start = explain_start(textbook(), 3, "partition", 0)
    assert np.bincount(start.dealt).tolist() == [34, 33, 33]
    assert np.array_equal(start.centers, group_centers(textbook(), start.dealt))


def test_positions_fill_the_box():
    drawn = starts([(0, 10), (2, 50), (1, 20)], 2, "positions", 2000).reshape(-1, 2)
    shares = np.quantile((drawn - (0, 10)) / (2, 40), [0, 0.25, 0.5, 1], axis=0)
    assert pytest.approx(np.array([[0, 0.25, 0.5, 1]] * 2), abs=0.03) == shares.T


@pytest.mark.parametrize("init", ["points", "farthest", "plusplus", "greedy"])
def test_picked_points_differ_even_among_many_repeats(init):
    drawn = starts([1] * 50 + [5, 5, 9], 3, init, 200)
    assert (np.sort(drawn[:, :, 0]) == [1, 5, 9]).all()


def test_points_are_picked_by_weight():
    first, second = starts([0, 1, 2], 2, "points", 12_000, weights=[6, 3, 1])[:, :, 0].T
    assert (first == 0).mean() == pytest.approx(0.6, abs=0.015)
    assert (second[first == 0] == 1).mean() == pytest.approx(0.75, abs=0.02)


@pytest.mark.parametrize("init", INITS)
def test_weightless_points_play_no_part(init):
    assert starts([0, 1, 2, 1000], 2, init, 50, weights=[1, 1, 1, 0]).max() <= 2


def test_better_inits_reach_the_nine_blobs_more_often():
    X, _ = grid(180)
    found = [kmeans.restarts(X, 9, n=200, init=init) for init in ("points", "plusplus", "greedy")]
    assert len({many.partitions[many.best_index] for many in found}) == 1
    points, plusplus, greedy = (many.outcomes[0].count for many in found)
    assert 15 < points < 70 < plusplus < 160 < greedy
