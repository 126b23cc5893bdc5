"""Distances between all pairs of points, to about ten digits at any offset."""

import numpy as np

from kmeans.core.arrays import Floats, blocks

# The product's rounding error scales with the points' squared lengths. A squared distance below
# this share of them has lost too many digits, and is measured again directly.
_TRUSTED_SHARE = 1e-6


class PairwiseDistances:
    """Measures by one matrix product, as ‖x − y‖² = ‖x‖² − 2 x·y + ‖y‖²."""

    def __init__(self, reference: Floats) -> None:
        self._reference = np.ascontiguousarray(reference)
        self._origin = np.median(reference, axis=0)
        y = reference - self._origin
        self._terms = np.vstack([-2 * y.T, np.ones(len(y)), (y**2).sum(axis=1)])

    def to(self, points: Floats) -> Floats:
        """The (len(points), len(reference)) table of distances."""
        x = points - self._origin
        lengths = (x**2).sum(axis=1)
        squared: Floats = np.column_stack([x, lengths, np.ones(len(x))]) @ self._terms
        doubtful = np.flatnonzero(squared <= _TRUSTED_SHARE * lengths[:, None])
        for part in blocks(len(doubtful), x.shape[1]):
            rows, columns = np.divmod(doubtful[part], len(self._reference))
            squared[rows, columns] = ((points[rows] - self._reference[columns]) ** 2).sum(axis=1)
        return np.sqrt(squared, out=squared)
