"""Comparing clusters with given groups, or with the clusters of another run."""

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints, frozen
from kmeans.core.checks import check_labels, check_points, check_whole
from kmeans.core.rounding import update_for
from kmeans.core.steps import distortion
from kmeans.i18n import _


def group_centers(X: ArrayLike, groups: ArrayLike) -> Floats:
    """The mean of each group that has points, in the groups' sorted order."""
    X = check_points(X)
    return frozen(_means(X, check_labels(groups, len(X))))


def group_inertia(X: ArrayLike, groups: ArrayLike) -> float:
    """J if these groups were the clusters."""
    X = check_points(X)
    labels = check_labels(groups, len(X))
    return float(distortion(X, labels, _means(X, labels)))


def _means(X: Floats, labels: Ints) -> Floats:
    return update_for(X)(X, labels, np.zeros((labels.max() + 1, X.shape[1])), None)


def adjusted_rand(a: ArrayLike, b: ArrayLike) -> float:
    """How well two labelings agree: 1 for the same partition, about 0 for chance."""
    first = check_labels(a)
    second = check_labels(b, len(first))
    both = check_labels(first * (second.max() + 1) + second)
    in_first, in_second, in_both = map(_pairs_together, (first, second, both))
    pairs = len(first) * (len(first) - 1) // 2
    # (index − expected) / (maximum − expected), multiplied out to stay in whole numbers.
    above_chance = 2 * (in_both * pairs - in_first * in_second)
    room = (in_first + in_second) * pairs - 2 * in_first * in_second
    return above_chance / room if room else 1.0


def _pairs_together(labels: Ints) -> int:
    sizes = np.bincount(labels)
    return int((sizes * (sizes - 1) // 2).sum())


def match_clusters(labels: ArrayLike, reference: ArrayLike, k: int) -> Ints:
    """The permutation p for which `p[labels]` agrees with `reference` on the most points."""
    k = check_whole(k, "k", 1)
    rows, columns = np.asarray(labels), np.asarray(reference)
    check_labels(columns, len(check_labels(rows)))
    if any(a.dtype.kind not in "iu" or a.min() < 0 or a.max() >= k for a in (rows, columns)):
        raise ValueError(_("The labels must be whole numbers from 0 to {last}.").format(last=k - 1))
    cells = rows.astype(np.intp) * k + columns.astype(np.intp)
    overlap = np.bincount(cells, minlength=k * k).reshape(k, k)
    return frozen(_cheapest_matching(-overlap.astype(float)))


def _cheapest_matching(cost: Floats) -> Ints:
    """The column for each row, by the Hungarian method: rows join along shortest paths."""
    k = len(cost)
    cost = cost.copy()  # shifted as we go, so that matched pairs cost 0 and no pair less
    row_of, column_of = np.full(k, -1), np.full(k, -1)
    for new_row in range(k):
        length, came_from = cost[new_row].copy(), np.full(k, new_row)
        reached = np.zeros(k, bool)
        while (row := row_of[column := np.where(reached, np.inf, length).argmin()]) >= 0:
            reached[column] = True
            onward = length[column] + cost[row]
            shorter = onward < length
            length[shorter], came_from[shorter] = onward[shorter], row

        spare = length[column] - length[reached]
        cost[new_row] -= length[column]
        cost[row_of[reached]] -= spare[:, None]
        cost[:, reached] += spare
        while column >= 0:
            row = came_from[column]
            row_of[column] = row
            column_of[row], column = column, column_of[row]
    return column_of
