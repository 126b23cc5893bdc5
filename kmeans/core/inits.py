"""The six ways to draw a start.

Each takes the points and dice for n seeds, and draws all n starts at once: `chosen`, `cost` and
the rest have a row for each start.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kmeans.core.arrays import Floats, Ints
from kmeans.core.cloud import Cloud
from kmeans.core.dice import Dice, spin
from kmeans.core.stacked import update_each
from kmeans.core.steps import squared_distances


@dataclass(frozen=True, eq=False)
class Drawn:
    centers: Floats  # (n, k, d)
    chosen: Ints | None = None  # (n, k) the points that became centers
    dealt: Ints | None = None  # (n, N) the labels whose means became centers


def partition(data: Cloud, k: int, dice: Dice) -> Drawn:
    """Shuffle the points, deal them to k clusters like cards, and start at the means."""
    N, d = data.X.shape
    dealt = dice.roll(N).argsort(axis=1) % k
    return Drawn(update_each(data.X, dealt, np.zeros((dice.n, k, d)), data.w), dealt=dealt)


def positions(data: Cloud, k: int, dice: Dice) -> Drawn:
    """Put each center anywhere in the box around the data."""
    low, high = data.X.min(axis=0), data.X.max(axis=0)
    shares = dice.roll(k * len(low)).reshape(dice.n, k, -1)
    return Drawn(low + shares * (high - low))


def points(data: Cloud, k: int, dice: Dice) -> Drawn:
    """Pick k different data points at random."""
    chosen, second_tries = dice.pick(data.w, k), dice.roll(k)
    centers = data.X[chosen]
    for j in range(1, k):
        # Where pick j landed on an earlier center, pick again among the other points.
        again = (centers[:, :j] == centers[:, j, None]).all(axis=2).any(axis=1)
        if again.any():
            free = data.costs(chosen[again, :j]).min(axis=1) > 0
            chosen[again, j] = spin(data.w * free, second_tries[again, j, None])[:, 0]
            centers = data.X[chosen]
    return Drawn(centers, chosen)


def farthest(data: Cloud, k: int, dice: Dice) -> Drawn:
    """Pick one point at random, then always the point farthest from the centers so far."""
    chosen = dice.pick(data.w)
    nearest = np.full((dice.n, len(data.X)), np.inf)  # squared distance to the nearest center
    for _ in range(1, k):
        nearest = np.minimum(nearest, squared_distances(data.X[chosen[:, -1]], data.X))
        chosen = np.column_stack([chosen, nearest.argmax(axis=1)])
    return Drawn(data.X[chosen], chosen)


def plusplus(data: Cloud, k: int, dice: Dice) -> Drawn:
    """k-means++: a point's chance is its squared distance from the centers so far."""
    chosen = dice.pick(data.w)
    cost = np.full((dice.n, len(data.X)), np.inf)  # squared distance to the nearest center
    for _ in range(1, k):
        cost = np.minimum(cost, data.costs(chosen[:, -1]))
        chosen = np.column_stack([chosen, dice.pick(cost)])
    return Drawn(data.X[chosen], chosen)


def greedy(data: Cloud, k: int, dice: Dice) -> Drawn:
    """Greedy k-means++: draw a few candidates that way, and keep the one that lowers J most."""
    chosen = dice.pick(data.w)
    cost = data.costs(chosen[:, 0])  # squared distance to the nearest center
    for _ in range(1, k):
        candidates = dice.pick(cost, times=2 + int(np.log(k))).T
        costs = data.costs(candidates)
        np.minimum(costs, cost, out=costs)  # the same, with each candidate as one more center
        best = costs.sum(axis=2).argmin(axis=0), np.arange(dice.n)
        chosen, cost = np.column_stack([chosen, candidates[best]]), costs[best]
    return Drawn(data.X[chosen], chosen)


INITS: dict[str, Callable[[Cloud, int, Dice], Drawn]] = {
    init.__name__: init for init in (partition, positions, points, farthest, plusplus, greedy)
}
