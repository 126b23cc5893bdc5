import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine

import kmeans
from kmeans.data import load_dataset
from kmeans.data.catalog import CATALOG

GENERATED = [name for name, entry in CATALOG.items() if entry.generate]


def test_the_textbook_data_gives_the_books_run():
    data = load_dataset("textbook")
    assert data.X[0].tolist() == [-0.14173827091891422, 0.8653366576837682]
    assert data.groups[:10].tolist() == [1, 0, 0, 1, 0, 1, 2, 2, 2, 0]
    run = kmeans.fit(data.X, 3, [(-2, 1), (-2, 0), (-2, -1)])
    assert (run.iterations, np.bincount(run.labels).tolist()) == (6, [45, 26, 29])
    assert run.inertia == pytest.approx(46.8575054)


@pytest.mark.parametrize("name", GENERATED)
def test_more_points_keep_the_earlier_ones_and_a_new_seed_does_not(name):
    few, many = load_dataset(name, 10), load_dataset(name, 1000)
    assert many.X.shape == (1000, len(many.columns))
    assert np.array_equal(few.X[1:], many.X[1:10])
    assert not np.array_equal(few.X, load_dataset(name, 10, seed=1).X)
    assert many.groups is None or len(many.group_names) == len(set(many.groups))


# Links name these points. A change here changes what yesterday's link shows.
TOTALS = {
    "textbook": 78.064,
    "uniform": 27514.0,
    "blobs": 550.5601,
    "grid": 276.114,
    "rings": 131.3378,
    "moons": 65.5889,
    "cigars": 148.572,
    "unequal": 147.2728,
    "outlier": 132.5426,
    "height-weight": 10497.4,
    "meters": 3320.151,
    "millimeters": 88309.6163,
    "customers": 2715.91,
    "insects": 4658.23,
}


@pytest.mark.parametrize("name", GENERATED)
def test_generated_points_never_change(name):
    assert np.abs(load_dataset(name, 50, seed=3).X).sum() == pytest.approx(TOTALS[name], abs=1e-4)


def test_real_data_is_as_published():
    for name, published in (("iris", load_iris()), ("wine", load_wine())):
        assert np.allclose(load_dataset(name).X, published.data)
        assert np.array_equal(load_dataset(name).groups, published.target)
    assert np.bincount(load_dataset("penguins").groups).tolist() == [151, 68, 123]
    assert load_dataset("faithful").X.mean(axis=0) == pytest.approx([3.487783, 70.897059])


@pytest.mark.parametrize("n", [10, 101, 20_000])
def test_the_outlier_takes_a_center_at_any_size(n):
    run = kmeans.fit(load_dataset("outlier", n).X, 2, "farthest")
    assert sorted(np.bincount(run.labels)) == [1, n - 1]


def test_unknown_names_and_sizes_are_refused():
    with pytest.raises(ValueError, match="no data named blob"):
        load_dataset("blob")
    with pytest.raises(ValueError, match="between 1 and 100,000"):
        load_dataset("blobs", 10**9)
