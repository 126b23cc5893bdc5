"""The runs that the settings call for, scaled down where they are too much for a shared server."""

from dataclasses import dataclass, replace
from math import isqrt

import numpy as np

from kmeans import core
from kmeans.core import Restarts, Run
from kmeans.core.arrays import Floats
from kmeans.core.progress import portion
from kmeans.experiment.memory import progress, remembered
from kmeans.experiment.settings import DATA, DRAWN, FIELDS, RULES, RUN, THRESHOLDS, Settings
from kmeans.experiment.space import plane_of, space_of
from kmeans.experiment.values import Centers
from kmeans.i18n import _

# In point-to-center distances for one assignment of all runs: some seconds of work in all.
WORK_LIMIT = 120_000_000
FEW_STARTS = 10
MAP_SIDE = 56
MIN_MAP_SIDE = 10
# Ends that differ by a point or two are different outcomes, but equally good ones.
NEAR = 0.02


def affordable(points: Floats, k: int, wanted: int, share: float = 1) -> int:
    """How many of the wanted runs fit in this share of the work limit."""
    count, d = points.shape
    return min(wanted, int(share * WORK_LIMIT / (count * max(k, 4) * max(d / 4, 1))))


def exactly(settings: Settings, centers: Floats) -> Centers:
    return tuple(map(tuple, space_of(settings).to_units(centers).tolist()))


def run_of(settings: Settings, method: str = "lloyd") -> Run:
    return _run(settings, method)


@remembered(*RUN, *THRESHOLDS)
def _run(settings: Settings, method: str) -> Run:
    s, space = settings, space_of(settings)
    start = space.from_units(s.start) if s.start else s.init
    options = s.pick(name for name in core.METHODS[method].takes if name in FIELDS)
    return core.fit(space.Z, s.k, start, s.seed, method, progress=progress.get(), **options)


def _restarts(settings: Settings, share: float, part: tuple[float, float]) -> Restarts:
    s = settings
    Z = space_of(s).Z
    n = max(affordable(Z, s.k, s.starts, share), 2)
    report = portion(progress.get(), *part)
    return core.restarts(Z, s.k, n, s.init, s.seed, **s.pick(RULES), progress=report)


@remembered(*DRAWN, "starts")
def restarts_of(settings: Settings) -> Restarts:
    return _restarts(settings, 1, (0, 1))


def best_of_few(settings: Settings) -> tuple[Settings, Restarts]:
    """The best of a few careful starts, and the settings that replay it."""
    careful = replace(settings, init="greedy", seed=0, start=None, starts=FEW_STARTS)
    many = restarts_of(careful)
    return replace(careful, seed=many.best_index, starts=settings.starts), many


@dataclass(frozen=True)
class InitScore:
    starts: int
    hits: int  # ended in the best outcome that any init found
    near: int  # ended within NEAR of its J
    inertia: float  # the median
    iterations: float  # the mean


@remembered(*DATA, *RULES, "k", "seed", "starts")
def init_scores(settings: Settings) -> dict[str, InitScore]:
    share = 1 / len(core.INITS)
    tried = {
        init: _restarts(replace(settings, init=init), share, (i * share, (i + 1) * share))
        for i, init in enumerate(core.INITS)
    }
    winner = min(tried.values(), key=lambda many: float(many.inertia.min()))
    return {
        init: InitScore(
            starts=len(many),
            hits=int((many.partitions == winner.partitions[winner.best_index]).sum()),
            near=count_near(many, float(winner.inertia.min())),
            inertia=float(np.median(many.inertia)),
            iterations=float(many.iterations.mean()),
        )
        for init, many in tried.items()
    }


def count_near(many: Restarts, best: float) -> int:
    return int((many.inertia <= best * (1 + NEAR)).sum())


@dataclass(frozen=True, eq=False)
class StartMap:
    xs: Floats  # in the data's own units
    ys: Floats
    held: Floats  # (k, 2), the start that one center is taken from
    runs: Restarts


@remembered(*RUN, "moving")
def start_map_of(settings: Settings) -> StartMap:
    space = space_of(settings)
    if space.Z.shape[1] != 2:
        raise ValueError(_("The map needs data with exactly two columns."))
    side = isqrt(affordable(space.Z, settings.k, MAP_SIDE**2, 0.5))
    if side < MIN_MAP_SIDE:
        message = _("The map needs one run for each spot, which is too much here. Lower N or k.")
        raise ValueError(message)
    held = run_of(settings).steps[0].centers
    left, right, bottom, top = plane_of(settings).box(held)
    spots = np.linspace((left, bottom), (right, top), side)
    xs, ys = space.from_units(spots).T
    runs = core.start_map(
        space.Z, held, settings.moving, xs, ys, **settings.pick(RULES), progress=progress.get()
    )
    return StartMap(spots[:, 0], spots[:, 1], held, runs)
