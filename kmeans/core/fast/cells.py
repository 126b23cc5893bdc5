"""Assigning whole patches of points at once, which pays for many points in few dimensions.

The points are packed into small cells. If the middle of a cell has a lead of more than the cell's
diameter, all its points share its center (the triangle inequality). Only the cells along the
borders between clusters are looked at point by point.
"""

import math

import numpy as np

from kmeans.core.arrays import Bools, Floats, Ints, label_type
from kmeans.core.fast.screen import SAFETY, Screen


class Cells:
    """One packing of the points, shared by n runs."""

    def __init__(self, X: Floats, screen: Screen, starts: Floats) -> None:
        n, k, _ = starts.shape
        self._screen = screen
        self._members = _pack(X)  # (cells, size) points
        self._points = screen.points.take(self._members, axis=1)
        packed = X.T.take(self._members.T, axis=1)
        low, high = packed.min(axis=1), packed.max(axis=1)
        middles = (low + high) / 2
        reach = np.maximum(high - middles, middles - low)
        self._middles = screen.of(middles.T)
        radii = np.sqrt((reach**2).sum(axis=0))
        self._lead_needed = 2 * (radii + screen.slack) * SAFETY
        # The screen's last word on each member, in each run.
        self._found = np.full((n, *self._members.shape), k, label_type(k))

    def keep(self, runs: Bools) -> None:
        self._found = self._found[runs]

    def nearest(self, centers: Floats, before: Ints) -> Ints:
        """What `Screen.nearest` would say of all points, given the labels from the last call."""
        k, size = centers.shape[1], self._members.shape[1]
        labels = before.copy()
        whole, leads = self._middles.nearest_with_leads(centers)
        for run, previous in enumerate(self._found):
            found = whole[run].repeat(size).reshape(-1, size)
            border = np.flatnonzero(leads[run] <= self._lead_needed)
            points = self._points.take(border, axis=1).reshape(len(self._points), -1)
            found[border] = self._screen.nearest(centers[run, None], points).reshape(-1, size)
            # Writing only the changes is much faster than scattering all the labels.
            changed = np.flatnonzero((found != previous) | (found == k))
            labels[run, self._members.take(changed)] = found.take(changed)
            previous[:] = found
        return labels


def _pack(X: Floats) -> Ints:
    """Cut the points into slabs of equal count along one axis, and those along the next.

    Some points are listed twice, to fill the cells evenly.
    """
    count, d = X.shape
    # Smaller cells leave fewer points on the borders, but take longer to go through.
    best_size = 0.6 * count ** (1 / 3)
    slabs = round((count / best_size) ** (1 / d))
    order = np.resize(np.arange(count), (1, slabs**d * math.ceil(count / slabs**d)))
    low_bits = 2 ** count.bit_length() - 1
    for x in X.T:
        # Much faster than argsort: put the index in the lowest bits of the coordinate, and sort.
        # The bits of doubles that are not negative sort in the same order as the doubles.
        keys = (x - x.min()).take(order).view(np.int64)
        keys &= ~low_bits
        keys |= order
        keys.sort(axis=1)
        order = (keys & low_bits).reshape(len(order) * slabs, -1)
    return order
