"""Checks at the public edge. Each returns its argument in the form that the core works with."""

from collections.abc import Collection
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints, frozen
from kmeans.i18n import _

# Within these limits, weighted sums of squares neither overflow nor vanish.
LARGEST_VALUE = 1e100
SMALLEST_SPREAD = 1e-100
# The square of a difference much smaller than this is 0, so such points count as one.
GRAIN = 1e-140
LARGEST_WEIGHT = 1e50
SMALLEST_WEIGHT = 1e-50


def check_numbers(values: ArrayLike, name: str) -> Floats:
    """A copy of `values` as finite doubles, with each column contiguous."""
    try:
        given = np.asarray(values)
        if given.dtype.kind not in "biufO":
            raise TypeError(given.dtype)
        array = np.array(given, dtype=np.float64, order="F")
    except (TypeError, ValueError, OverflowError) as error:
        message = _("{name} must hold only real numbers, in rows of equal length.")
        types = zip(
            column_names(values),
            getattr(values, "dtypes", ()) if column_names(values) else (),
            strict=True,
        )
        if others := ", ".join(c for c, each in types if getattr(each, "kind", "f") not in "biuf"):
            message = _("{name} has columns that are not numbers: {columns}. Leave them out.")
        raise ValueError(message.format(name=name, columns=others)) from error
    if np.ma.is_masked(values) or not np.isfinite(array).all():
        if np.isinf(array).any():
            raise ValueError(_("{name} contains an infinite value (inf).").format(name=name))
        raise ValueError(_("{name} contains a missing value (NaN).").format(name=name))
    return array


def check_table(X: ArrayLike) -> Floats:
    """X as an (N, d) table. A flat list is N points on a line."""
    table = check_numbers(X, "X")
    if table.ndim not in (1, 2):
        message = _("X must have the shape (points, dimensions), not {shape}.")
        raise ValueError(message.format(shape=table.shape))
    if len(table) == 0:
        raise ValueError(_("X is empty: there are no points."))
    if table.size == 0:
        raise ValueError(_("X is empty: its points have no columns."))
    return frozen(table[:, None] if table.ndim == 1 else table)


def check_points(X: ArrayLike) -> Floats:
    """X as an (N, d) table whose distances can be squared."""
    points = check_table(X)
    _check_size(points, "X")
    # The first and last points nearly always prove the spread, which saves a pass over X.
    if np.abs(points[0] - points[-1]).max() < SMALLEST_SPREAD:
        spread = np.ptp(points, axis=0).max()
        if 0 < spread < SMALLEST_SPREAD:
            raise too_close()
    return points


def column_names(X: object) -> tuple[str, ...]:
    return tuple(map(str, getattr(X, "columns", ())))


def check_like(points: ArrayLike, d: int, columns: tuple[str, ...]) -> Floats:
    """New points for data with d columns. A flat list of d numbers is one point."""
    table, names = check_table(points), column_names(points)
    table = table.T if np.ndim(points) == 1 and d > 1 else table
    if table.shape[1] != d or (names and columns and names != columns):
        message = _("The points must have the columns of X ({expected}), not {found}.")
        found = ", ".join(names) or table.shape[1]
        raise ValueError(message.format(expected=", ".join(columns) or d, found=found))
    _check_size(table, "points")
    return table


def too_close() -> ValueError:
    return ValueError(
        _("The points are too close together: their squared distances underflow. Rescale them.")
    )


def _check_size(array: Floats, name: str) -> None:
    if array.size and max(array.max(), -array.min()) > LARGEST_VALUE:
        message = _("{name} has values beyond ±{limit:g}, too large to square. Rescale them.")
        raise ValueError(message.format(name=name, limit=LARGEST_VALUE))


def check_centers(centers: ArrayLike, shape: tuple[int, ...]) -> Floats:
    """Given centers of this shape. On a line, the last axis may be left out."""
    array = check_numbers(centers, "init")
    if shape[-1] == 1 and array.shape == shape[:-1]:
        array = array[..., None]
    if array.shape != shape:
        message = _("The starting centers must have the shape {expected}, not {shape}.")
        raise ValueError(message.format(expected=shape, shape=array.shape))
    _check_size(array, "init")
    return frozen(np.ascontiguousarray(array))


def check_weights(weights: ArrayLike | None, count: int) -> Floats | None:
    if weights is None:
        return None
    w = check_numbers(weights, "weights")
    if w.shape != (count,):
        message = _("The weights must have the shape {expected}, one for each point, not {shape}.")
        raise ValueError(message.format(expected=(count,), shape=w.shape))
    if w.min() < 0:
        raise ValueError(_("The weights must not be negative."))
    if w.max() == 0:
        raise ValueError(_("The weights must not all be zero."))
    if w.max() > LARGEST_WEIGHT or w[w > 0].min() < SMALLEST_WEIGHT:
        message = _("The weights must be zero or between {low:g} and {high:g}. Rescale them.")
        raise ValueError(message.format(low=SMALLEST_WEIGHT, high=LARGEST_WEIGHT))
    return frozen(w)


def check_labels(labels: ArrayLike, count: int | None = None) -> Ints:
    """Labels of any kind, renumbered 0, 1, 2, … in sorted order."""
    array = np.asarray(labels)
    expected = (array.size if count is None else count,)
    if array.shape != expected:
        message = _("The labels must have the shape {expected}, one for each point, not {shape}.")
        raise ValueError(message.format(expected=expected, shape=array.shape))
    if array.size == 0:
        raise ValueError(_("There are no labels."))
    if array.dtype.kind == "f":
        check_numbers(array, "labels")
    if array.dtype.kind in "iu" and array.min() >= 0 and array.max() < array.size:
        # Counting is many times faster than the sort in np.unique.
        ranks = np.cumsum(np.bincount(array.astype(np.intp)) > 0) - 1
        return ranks.take(array)
    try:
        values, numbered = np.unique(array, return_inverse=True)
        if any(value is None or value != value for value in values):
            raise TypeError(values)
    except TypeError as error:
        raise ValueError(_("The labels must be of one kind, with none missing.")) from error
    return numbered


def check_whole(value: Any, name: str, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        message = _("{name} must be a whole number of at least {least}, not {value}.")
        raise ValueError(message.format(name=name, least=least, value=value))
    return int(value)


def check_threshold(value: Any, name: str) -> float:
    if not isinstance(value, Real) or not float(value) >= 0:
        message = _("{name} must be a number of at least 0, not {value}.")
        raise ValueError(message.format(name=name, value=value))
    return float(value)


def check_choice(value: Any, name: str, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        message = _("{name} must be one of {choices}, not {value}.")
        raise ValueError(message.format(name=name, choices=", ".join(choices), value=value))
