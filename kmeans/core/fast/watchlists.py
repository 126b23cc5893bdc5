"""Skipping the points that cannot have switched.

A point whose center led all others by some distance keeps it until the centers have moved that
far (the triangle inequality). So once a run has calmed down, the points with the smallest leads
go on its watchlist, and only they are looked at until the centers have used up the smallest lead
of the rest: the list's horizon.
"""

import numpy as np

from kmeans.core.arrays import Bools, Floats, Ints, label_type
from kmeans.core.fast.screen import SAFETY, Screen

_WATCHED_SHARE = 0.3
# A list costs about two full looks, so it is made only if it promises to last that many steps.
_PROMISED_STEPS = 2
# The first promise is made from this many points.
_SAMPLE = 128


class Watchlists:
    """A list for each of n runs."""

    def __init__(self, screen: Screen, starts: Floats) -> None:
        self._screen = screen
        n, (rows, self._count) = len(starts), screen.points.shape
        self._length = int(_WATCHED_SHARE * self._count)
        self._looks = 0
        # Each run has a slot in the arrays below. Leaving gaps is cheaper than closing them.
        self._slots = np.arange(n)
        self._lists = np.empty((n, self._length), np.intp)  # the watched points
        self._points = np.empty((rows, n, self._length), screen.points.dtype)  # their columns
        self._found = np.empty((n, self._length), label_type(starts.shape[1]))  # their labels
        self._anchors = starts.copy()  # the centers when the list was made
        self._latest = starts.copy()  # the centers at the last look
        self._horizons = np.zeros(n)  # 0 for a run without a list
        self._promises = np.zeros(n)  # the horizon that a new list can be expected to have

    def keep(self, runs: Bools) -> None:
        self._slots = self._slots[runs]

    def nearest(self, centers: Floats, before: Ints) -> Ints:
        """What `Screen.nearest` would say of all points, given the labels from the last call."""
        slots = self._slots
        self._looks += 1
        if self._looks == 2:
            # The starts themselves can be too odd to go by.
            _, leads = self._screen.nearest_with_leads(centers, self._count // _SAMPLE)
            self._promises[slots] = np.sort(leads)[:, int(_WATCHED_SHARE * leads.shape[1])]

        used_up = (_lead_lost(self._anchors[slots], centers) + 2 * self._screen.slack) * SAFETY
        covered = used_up < self._horizons[slots]
        labels = before.copy()
        if len(runs := np.flatnonzero(covered)):
            self._look_at_lists(centers, runs, labels)
        if not covered.all():
            self._horizons[slots[~covered]] = 0
            pace = _lead_lost(self._latest[slots], centers)
            calm = pace * _PROMISED_STEPS < self._promises[slots]
            if len(runs := np.flatnonzero(~covered & calm)):
                labels[runs] = self._make_lists(centers[runs], slots[runs])
            if len(runs := np.flatnonzero(~covered & ~calm)):
                labels[runs] = self._screen.nearest(centers[runs], self._screen.points)
        self._latest[slots] = centers
        return labels

    def _look_at_lists(self, centers: Floats, runs: Ints, labels: Ints) -> None:
        slots = self._slots[runs]
        whole = len(slots) == len(self._lists)
        points = self._points if whole else self._points.take(slots, axis=1)
        found = self._screen.nearest(centers[runs], points)
        k = centers.shape[1]
        # Writing only the changes is much faster than scattering all the labels.
        changed = np.flatnonzero((found != self._found[slots]) | (found == k))
        rows, columns = np.divmod(changed, self._length)
        labels[runs[rows], self._lists[slots[rows], columns]] = found.take(changed)
        self._found[slots] = found

    def _make_lists(self, centers: Floats, slots: Ints) -> Ints:
        labels, leads = self._screen.nearest_with_leads(centers)
        order = leads.argpartition(self._length, axis=1)
        lists, rows = order[:, : self._length], np.arange(len(slots))
        self._lists[slots] = lists
        self._points[:, slots] = self._screen.points.take(lists, axis=1)
        self._found[slots] = labels.take(lists + rows[:, None] * self._count)
        self._anchors[slots] = centers
        self._horizons[slots] = self._promises[slots] = leads[rows, order[:, self._length]]
        return labels


def _lead_lost(before: Floats, after: Floats) -> Floats:
    """At worst, a point's own center has moved straight away, and another straight toward it."""
    offsets = after - before
    squares = np.einsum("nka,nka->nk", offsets, offsets)
    squares.sort(axis=1)
    lost: Floats = np.sqrt(squares[:, -2:]).sum(axis=1)
    return lost
