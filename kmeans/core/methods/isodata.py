"""ISODATA: k-means in which k moves by itself.

After every update, clusters that are too small are dropped. Then those that are too close are
merged or, if none are, those that are too wide are split.
"""

from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints, frozen, label_type
from kmeans.core.checks import check_points, check_threshold, check_whole
from kmeans.core.fast.engine import nearest_centers
from kmeans.core.history import Event, History, Phase, Steps
from kmeans.core.progress import Progress, silent
from kmeans.core.rules import DEFAULT_MAX_ITER, Stop
from kmeans.core.run import Run
from kmeans.core.starts.draw import make_start
from kmeans.core.steps import assign, distortion, squared_distances, update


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


def isodata(
    X: ArrayLike,
    k: int,
    init: str | ArrayLike = "greedy",
    seed: int = 0,
    *,
    min_size: int | None = None,
    max_std: float | None = None,
    min_distance: float | None = None,
    max_clusters: int = 20,
    max_iter: int = DEFAULT_MAX_ITER,
    progress: Progress | None = None,
) -> Run:
    """Run ISODATA from k clusters. Thresholds left as None come from `isodata_defaults`.

    It stops when a round changes nothing ("unchanged"), when its changes have led back to
    clusters it has already changed ("cycle"), or after `max_iter` rounds.
    """
    X, k = check_points(X), check_whole(k, "k", 1)
    default = isodata_defaults(X)
    limits = Thresholds(
        check_whole(default.min_size if min_size is None else min_size, "min_size", 0),
        check_threshold(default.max_std if max_std is None else max_std, "max_std"),
        check_threshold(
            default.min_distance if min_distance is None else min_distance, "min_distance"
        ),
    )
    max_clusters = check_whole(max_clusters, "max_clusters", 1)
    max_iter = check_whole(max_iter, "max_iter", 1)
    progress = progress or silent

    clusters = _Clusters(X, make_start(X, k, None, init, seed, progress), limits, max_clusters)
    stop, iterations = _iterate(clusters, max_iter, progress)
    progress(1.0)
    return Run(
        centers=frozen(clusters.centers),
        labels=frozen(clusters.labels),
        inertia=float(distortion(X, clusters.labels, clusters.centers)),
        iterations=iterations,
        stop=stop,
        steps=Steps(clusters.history),
    )


def _iterate(clusters: "_Clusters", max_iter: int, progress: Progress) -> tuple[Stop, int]:
    reshaped = True  # whether the centers come from anything but a plain update
    reshaped_from: set[frozenset[bytes]] = set()
    for done in range(max_iter):
        progress(done / max_iter)
        if not clusters.assign() and not reshaped:
            return "unchanged", done
        clusters.update()
        layout = frozenset(center.tobytes() for center in clusters.centers)
        if layout in reshaped_from:
            return "cycle", done + 1
        if done + 1 < max_iter and (reshaped := clusters.reshape()):
            reshaped_from.add(layout)
    return "max_iter", max_iter


class _Clusters:
    """The state of a run. Each change replaces the arrays, and is written to the history."""

    def __init__(self, X: Floats, start: Floats, limits: Thresholds, max_clusters: int) -> None:
        self.X, self.limits, self.max_clusters = X, limits, max_clusters
        self.centers = start
        self.labels: Ints = np.full(len(X), -1)
        self.ids: Ints = np.arange(len(start))
        self.history = History(X, None, start)
        self._label_type = label_type(max(len(start), max_clusters))

    def assign(self) -> bool:
        """Whether any point switched."""
        before, self.labels = self.labels, nearest_centers(self.X, self.centers)
        self.history.add_assignment(self.labels.astype(self._label_type))
        return not np.array_equal(before, self.labels)

    def update(self) -> None:
        self.centers = update(self.X, self.labels, self.centers)
        self.history.add_update(self.centers)

    def reshape(self) -> bool:
        """Drop, merge and split as the thresholds demand, and say whether they did."""
        steps = len(self.history.entries)
        while self._drop_smallest():
            pass
        while self._merge_closest():
            pass
        # Splits wait for a quiet round, in which the centers are still their clusters' means.
        if len(self.history.entries) == steps:
            self._split_wide()
        return len(self.history.entries) > steps

    def _sizes(self) -> Ints:
        return np.bincount(self.labels, minlength=len(self.centers))

    def _drop_smallest(self) -> bool:
        """Its points go to the nearest of the other centers."""
        sizes = self._sizes()
        row = int(sizes.argmin())
        if len(sizes) == 1 or sizes[row] >= self.limits.min_size:
            return False
        event = Event((int(self.ids[row]),), (), int(sizes[row]), self.limits.min_size)
        orphans = self._remove(row)
        self.labels[orphans] = assign(self.X[orphans], self.centers)
        self._record("drop", event)
        return True

    def _merge_closest(self) -> bool:
        """The larger of the two keeps its id, and moves to their joint mean."""
        distances = np.sqrt(squared_distances(self.centers, self.centers))
        np.fill_diagonal(distances, np.inf)
        pair = list(divmod(int(distances.argmin()), len(distances)))
        distance = float(distances.min())
        if distance >= self.limits.min_distance:
            return False
        sizes = self._sizes()
        kept, lost = pair if sizes[pair[0]] >= sizes[pair[1]] else pair[::-1]
        before = tuple(self.ids[pair].tolist())
        event = Event(before, (int(self.ids[kept]),), distance, self.limits.min_distance)
        orphans = self._remove(lost)
        kept -= kept > lost
        self.labels[orphans] = kept
        self.centers[kept] = update(self.X, self.labels, self.centers)[kept]
        self._record("merge", event)
        return True

    def _split_wide(self) -> None:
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
                self._split(row, axis, float(stds[row, axis]))

    def _split(self, row: int, axis: int, std: float) -> None:
        """The halves start one standard deviation to each side. The lower one keeps the id."""
        halves = self.centers[[row, row]]
        halves[:, axis] += (-std, std)
        members = np.flatnonzero(self.labels == row)
        upper = members[assign(self.X[members], halves) == 1]
        if min(len(upper), len(members) - len(upper)) < max(1, self.limits.min_size):
            return
        old_id, new_id = int(self.ids[row]), next(i for i in count() if i not in self.ids)
        self.labels = self.labels.copy()
        self.labels[upper] = len(self.centers)
        self.centers = np.vstack([self.centers, halves[1]])
        self.centers[row] = halves[0]
        self.ids = np.append(self.ids, new_id)
        self._record("split", Event((old_id,), (old_id, new_id), std, self.limits.max_std, axis))

    def _remove(self, row: int) -> Ints:
        """Take a cluster out, and return its points, which still need a label."""
        orphans = np.flatnonzero(self.labels == row)
        self.centers = np.delete(self.centers, row, axis=0)
        self.ids = np.delete(self.ids, row)
        self.labels = self.labels - (self.labels > row)
        return orphans

    def _record(self, phase: Phase, event: Event) -> None:
        labels = self.labels.astype(self._label_type)
        self.history.add_event(phase, event, self.centers, labels, self.ids)
