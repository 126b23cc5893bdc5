"""Estimates of the means, kept up to date from the points that switched alone.

The terms are rounded to a grid on which every sum is exact. Adding and removing points therefore
leaves no residue however long a run lasts, and an empty cluster weighs exactly 0.
"""

import numpy as np

from kmeans.core.arrays import Bools, Floats, Ints, blocks
from kmeans.core.fast.stacked import stack_labels

# When more than this share of the points has switched, adding them all up afresh is faster.
_WORTH_TRANSFERRING = 0.3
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
        terms = np.zeros((d + 1, count))
        _round_to_grid(products, total * largest, terms[:d])
        _round_to_grid(weights, total, terms[d])
        # Whole numbers, for one, are on the grid already. Their means come out exact.
        self.rounded = (terms[:d] != products).any() or (terms[d] != weights).any()

        # Two rows travel as one row of complex numbers, which halves the scattered additions.
        self._d, pairs = d, d // 2 + 1
        self._terms = terms[:pairs].astype(complex)
        self._terms.imag[: d + 1 - pairs] = terms[pairs:]
        self._sums = np.zeros((pairs, n, k), complex)

    def keep(self, runs: Bools) -> None:
        self._sums = self._sums.compress(runs, axis=1)

    def means(self) -> tuple[Floats, Bools]:
        """The (n, k, d) estimates, and which of the (n, k) clusters are empty and have none."""
        sums = np.concatenate([self._sums.real, self._sums.imag])
        weights = sums[self._d]
        means = sums[: self._d] / np.maximum(weights, _TINY)
        return means.transpose(1, 2, 0), weights == 0

    def follow(self, before: Ints | None, labels: Ints) -> None:
        """Take in the change from one (n, N) labeling to the next, in the cheaper of two ways."""
        if before is not None:
            switched = np.flatnonzero(labels != before)
            if len(switched) < _WORTH_TRANSFERRING * labels.size:
                self._transfer(switched, before, labels)
                return
        self._sums[:] = 0
        _, n, k = self._sums.shape
        parts = list(blocks(n, labels.shape[1]))
        copies = parts[0].stop
        terms = self._terms if copies == 1 else np.tile(self._terms, copies)
        for part in parts:
            clusters = stack_labels(labels[part], k).ravel()
            for sums, values in zip(self._sums[:, part], terms, strict=True):
                np.add.at(sums.ravel(), clusters, values[: len(clusters)])

    def _transfer(self, switched: Ints, before: Ints, labels: Ints) -> None:
        """Move the terms of the switched points, given as flat indices into `labels`."""
        rows, n, k = self._sums.shape
        count, sums = labels.shape[1], self._sums.ravel()
        row_starts = np.arange(0, rows * n * k, n * k)[:, None]
        for part in blocks(len(switched), rows):
            points = flat = switched[part]
            starts = row_starts
            if n > 1:
                runs = flat // count
                points, starts = flat - runs * count, row_starts + runs * k
            terms = self._terms.take(points, axis=1).ravel()
            np.add.at(sums, (starts + labels.take(flat).astype(np.intp)).ravel(), terms)
            np.subtract.at(sums, (starts + before.take(flat).astype(np.intp)).ravel(), terms)


def _round_to_grid(values: Floats | float, limit: float, out: Floats) -> None:
    """Round so that all sums up to twice `limit` are exact, by adding a number too big to fit."""
    big = np.ldexp(3.0, np.frexp(limit)[1])
    np.add(values, big, out=out)
    out -= big
