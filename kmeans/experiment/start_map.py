"""The map of starts: one run for each spot that one center could start from."""

from dataclasses import dataclass, replace
from math import isqrt

import numpy as np

from kmeans import core
from kmeans.core import Restarts
from kmeans.core.arrays import Floats
from kmeans.experiment.memory import progress, remembered
from kmeans.experiment.runs import affordable, best_of_few, restarts_of, run_of
from kmeans.experiment.settings import DATA, DEFAULT, RULES, Settings
from kmeans.experiment.space import plane_of, space_of
from kmeans.i18n import _

MAP_SIDE = 56
MIN_MAP_SIDE = 10


@dataclass(frozen=True, eq=False)
class StartMap:
    xs: Floats  # in the data's own units
    ys: Floats
    held: Floats  # (k, 2), the start that one center is taken from
    runs: Restarts
    best: float  # the lowest J found, on the map or off it


@remembered(*DATA, *RULES, "k")
def best_centers(settings: Settings) -> tuple[float, Floats]:
    """The lowest J that careful starts, swaps and the usual restarts find, and its centers."""
    space = space_of(settings)
    usual = replace(
        settings, start=None, k=min(settings.k, space.distinct), **DEFAULT.pick(("init", "seed"))
    )
    swapped = run_of(replace(best_of_few(usual)[0], method="swap"))
    many = restarts_of(replace(usual, starts=affordable(space.Z, usual.k, DEFAULT.starts, 0.1)))
    found = [
        (swapped.inertia, swapped.centers),
        (float(many.inertia.min()), many.centers[many.best_index]),
    ]
    return min(found, key=lambda each: each[0])


@remembered(*DATA, *RULES, "k", "start", "moving")
def start_map_of(settings: Settings) -> StartMap:
    """Unless the start is placed, the other centers are right, so that this one alone decides."""
    space = space_of(settings)
    if space.Z.shape[1] != 2:
        raise ValueError(_("The map needs data with exactly two columns."))
    side = isqrt(affordable(space.Z, settings.k, MAP_SIDE**2, 0.5))
    if side < MIN_MAP_SIDE:
        message = _("The map needs one run for each spot, which is too much here. Lower N or k.")
        raise ValueError(message)
    best, held = best_centers(settings)
    held = space.from_units(settings.start) if settings.start else held
    left, right, bottom, top = plane_of(settings).box(held)
    spots = np.linspace((left, bottom), (right, top), side)
    xs, ys = space.from_units(spots).T
    runs = core.start_map(
        space.Z, held, settings.moving, xs, ys, **settings.pick(RULES), progress=progress.get()
    )
    return StartMap(spots[:, 0], spots[:, 1], held, runs, min(best, float(runs.inertia.min())))
