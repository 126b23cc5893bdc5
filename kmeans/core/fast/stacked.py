"""The steps and J for many runs in one call.

n runs of k clusters are laid out as one run of n·k clusters on n copies of the points. Every
cluster still adds up the same numbers in the same order, so nothing changes but the speed.
Here `labels` is (n, N) and `centers` is (n, k, d).
"""

import numpy as np

from kmeans.core.arrays import Floats, Ints, blocks
from kmeans.core.rounding import Update
from kmeans.core.steps import distortion, update


def stack_labels(labels: Ints, k: int) -> Ints:
    """Number the clusters through: cluster j of run i becomes cluster i·k + j."""
    stacked = labels.astype(np.intp)
    stacked += np.arange(0, len(labels) * k, k)[:, None]
    return stacked


def update_each(
    X: Floats, labels: Ints, centers: Floats, w: Floats | None, update: Update = update
) -> Floats:
    n, k, d = centers.shape
    if n == 1:
        return update(X, labels[0].astype(np.intp), centers[0], w)[None]
    parts = list(blocks(n, len(X)))
    copies = parts[0].stop
    stacked_X = np.tile(X.T, copies).T
    stacked_w = None if w is None else np.tile(w, copies)
    moved = np.empty_like(centers)
    for part in parts:
        stacked = stack_labels(labels[part], k).ravel()
        used = slice(len(stacked))
        weights = None if stacked_w is None else stacked_w[used]
        means = update(stacked_X[used], stacked, centers[part].reshape(-1, d), weights)
        moved[part] = means.reshape(-1, k, d)
    return moved


def distortion_each(X: Floats, labels: Ints, centers: Floats, w: Floats | None) -> Floats:
    n, k, d = centers.shape
    J = np.empty(n)
    for part in blocks(n, len(X)):
        J[part] = distortion(X, stack_labels(labels[part], k), centers[part].reshape(-1, d), w)
    return J
