"""Estimates of the means, kept up to date from the points that switched alone.

The terms are rounded to a grid on which every sum is exact. Adding and removing points therefore
leaves no residue however long a run lasts, and an empty cluster weighs exactly 0.
"""

import numpy as np

from kmeans.core.arrays import ONE_THREAD_PRODUCT, Bools, Floats, Ints, blocks, tiles

_MEMBERSHIPS_AT_ONCE = 80_000
_TINY = np.finfo(float).tiny


def slack_of_means(X: Floats, w: Floats | None, largest: float) -> float:
    """How far an estimated mean can be from `update`'s, if no coordinate exceeds `largest`.

    The grid costs up to 2⁻⁵⁰ · largest for each point's worth of the total weight, and the
    rounding in `update` itself less than as much again.
    """
    count, d = X.shape
    worth = count if w is None else w.sum() / w[w > 0].min()
    return float(2.0**-49 * largest * worth * np.sqrt(d))


class RunningSums:
    """For n runs, each cluster's Σ w·x and Σ w."""

    def __init__(self, X: Floats, w: Floats | None, largest: float, n: int, k: int) -> None:
        count, d = X.shape
        total = count if w is None else w.sum()
        products, weights = (X.T, 1.0) if w is None else (X.T * w, w)
        self._terms = np.empty((d + 1, count))
        _round_to_grid(products, total * largest, self._terms[:d])
        _round_to_grid(weights, total, self._terms[d])
        # Whole numbers, for one, are on the grid already. Their means come out exact.
        self.rounded = (self._terms[:d] != products).any() or (self._terms[d] != weights).any()
        self._sums = np.zeros((d + 1, n, k))

    def keep(self, runs: Bools) -> None:
        self._sums = self._sums.compress(runs, axis=1)

    @property
    def empty(self) -> Bools:
        """Which of the (n, k) clusters weigh nothing."""
        empty: Bools = self._sums[-1] == 0
        return empty

    def means(self) -> Floats:
        """The (n, k, d) estimates; 0 for an empty cluster."""
        means: Floats = self._sums[:-1] / np.maximum(self._sums[-1], _TINY)
        return means.transpose(1, 2, 0)

    def follow(self, before: Ints | None, labels: Ints) -> None:
        """Take in the change from one (n, N) labeling to the next, in the cheaper of two ways."""
        if before is not None:
            rows, _, k = self._sums.shape
            switched = labels != before
            # Measured costs in nanoseconds: to transfer one point, and to recount one.
            transfer, recount = 8 + 2.5 * rows, k * (0.3 + 0.035 * rows)
            if np.count_nonzero(switched) * transfer < labels.size * recount:
                self._transfer(np.flatnonzero(switched), before, labels)
                return
        self._recount(labels)

    def _recount(self, labels: Ints) -> None:
        rows, n, k = self._sums.shape
        clusters = np.arange(k, dtype=labels.dtype)[:, None]
        self._sums[:] = 0
        at_once = min(_MEMBERSHIPS_AT_ONCE, max(ONE_THREAD_PRODUCT // rows, 256 * k))
        for runs, part in tiles(n, labels.shape[1], k, at_once):
            members = (labels[runs, None, part] == clusters).astype(float)
            members = members.reshape(-1, members.shape[2])
            sums = self._terms[:, part] @ members.T
            self._sums[:, runs] += sums.reshape(rows, -1, k)

    def _transfer(self, switched: Ints, before: Ints, labels: Ints) -> None:
        rows, n, k = self._sums.shape
        count = labels.shape[1]
        sums, row_starts = self._sums.reshape(-1), np.arange(0, rows * n * k, n * k)[:, None]
        for part in blocks(len(switched), rows):
            flat = switched[part]
            runs = flat // count
            terms = self._terms.take(flat - runs * count, axis=1).ravel()
            runs *= k
            np.add.at(sums, (row_starts + (runs + labels.take(flat))).ravel(), terms)
            np.subtract.at(sums, (row_starts + (runs + before.take(flat))).ravel(), terms)


def _round_to_grid(values: Floats | float, limit: float, out: Floats) -> None:
    """Round so that all sums up to twice `limit` are exact, by adding a number too big to fit."""
    big = np.ldexp(3.0, np.frexp(limit)[1])
    np.add(values, big, out=out)
    out -= big
