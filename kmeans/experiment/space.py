"""The space that k-means works in: the data's own units, or standardized."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core import count_distinct, standardize
from kmeans.core.arrays import Floats, Ints
from kmeans.core.checks import LARGEST_VALUE, SMALLEST_SPREAD, check_points
from kmeans.data.dataset import Dataset
from kmeans.experiment.memory import remembered
from kmeans.experiment.settings import DATA, MAX_K, WORKED_EXAMPLE, Centers, Settings
from kmeans.experiment.sources import dataset
from kmeans.i18n import _, ngettext

# In widths of the data.
FARTHEST_START = 1e9
# The square of a difference much smaller than this is 0, so such points count as one.
GRAIN = 1e-140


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


@remembered(*DATA)
def space_of(settings: Settings) -> Space:
    data = dataset(settings)
    standardized = data.standardize if settings.standardize is None else settings.standardize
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


def usable(settings: Settings) -> tuple[Settings, list[str]]:
    """The nearest settings that can run, and a note on each thing that had to give way."""
    notes = []
    try:
        space = space_of(settings)
    except ValueError as error:
        notes.append(_("{problem} Showing the textbook example instead.").format(problem=error))
        settings = replace(settings, **WORKED_EXAMPLE)
        space = space_of(settings)
    d = space.Z.shape[1]
    if settings.start and (fault := fault_in(settings.start, space)):
        notes.append(fault)
        settings = replace(settings, start=None)
    if settings.axes and (len(settings.axes) != 2 or max(settings.axes) >= d):
        notes.append(_("The plot needs two of the clustered columns as its axes."))
        settings = replace(settings, axes=None)
    if settings.start is None and settings.k > space.distinct:
        message = ngettext(
            "There is only {count} distinct point, so k = {count} is used instead of {k}.",
            "There are only {count} distinct points, so k = {count} is used instead of {k}.",
            space.distinct,
        )
        notes.append(message.format(count=space.distinct, k=settings.k))
        settings = replace(settings, k=space.distinct)
    return settings, notes


def fault_in(start: Centers, space: Space) -> str | None:
    """Why these centers can't start a run in this space."""
    d = len(space.mean)
    if len(start[0]) == d:
        reach = FARTHEST_START * (np.ptp(space.Z, axis=0).max() or 1)
        is_near = np.abs(space.from_units(start) - space.Z[0]).max() <= reach
        return None if is_near else _("The starting centers are too far from the data to draw.")
    message = ngettext(
        "Each center needs {count} number for this data.",
        "Each center needs {count} numbers for this data.",
        d,
    )
    return message.format(count=d)
