"""The k-means loop, for any number of runs at once. `fit` is a batch of one."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kmeans.core.arrays import Bools, Floats, Ints
from kmeans.core.fast.batch import Batch
from kmeans.core.fast.quick_batch import QuickBatch
from kmeans.core.fast.stacked import distortion_each
from kmeans.core.history import History
from kmeans.core.progress import Progress
from kmeans.core.rules import Rules, Stop

# A batch holds about this many labels, which bounds the memory however many runs there are.
_BATCH_LABELS = 2**20


@dataclass(frozen=True, eq=False)
class Ends:
    """Where each of n runs ended."""

    labels: Ints  # (n, N)
    centers: Floats  # (n, k, d)
    inertia: Floats  # (n,)
    iterations: Ints  # (n,)
    stops: NDArray[np.object_]  # (n,) of Stop


def run_to_end(
    X: Floats,
    w: Floats | None,
    starts: Floats,
    rules: Rules,
    progress: Progress,
    history: History | None = None,
) -> Ends:
    """Assign and update from each of the (n, k, d) starts. `history` is for a batch of one."""
    n = len(starts)
    batch = _make_batch(X, w, starts, rules)
    running = np.arange(n)
    labels, centers = np.empty_like(batch.labels), np.empty(starts.shape)
    iterations, stops = np.empty(n, int), np.empty(n, object)

    def all_finished(finished: Bools, stop: Stop, iteration: int) -> bool:
        """Take the finished runs out of the batch, and say whether that was the last of them."""
        nonlocal running
        if np.count_nonzero(finished):
            runs, running = running[finished], running[~finished]
            labels[runs], centers[runs] = batch.labels[finished], batch.centers[finished]
            iterations[runs], stops[runs] = iteration, stop
            if len(running):
                batch.keep(~finished)
        return len(running) == 0

    for done in range(rules.max_iter):
        progress(1 - len(running) / n * (1 - done / rules.max_iter))
        unchanged = batch.assign()
        if history is not None:
            history.add_assignment(batch.labels[0])
        if all_finished(unchanged, "unchanged", done):
            break
        still = batch.update()
        if history is not None:
            history.add_update(batch.centers[0])
        if all_finished(still, "tol", done + 1):
            break
    else:
        all_finished(np.ones(len(running), bool), "max_iter", rules.max_iter)

    centers = batch.exact(centers, labels)
    inertia = distortion_each(X, labels, centers, w)
    progress(1.0)
    return Ends(labels, centers, inertia, iterations, stops)


def nearest_centers(X: Floats, centers: Floats) -> Ints:
    """`assign`, in bounded memory and at the speed of a batch."""
    batch = _make_batch(X, None, centers[None], Rules("keep", 0, 1))
    batch.assign()
    labels: Ints = batch.labels[0].astype(np.intp)
    return labels


def runs_per_batch(count: int, k: int, d: int) -> int:
    return max(1, _BATCH_LABELS // max(count, k * d))


def _make_batch(X: Floats, w: Floats | None, starts: Floats, rules: Rules) -> Batch:
    """With shortcuts, unless the job is so small that their extra calls would take longer."""
    n, k, d = starts.shape
    small = n * d * (len(X) * k + 3_000) < 20_000
    return (Batch if small else QuickBatch)(X, w, starts, rules)
