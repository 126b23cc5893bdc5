import numpy as np
import pytest

from kmeans.core import regions, squared_distances


def area(polygon):
    x, y = (polygon - polygon[:1]).T
    return (x * np.roll(y, -1) - y * np.roll(x, -1)).sum() / 2


def test_two_centers_halve_the_box():
    left, right = regions([(1, 1), (3, 1)], (0, 4, 0, 2))
    assert sorted(left.tolist()) == [[0, 0], [0, 2], [2, 0], [2, 2]]
    assert sorted(right.tolist()) == [[2, 0], [2, 2], [4, 0], [4, 2]]


def test_a_repeated_or_outside_center_has_no_region():
    cells = regions([(1, 1), (1, 1), (90, 1)], (0, 4, 0, 2))
    assert [cell.shape for cell in cells] == [(4, 2), (0, 2), (0, 2)]


@pytest.mark.parametrize("k", [1, 3, 20])
@pytest.mark.parametrize("offset", [0, 1.7e9])
@pytest.mark.parametrize("digits", [0, 6])
def test_regions_tile_the_box_and_hold_only_nearest_points(k, offset, digits):
    layouts = offset + np.random.default_rng(k).uniform(-1, 6, (20, k, 2)).round(digits)
    box = offset + np.array([0, 5, 0, 4])
    for centers, cells in zip(layouts, regions(layouts, box), strict=True):
        assert sum(map(area, cells)) == pytest.approx(20, abs=1e-4)
        for j, cell in enumerate(cells):
            distances = squared_distances(cell, centers)
            assert distances[:, j] == pytest.approx(distances.min(axis=1), abs=1e-4)
