"""K-means itself: two steps, and the number J that neither of them can raise.

    X       (N, d)   the points, one in each row
    μ       (k, d)   the centers
    R       (N, k)   R[n, j] is 1 if point n belongs to cluster j, otherwise 0
    labels  (N,)     R in short: labels[n] is the column of the 1 in row n
    w       (N,)     how much each point counts; None counts each once

Assign, update, and repeat until R stops changing. The rest of the package gets there faster,
but to the very numbers that these functions give, unless rounding.py finds them too coarse.
"""

import numpy as np

from kmeans.core.arrays import Floats, Ints


def squared_distances(X: Floats, μ: Floats) -> Floats:
    """‖X[n] − μ[j]‖² for every point n and center j, as an (N, k) table."""
    table = np.zeros((len(X), len(μ)))
    for axis in range(X.shape[1]):
        table += (X[:, axis, None] - μ[:, axis]) ** 2
    return table


def assign(X: Floats, μ: Floats) -> Ints:
    """Give each point to its nearest center. On a tie, the first center wins."""
    labels: Ints = squared_distances(X, μ).argmin(axis=1)
    return labels


def update(X: Floats, labels: Ints, μ: Floats, w: Floats | None = None) -> Floats:
    """Move each center to the mean of its points. A center with no points stays."""
    k = len(μ)
    # bincount adds up a value (by default 1) over the points of each cluster.
    sizes = np.bincount(labels, w, k)
    sums = [np.bincount(labels, x if w is None else w * x, k) for x in X.T]
    μ = μ.copy()
    np.divide(sums, sizes, out=μ.T, where=sizes > 0)
    return μ


def indicator(labels: Ints, k: int) -> Ints:
    """R written out in full."""
    R: Ints = (labels[:, None] == np.arange(k)).astype(int)
    return R


def squared_errors(X: Floats, labels: Ints, μ: Floats) -> Floats:
    """‖X[n] − μ[j]‖² for every point n and its own center j."""
    errors = np.zeros(labels.shape)
    for axis in range(X.shape[1]):
        errors += (X[:, axis] - μ[:, axis].take(labels)) ** 2
    return errors


def distortion(X: Floats, labels: Ints, μ: Floats, w: Floats | None = None) -> Floats:
    """J = Σₙ Σⱼ R[n, j] ‖X[n] − μ[j]‖²"""
    errors = squared_errors(X, labels, μ)
    J: Floats = (errors if w is None else w * errors).sum(axis=-1)
    return J
