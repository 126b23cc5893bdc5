"""The elbow and silhouette curves of the data, and what they show against data without clusters."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from kmeans import core
from kmeans.core import Silhouettes, Sweep
from kmeans.core.arrays import Bools, Floats, Ints
from kmeans.core.measures.reference import box, hump, turned_box
from kmeans.core.progress import portion
from kmeans.experiment.memory import progress, remembered
from kmeans.experiment.runs import FEW_STARTS, affordable
from kmeans.experiment.settings import DATA, RULES, Settings
from kmeans.experiment.space import space_of
from kmeans.view.looks import MAX_K
from kmeans.view.space import most_clusters, sample_rows

MIN_SAMPLE, MAX_SAMPLE = 500, 5_000
# Few points score higher by chance, so a small reference errs toward "none".
REFERENCES, REFERENCE_POINTS, REFERENCE_STARTS = (box, turned_box, hump, hump) * 3, 600, 3
# The silhouette's lead over every reference. With few points, chance alone gives more.
WEAK_LEAD, CLEAR_LEAD, CHANCE = 0.055, 0.1, 1.0
OUTLIER_SHARE = 0.03
# Pairs of points are tight in any data.
FEWEST_EACH = 3

Verdict = Literal["clear", "weak", "none"]


@dataclass(frozen=True, eq=False)
class Curves:
    rows: Ints  # the points that were clustered
    data: Sweep
    inertia: Floats  # the data's, scaled up from those rows to all
    reference_inertia: Floats  # scaled to the data's at k = 1
    reference_silhouette: Floats  # the highest of any reference

    @property
    def peak(self) -> int | None:
        """The index of the k with the highest silhouette."""
        scores = self.data.silhouette
        return None if np.isnan(scores).all() else int(np.nanargmax(scores))

    @property
    def only_outliers(self) -> Bools:
        """The k at which one cluster still has nearly all the points."""
        count = len(self.rows)
        others = count - np.array([np.bincount(labels).max() for labels in self.data.labels])
        # Among ten points or more, a lone one is an outlier whatever its share.
        return np.asarray(others <= max(OUTLIER_SHARE * count, 1 if count >= 10 else 0))

    @property
    def verdict(self) -> tuple[Verdict, int | None]:
        """And the index of the k that it rests on: of those that earn it, the highest scoring."""
        is_too_fine = self.data.ks > max(len(self.rows) / FEWEST_EACH, 2)
        scores = np.where(self.only_outliers | is_too_fine, np.nan, self.data.silhouette)
        leads = scores - self.reference_silhouette - CHANCE / len(self.rows)
        levels: dict[Verdict, float] = {"clear": CLEAR_LEAD, "weak": WEAK_LEAD}
        for verdict, needed in levels.items():
            if (earns := leads >= needed).any():
                return verdict, int(np.where(earns, scores, -1).argmax())
        return "none", None if np.isnan(leads).all() else int(np.nanargmax(leads))


def _sample(settings: Settings) -> Ints:
    """The same for every range of k, so that a longer curve only adds to a shorter one."""
    Z = space_of(settings).Z
    centers_in_all = FEW_STARTS * sum(range(MAX_K + 1))
    return sample_rows(len(Z), max(affordable(Z[:1], centers_in_all, MAX_SAMPLE, 0.25), MIN_SAMPLE))


@remembered(*DATA, *RULES, "max_k")
def curves_of(settings: Settings) -> Curves:
    Z, rows = space_of(settings).Z, _sample(settings)
    ks = range(1, most_clusters(Z[rows], settings.max_k) + 1)
    report = portion(progress.get(), 0, 0.5)
    data = core.sweep(Z[rows], ks, FEW_STARTS, **settings.pick(RULES), progress=report)
    inertia = data.inertia * len(Z) / len(rows)

    like = Z[rows][sample_rows(len(rows), REFERENCE_POINTS)]
    # Only their shape matters, and a reference may reach further than the data.
    like = (like - like[0]) / (np.ptp(like, axis=0).max() or 1)
    shares, scores = np.zeros((len(REFERENCES), len(ks))), np.full(len(ks), np.nan)
    for i, make in enumerate(REFERENCES):
        points = make(like, np.random.RandomState(i))
        report = portion(progress.get(), *(0.5 + np.array([i, i + 1]) / len(REFERENCES) / 2))
        found = core.sweep(
            points, ks[: most_clusters(points, len(ks))], REFERENCE_STARTS, progress=report
        )
        reached = slice(len(found.ks))
        shares[i, reached] = found.inertia / (found.inertia[0] or 1)
        # Beyond its own number of distinct points, a reference would score a perfect 1.
        scores[reached], scores[len(found.ks) :] = np.fmax(scores[reached], found.silhouette), 1
    return Curves(rows, data, inertia, shares.mean(axis=0) * inertia[0], scores)


@remembered(*DATA, *RULES, "k")
def best_at_k(settings: Settings) -> tuple[Sweep, Silhouettes, bool]:
    """This k as the curves have it, its points' silhouettes, and whether those are a sample."""
    Z, rows = space_of(settings).Z, _sample(settings)
    k = most_clusters(Z[rows], settings.k)
    found = core.sweep(Z[rows], [k], FEW_STARTS, **settings.pick(RULES), progress=progress.get())
    return found, core.silhouettes(Z[rows], found.labels[0]), len(rows) < len(Z)
