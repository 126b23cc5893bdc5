"""Compact storage for the labels of a long run."""

import numpy as np

from kmeans.core.arrays import Ints

# A full copy this often keeps every lookup short.
_COPY_EVERY = 16
# Below this many points, finding the changes costs more than it saves.
_FEW_POINTS = 20_000


class LabelLog:
    """A list of label arrays, most of them stored as changes to the one before."""

    def __init__(self) -> None:
        self._entries: list[tuple[Ints | slice, Ints]] = []  # (points, their new labels)
        self._latest: Ints = np.empty(0, int)

    def __len__(self) -> int:
        return len(self._entries)

    def append(self, labels: Ints) -> None:
        """Add an array, which the caller must not change afterward."""
        points: Ints | slice = slice(None)
        if len(labels) > _FEW_POINTS and len(self._entries) % _COPY_EVERY:
            changed = np.flatnonzero(labels != self._latest)
            if changed.nbytes < labels.nbytes:
                points = changed
        self._entries.append((points, labels[points]))
        self._latest = labels

    def __getitem__(self, index: int) -> Ints:
        copy = index
        while not isinstance(self._entries[copy][0], slice):
            copy -= 1
        labels = self._entries[copy][1].astype(np.intp)
        for points, new in self._entries[copy + 1 : index + 1]:
            labels[points] = new
        return labels
