"""What each shortcut of the core gives: the time with it switched off, over the time with it on."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any
from unittest.mock import patch

import numpy as np

import kmeans
from benchmarks.timing import median_turns, milliseconds, print_table, seconds
from kmeans.core import methods
from kmeans.core.arrays import Floats, Ints
from kmeans.core.fast import batch, cells, watchlists
from kmeans.core.starts import costs, seeds

Switch = Callable[[], AbstractContextManager[Any]]


def _without(skipper: type) -> AbstractContextManager[Any]:
    choose = batch._skipper
    return patch.object(
        batch,
        "_skipper",
        lambda *job: None if isinstance(found := choose(*job), skipper) else found,
    )


def _by_one_sum(odds: Floats, rolls: Floats) -> Ints:
    edges = np.atleast_2d(odds).cumsum(axis=1)
    picks: Ints = (edges[:, None] > (rolls * edges[:, -1:])[..., None]).argmax(axis=2)
    return picks


SWITCHES: dict[str, Switch] = {
    "All of `fast/`": partial(patch.object, methods, "is_small", lambda X, k: True),
    "Running sums": partial(patch.object, batch, "_TOLERABLE_SLACK", 0),
    "Watchlists": partial(_without, watchlists.Watchlists),
    "Cells": partial(_without, cells.Cells),
    "Table of costs": partial(patch.object, costs, "_LARGEST_TABLE", 0),
    "Drawing by sectors": partial(patch.object, seeds, "weighted_choice", _by_one_sum),
}


def _workloads() -> Iterator[tuple[str, Callable[[], object]]]:
    random = np.random.default_rng(0)
    for count, d, k, n in [
        (300, 2, 5, 1000),
        (5000, 2, 15, 30),
        (20_000, 2, 20, 10),
        (1800, 64, 10, 20),
    ]:
        X = random.random((count, d))
        yield f"{n:,} restarts, {count:,} × {d}, k = {k}", partial(kmeans.restarts, X, k, n)
    for count, d, k in [(10_000, 2, 8), (100_000, 3, 16), (200_000, 2, 16)]:
        X = random.random((count, d))
        yield f"20 iterations, {count:,} × {d}, k = {k}", partial(kmeans.fit, X, k, max_iter=20)


def _time(switch: Switch, work: Callable[[], object]) -> float:
    with switch():
        return seconds(work, 0.05)


def _row(name: str, work: Callable[[], object]) -> list[str]:
    switches: dict[str, Switch] = {"on": nullcontext, **SWITCHES}
    times = median_turns({each: partial(_time, off, work) for each, off in switches.items()}, 3)
    return [
        name,
        milliseconds(times["on"]),
        *(f"{times[off] / times['on']:.2f}" for off in SWITCHES),
    ]


if __name__ == "__main__":
    print_table(["Workload", "Time", *SWITCHES], (_row(*each) for each in _workloads()))
