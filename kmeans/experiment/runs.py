"""The runs that the settings call for, scaled down where they are too much for a shared server."""

from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from kmeans import core
from kmeans.core import Restarts, Run
from kmeans.core.arrays import Floats
from kmeans.core.multistart.kinds import misplaced
from kmeans.core.progress import portion
from kmeans.experiment.memory import progress, remembered
from kmeans.experiment.settings import DATA, DRAWN, FIELDS, RULES, RUN, THRESHOLDS, Settings
from kmeans.experiment.space import space_of
from kmeans.experiment.values import Centers

# In point-to-center distances for one assignment of all runs: some seconds of work in all.
WORK_LIMIT = 120_000_000
FEW_STARTS = 10
SWAP_RUNS = 20
# Every step of ISODATA goes through all the points, and travels to the browser.
FEWEST_STEPS, MOST_STEPS = 40, 2_000
# Ends that differ by a point or two are different outcomes, but equally good ones.
NEAR = 0.02


def affordable(points: Floats, k: int, wanted: int, share: float = 1) -> int:
    """How many of the wanted runs fit in this share of the work limit."""
    count, d = points.shape
    return min(wanted, int(share * WORK_LIMIT / (count * max(k, 4) * max(d / 4, 1))))


def exactly(settings: Settings, centers: Floats) -> Centers:
    return tuple(map(tuple, space_of(settings).to_units(centers).tolist()))


@remembered(*RUN, *THRESHOLDS, "method")
def run_of(settings: Settings) -> Run:
    s, space = settings, space_of(settings)
    start, takes = space.from_units(s.start) if s.start else s.init, core.METHODS[s.method].takes
    options = s.pick(name for name in takes if name in FIELDS)
    if "max_steps" in takes:
        options |= thresholds_of(s)._asdict() | {
            name: v for name, v in options.items() if v is not None
        }
        options["max_steps"] = max(affordable(space.Z, 1, MOST_STEPS), FEWEST_STEPS)
    return core.fit(space.Z, s.k, start, s.seed, s.method, progress=progress.get(), **options)


@remembered(*DATA)
def thresholds_of(settings: Settings) -> core.Thresholds:
    return core.isodata_defaults(space_of(settings).Z)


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
    misplaced: float  # the mean, against the best run that any init found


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
            misplaced=float(misplaced(many.centers, winner.centers[winner.best_index]).mean()),
        )
        for init, many in tried.items()
    }


def count_near(many: Restarts, best: float) -> int:
    return int((many.inertia <= best * (1 + NEAR)).sum())


@dataclass(frozen=True, eq=False)
class SwapScore:
    """Runs with swaps from the first few starts, against restarts for the same work."""

    inertia: Floats
    work: Floats  # of each, in plain runs
    near: int  # how many end within NEAR of the best J that either way found
    starts: int  # the plain runs that the mean work buys, rounded up
    groups: int  # of that many restarts
    groups_near: int


@remembered(*DRAWN, "starts")
def swap_score(settings: Settings) -> SwapScore:
    many, Z, runs = restarts_of(settings), space_of(settings).Z, []
    count = max(affordable(Z, settings.k, min(SWAP_RUNS, len(many)), 0.05), 2)
    for i, start in enumerate(many.starts[:count]):
        report = portion(progress.get(), i / count, (i + 1) / count)
        runs.append(
            core.fit(Z, settings.k, start, method="swap", **settings.pick(RULES), progress=report)
        )
    inertia = np.array([run.inertia for run in runs])
    work = np.array([run.assignments for run in runs]) / (many.iterations + many.converged).mean()
    starts = min(ceil(work.mean()), len(many))
    bests = many.inertia[: len(many) // starts * starts].reshape(-1, starts).min(axis=1)
    limit = min(inertia.min(), many.inertia.min()) * (1 + NEAR)
    return SwapScore(
        inertia,
        work,
        int((inertia <= limit).sum()),
        starts,
        len(bests),
        int((bests <= limit).sum()),
    )
