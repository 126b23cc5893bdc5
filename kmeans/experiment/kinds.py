"""The starts of an experiment, sorted by how many centers they misplace."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from kmeans.core import Restarts
from kmeans.core.arrays import Floats
from kmeans.core.multistart.kinds import coverage

EXAMPLES = 2
# On uniform data a misplaced center costs up to about 12%; on clusters, 24% or far more.
CLEARLY_WORSE = 1.2


class Kind(NamedTuple):
    misplaced: int
    inertia: Floats  # of each of its starts
    examples: list[tuple[int, int]]  # a start, and how many miss and double the same clusters


def kinds_of(many: Restarts) -> list[Kind]:
    """A kind's examples fail in different places. The best and the worst start are among them."""
    patterns = [row.tobytes() for row in coverage(many.centers, many.centers[many.best_index])]
    counts, worst = Counter(patterns), many.outcomes[-1].first
    kinds = []
    for misplaced in np.unique(many.misplaced).tolist():
        starts = np.flatnonzero(many.misplaced == misplaced)
        starts = starts[many.inertia[starts].argsort(kind="stable")].tolist()
        best_with = {patterns[start]: start for start in reversed(starts)}
        ranked = sorted(best_with.values(), key=lambda start: (-counts[patterns[start]], start))
        if worst in starts and many.inertia[worst] > many.inertia.min():
            differing = [start for start in ranked if patterns[start] != patterns[worst]]
            ranked = [*(differing if misplaced else ranked)[: EXAMPLES - 1], worst]
        examples = [(start, counts[patterns[start]]) for start in ranked[:EXAMPLES]]
        kinds.append(Kind(misplaced, many.inertia[starts], examples))
    return kinds


def kinds_explain(many: Restarts) -> bool:
    """Whether a misplaced center means a clearly worse J, and none means about the best."""
    if not many.misplaced.any():
        return False
    fewest = many.misplaced[many.misplaced > 0].min()
    high = np.quantile(many.inertia[many.misplaced == 0], 0.9)
    low, best = np.quantile(many.inertia[many.misplaced == fewest], 0.1), many.inertia.min()
    return bool(low > best * CLEARLY_WORSE and low - high > high - best)
