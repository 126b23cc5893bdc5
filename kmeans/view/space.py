"""The space that k-means works in: the data's own units, or standardized."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core import count_distinct, standardize
from kmeans.core.arrays import Floats, Ints
from kmeans.core.checks import GRAIN, LARGEST_VALUE, SMALLEST_SPREAD, check_points
from kmeans.data.dataset import Dataset
from kmeans.i18n import _
from kmeans.view.looks import MAX_K


@dataclass(frozen=True, eq=False)
class Space:
    data: Dataset
    standardized: bool
    Z: Floats  # the points that are clustered: X = Z · scale + mean
    mean: Floats
    scale: Floats
    distinct: int  # counted only up to MAX_K

    def to_units(self, points: Floats) -> Floats:
        converted: Floats = points * self.scale + self.mean
        return converted

    def from_units(self, points: ArrayLike) -> Floats:
        converted: Floats = (np.asarray(points, dtype=float) - self.mean) / self.scale
        return converted

    def placed(self, spots: ArrayLike) -> tuple[tuple[float, ...], ...]:
        """Stars that were dragged on the plot, rounded far below what the eye can tell."""
        spread = np.ptp(self.Z, axis=0).max() * self.scale
        decimals = 3 - np.floor(np.log10(np.where(spread > 0, spread, 1))).astype(int)
        rows = np.reshape(spots, (-1, 2)).astype(float).tolist()
        return tuple(tuple(map(round, row, decimals.tolist())) for row in rows)


def make_space(data: Dataset, standardized: bool = False) -> Space:
    d = data.X.shape[1]
    _check_units(data, standardized)
    Z, mean, scale = standardize(data.X) if standardized else (data.X, np.zeros(d), np.ones(d))
    Z = check_points(Z)
    return Space(data, standardized, Z, mean, scale, most_clusters(Z, MAX_K))


def most_clusters(points: Floats, at_most: int) -> int:
    return count_distinct(np.rint(points / GRAIN), at_most)


def _check_units(data: Dataset, standardized: bool) -> None:
    """The plots and tables are in the data's own units, so standardizing is no way out."""
    low, high = data.X.min(axis=0), data.X.max(axis=0)
    if (is_huge := np.maximum(-low, high) > LARGEST_VALUE).any():
        message = _("Column “{column}” has values beyond ±{limit:g}, too large to square.")
        raise ValueError(message.format(column=data.columns[is_huge.argmax()], limit=LARGEST_VALUE))
    is_tiny = (low < high) & (high - low < SMALLEST_SPREAD)
    if is_tiny.any() and (standardized or (high - low).max() < SMALLEST_SPREAD):
        message = _("Column “{column}” varies by less than {limit:g}, too little to square.")
        name = data.columns[is_tiny.argmax()]
        raise ValueError(message.format(column=name, limit=SMALLEST_SPREAD))


def sample_rows(count: int, at_most: int) -> Ints:
    """All rows, or the same random choice of them every time, in order."""
    if count <= at_most:
        return np.arange(count)
    return np.sort(np.random.RandomState(0).permutation(count)[:at_most])
