"""The best of several starts for each k: the numbers behind the elbow and silhouette curves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints, frozen
from kmeans.core.checks import check_points, check_whole
from kmeans.core.measures.silhouette import score_labelings
from kmeans.core.multistart.restarts import DEFAULT_RESTARTS, restarts
from kmeans.core.progress import Progress, portion
from kmeans.core.starts.draw import check_drawable
from kmeans.i18n import _

# Roughly the share of the time that the restarts take; the rest goes to the silhouettes.
_CLUSTERING_SHARE = 0.8


@dataclass(frozen=True, eq=False)
class Sweep:
    """The best run found for each k. Every field but `estimated` is in the order of `ks`."""

    ks: Ints
    inertia: Floats
    silhouette: Floats  # NaN where undefined
    estimated: bool  # whether the silhouettes come from a sample
    seeds: Ints  # the seeds at which `fit` gives these runs
    labels: tuple[Ints, ...]
    centers: tuple[Floats, ...]


def sweep(
    X: ArrayLike,
    ks: Iterable[int],
    n: int = DEFAULT_RESTARTS,
    init: str = "greedy",
    seed: int = 0,
    *,
    progress: Progress | None = None,
    **rules: Any,
) -> Sweep:
    """For each k, keep the best of n restarts and score it."""
    X = check_points(X)
    if not isinstance(ks, Iterable) or getattr(ks, "ndim", 1) == 0:
        message = _("ks must list the values of k, such as range(1, 6), not {value}.")
        raise ValueError(message.format(value=ks))
    ks = [check_whole(k, "k", 1) for k in ks]
    if not ks:
        raise ValueError(_("ks is empty: there is no k to try."))
    check_drawable(X, max(ks), init, seed)

    marks = (np.cumsum([0, *ks]) / sum(ks) * _CLUSTERING_SHARE).tolist()
    inertia, seeds, labels, centers = [], [], [], []
    for i, k in enumerate(ks):
        report = portion(progress, marks[i], marks[i + 1])
        many = restarts(X, k, n, init, seed, progress=report, weights=None, **rules)
        inertia.append(many.inertia[many.best_index])
        seeds.append(seed + many.best_index)
        labels.append(many.labels(many.best_index))
        centers.append(many.centers[many.best_index])

    report = portion(progress, _CLUSTERING_SHARE, 1)
    scores = score_labelings(X, labels, progress=report)
    report(1.0)
    return Sweep(
        ks=frozen(np.array(ks)),
        inertia=frozen(np.array(inertia)),
        silhouette=frozen(np.array([score.mean for score in scores])),
        estimated=scores[0].estimated,
        seeds=frozen(np.array(seeds)),
        labels=tuple(labels),
        centers=tuple(centers),
    )
