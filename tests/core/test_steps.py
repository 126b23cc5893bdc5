import subprocess
import sys
from pathlib import Path

from numpy import array

from kmeans.core import assign, distortion, squared_distances, update

X = array([[0.0, 0], [2, 0], [4, 4]])
CENTERS = array([[0.0, 1], [4, 0], [50, 50]])


def test_squared_distances_have_a_row_for_each_point():
    assert squared_distances(X, CENTERS[:2]).tolist() == [[1, 16], [5, 4], [25, 16]]


def test_assign_takes_the_nearest_center_and_the_first_on_a_tie():
    assert assign(X, CENTERS).tolist() == [0, 1, 1]
    assert assign(X, array([[3.0, 0], [1, 0]])).tolist() == [1, 0, 0]


def test_update_takes_means_and_leaves_an_empty_center():
    labels = array([0, 1, 1])
    assert update(X, labels, CENTERS).tolist() == [[0, 0], [3, 2], [50, 50]]
    assert update(X, labels, CENTERS, array([1.0, 3, 1]))[1].tolist() == [2.5, 1]
    assert CENTERS[0].tolist() == [0, 1]


def test_distortion_is_the_weighted_sum_of_squares():
    labels = array([0, 1, 1])
    assert distortion(X, labels, CENTERS) == 21
    assert distortion(X, labels, CENTERS, array([1.0, 3, 0])) == 13


def test_importing_kmeans_loads_nothing_heavier_than_numpy():
    script = (
        "import sys, numpy, numpy.random; before = set(sys.modules); import kmeans\n"
        "kmeans.fit([0, 1, 5], 2)\n"
        "new = {name.split('.')[0] for name in set(sys.modules) - before}\n"
        "print(*sorted(new - sys.stdlib_module_names - {'numpy'}))"
    )
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert loaded.split() == ["kmeans"]
