"""The six ways to draw a start.

Each takes the points and n seeds, and draws all n starts at once: `chosen`, `cost` and
the rest have a row for each start.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from kmeans.core.arrays import Floats, Ints
from kmeans.core.fast.stacked import update_each
from kmeans.core.starts.costs import CostTable
from kmeans.core.starts.seeds import Seeds, weighted_choice
from kmeans.core.steps import squared_distances
from kmeans.i18n import N_


class Start(NamedTuple):
    """How a start came about; from an init, n of them. What it has no use for is None."""

    centers: Floats  # (k, d)
    chosen: Ints | None = None  # (k,) the points that became centers
    chances: Floats | None = None  # (k, N) each point's chance to be drawn for center j
    dealt: Ints | None = None  # (N,) the labels whose means became centers


def partition(data: CostTable, k: int, seeds: Seeds) -> Start:
    """Shuffle the points, deal them to k clusters like cards, and start at the means."""
    N, d = data.X.shape
    dealt = seeds.uniform(N).argsort(axis=1) % k
    return Start(update_each(data.X, dealt, np.zeros((seeds.n, k, d)), data.w), dealt=dealt)


def positions(data: CostTable, k: int, seeds: Seeds) -> Start:
    """Put each center anywhere in the box around the data."""
    low, high = data.X.min(axis=0), data.X.max(axis=0)
    shares = seeds.uniform(k * len(low)).reshape(seeds.n, k, -1)
    return Start(low + shares * (high - low))


def points(data: CostTable, k: int, seeds: Seeds) -> Start:
    """Pick k different data points at random."""
    chosen, second_tries = seeds.choice(data.w, k), seeds.uniform(k)
    centers = data.X[chosen]
    for j in range(1, k):
        # Where pick j landed on an earlier center, pick again among the other points.
        again = (centers[:, :j] == centers[:, j, None]).all(axis=2).any(axis=1)
        if again.any():
            free = data.costs(chosen[again, :j]).min(axis=1) > 0
            chosen[again, j] = weighted_choice(data.w * free, second_tries[again, j, None])[:, 0]
            centers = data.X[chosen]
    return Start(centers, chosen)


def farthest(data: CostTable, k: int, seeds: Seeds) -> Start:
    """Pick one point at random, then always the point farthest from the centers so far."""
    chosen = seeds.choice(data.w)
    nearest = np.full((seeds.n, len(data.X)), np.inf)  # squared distance to the nearest center
    for _ in range(1, k):
        nearest = np.minimum(nearest, squared_distances(data.X[chosen[:, -1]], data.X))
        chosen = np.column_stack([chosen, nearest.argmax(axis=1)])
    return Start(data.X[chosen], chosen)


def plusplus(data: CostTable, k: int, seeds: Seeds) -> Start:
    """k-means++: a point's chance is its squared distance from the centers so far."""
    chosen = seeds.choice(data.w)
    cost = np.full((seeds.n, len(data.X)), np.inf)  # squared distance to the nearest center
    for _ in range(1, k):
        cost = np.minimum(cost, data.costs(chosen[:, -1]))
        chosen = np.column_stack([chosen, seeds.choice(cost)])
    return Start(data.X[chosen], chosen)


def greedy(data: CostTable, k: int, seeds: Seeds) -> Start:
    """Greedy k-means++: draw a few candidates that way, and keep the one that lowers J most."""
    chosen = seeds.choice(data.w)
    cost = data.costs(chosen[:, 0])  # squared distance to the nearest center
    for _ in range(1, k):
        candidates = seeds.choice(cost, times=2 + int(np.log(k))).T
        costs = data.costs(candidates)
        np.minimum(costs, cost, out=costs)  # the same, with each candidate as one more center
        best = costs.sum(axis=2).argmin(axis=0), np.arange(seeds.n)
        chosen, cost = np.column_stack([chosen, candidates[best]]), costs[best]
        del costs  # so that the next table takes over its memory
    return Start(data.X[chosen], chosen)


@dataclass(frozen=True)
class Init:
    """An init's function, and the words that go with it."""

    draw: Callable[[CostTable, int, Seeds], Start]
    title: str
    summary: str  # once all centers are placed
    outlook: str = ""  # after each center but the last
    formula: str = "μ_1, …, μ_k"
    shows: Literal["chances", "next"] | None = None  # of the center to come

    def __call__(self, data: CostTable, k: int, seeds: Seeds) -> Start:
        return self.draw(data, k, seeds)


INITS = {
    "partition": Init(
        partition,
        N_("Random partition"),
        N_("Seed {seed}: each center is the mean of a random share of the points."),
    ),
    "positions": Init(
        positions,
        N_("Random positions"),
        N_("Seed {seed}: the centers start at random spots in the data's box."),
        N_("Center {last} lands anywhere in the box around the data. So will {next}."),
    ),
    "points": Init(
        points,
        N_("Random points"),
        N_("Seed {seed}: the centers start on data points picked at random."),
        N_("Center {last} is a data point, picked at random. So will {next} be."),
    ),
    "farthest": Init(
        farthest,
        N_("Farthest first"),
        N_("Seed {seed}: after a random first center, each is as far away as can be."),
        N_(
            "Center {last} is placed. The circled point is the farthest from all centers so far, "
            "and will be center {next}."
        ),
        "argmax_n min_j ‖x_n − μ_j‖²",
        "next",
    ),
    "plusplus": Init(
        plusplus,
        N_("k-means++"),
        N_("Seed {seed}: the centers were drawn one by one, favoring far points."),
        N_(
            "Center {last} is placed. The larger a point, the likelier it is to be center {next}: "
            "its chance is in proportion to its squared distance."
        ),
        "P(x_n) ∝ min_j ‖x_n − μ_j‖²",
        "chances",
    ),
    "greedy": Init(
        greedy,
        N_("Greedy k-means++"),
        N_("Seed {seed}: each center is the best of a few candidates, favoring far ones."),
        N_(
            "Center {last} is placed. Larger points are likelier candidates for center {next}, "
            "and the candidate that lowers J most wins."
        ),
        "P(x_n) ∝ min_j ‖x_n − μ_j‖²",
        "chances",
    ),
}
