"""Runs that take their steps together, from rough distances and estimated means.

A center that has points may be up to the slack away from where `update` would put it. Whenever
that could change a decision, the run's centers are first made exact, and the plain step decides.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from kmeans.core.arrays import Bools, Floats, Ints, blocks, label_type
from kmeans.core.fast.cells import Cells
from kmeans.core.fast.screen import SAFETY, Screen
from kmeans.core.fast.stacked import update_each
from kmeans.core.fast.sums import RunningSums, slack_of_means
from kmeans.core.fast.watchlists import Watchlists
from kmeans.core.rounding import update_for
from kmeans.core.rules import Rules, relocate
from kmeans.core.steps import squared_distances, update

# With a slack above this share of the data's spread, estimates would leave too much in doubt.
_TOLERABLE_SLACK = 1e-6


class Batch:
    def __init__(self, X: Floats, w: Floats | None, starts: Floats, rules: Rules) -> None:
        self._X, self._w, self._rules, self._update = X, w, rules, update_for(X)
        n, k, _ = starts.shape
        self.centers: Floats = starts.copy()  # (n, k, d)
        self.labels: Ints = np.full((n, len(X)), k, label_type(k))  # k is "not assigned"
        largest = max(X.max(), -X.min())
        middle, spread = _middle_and_spread(X)
        # Sums and skippers have a cost up front, which only later rounds pay back.
        lasting = rules.max_iter > 2

        self._sums: RunningSums | None = None
        self._slack = 0.0
        slack = slack_of_means(X, w, largest)
        if lasting and self._update is update and slack < _TOLERABLE_SLACK * spread:
            self._sums = RunningSums(X, w, largest, n, k)
            self._slack = slack if self._sums.rounded else 0.0
        self._averaged: Ints | None = None  # the labels whose means the sums hold
        self._averaged_before: Ints | None = None  # the same, one update earlier
        self._empty: Bools = np.zeros((n, k), bool)

        self._screen = Screen(X, middle, max(largest, np.abs(starts).max()), self._slack)
        self._skipper = _skipper(X, self._screen, starts) if lasting else None

    def assign(self) -> Bools:
        """Assign in every run, and mark the runs in which no point switched."""
        before, k = self.labels, self.centers.shape[1]
        if self._skipper is None:
            self.labels = self._screen.nearest(self.centers, self._screen.points)
        else:
            self.labels = self._skipper.nearest(self.centers, before)
        if self.labels.max() == k:
            self._settle(*np.divmod(np.flatnonzero(self.labels == k), len(self._X)))
        unchanged: Bools = (self.labels == before).all(axis=1)
        return unchanged

    def update(self) -> Bools:
        """Update in every run, and mark the runs that `tol` stops."""
        before, self.centers, tol = self.centers, self._means(), self._rules.tol
        if tol == 0:
            return np.zeros(len(before), bool)
        moves = np.abs(self.centers - before).max(axis=(1, 2))
        close = np.flatnonzero(np.abs(moves - tol) <= 2 * self._slack)
        self._make_exact(before, self._averaged_before, close)
        self._make_exact(self.centers, self._averaged, close)
        stopped: Bools = np.abs(self.centers - before).max(axis=(1, 2)) <= tol
        return stopped

    def keep(self, runs: Bools) -> None:
        """Go on with these runs only."""
        self.centers, self.labels = self.centers.compress(runs, 0), self.labels.compress(runs, 0)
        if self._skipper is not None:
            self._skipper.keep(runs)
        if self._sums is not None and self._averaged is not None:
            self._sums.keep(runs)
            self._averaged, self._empty = self._averaged.compress(runs, 0), self._empty[runs]

    def exact(self, centers: Floats, labels: Ints) -> Floats:
        """Centers that this batch gave for these labels, as `update` gives them."""
        return update_each(self._X, labels, centers, self._w) if self._slack else centers

    def exact_later(self, run: int) -> Floats | Callable[[Ints], Floats]:
        """One run's centers or, if they are estimates, the way from labels to the exact ones."""
        centers: Floats = self.centers[run].copy()
        return partial(update, self._X, μ=centers, w=self._w) if self._slack else centers

    def _make_exact(self, centers: Floats, labels: Ints | None, runs: Ints) -> None:
        """`exact` in place, for some runs. Without labels, the centers are still the starts."""
        if labels is not None and len(runs):
            centers[runs] = self.exact(centers[runs], labels[runs])

    def _settle(self, runs: Ints, points: Ints) -> None:
        """Look at the doubtful points in full precision, and give the near ties to `assign`."""
        labels, (_, k, d) = self.labels, self.centers.shape
        tied = np.empty(len(points), bool)
        for part in blocks(len(points), k * d):
            offsets = self.centers[runs[part]] - self._X[points[part], None]
            distances = np.sqrt(np.einsum("pka,pka->pk", offsets, offsets))
            labels[runs[part], points[part]] = distances.argmin(axis=1)
            limit = distances.min(axis=1, keepdims=True) * SAFETY + 2 * self._screen.slack
            tied[part] = (distances <= limit).sum(axis=1) > 1
        if not tied.any():
            return
        runs, points = runs[tied], points[tied]
        self._make_exact(self.centers, self._averaged, np.unique(runs))
        for part in blocks(len(points), k * d):
            # Seen from its point, a center is at the very distance that `assign` would compute.
            offsets = self.centers[runs[part]] - self._X[points[part], None]
            distances = squared_distances(offsets.reshape(-1, d), np.zeros((1, d)))
            labels[runs[part], points[part]] = distances.reshape(-1, k).argmin(axis=1)

    def _means(self) -> Floats:
        if self._sums is None:
            return self._updated(self.centers, self.labels)
        self._averaged_before, self._averaged = self._averaged, self.labels
        self._sums.follow(self._averaged_before, self.labels)
        means, empty = self._sums.means()
        was_empty, self._empty = self._empty, empty
        if not np.count_nonzero(empty):
            return means

        # A center that has just lost its points stays exactly where it was.
        emptied = np.flatnonzero((empty & ~was_empty).any(axis=1))
        self._make_exact(self.centers, self._averaged_before, emptied)
        means[empty] = self.centers[empty]
        if self._rules.empty == "relocate":
            runs = empty.any(axis=1)
            means[runs] = self._updated(means[runs], self.labels[runs])
        return means

    def _updated(self, centers: Floats, labels: Ints) -> Floats:
        """The plain update, and then the rule for empty clusters."""
        centers = update_each(self._X, labels, centers, self._w, self._update)
        if self._rules.empty == "relocate":
            for run in range(len(centers)):
                centers[run] = relocate(self._X, labels[run], centers[run], self._w)
        return centers


def _skipper(X: Floats, screen: Screen, starts: Floats) -> Cells | Watchlists | None:
    """The way of skipping safe points that was measured to pay at this size, if any."""
    (n, k, d), count = starts.shape, len(X)
    if k > 1 and d <= 2 and count >= 50_000:
        return Cells(X, screen, starts)
    if k > 1 and count >= 2_500 and n * count >= 30_000:
        return Watchlists(screen, starts)
    return None


def _middle_and_spread(X: Floats) -> tuple[Floats, float]:
    """Quantiles of a small sample, which outliers cannot pull."""
    sample = np.sort(X[:: 1 + len(X) // 64], axis=0)
    last = len(sample) - 1
    return sample[last // 2], float((sample[last - last // 8] - sample[last // 8]).max())
