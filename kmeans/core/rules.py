"""What a run does about an empty cluster, and when it stops."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from kmeans.core.arrays import Floats, Ints
from kmeans.core.checks import check_choice, check_threshold, check_whole
from kmeans.core.steps import squared_distances, squared_errors

Empty = Literal["keep", "relocate"]
Stop = Literal["unchanged", "tol", "max_iter", "cycle", "max_steps"]

DEFAULT_MAX_ITER = 300
CONVERGED: tuple[Stop, ...] = ("unchanged", "tol")
_EMPTY_RULES = get_args(Empty)


@dataclass(frozen=True)
class Rules:
    empty: Empty
    tol: float
    max_iter: int

    def __post_init__(self) -> None:
        check_choice(self.empty, "empty", _EMPTY_RULES)
        check_threshold(self.tol, "tol")
        check_whole(self.max_iter, "max_iter", 1)


def relocate(X: Floats, labels: Ints, centers: Floats, w: Floats | None) -> Floats:
    """Send each center that has no points to the point farthest from its own center.

    A center stays where it is if no cluster has two different points left to separate.
    """
    if w is not None:
        X, labels = X[w > 0], labels[w > 0]
    k = len(centers)
    empty = np.flatnonzero(np.bincount(labels, minlength=k) == 0)
    if len(empty) == 0:
        return centers
    errors = squared_errors(X, labels, centers)
    # Rounding can put a mean just beside a pile of identical points. Jumping there would empty
    # the pile's old cluster, over and over.
    member = np.zeros(k, np.intp)
    member[labels] = np.arange(len(X))
    varied = np.bincount(labels, squared_errors(X, labels, X[member]), k) > 0
    errors[~varied[labels]] = 0

    centers = centers.copy()
    for j in empty:
        if errors.max() == 0:
            break
        centers[j] = X[errors.argmax()]
        errors = np.minimum(errors, squared_distances(centers[j, None], X)[0])
    return centers
