"""The six ways to draw a start.

Each takes the points X (N, d), their weights w (N,) and dice for n seeds, and draws all n starts
at once: the first axis of `chosen`, `nearest` and the rest runs over the starts.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kmeans.core.arrays import Floats, Ints
from kmeans.core.dice import Dice, spin
from kmeans.core.stacked import update_each
from kmeans.core.steps import squared_distances


@dataclass(frozen=True, eq=False)
class Drawn:
    centers: Floats  # (n, k, d)
    chosen: Ints | None = None  # (n, k) the points that became centers
    dealt: Ints | None = None  # (n, N) the labels whose means became centers


def partition(X: Floats, k: int, w: Floats, dice: Dice) -> Drawn:
    """Shuffle the points, deal them to k clusters like cards, and start at the means."""
    dealt = dice.roll(len(X)).argsort(axis=1) % k
    centers = update_each(X, dealt, np.zeros((dice.n, k, X.shape[1])), w)
    return Drawn(centers, dealt=dealt)


def positions(X: Floats, k: int, w: Floats, dice: Dice) -> Drawn:
    """Put each center anywhere in the box around the data."""
    low, high = X.min(axis=0), X.max(axis=0)
    shares = dice.roll(k * X.shape[1]).reshape(dice.n, k, -1)
    return Drawn(low + shares * (high - low))


def points(X: Floats, k: int, w: Floats, dice: Dice) -> Drawn:
    """Pick k different data points at random."""
    chosen = dice.pick(w, k)
    second_tries = dice.roll(k)
    for j in range(1, k):
        # Where pick j landed on an earlier center, pick again among the other points.
        earlier = X[chosen[:, :j]]
        again = (earlier == X[chosen[:, j, None]]).all(axis=2).any(axis=1)
        if again.any():
            free = np.all([squared_distances(μ, X) > 0 for μ in earlier[again].swapaxes(0, 1)], 0)
            chosen[again, j, None] = spin(w * free, second_tries[again, j, None])
    return Drawn(X[chosen], chosen)


def farthest(X: Floats, k: int, w: Floats, dice: Dice) -> Drawn:
    """Pick one point at random, then always the point farthest from the centers so far."""
    chosen = dice.pick(w)
    nearest = np.full((dice.n, len(X)), np.inf)  # squared distance to the nearest center
    for _ in range(1, k):
        nearest = np.minimum(nearest, squared_distances(X[chosen[:, -1]], X))
        chosen = np.column_stack([chosen, nearest.argmax(axis=1)])
    return Drawn(X[chosen], chosen)


def plusplus(X: Floats, k: int, w: Floats, dice: Dice) -> Drawn:
    """k-means++: a point's chance is its squared distance from the centers so far."""
    chosen = dice.pick(w)
    nearest = np.full((dice.n, len(X)), np.inf)  # squared distance to the nearest center
    for _ in range(1, k):
        nearest = np.minimum(nearest, squared_distances(X[chosen[:, -1]], X))
        chosen = np.column_stack([chosen, dice.pick(w * nearest)])
    return Drawn(X[chosen], chosen)


def greedy(X: Floats, k: int, w: Floats, dice: Dice) -> Drawn:
    """Greedy k-means++: draw a few candidates that way, and keep the one that lowers J most."""
    starts, tries = np.arange(dice.n), 2 + int(np.log(k))
    chosen = dice.pick(w)
    cost = w * squared_distances(X[chosen[:, 0]], X)  # each point's share of J
    for _ in range(1, k):
        candidates = dice.pick(cost, tries)
        costs = [np.minimum(cost, w * squared_distances(X[one], X)) for one in candidates.T]
        best = np.argmin([each.sum(axis=1) for each in costs], axis=0)
        chosen = np.column_stack([chosen, candidates[starts, best]])
        cost = np.array(costs)[best, starts]
    return Drawn(X[chosen], chosen)


INITS: dict[str, Callable[[Floats, int, Floats, Dice], Drawn]] = {
    init.__name__: init for init in (partition, positions, points, farthest, plusplus, greedy)
}
