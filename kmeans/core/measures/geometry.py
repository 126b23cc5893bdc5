"""The shape of a table of points: how many differ, their scale, and their main directions."""

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, blocks, frozen
from kmeans.core.checks import check_points, check_table, check_whole


def count_distinct(X: ArrayLike, at_most: int) -> int:
    """The number of distinct points, or `at_most` if there are that many or more."""
    return count_distinct_rows(check_table(X), check_whole(at_most, "at_most", 0))


def count_distinct_rows(X: Floats, at_most: int) -> int:
    """`count_distinct` for checked points. The first few rows nearly always settle it."""
    seen = set(map(tuple, X[: 2 * at_most].tolist()))
    for part in blocks(len(X), X.shape[1]):
        if len(seen) >= at_most:
            break
        rows = X[part][np.lexsort(X[part].T)]
        differs = np.append(True, (rows[1:] != rows[:-1]).any(axis=1))
        seen.update(map(tuple, rows[differs].tolist()))
    return min(len(seen), at_most)


def standardize(X: ArrayLike) -> tuple[Floats, Floats, Floats]:
    """(Z, mean, scale) with X = Z · scale + mean. A constant column becomes 0, with scale 1."""
    table = check_table(X)
    low, high = table.min(axis=0), table.max(axis=0)
    constant = low == high
    # Dividing by a power of two is exact, and keeps the squares of any column in range.
    unit = np.ldexp(0.5, np.frexp(np.maximum(-low, high))[1])
    Z = table / unit
    # Measured from the first row, a constant column is exactly 0 and an offset costs no digits.
    first = Z[0].copy()
    Z -= first
    shift = Z.mean(axis=0)
    Z -= shift
    std = np.where(constant, 1.0, np.sqrt((Z**2).mean(axis=0)))
    Z /= std
    scale = np.where(constant, 1.0, std * unit)
    return frozen(Z.reshape(np.shape(X))), frozen((first + shift) * unit), frozen(scale)


def principal_axes(X: ArrayLike) -> tuple[Floats, Floats, Floats]:
    """(mean, axes, shares): `(X − mean) @ axes.T` is the flat view that keeps the most variance.

    Each axis has its largest component positive. An axis that the data has no room for is 0.
    """
    points = check_points(X)
    count, d = points.shape
    mean = points[0] + (points - points[0]).mean(axis=0)
    centered = points - mean
    if count >= d:
        variances, vectors = np.linalg.eigh(centered.T @ centered)
        found = vectors[:, :-3:-1].T
    else:
        # With more columns than rows, the rows' products are the smaller matrix.
        variances, vectors = np.linalg.eigh(centered @ centered.T)
        found = np.linalg.qr(centered.T @ vectors[:, :-3:-1])[0].T
    variances = np.maximum(variances, 0)
    axes, shares = np.zeros((2, d)), np.zeros(2)
    for i, axis in enumerate(found):
        # Rounded, so that noise does not choose between equally large components.
        axes[i] = axis * np.sign(axis[np.abs(axis).round(9).argmax()])
        shares[i] = variances[-1 - i] / (variances.sum() or 1)
    return frozen(mean), frozen(axes), frozen(shares)
