"""The core against scikit-learn at its fastest: `python -m benchmarks.core [row ...]`.

Both sides get the same float64 points, `tol=0` and at most 300 iterations, and the same starts
unless the row includes seeding. For every case scikit-learn first tries both of its algorithms on
one thread and on all, looping over the restarts or passing `n_init`. Its fastest settings then
take turns with ours. Bold rows are the sizes that the targets were set for.

All rows take about seven minutes, and mean little unless the machine is otherwise idle.
"""

import argparse
import os
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import load_digits, make_blobs
from sklearn.metrics import silhouette_score
from threadpoolctl import ThreadpoolController

import kmeans
from benchmarks.timing import median_turns, milliseconds, print_table, seconds
from kmeans.core.arrays import Floats

THREADS = ThreadpoolController()
SHORTEST_TURN = 0.05  # seconds; quicker work is repeated and averaged


@dataclass(frozen=True)
class Setting:
    algorithm: str
    threads: int
    one_call: bool  # pass n_init, instead of looping over the restarts

    def __str__(self) -> str:
        threads = "1 thread" if self.threads == 1 else f"{self.threads} threads"
        return f"{self.algorithm}, {threads}" + (", n_init" if self.one_call else "")

    def best_of(self, X: Floats, k: int, n: int, init: str | Floats) -> Any:
        """scikit-learn's best model from n starts, drawn by the named method or given."""
        model = partial(KMeans, k, tol=0, algorithm=self.algorithm if k > 1 else "lloyd")
        if self.one_call:
            given = iter(init)
            # scikit-learn centers the points before it calls a function for the start.
            mean = X.mean(axis=0)
            draw = init if isinstance(init, str) else lambda *_, **__: next(given) - mean
            return model(init=draw, n_init=n, random_state=0).fit(X)
        inits = [init] * n if isinstance(init, str) else list(init)
        random = np.random.RandomState(0)
        fitted = (model(init=each, n_init=1, random_state=random).fit(X) for each in inits)
        return min(fitted, key=lambda each: each.inertia_)


@dataclass(frozen=True)
class Case:
    name: str
    ours: Callable[[], object]
    theirs: Callable[[Setting], object]
    restarts: int
    shows_memory: bool = False


def drawn_starts(X: Floats, k: int, n: int) -> Floats:
    return kmeans.restarts(X, k, n=n, init="points", max_iter=1).starts


def seeded_restarts(X: Floats, k: int, n: int) -> Iterator[Case]:
    for ours, theirs in (("greedy", "k-means++"), ("points", "random")):
        yield Case(
            f"{n:,} restarts with `{ours}` seeding, N = {len(X):,}, k = {k}",
            partial(kmeans.restarts, X, k, n=n, init=ours),
            partial(Setting.best_of, X=X, k=k, n=n, init=theirs),
            n,
        )


def given_restarts(X: Floats, k: int, n: int) -> Iterator[Case]:
    starts = drawn_starts(X, k, n)
    yield Case(
        f"{n:,} restarts, N = {len(X):,}, k = {k}",
        lambda: kmeans.restarts(X, k, init=starts),
        lambda setting: setting.best_of(X, k, n, starts),
        n,
    )


def sweep(X: Floats, k: int, n: int) -> Iterator[Case]:
    def theirs(setting: Setting) -> list[float]:
        models = [setting.best_of(X, each, n, "k-means++") for each in range(1, k + 1)]
        return [silhouette_score(X, model.labels_) for model in models[1:]]

    name = f"k = 1…{k} × {n} restarts with silhouette, N = {len(X):,}"
    yield Case(name, lambda: kmeans.sweep(X, range(1, k + 1), n=n), theirs, n)


def one_run(X: Floats, k: int, n: int) -> Iterator[Case]:
    starts = drawn_starts(X, k, n)
    yield Case(
        f"one run, N = {len(X):,}, k = {k}",
        lambda: kmeans.fit(X, k, init=starts[0]),
        lambda setting: setting.best_of(X, k, n, starts),
        n,
        shows_memory=len(X) >= 500_000,
    )


