"""The silhouette: how much nearer each point is to its own cluster than to the next one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Bools, Floats, Ints, blocks, frozen
from kmeans.core.checks import check_labels, check_points, check_whole
from kmeans.core.measures.pairwise import PairwiseDistances
from kmeans.core.progress import Progress, silent
from kmeans.core.starts.seeds import Seeds

# The work grows with N². Beyond this many points, a sample is scored against a larger sample.
EXACT_LIMIT = 5_000
_SCORED_SAMPLE = 2_000
_REFERENCE_SAMPLE = 5_000
# A cluster too small to show up in the sample still lends it this many points.
_LEAST_PER_CLUSTER = 20
_DISTANCES_AT_ONCE = 2**17


@dataclass(frozen=True, eq=False)
class Silhouettes:
    points: Ints  # the points that were scored: all of them, unless `estimated`
    values: Floats  # their silhouettes, from −1 to 1; NaN where undefined
    mean: float
    estimated: bool


def silhouette(X: ArrayLike, labels: ArrayLike, **options: int) -> float:
    """The mean of `silhouettes`."""
    return silhouettes(X, labels, **options).mean


def silhouettes(
    X: ArrayLike, labels: ArrayLike, *, seed: int = 0, exact_limit: int = EXACT_LIMIT
) -> Silhouettes:
    """Each point's silhouette: exact up to `exact_limit` points, a seeded estimate beyond.

    A point alone in its cluster scores 0. With one cluster, or a cluster for every point, the
    silhouette is undefined: NaN.
    """
    X = check_points(X)
    seed, exact_limit = check_whole(seed, "seed", 0), check_whole(exact_limit, "exact_limit", 0)
    return score_labelings(X, [labels], seed, exact_limit)[0]


def score_labelings(
    X: Floats,
    labelings: Sequence[ArrayLike],
    seed: int = 0,
    exact_limit: int = EXACT_LIMIT,
    progress: Progress = silent,
) -> list[Silhouettes]:
    """`silhouettes` for several labelings, measuring the distances only once for all of them."""
    count = len(X)
    numbered = [check_labels(labels, count) for labels in labelings]
    estimated = count > exact_limit
    if estimated:
        shuffled = Seeds(seed).uniform(count)[0].argsort()
        scored = frozen(np.sort(shuffled[:_SCORED_SAMPLE]))
        samples = [_reference_sample(labels, shuffled) for labels in numbered]
    else:
        scored = frozen(np.arange(count))
        samples = [np.ones(count, bool)] * len(numbered)

    reference = np.flatnonzero(np.any(samples, axis=0))
    members = [
        (labels[reference] == np.arange(labels.max() + 1)[:, None]) & sample[reference]
        for labels, sample in zip(numbered, samples, strict=True)
    ]
    totals = _total_distances(X[scored], X[reference], np.vstack(members), progress)
    bounds = np.cumsum([len(each) for each in members])[:-1]

    results = []
    for labels, member, total in zip(numbered, members, np.split(totals, bounds), strict=True):
        if 1 < len(member) < count:
            values = _values(total, member.sum(axis=1), labels[scored])
        else:
            values = np.full(len(scored), np.nan)
        results.append(Silhouettes(scored, frozen(values), float(values.mean()), estimated))
    return results


def _reference_sample(labels: Ints, shuffled: Ints) -> Bools:
    """Mark the points that stand in for their clusters. They include all the scored points."""
    sample = np.zeros(len(labels), bool)
    sample[shuffled[:_REFERENCE_SAMPLE]] = True
    sampled = np.bincount(labels[sample], minlength=labels.max() + 1)
    for cluster in np.flatnonzero(sampled < _LEAST_PER_CLUSTER):
        sample[shuffled[(labels == cluster)[shuffled]][:_LEAST_PER_CLUSTER]] = True
    return sample


def _total_distances(
    scored: Floats, reference: Floats, members: Bools, progress: Progress
) -> Floats:
    """The summed distance from each cluster's members (rows) to each scored point (columns)."""
    distances = PairwiseDistances(reference)
    membership = members.T.astype(float)
    totals = np.empty((len(scored), len(members)))
    for part in blocks(len(scored), len(reference), _DISTANCES_AT_ONCE):
        progress(part.start / len(scored))
        totals[part] = distances.to(scored[part]) @ membership
    return totals.T


def _values(totals: Floats, sizes: Ints, labels: Ints) -> Floats:
    """(b − a) / max(a, b): a is the mean distance within the cluster, b to the nearest other."""
    own = labels, np.arange(len(labels))
    companions = sizes[labels] - 1
    a = totals[own] / np.maximum(companions, 1)
    means = totals / sizes[:, None]
    means[own] = np.inf
    b = means.min(axis=0)
    larger = np.maximum(a, b)
    values = np.zeros(len(labels))
    np.divide(b - a, larger, out=values, where=(companions > 0) & (larger > 0))
    return values
