"""Swaps against scikit-learn's `n_init=10` at its fastest setting: how low J ends, and how soon.

The lowest J seen is that of any run here, or of a run from the true means. An argument sets the
data's seed.
"""

import sys
from collections.abc import Iterator
from functools import partial

import numpy as np

import kmeans
from benchmarks.core import Case, Setting, measure
from benchmarks.timing import milliseconds, print_table
from kmeans.core.arrays import Floats

RUNS, CLOSE = 20, 0.002
# k, columns, points in each cluster
SHAPES = ((8, 2, 400), (15, 2, 330), (20, 2, 150), (35, 2, 150), (50, 2, 150), (16, 10, 200))
# The least distance between two means, in standard deviations.
GAPS = {"separated": 7.0, "overlapping": 3.0}


def clusters(k: int, d: int, size: int, gap: float, seed: int) -> tuple[Floats, Floats]:
    """Gaussians of unlike widths, and their means, which are packed at random."""
    random = np.random.default_rng([seed, k, d])
    means = [np.zeros(d)]
    while len(means) < k:
        step = random.normal(size=d)
        mean = means[random.integers(len(means))] + step / np.linalg.norm(
            step
        ) * gap * random.uniform(1, 1.5)
        if np.linalg.norm(np.array(means) - mean, axis=1).min() >= gap:
            means.append(mean)
    widths = random.uniform(0.7, 1.1, (k, 1, d))
    X = np.array(means)[:, None] + widths * random.normal(size=(k, size, d))
    return random.permutation(X.reshape(-1, d)), np.array(means)


def _swaps(X: Floats, k: int, runs: int) -> list[float]:
    return [kmeans.fit(X, k, seed=seed, method="swap").inertia for seed in range(runs)]


def _theirs(X: Floats, k: int, setting: Setting) -> float:
    return float(setting.best_of(X, k, 10, "k-means++").inertia_)


def _rows(seed: int) -> Iterator[list[str]]:
    hits = []
    for name, gap in GAPS.items():
        for k, d, size in SHAPES:
            X, means = clusters(k, d, size, gap, seed)
            ends = np.array(_swaps(X, k, RUNS))
            ours, theirs, setting = measure(
                Case("", partial(_swaps, X, k, 5), partial(_theirs, X, k), 10), 3
            )
            lowest = min(
                *ends, their_end := _theirs(X, k, setting), kmeans.fit(X, k, means).inertia
            )
            hits.append(int((ends <= lowest * (1 + CLOSE)).sum()))
            speed = [milliseconds(ours / 5), f"{5 * theirs / ours:.1f}×"]
            yield [
                f"{name}, k = {k}, {len(X):,} × {d}",
                f"{hits[-1]} of {RUNS}",
                f"{their_end / lowest:.3f}",
                *speed,
            ]
    yield ["all", f"{sum(hits)} of {RUNS * len(hits)}", "", "", ""]


if __name__ == "__main__":
    header = ["Clusters", "Within 0.2%", "scikit-learn's J over the lowest", "Time", "Faster by"]
    print_table(header, _rows(int(sys.argv[1]) if sys.argv[1:] else 0))
