"""From `init` and `seed` to starting centers, and the story of how one start was drawn."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints, blocks, frozen
from kmeans.core.checks import check_centers, check_choice, check_points, check_whole
from kmeans.core.measures.geometry import count_distinct_rows
from kmeans.core.progress import Progress, silent
from kmeans.core.starts.costs import CostTable
from kmeans.core.starts.inits import INITS, Start
from kmeans.core.starts.seeds import Seeds
from kmeans.i18n import ngettext

# Starts are drawn in groups with about this many distances to each new center, to bound memory.
_POINTS_AT_ONCE = 100_000


def make_start(
    X: Floats, k: int, w: Floats | None, init: str | ArrayLike, seed: int, progress: Progress
) -> Floats:
    """The (k, d) centers that `init` gives or draws."""
    if not isinstance(init, str):
        return check_centers(init, (k, X.shape[1]))
    start: Floats = draw_starts(X, k, w, init, seed, 1, progress)[0]
    return start


def draw_starts(
    X: Floats, k: int, w: Floats | None, init: str, seed: int, n: int, progress: Progress = silent
) -> Floats:
    """The (n, k, d) starts of the seeds `seed`, …, `seed + n − 1`."""
    if w is not None and not w.all():
        X, w = np.asfortranarray(X[w > 0]), w[w > 0]
    seed = check_drawable(X, k, init, seed)
    data = CostTable(X, w, n * k)
    starts = np.empty((n, k, X.shape[1]))
    for part in blocks(n, len(X), _POINTS_AT_ONCE):
        seeds = Seeds(seed + part.start, part.stop - part.start, progress)
        starts[part] = INITS[init](data, k, seeds).centers
    return frozen(starts)


def explain_start(X: ArrayLike, k: int, init: str = "greedy", seed: int = 0) -> Start:
    """The start that `fit` draws for these arguments, with the choices that led to it."""
    X, k = check_points(X), check_whole(k, "k", 1)
    seeds = _WatchedSeeds(check_drawable(X, k, init, seed))
    drawn = INITS[init](CostTable(X, None, k), k, seeds)
    chances = np.vstack(seeds.chances)[None] if INITS[init].shows == "chances" else None
    parts: list[Any] = [*drawn._replace(chances=chances)]
    return Start._make(part if part is None else frozen(part[0]) for part in parts)


class _WatchedSeeds(Seeds):
    """One seed that notes the chances of every pick."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.chances: list[Floats] = []

    def choice(self, odds: Floats, times: int = 1) -> Ints:
        picks = super().choice(odds, times)
        self.chances.append(odds / odds.sum())
        return picks


def check_drawable(X: Floats, k: int, init: str, seed: int) -> int:
    """Make sure that such a start can be drawn, and return the seed as a plain integer."""
    check_choice(init, "init", INITS)
    distinct = count_distinct_rows(X, k)
    if distinct < k:
        message = ngettext(
            "k = {k} is too large: there is only {count} distinct point.",
            "k = {k} is too large: there are only {count} distinct points.",
            distinct,
        )
        raise ValueError(message.format(k=k, count=distinct))
    return check_whole(seed, "seed", 0)
