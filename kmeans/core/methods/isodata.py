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
from kmeans.core.checks import GRAIN, check_points, check_threshold, check_whole
from kmeans.core.fast.engine import nearest_centers, run_to_end
from kmeans.core.history import Change, Changes, Event, Phase, Skipped
from kmeans.core.measures.geometry import count_distinct_rows
from kmeans.core.measures.silhouette import score_labelings
from kmeans.core.progress import silent
from kmeans.core.rounding import update_for
from kmeans.core.rules import DEFAULT_MAX_ITER, Rules
from kmeans.core.starts.draw import draw_starts
from kmeans.core.steps import assign, squared_distances, update

_SAMPLE, _MOST_K, _STARTS = 600, 20, 5
_LEAST_ROOM, _ROOM = 1.02, 1.2


class Thresholds(NamedTuple):
    min_size: int  # a cluster with fewer points is dropped
    max_std: float  # a cluster with a larger standard deviation along some axis is split
    min_distance: float  # two clusters whose centers are closer are merged


def isodata_defaults(X: ArrayLike) -> Thresholds:
    """Thresholds that the clusters with the best silhouette pass with some room to spare.

    No share of the data's width suits both a few overlapping clusters and many tight ones.
    """
    X = check_points(X)
    sample = np.asfortranarray(X[np.random.RandomState(0).permutation(len(X))[:_SAMPLE]] - X[0])
    rules = Rules("keep", 0, DEFAULT_MAX_ITER)
    tried = [(np.zeros(len(sample), np.intp), sample.mean(axis=0, keepdims=True))]
    most = min(count_distinct_rows(np.rint(sample / GRAIN), _MOST_K), len(sample) // 2)
    for k in range(2, most + 1):
        starts = draw_starts(sample, k, None, "greedy", 0, _STARTS)
        labels, centers, inertia, *_ = run_to_end(sample, None, starts, rules, silent)
        tried.append((labels[inertia.argmin()].astype(np.intp), centers[inertia.argmin()]))
    widest = [float(_widths(sample, labels, len(centers)).max()) for labels, centers in tried]
    if len(tried) == 1:
        return Thresholds(_min_size(X), _ROOM * widest[0], 0.0)
    scores = [score.mean for score in score_labelings(sample, [each for each, _μ in tried[1:]])]
    # To cut off outliers scores well, but they would only be dropped again.
    are_two = [np.sort(np.bincount(each))[-2] >= _min_size(sample) for each, _μ in tried[1:]]
    best = 1 + int(np.where(are_two, scores, -1).argmax())
    labels, centers = tried[best]
    smallest = int(np.bincount(labels).min()) * len(X) // len(sample)
    gaps = np.sqrt(squared_distances(centers, centers))[np.triu_indices(len(centers), 1)]
    # With one cluster fewer, one should still be too wide, and so must be the data as a whole.
    halfway = (widest[best] + widest[best - 1]) / 2
    max_std = float(np.clip(halfway, _LEAST_ROOM * widest[best], _ROOM * widest[best]))
    max_std = min(max_std, widest[0] / _LEAST_ROOM)
    # The halves of a split start 2·std apart, so they are not at once too close.
    min_distance = min(2 * max_std, float(gaps.min()) / _ROOM)
    return Thresholds(max(_min_size(X), smallest // 3), max_std, min_distance)


def _min_size(X: Floats) -> int:
    return max(2, len(X) // 50)


def _widths(X: Floats, labels: Ints, k: int) -> Floats:
    """Each cluster's standard deviation along each axis."""
    # Measured from a member, so that a pile of identical points has no width at all.
    member, zeros = np.zeros(k, np.intp), np.zeros((k, X.shape[1]))
    member[labels] = np.arange(len(X))
    offsets = X - X[member][labels]
    deviations = offsets - update(offsets, labels, zeros)[labels]
    return np.sqrt(update(deviations**2, labels, zeros))


def isodata_steps(
    X: Floats,
    _w: None,
    start: Floats,
    rules: Rules,
    max_clusters: int = 20,
    max_steps: int | None = None,
    **given: float | None,
) -> Changes:
    """Thresholds left as None come from `isodata_defaults`.

    It stops when a round changes nothing ("unchanged"), when its changes have led back to
    clusters it has already changed ("cycle"), after `max_iter` rounds, or after the round that
    reaches `max_steps`.
    """
    limits = {name: value for name, value in given.items() if value is not None}
    if len(limits) < len(Thresholds._fields):
        limits = isodata_defaults(X)._asdict() | limits
    steps_left = np.inf if max_steps is None else check_whole(max_steps, "max_steps", 1)
    min_size = check_whole(limits.pop("min_size"), "min_size", 0)
    lengths = {name: check_threshold(value, name) for name, value in limits.items()}
    most = check_whole(max_clusters, "max_clusters", 1)
    clusters = _Clusters(X, start, Thresholds(min_size, **lengths), most)
    reshaped = True  # whether the centers come from anything but a plain update
    reshaped_from: set[frozenset[bytes]] = set()
    for iteration in range(1, rules.max_iter + 1):
        before, clusters.labels = clusters.labels, nearest_centers(X, clusters.centers)
        yield Change("assign", iteration, labels=clusters.labels, skipped=clusters.skipped)
        if np.array_equal(before, clusters.labels) and not reshaped:
            return "unchanged"
        clusters.centers = clusters.means()
        yield Change("update", iteration, clusters.centers)
        layout = frozenset(center.tobytes() for center in clusters.centers)
        if layout in reshaped_from:
            return "cycle"
        if (steps_left := steps_left - 2) <= 0:
            return "max_steps"
        reshaped = False
        for phase, event in clusters.reshape() if iteration < rules.max_iter else ():
            yield Change(phase, iteration, clusters.centers, clusters.labels, clusters.ids, event)
            reshaped, steps_left = True, steps_left - 1
            reshaped_from.add(layout)
    return "max_iter"


class _Clusters:
    """The state of a run. Each change replaces the arrays, as the history keeps the old ones."""

    def __init__(self, X: Floats, start: Floats, limits: Thresholds, max_clusters: int) -> None:
        self.X, self.limits, self.max_clusters = X, limits, max_clusters
        self.centers, self._update = start, update_for(X)
        self.labels: Ints = np.full(len(X), -1)
        self.ids: Ints = np.arange(len(start))
        self.skipped: Skipped = ()

    def means(self) -> Floats:
        return self._update(self.X, self.labels, self.centers, None)

    def reshape(self) -> Iterator[tuple[Phase, Event]]:
        """Drop, merge and split as the thresholds demand, pausing after each."""
        k, self.skipped = len(self.centers), ()
        while event := self._drop_smallest():
            yield "drop", event
        while event := self._merge_closest():
            yield "merge", event
        # Splits wait for a quiet round, in which the centers are still their clusters' means.
        if len(self.centers) == k:
            yield from (("split", event) for event in self._split_wide())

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

    def _split_wide(self) -> Iterator[Event]:
        """Widest first, each at most once, and only if both halves are large enough to stay."""
        stds = _widths(self.X, self.labels, len(self.centers))
        for row in np.argsort(-stds.max(axis=1), kind="stable").tolist():
            axis = int(stds[row].argmax())
            if stds[row, axis] <= self.limits.max_std:
                break
            if len(self.centers) >= self.max_clusters:
                self.skipped += ((int(self.ids[row]), "max_clusters"),)
            elif event := self._split(row, axis, float(stds[row, axis])):
                yield event
            else:
                self.skipped += ((int(self.ids[row]), "min_size"),)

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
