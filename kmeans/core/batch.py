"""Runs that take their steps together."""

import numpy as np

from kmeans.core.arrays import Bools, Floats, Ints, blocks, label_type
from kmeans.core.rules import Rules, relocate
from kmeans.core.stacked import update_each
from kmeans.core.steps import assign


class Batch:
    def __init__(self, X: Floats, w: Floats | None, starts: Floats, rules: Rules) -> None:
        self.X, self.w, self.rules = X, w, rules
        self.centers = starts
        n, k, _ = starts.shape
        self.labels: Ints = np.full((n, len(X)), k, label_type(k))

    def assign(self) -> Bools:
        labels = np.empty_like(self.labels)
        for run, centers in enumerate(self.centers):
            for part in blocks(len(self.X), len(centers)):
                labels[run, part] = assign(self.X[part], centers)
        unchanged: Bools = (labels == self.labels).all(axis=1)
        self.labels = labels
        return unchanged

    def update(self) -> Bools:
        before = self.centers
        self.centers = update_each(self.X, self.labels, before, self.w)
        if self.rules.empty == "relocate":
            for run, labels in enumerate(self.labels):
                self.centers[run] = relocate(self.X, labels, self.centers[run], self.w)
        still: Bools = np.abs(self.centers - before).max(axis=(1, 2)) <= self.rules.tol
        return still & (self.rules.tol > 0)

    def keep(self, runs: Bools) -> None:
        self.centers, self.labels = self.centers[runs], self.labels[runs]
