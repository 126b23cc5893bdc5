"""The elbow and silhouette curves of the data, and of noise that fills the same box."""

from dataclasses import dataclass

import numpy as np

from kmeans import core
from kmeans.core import Silhouettes, Sweep
from kmeans.core.arrays import Floats, Ints
from kmeans.core.progress import portion
from kmeans.experiment.memory import progress, remembered
from kmeans.experiment.runs import FEW_STARTS, affordable
from kmeans.experiment.settings import DATA, RULES, Settings
from kmeans.experiment.space import space_of
from kmeans.view.space import most_clusters, sample_rows

MAX_SAMPLE = 5_000
MIN_SAMPLE = 500


@dataclass(frozen=True, eq=False)
class Curves:
    rows: Ints  # the points that were clustered
    data: Sweep
    noise: Sweep

    @property
    def peak(self) -> int | None:
        """The index of the k with the highest silhouette."""
        scores = self.data.silhouette
        return None if np.isnan(scores).all() else int(np.nanargmax(scores))


@remembered(*DATA, *RULES, "max_k")
def curves_of(settings: Settings) -> Curves:
    Z = space_of(settings).Z
    centers_in_all = FEW_STARTS * sum(range(settings.max_k + 1))
    rows = sample_rows(len(Z), max(affordable(Z[:1], centers_in_all, MAX_SAMPLE, 0.25), MIN_SAMPLE))
    points = Z[rows]
    noise = np.random.RandomState(0).uniform(points.min(axis=0), points.max(axis=0), points.shape)

    def sweep(these: Floats, done: float) -> Sweep:
        ks = range(1, most_clusters(points, settings.max_k) + 1)
        report = portion(progress.get(), done, done + 0.5)
        return core.sweep(these, ks, FEW_STARTS, **settings.pick(RULES), progress=report)

    return Curves(rows, sweep(points, 0), sweep(noise, 0.5))


@remembered(*DATA, *RULES, "max_k")
def silhouettes_at(settings: Settings, index: int) -> Silhouettes:
    curves = curves_of(settings)
    return core.silhouettes(space_of(settings).Z[curves.rows], curves.data.labels[index])
