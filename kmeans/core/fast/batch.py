"""Runs that take their steps together."""

import numpy as np

from kmeans.core.arrays import Bools, Floats, Ints, label_type
from kmeans.core.fast.stacked import update_each
from kmeans.core.rules import Rules, relocate
from kmeans.core.steps import assign


class Batch:
    """n runs, stepped by calling `assign` and `update`. `QuickBatch` does the same, faster."""

    def __init__(self, X: Floats, w: Floats | None, starts: Floats, rules: Rules) -> None:
        self._X, self._w, self._rules = X, w, rules
        n, k, _ = starts.shape
        self.centers: Floats = starts.copy()  # (n, k, d)
        self.labels: Ints = np.full((n, len(X)), k, label_type(k))  # k is "not assigned"

    def assign(self) -> Bools:
        """Assign in every run, and mark the runs in which no point switched."""
        before, self.labels = self.labels, self._nearest()
        unchanged: Bools = (self.labels == before).all(axis=1)
        return unchanged

    def update(self) -> Bools:
        """Update in every run, and mark the runs that `tol` stops."""
        before, self.centers = self.centers, self._means()
        if self._rules.tol == 0:
            return np.zeros(len(before), bool)
        return self._largest_moves(before) <= self._rules.tol

    def keep(self, runs: Bools) -> None:
        """Go on with these runs only."""
        self.centers, self.labels = self.centers.compress(runs, 0), self.labels.compress(runs, 0)

    def exact(self, centers: Floats, labels: Ints) -> Floats:
        """Centers that this batch gave for these labels, as `update` gives them."""
        return centers

    def _nearest(self) -> Ints:
        return np.array([assign(self._X, centers) for centers in self.centers], self.labels.dtype)

    def _means(self) -> Floats:
        return self._updated(self.centers, self.labels)

    def _updated(self, centers: Floats, labels: Ints) -> Floats:
        """The update, and then the rule for empty clusters."""
        centers = update_each(self._X, labels, centers, self._w)
        if self._rules.empty == "relocate":
            for run in range(len(centers)):
                centers[run] = relocate(self._X, labels[run], centers[run], self._w)
        return centers

    def _largest_moves(self, before: Floats) -> Floats:
        moves: Floats = np.abs(self.centers - before).max(axis=(1, 2))
        return moves
