"""ISODATA: k-means in which k moves by itself.

After every update, clusters that are too small are dropped. Then those that are too close are
merged or, if none are, those that are too wide are split.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints
from kmeans.core.checks import check_points, check_threshold, check_whole
from kmeans.core.fast.engine import nearest_centers
from kmeans.core.history import Change, Changes, Event, Phase
from kmeans.core.rounding import update_for
from kmeans.core.rules import Rules
from kmeans.core.steps import assign, squared_distances, update


class Thresholds(NamedTuple):
    min_size: int  # a cluster with fewer points is dropped
    max_std: float  # a cluster with a larger standard deviation along some axis is split
    min_distance: float  # two clusters whose centers are closer are merged


def isodata_defaults(X: ArrayLike) -> Thresholds:
    """Thresholds from the number of points and the standard deviation of the widest column."""
    X = check_points(X)
    max_std = 0.3 * float((X - X[0]).std(axis=0).max())
    # The halves of a split start 2·std apart, so they are not at once too close.
    return Thresholds(min_size=max(2, len(X) // 50), max_std=max_std, min_distance=2 * max_std)


def isodata_steps(
    X: Floats, _w: None, start: Floats, rules: Rules, max_clusters: int = 20, **given: float | None
) -> Changes:
    """Thresholds left as None come from `isodata_defaults`.

    It stops when a round changes nothing ("unchanged"), when its changes have led back to
    clusters it has already changed ("cycle"), or after `max_iter` rounds.
    """
    limits = isodata_defaults(X)._asdict() | {name: v for name, v in given.items() if v is not None}
    min_size = check_whole(limits.pop("min_size"), "min_size", 0)
    lengths = {name: check_threshold(value, name) for name, value in limits.items()}
    most = check_whole(max_clusters, "max_clusters", 1)
    clusters = _Clusters(X, start, Thresholds(min_size, **lengths), most)
    reshaped = True  # whether the centers come from anything but a plain update
    reshaped_from: set[frozenset[bytes]] = set()
    for iteration in range(1, rules.max_iter + 1):
        before, clusters.labels = clusters.labels, nearest_centers(X, clusters.centers)
        yield Change("assign", iteration, labels=clusters.labels)
        if np.array_equal(before, clusters.labels) and not reshaped:
            return "unchanged"
        clusters.centers = clusters.means()
        yield Change("update", iteration, clusters.centers)
        layout = frozenset(center.tobytes() for center in clusters.centers)
        if layout in reshaped_from:
            return "cycle"
        reshaped = False
        for phase, event in clusters.reshape() if iteration < rules.max_iter else ():
            yield Change(phase, iteration, clusters.centers, clusters.labels, clusters.ids, event)
            reshaped = True
            reshaped_from.add(layout)
    return "max_iter"


class _Clusters:
    """The state of a run. Each change replaces the arrays, as the history keeps the old ones."""

    def __init__(self, X: Floats, start: Floats, limits: Thresholds, max_clusters: int) -> None:
        self.X, self.limits, self.max_clusters = X, limits, max_clusters
        self.centers, self._update = start, update_for(X)
        self.labels: Ints = np.full(len(X), -1)
        self.ids: Ints = np.arange(len(start))

    def means(self) -> Floats:
        return self._update(self.X, self.labels, self.centers, None)

    def reshape(self) -> Iterator[tuple[Phase, Event]]:
        """Drop, merge and split as the thresholds demand, pausing after each."""
        k = len(self.centers)
        while event := self._drop_smallest():
            yield "drop", event
        while event := self._merge_closest():
            yield "merge", event
        # Splits wait for a quiet round, in which the centers are still their clusters' means.
        if len(self.centers) == k:
            yield from (("split", event) for event in self._split_wide() if event)

    def _sizes(self) -> Ints:
        return np.bincount(self.labels, minlength=len(self.centers))

    def _drop_smallest(self) -> Event | None:
        """Its points go to the nearest of the other centers."""
        sizes = self._sizes()
        row = int(sizes.argmin())
        if len(sizes) == 1 or sizes[row] >= self.limits.min_size:
            return None
        event = Event((int(self.ids[row]),), (), int(sizes[row]), self.limits.min_size)
        orphans = self._remove(row)
        self.labels[orphans] = assign(self.X[orphans], self.centers)
        return event

    def _merge_closest(self) -> Event | None:
        """The larger of the two keeps its id, and moves to their joint mean."""
        distances = np.sqrt(squared_distances(self.centers, self.centers))
        np.fill_diagonal(distances, np.inf)
        pair = list(divmod(int(distances.argmin()), len(distances)))
        distance = float(distances.min())
        if distance >= self.limits.min_distance:
            return None
        sizes = self._sizes()
        kept, lost = pair if sizes[pair[0]] >= sizes[pair[1]] else pair[::-1]
        before = tuple(self.ids[pair].tolist())
        event = Event(before, (int(self.ids[kept]),), distance, self.limits.min_distance)
        orphans = self._remove(lost)
        kept -= kept > lost
        self.labels[orphans] = kept
        self.centers[kept] = self.means()[kept]
        return event

    def _split_wide(self) -> Iterator[Event | None]:
        """Widest first, each at most once, and only if both halves are large enough to stay."""
        # Measured from a member, so that a pile of identical points has no width at all.
        member = np.zeros(len(self.centers), np.intp)
        member[self.labels] = np.arange(len(self.X))
        zeros = np.zeros_like(self.centers)
        offsets = self.X - self.X[member][self.labels]
        deviations = offsets - update(offsets, self.labels, zeros)[self.labels]
        stds = np.sqrt(update(deviations**2, self.labels, zeros))
        for row in np.argsort(-stds.max(axis=1), kind="stable").tolist():
            axis = int(stds[row].argmax())
            if stds[row, axis] > self.limits.max_std and len(self.centers) < self.max_clusters:
                yield self._split(row, axis, float(stds[row, axis]))

    def _split(self, row: int, axis: int, std: float) -> Event | None:
        """The halves start one standard deviation to each side. The lower one keeps the id."""
        halves = self.centers[[row, row]]
        halves[:, axis] += (-std, std)
        members = np.flatnonzero(self.labels == row)
        upper = members[assign(self.X[members], halves) == 1]
        if min(len(upper), len(members) - len(upper)) < max(1, self.limits.min_size):
            return None
        old_id, new_id = int(self.ids[row]), next(i for i in count() if i not in self.ids)
        self.labels = self.labels.copy()
        self.labels[upper] = len(self.centers)
        self.centers = np.vstack([self.centers, halves[1]])
        self.centers[row] = halves[0]
        self.ids = np.append(self.ids, new_id)
        return Event((old_id,), (old_id, new_id), std, self.limits.max_std, axis)

    def _remove(self, row: int) -> Ints:
        """Take a cluster out, and return its points, which still need a label."""
        orphans = np.flatnonzero(self.labels == row)
        self.centers = np.delete(self.centers, row, axis=0)
        self.ids = np.delete(self.ids, row)
        self.labels = self.labels - (self.labels > row)
        return orphans
