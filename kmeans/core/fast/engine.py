"""Lloyd's loop for a batch of runs. A large single run is a batch of one."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from kmeans.core.arrays import Bools, Floats, Ints
from kmeans.core.fast.batch import Batch
from kmeans.core.fast.stacked import distortion_each
from kmeans.core.history import Change, Changes, Phase
from kmeans.core.progress import Progress
from kmeans.core.rules import Rules, Stop
from kmeans.core.steps import assign

# A batch holds about this many labels, which bounds the memory however many runs there are.
_BATCH_LABELS = 2**20


def _half_steps(batch: Batch, rules: Rules) -> Iterator[tuple[Phase, int, Bools, Stop]]:
    """Each step taken, its iteration, the runs that it finishes, and why."""
    for iteration in range(1, rules.max_iter + 1):
        yield "assign", iteration, batch.assign(), "unchanged"
        yield "update", iteration, batch.update(), "tol"


def quick_lloyd(X: Floats, w: Floats | None, start: Floats, rules: Rules) -> Changes:
    """The steps of `methods.lloyd`, sooner."""
    batch = Batch(X, w, start[None], rules)
    for phase, iteration, finished, stop in _half_steps(batch, rules):
        if phase == "assign":
            yield Change(phase, iteration, labels=batch.labels[0])
        else:
            yield Change(phase, iteration, centers=batch.exact_later(0))
        if finished[0]:
            return stop
    return "max_iter"


def run_to_end(
    X: Floats, w: Floats | None, starts: Floats, rules: Rules, progress: Progress
) -> tuple[Ints, Floats, Floats, Ints, NDArray[np.object_]]:
    """The last labels, centers and J from each (k, d) start, its iterations, and why it stopped."""
    n, batch = len(starts), Batch(X, w, starts, rules)
    running = np.arange(n)
    labels, centers = np.empty_like(batch.labels), np.empty(starts.shape)
    iterations, stops = np.full(n, rules.max_iter), np.full(n, "max_iter", object)
    for phase, iteration, finished, stop in _half_steps(batch, rules):
        if np.count_nonzero(finished):
            runs, running = running[finished], running[~finished]
            labels[runs], centers[runs] = batch.labels[finished], batch.centers[finished]
            iterations[runs], stops[runs] = iteration - (phase == "assign"), stop
            if len(running) == 0:
                break
            batch.keep(~finished)
        progress(1 - len(running) / n * (1 - (iteration - 1) / rules.max_iter))
    else:
        labels[running], centers[running] = batch.labels, batch.centers
    centers = batch.exact(centers, labels)
    inertia = distortion_each(X, labels, centers, w)
    progress(1.0)
    return labels, centers, inertia, iterations, stops


def nearest_centers(X: Floats, centers: Floats) -> Ints:
    """`assign`, in bounded memory and at the speed of a batch."""
    if is_small(X, len(centers)):
        return assign(X, centers)
    batch = Batch(X, None, centers[None], Rules("keep", 0, 1))
    batch.assign()
    labels: Ints = batch.labels[0].astype(np.intp)
    return labels


def runs_per_batch(count: int, k: int, d: int) -> int:
    return max(1, _BATCH_LABELS // max(count, k * d))


def is_small(X: Floats, k: int) -> bool:
    """Whether the shortcuts' extra calls would take longer than the plain steps."""
    return bool(X.shape[1] * (len(X) * k + 3_000) < 20_000)
