"""The record of a run, and its half-steps as views of that record.

Recording is kept to the least, so that a run is fast when nobody looks at its steps. Everything
else about a step is worked out when it is first asked for, in time proportional to N.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, overload

import numpy as np

from kmeans.core.arrays import Floats, Ints, frozen
from kmeans.core.label_log import LabelLog
from kmeans.core.steps import distortion, indicator, update

Phase = Literal["init", "assign", "update", "drop", "split", "merge"]


@dataclass(frozen=True)
class Event:
    """Why ISODATA dropped, split or merged."""

    before: tuple[int, ...]  # ids of the clusters involved
    after: tuple[int, ...]  # ids of the clusters that result; none after a drop
    value: float  # the size, standard deviation or distance measured
    limit: float  # the threshold that it crossed
    axis: int | None = None  # the column along which a cluster was split


class _Entry(NamedTuple):
    phase: Phase
    layout: int  # index into History._layouts
    labeling: int  # index into History._labelings; −1 before the first assignment
    ids: Ints
    event: Event | None = None


class History:
    """What a run writes down as it goes."""

    def __init__(self, X: Floats, w: Floats | None, start: Floats) -> None:
        self.X, self.w = X, w
        self.entries = [_Entry("init", 0, -1, frozen(np.arange(len(start))))]
        self._labelings = LabelLog()
        self._layouts = [frozen(start)]
        self._estimated: set[int] = set()

    def add_assignment(self, labels: Ints) -> None:
        last = self.entries[-1]
        self._labelings.append(labels)
        self.entries.append(_Entry("assign", last.layout, last.labeling + 1, last.ids))

    def add_update(self, centers: Floats) -> None:
        """Centers that have points may be estimates: they are made exact when read."""
        last = self.entries[-1]
        self._layouts.append(centers.copy())
        self._estimated.add(last.layout + 1)
        self.entries.append(_Entry("update", last.layout + 1, last.labeling, last.ids))

    def add_event(
        self, phase: Phase, event: Event, centers: Floats, labels: Ints, ids: Ints
    ) -> None:
        last = self.entries[-1]
        self._layouts.append(frozen(centers))
        self._labelings.append(labels)
        self.entries.append(_Entry(phase, last.layout + 1, last.labeling + 1, frozen(ids), event))

    def labels(self, index: int) -> Ints | None:
        labeling = self.entries[index].labeling
        return None if labeling < 0 else frozen(self._labelings[labeling])

    def centers(self, index: int) -> Floats:
        entry = self.entries[index]
        if entry.layout in self._estimated:
            # An assignment shows the centers of the update just before it.
            labeling = entry.labeling - (entry.phase == "assign")
            exact = update(self.X, self._labelings[labeling], self._layouts[entry.layout], self.w)
            self._layouts[entry.layout] = frozen(exact)
            self._estimated.discard(entry.layout)
        return self._layouts[entry.layout]


class Step:
    """The state after one half-step. Its arrays are read-only."""

    def __init__(self, history: History, index: int) -> None:
        self._history, self._index = history, index
        entry = history.entries[index]
        self.phase: Phase = entry.phase
        self.ids: Ints = entry.ids  # (k,) lasting identities of the rows of `centers`
        self.event: Event | None = entry.event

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
        return float(distortion(self._history.X, self.labels, self.centers, self._history.w))

    @cached_property
    def sizes(self) -> Ints | None:
        """The number of points in each cluster, (k,)."""
        if self.labels is None:
            return None
        return frozen(np.bincount(self.labels, minlength=len(self.ids)))

    @cached_property
    def switched(self) -> Ints:
        """The points whose cluster this step changed: all of them at the first assignment."""
        if self.phase == "update" or self.labels is None:
            return frozen(np.arange(0))
        before = Step(self._history, self._index - 1)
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


class Steps(Sequence[Step]):
    """The half-steps of a run. A Step lives only as long as its reader holds on to it."""

    def __init__(self, history: History) -> None:
        self._history = history

    def __repr__(self) -> str:
        return f"<{len(self)} steps>"

    def __len__(self) -> int:
        return len(self._history.entries)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        return Step(self._history, range(len(self))[index])
