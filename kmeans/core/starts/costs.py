"""The points as the initializers see them."""

import numpy as np

from kmeans.core.arrays import Floats, Ints, tiles
from kmeans.core.steps import squared_distances

_LARGEST_TABLE = 2**22


class CostTable:
    """Points X (N, d) with positive weights w (N,), from which `centers` will be drawn in all."""

    def __init__(self, X: Floats, w: Floats | None, centers: int) -> None:
        self.X = X
        self.w = np.ones(len(X)) if w is None else w
        self._weighted = w is not None
        # With more centers to draw than points, it pays to measure each pair only once.
        self._tabulates = len(X) < centers and len(X) ** 2 <= _LARGEST_TABLE
        self._table: Floats | None = None

    def costs(self, points: Ints) -> Floats:
        """w · distance² from each of `points` to all N: their parts of J, with it as center."""
        if not self._tabulates:
            return self._measure(points.ravel()).reshape(*points.shape, -1)
        if self._table is None:
            self._table = self._measure(np.arange(len(self.X)))
        return self._table.take(points, axis=0)

    def _measure(self, points: Ints) -> Floats:
        costs = np.empty((len(points), len(self.X)))
        for rows, part in tiles(len(points), len(self.X)):
            costs[rows, part] = squared_distances(self.X[points[rows]], self.X[part])
        if self._weighted:
            costs *= self.w
        return costs
