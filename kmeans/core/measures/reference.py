"""Points with no clusters that are otherwise like the given ones, to compare a silhouette with."""

from statistics import NormalDist

import numpy as np

from kmeans.core.arrays import Floats

_Z95 = NormalDist().inv_cdf(0.95)
_MOST_SKEW = 30
# A column with no more values than this, evenly spaced, is a scale such as 1 to 5.
_MOST_LEVELS = 10


def box(X: Floats, random: np.random.RandomState) -> Floats:
    """Uniform, over each column's range."""
    return _on_levels(X, random.uniform(X.min(axis=0), X.max(axis=0), X.shape))


def turned_box(X: Floats, random: np.random.RandomState) -> Floats:
    """Uniform along the principal axes, for points that lie in a slanted strip or plane."""
    mean = X.mean(axis=0)
    axes = np.linalg.svd(X - mean, full_matrices=False)[2]
    along = (X - mean) @ axes.T
    points = random.uniform(along.min(axis=0), along.max(axis=0), along.shape) @ axes + mean
    return _on_levels(X, points)


def hump(X: Floats, random: np.random.RandomState) -> Floats:
    """One Gaussian with the columns' rank correlations, each column then bent to its own skew."""
    normal = random.standard_normal((len(X), len(X))) @ _normal_scores(X) / np.sqrt(len(X))
    low, middle, high = np.quantile(X, [0.05, 0.5, 0.95], axis=0)
    # A shifted lognormal through those three points. Without skew it is a straight line.
    least = (high - low) / _MOST_SKEW
    skew = np.log(
        np.maximum(high - middle, least).clip(1e-300) / np.maximum(middle - low, least).clip(1e-300)
    )
    skew = np.where(np.abs(skew) < 1e-6, 1e-6, skew)
    bent = middle + (high - low) / (2 * np.sinh(skew)) * np.expm1(skew * normal / _Z95)
    return _on_levels(X, bent.clip(X.min(axis=0), X.max(axis=0)))


def _normal_scores(X: Floats) -> Floats:
    """Each value as the Gaussian one of the same rank, with ties sharing theirs."""
    count = len(X)
    by_rank = np.array([NormalDist().inv_cdf((i + 1) / (2 * count)) for i in range(2 * count - 1)])
    scores = np.empty(X.shape)
    for column, (values, ordered) in enumerate(zip(X.T, np.sort(X, axis=0).T, strict=True)):
        twice_the_rank = ordered.searchsorted(values) + ordered.searchsorted(values, "right") - 1
        scores[:, column] = by_rank[twice_the_rank]
    scores -= scores.mean(axis=0)
    return np.asarray(scores / scores.std(axis=0).clip(1e-9))


def _on_levels(X: Floats, points: Floats) -> Floats:
    """A scale piles points up with or without clusters, so the reference has to as well."""
    for column, values in enumerate(X.T):
        levels = np.unique(values)
        gaps = np.diff(levels)
        if 2 <= len(levels) <= min(_MOST_LEVELS, len(X) / 5) and gaps.max() <= 2 * gaps.min():
            points[:, column] = levels[(levels[:-1] + gaps / 2).searchsorted(points[:, column])]
    return points
