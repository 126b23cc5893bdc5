"""Many runs on the same points: from many seeds, from given starts, or over a map of starts."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core import checks
from kmeans.core.arrays import Bools, Floats, Ints, blocks, frozen
from kmeans.core.fast.engine import nearest_centers, run_to_end, runs_per_batch
from kmeans.core.multistart.kinds import misplaced
from kmeans.core.multistart.outcomes import fingerprints, group_outcomes
from kmeans.core.progress import Progress, portion
from kmeans.core.rules import CONVERGED, DEFAULT_MAX_ITER, Empty, Rules
from kmeans.core.run import Run, Setup, record
from kmeans.core.starts.draw import draw_starts
from kmeans.i18n import _

DEFAULT_RESTARTS = 10
# Roughly the share of the time that drawing the starts takes.
_DRAWING_SHARE = 0.2


class Restarts:
    """The ends of n runs. Their labels and steps are not kept, but made again on request."""

    def __init__(self, first: Setup, starts: Floats, progress: Progress) -> None:
        self._first = first
        n, k, d = starts.shape
        self.starts: Floats = starts  # (n, k, d)
        batches = []
        for part in blocks(n, block_size=runs_per_batch(len(first.X), k, d)):
            report = portion(progress, part.start / n, part.stop / n)
            labels, *ends = run_to_end(first.X, first.weights, starts[part], first.rules, report)
            batches.append((fingerprints(labels, k), *ends))
        results = (frozen(np.concatenate(each)) for each in zip(*batches, strict=True))
        self.partitions, self.centers, self.inertia, self.iterations, self._stops = results
        self.converged: Bools = frozen(np.array([stop in CONVERGED for stop in self._stops]))
        # The distinct partitions, lowest J first, and each restart's index among them.
        self.outcomes, self.outcome_of = group_outcomes(self.partitions, self.inertia)
        # Equal partitions have equal J to the last bit, so this is the best outcome's first.
        self.best_index = int(self.inertia.argmin())

    def __len__(self) -> int:
        return len(self.starts)

    def __repr__(self) -> str:
        return f"Restarts(n={len(self)}, best inertia={self.inertia[self.best_index]})"

    def run(self, i: int) -> Run:
        """Restart i with all its steps."""
        seed = self._first.seed + range(len(self))[i]
        return record(replace(self._first, start=self.starts[i], seed=seed))

    def labels(self, i: int) -> Ints:
        """The final labels of restart i."""
        if self._stops[i] != "unchanged":
            return self.run(i).labels
        return frozen(nearest_centers(self._first.X, self.centers[i]))

    @cached_property
    def misplaced(self) -> Ints:
        """For each restart, how many of the best one's centers it has no center for."""
        return misplaced(self.centers, self.centers[self.best_index])

    @cached_property
    def best(self) -> Run:
        return self.run(self.best_index)


def restarts(
    X: ArrayLike,
    k: int,
    n: int | None = None,
    init: str | ArrayLike = "greedy",
    seed: int = 0,
    *,
    weights: ArrayLike | None = None,
    empty: Empty = "keep",
    tol: float = 0.0,
    max_iter: int = DEFAULT_MAX_ITER,
    progress: Progress | None = None,
) -> Restarts:
    """Run k-means n times (10 by default). Restart i is exactly `fit` with `seed + i`.

    `init` may instead hold the (n, k, d) starts themselves.
    """
    X, columns, k = checks.check_points(X), checks.column_names(X), checks.check_whole(k, "k", 1)
    w = checks.check_weights(weights, len(X))
    rules = Rules(empty, tol, max_iter)
    if isinstance(init, str):
        n = checks.check_whole(DEFAULT_RESTARTS if n is None else n, "n", 1)
        starts = draw_starts(X, k, w, init, seed, n, portion(progress, 0, _DRAWING_SHARE))
    else:
        given = np.atleast_1d(checks.check_numbers(init, "init"))
        n = checks.check_whole(len(given) if n is None else n, "n", 1)
        starts = checks.check_centers(given, (n, k, X.shape[1]))
    first = Setup(
        X, w, starts[0], rules, init if isinstance(init, str) else None, seed, columns=columns
    )
    return Restarts(first, starts, portion(progress, _DRAWING_SHARE, 1))


def start_map(
    X: ArrayLike, centers: ArrayLike, moving: int, xs: ArrayLike, ys: ArrayLike, **options: Any
) -> Restarts:
    """Start center `moving` at every spot of a grid, and the other (k, 2) centers where they are.

    The restart from (xs[column], ys[row]) has the index `row * len(xs) + column`.
    """
    X, held = checks.check_points(X), checks.check_numbers(centers, "centers")
    if X.shape[1] != 2 or held.shape[1:] != (2,):
        raise ValueError(_("A map of starts needs points and centers with two dimensions."))
    if checks.check_whole(moving, "moving", 0) >= len(held):
        message = _("moving must be the index of a center, below {k}, not {value}.")
        raise ValueError(message.format(k=len(held), value=moving))
    x, y = np.meshgrid(checks.check_numbers(xs, "xs"), checks.check_numbers(ys, "ys"))
    if x.size == 0:
        raise ValueError(_("The map of starts has no spots: xs or ys is empty."))
    starts = np.tile(held, (x.size, 1, 1))
    starts[:, moving] = np.column_stack([x.ravel(), y.ravel()])
    return restarts(X, len(held), init=starts, **options)
