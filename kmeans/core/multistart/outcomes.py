"""Telling the ends of restarts apart. An outcome is a partition, however it is numbered."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kmeans.core.arrays import Floats, Ints, blocks, frozen
from kmeans.core.fast.stacked import stack_labels

Fingerprints = NDArray[np.uint64]


@dataclass(frozen=True)
class Outcome:
    inertia: float
    count: int  # how many restarts ended here
    first: int  # the first of them


def fingerprints(labels: Ints, k: int) -> Fingerprints:
    """One 64-bit number for each row of `labels`, the same for the same partition.

    Every point has a fixed random key, and a cluster is known by the sum of its keys. The
    scrambled sums are added up, so neither the clusters' order nor empty clusters matter.
    """
    n, count = labels.shape
    parts = list(blocks(n, count))
    keys = np.tile(np.random.PCG64(0).random_raw(count), parts[0].stop)
    sums = np.zeros((n, k), np.uint64)
    for part in parts:
        stacked = stack_labels(labels[part], k).ravel()
        np.add.at(sums[part].ravel(), stacked, keys[: len(stacked)])
    prints: Fingerprints = _scramble(sums).sum(axis=1)
    return prints


def _scramble(values: Fingerprints) -> Fingerprints:
    """SplitMix64's finalizer, which maps 0 to 0."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        values = (values ^ (values >> np.uint64(shift))) * np.uint64(factor)
    return values


def group_outcomes(partitions: Fingerprints, inertia: Floats) -> tuple[tuple[Outcome, ...], Ints]:
    """The distinct outcomes, lowest J first, and the index of each restart's among them."""
    _, firsts, groups, counts = np.unique(
        partitions, return_index=True, return_inverse=True, return_counts=True
    )
    order = np.lexsort((firsts, inertia[firsts]))
    firsts, counts = firsts[order], counts[order]
    outcomes = tuple(map(Outcome, inertia[firsts].tolist(), counts.tolist(), firsts.tolist()))
    return outcomes, frozen(order.argsort()[groups])
