"""The record of a run, and its half-steps as views of that record.

Recording is kept to the least, so that a run is fast when nobody looks at its steps. Everything
else about a step is worked out when it is first asked for, in time proportional to N.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, overload

import numpy as np

from kmeans.core.arrays import Floats, Ints, frozen, label_type
from kmeans.core.label_log import LabelLog
from kmeans.core.rules import Stop
from kmeans.core.steps import indicator

Phase = Literal["init", "assign", "update", "drop", "split", "merge", "swap"]


@dataclass(frozen=True)
class Event:
    """Why a cluster was dropped, split or merged, or a center swapped."""

    before: tuple[int, ...]  # ids of the clusters involved
    after: tuple[int, ...]  # ids of the clusters that result; none after a drop
    value: float  # the size, standard deviation or distance measured; a swap's gain
    limit: float  # the threshold that it crossed; a swap's cost
    axis: int | None = None  # the column along which a cluster was split


# The clusters that ISODATA found too wide and did not split: each id, and why not.
Skipped = tuple[tuple[int, Literal["max_clusters", "min_size"]], ...]


class Change(NamedTuple):
    """One half-step, as a method yields it. What it leaves as None stays as it was."""

    phase: Phase
    iteration: int
    # Or a function of this step's labels, to be called only if someone reads the centers.
    centers: Floats | Callable[[Ints], Floats] | None = None
    labels: Ints | None = None
    ids: Ints | None = None
    event: Event | None = None
    skipped: Skipped = ()


# A number, in place of a change, counts assignments that were made on trial and are not kept.
Changes = Generator[Change | int, None, Stop]
Objective = Callable[[Floats, Ints, Floats, Floats | None], Floats]


class _Entry(NamedTuple):
    phase: Phase
    iteration: int
    layout: int  # index into History._layouts
    labeling: int  # index into History._labelings; −1 before the first assignment
    ids: Ints
    event: Event | None = None
    skipped: Skipped = ()


def next_change(changes: Changes) -> Change | int | Stop:
    try:
        return next(changes)
    except StopIteration as end:
        stop: Stop = end.value
        return stop


class History(Sequence["Step"]):
    """The half-steps of a run. A Step lives only as long as its reader holds on to it."""

    def __init__(self, X: Floats, w: Floats | None, start: Floats, objective: Objective) -> None:
        self.X, self.w, self.objective = X, w, objective
        self.entries = [_Entry("init", 0, 0, -1, frozen(np.arange(len(start))))]
        self._labelings = LabelLog()
        self._layouts: list[tuple[Floats | Callable[[Ints], Floats], int]] = [(start, -1)]

    def __repr__(self) -> str:
        return f"<{len(self)} steps>"

    def __len__(self) -> int:
        return len(self.entries)

    @overload
    def __getitem__(self, index: int) -> "Step": ...
    @overload
    def __getitem__(self, index: slice) -> list["Step"]: ...
    def __getitem__(self, index: int | slice) -> "Step | list[Step]":
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        return Step(self, range(len(self))[index])

    def add(self, change: Change) -> None:
        """The method must not alter the change's arrays afterward."""
        ids = self.entries[-1].ids if change.ids is None else frozen(change.ids)
        if change.labels is not None:
            self._labelings.append(change.labels.astype(label_type(len(ids)), copy=False))
        labeling = len(self._labelings) - 1
        if change.centers is not None:
            self._layouts.append((change.centers, labeling))
        layout, (phase, iteration, *_, event, skipped) = len(self._layouts) - 1, change
        self.entries.append(_Entry(phase, iteration, layout, labeling, ids, event, skipped))

    def labels(self, index: int) -> Ints | None:
        labeling = self.entries[index].labeling
        return None if labeling < 0 else frozen(self._labelings[labeling])

    def centers(self, index: int) -> Floats:
        layout = self.entries[index].layout
        centers, labeling = self._layouts[layout]
        if callable(centers):
            centers = centers(self._labelings[labeling])
            self._layouts[layout] = centers, labeling
        return frozen(centers)


class Step:
    """The state after one half-step. Its arrays are read-only."""

    def __init__(self, history: History, index: int) -> None:
        self._history, self._index = history, index
        # `iteration` counts from 1, and `ids` are the lasting identities of the rows of `centers`.
        self.phase, self.iteration, _, _, self.ids, self.event, self.skipped = history.entries[
            index
        ]

    def __repr__(self) -> str:
        return f"Step(phase={self.phase!r}, k={len(self.ids)}, inertia={self.inertia})"

    @property
    def centers(self) -> Floats:
        """μ, (k, d)."""
        return self._history.centers(self._index)

    @cached_property
    def labels(self) -> Ints | None:
        """Each point's row of `centers`, (N,)."""
        return self._history.labels(self._index)

    @property
    def R(self) -> Ints | None:
        """The labels one-hot, (N, k)."""
        return None if self.labels is None else frozen(indicator(self.labels, len(self.ids)))

    @cached_property
    def inertia(self) -> float | None:
        """J."""
        if self.labels is None:
            return None
        history = self._history
        return float(history.objective(history.X, self.labels, self.centers, history.w))

    @cached_property
    def sizes(self) -> Ints | None:
        """The number of points in each cluster, (k,)."""
        if self.labels is None:
            return None
        return frozen(np.bincount(self.labels, minlength=len(self.ids)))

    @cached_property
    def switched(self) -> Ints:
        """The points whose cluster this step changed: all of them at the first assignment."""
        entries, index = self._history.entries, self._index
        if self.labels is None or entries[index].labeling == entries[index - 1].labeling:
            return frozen(np.arange(0))
        before = self._history[index - 1]
        if before.labels is None:
            return frozen(np.arange(len(self.labels)))
        return frozen(np.flatnonzero(self.ids.take(self.labels) != before.ids.take(before.labels)))

    @cached_property
    def relocated(self) -> Ints:
        """The centers that this update moved although they had no points."""
        if self.phase != "update" or self.labels is None:
            return frozen(np.arange(0))
        empty = np.bincount(self.labels, self._history.w, len(self.ids)) == 0
        moved = (self.centers != self._history.centers(self._index - 1)).any(axis=1)
        return frozen(np.flatnonzero(empty & moved))