def generated(count: int, k: int) -> Iterator[tuple[str, Floats]]:
    yield "clustered", make_blobs(count, centers=k, random_state=0)[0]
    yield "uniform", np.random.default_rng(0).random((count, 2))


def digits(count: int, k: int) -> Iterator[tuple[str, Floats]]:
    X = np.ascontiguousarray(load_digits().data[:count])
    yield "digits", X
    yield "uniform, d = 64", np.random.default_rng(0).random(X.shape)


@dataclass(frozen=True)
class Row:
    cases: Callable[[Floats, int, int], Iterator[Case]]
    target: float
    size: tuple[int, int, int]  # (N, k, restarts)
    neighbors: tuple[tuple[int, int, int], ...]  # sizes that nothing was tuned to
    data: Callable[[int, int], Iterator[tuple[str, Floats]]] = generated


ROWS = {
    "restarts": Row(seeded_restarts, 15, (300, 5, 1000), ((200, 4, 1500), (450, 6, 700))),
    "large-restarts": Row(given_restarts, 2.5, (5000, 15, 200), ((3500, 12, 250), (7000, 18, 100))),
    "sweep": Row(sweep, 3, (2000, 12, 10), ((1300, 10, 10), (3000, 14, 8))),
    "small": Row(one_run, 2, (100, 3, 1), ((60, 2, 1), (170, 4, 1))),
    "medium": Row(one_run, 1.2, (10_000, 8, 1), ((6000, 6, 1), (17_000, 11, 1))),
    "million": Row(one_run, 2.5, (1_000_000, 16, 1), ((600_000, 12, 1), (1_300_000, 20, 1))),
    "digits": Row(given_restarts, 2, (1797, 10, 50), ((1200, 8, 70), (1797, 14, 30)), digits),
}


def their_turn(case: Case, setting: Setting) -> float:
    """Seconds for scikit-learn. Changing its thread count is not part of the time."""
    with THREADS.limit(limits=setting.threads):
        return seconds(partial(case.theirs, setting), SHORTEST_TURN)


def measure(case: Case, rounds: int) -> tuple[float, float, Setting]:
    """Our median seconds, scikit-learn's, and the setting at which it was fastest."""
    calls = (False, True) if case.restarts > 1 else (False,)
    threads = sorted({1, os.cpu_count() or 1})
    settings = [Setting(*each) for each in product(("lloyd", "elkan"), threads, calls)]
    trials = {setting: their_turn(case, setting) for setting in settings}
    # One trial can mislead, so every setting that came close takes part in the rounds.
    close = [setting for setting in settings if trials[setting] < 1.25 * min(trials.values())]
    turns = {str(setting): partial(their_turn, case, setting) for setting in close}
    medians = median_turns({"ours": partial(seconds, case.ours, SHORTEST_TURN), **turns}, rounds)
    fastest = min(close, key=lambda setting: medians[str(setting)])
    return medians["ours"], medians[str(fastest)], fastest


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def table_rows(row: Row, neighbors: bool, rounds: int) -> Iterator[list[str]]:
    for count, k, n in (row.size, *row.neighbors) if neighbors else (row.size,):
        for data, X in row.data(count, k):
            for case in row.cases(X, k, n):
                ours, theirs, setting = measure(case, rounds)
                memory = f", peak {peak_megabytes(case.ours):.0f} MB" if case.shows_memory else ""
                yield [
                    f"**{case.name}**" if (count, k, n) == row.size else case.name,
                    data,
                    milliseconds(ours) + memory,
                    f"{milliseconds(theirs)} ({setting})",
                    f"{theirs / ours:.1f}×",
                    f"{row.target}×" + ("" if theirs / ours >= row.target else ", missed"),
                ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--no-neighbors", action="store_true", help="only the targets' own sizes")
    parser.add_argument("--rounds", type=int, default=5, help="turns for each side (default: 5)")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    print_table(
        ["Workload", "Data", "K-Means Lab", "scikit-learn", "Faster by", "Target"],
        (
            line
            for name in arguments.rows or ROWS
            for line in table_rows(ROWS[name], not arguments.no_neighbors, arguments.rounds)
        ),
    )


if __name__ == "__main__":
    main()
