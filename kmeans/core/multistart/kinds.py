"""Kinds of failure: how many of the best run's centers a run has no center for."""

import numpy as np

from kmeans.core.arrays import Floats, Ints, frozen
from kmeans.core.fast.engine import nearest_centers
from kmeans.core.fast.stacked import stack_labels


def coverage(centers: Floats, best: Floats) -> Ints:
    """For (n, k, d) centers, (n, k): how many of a run's are nearest to each of the best run's."""
    n, k, d = centers.shape
    nearest = nearest_centers(np.asfortranarray(centers.reshape(n * k, d)), best).reshape(n, k)
    return frozen(np.bincount(stack_labels(nearest, k).ravel(), minlength=n * k).reshape(n, k))


def misplaced(centers: Floats, best: Floats) -> Ints:
    """One direction of Fränti's centroid index, for each run.

    Two centers of the best run that coincide can't both be covered, so they don't count.
    """
    is_reachable = coverage(best[None], best)[0] > 0
    counts: Ints = ((coverage(centers, best) == 0) & is_reachable).sum(axis=1)
    return frozen(counts)
