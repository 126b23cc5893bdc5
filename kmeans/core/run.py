"""One run of k-means, with every half-step kept."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints, frozen
from kmeans.core.checks import check_points, check_weights, check_whole
from kmeans.core.fast.engine import run_to_end
from kmeans.core.history import History, Step, Steps
from kmeans.core.progress import Progress, silent
from kmeans.core.rules import CONVERGED, DEFAULT_MAX_ITER, Empty, Rules, Stop
from kmeans.core.starts.draw import make_start


@dataclass(frozen=True, eq=False)
class Run:
    """A finished run. `centers`, `labels` and `inertia` are those of its last step."""

    centers: Floats  # (k, d)
    labels: Ints  # (N,)
    inertia: float
    iterations: int  # rounds that changed something
    stop: Stop
    steps: Sequence[Step]

    @property
    def converged(self) -> bool:
        return self.stop in CONVERGED


def fit(
    X: ArrayLike,
    k: int,
    init: str | ArrayLike = "greedy",
    seed: int = 0,
    *,
    weights: ArrayLike | None = None,
    empty: Empty = "keep",
    tol: float = 0.0,
    max_iter: int = DEFAULT_MAX_ITER,
    progress: Progress | None = None,
) -> Run:
    """Cluster the (N, d) points X from one start: an id in `INITS`, or (k, d) centers.

    The run stops on an assignment that changes nothing; or, if `tol` > 0, on an update that moves
    no coordinate further than `tol`; or after `max_iter` rounds.
    """
    X, k = check_points(X), check_whole(k, "k", 1)
    w = check_weights(weights, len(X))
    rules = Rules(empty, tol, max_iter)
    progress = progress or silent
    return run_from(X, w, make_start(X, k, w, init, seed, progress), rules, progress)


def run_from(X: Floats, w: Floats | None, start: Floats, rules: Rules, progress: Progress) -> Run:
    """`fit` for checked arguments."""
    history = History(X, w, start)
    ends = run_to_end(X, w, start[None], rules, progress, history)
    return Run(
        centers=frozen(ends.centers[0]),
        labels=frozen(ends.labels[0].astype(np.intp)),
        inertia=float(ends.inertia[0]),
        iterations=int(ends.iterations[0]),
        stop=ends.stops[0],
        steps=Steps(history),
    )
