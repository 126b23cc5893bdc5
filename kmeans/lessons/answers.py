"""The scenes' answers. Every number in them is computed from the scene's own settings."""

from dataclasses import replace

import numpy as np

from kmeans.core import Run, adjusted_rand, group_inertia, squared_distances, starts_needed
from kmeans.experiment.photo import reduction_of
from kmeans.experiment.runs import best_of_few, init_scores, restarts_of, run_of
from kmeans.experiment.settings import Settings, suggested
from kmeans.experiment.space import space_of
from kmeans.experiment.sweeps import curves_of
from kmeans.i18n import _
from kmeans.numbering import figure, percent, score, shown


def _best(settings: Settings) -> Run:
    return run_of(best_of_few(settings)[0])


def _agreement(settings: Settings) -> str:
    """The adjusted Rand index of the best of a few starts."""
    groups = space_of(settings).data.groups
    assert groups is not None
    return score(adjusted_rand(_best(settings).labels, groups))


def _sizes(run: Run) -> str:
    return ", ".join(map(str, np.bincount(run.labels, minlength=len(run.centers))))


def _J(value: float | None) -> str:
    assert value is not None
    return figure(value, 4)


def colors(settings: Settings) -> str:
    reduction = reduction_of(settings)
    return _(
        "Nobody did. k-means took the {pixels:,} pixels as points, gathered them into {k} groups "
        "of similar color, and painted each group in its mean. That takes {share} of the bits."
    ).format(
        pixels=reduction.indices.size,
        k=len(reduction.palette),
        share=percent(reduction.bits_after / reduction.bits_before),
    )


def unsupervised(settings: Settings) -> str:
    return _(
        "Largely, yes. Learning from labels is supervised; finding groups without them is "
        "unsupervised. k-means never saw the labels, yet its adjusted Rand index against them is "
        "{index}, where 1 is full agreement and 0 is chance."
    ).format(index=_agreement(settings))


def assign(settings: Settings) -> str:
    point = space_of(settings).Z[[settings.point or 0]]
    distances = squared_distances(point, run_of(settings).steps[0].centers)[0]
    return _(
        "Center {center}, the nearest: the squared distances are {distances}. The point's row of "
        "R gets a 1 for that center and 0 for the others, and so it goes for every point."
    ).format(
        center=shown(int(distances.argmin())),
        distances=", ".join(figure(distance, 4) for distance in distances),
    )


def update(settings: Settings) -> str:
    before, after = run_of(settings).steps[1:3]
    assert after.sizes is not None
    x, y = (figure(value, 3, scale=1) for value in after.centers[0])
    return _(
        "To the mean of its {size} points, at ({x}, {y}). No point changes cluster while "
        "the centers move, yet J falls from {before} to {after}."
    ).format(size=after.sizes[0], x=x, y=y, before=_J(before.inertia), after=_J(after.inertia))


def objective(settings: Settings) -> str:
    run = run_of(settings)
    before, after = (step.inertia or 0 for step in run.steps[2:4])
    return _(
        "No. J fell by only {small} here, and then falls by {large} more. Neither step can raise "
        "J, and there are only so many ways to assign the points, so the loop must end: here "
        "after {iterations} iterations."
    ).format(
        small=figure(before - after, 2),
        large=figure(after - run.inertia, 3),
        iterations=run.iterations,
    )


def rectangle(settings: Settings) -> str:
    return _(
        "No. It stops at top against bottom with J = {stuck}, while left against right has "
        "J = {best}. No single step can get there: this is a local optimum. In free play, drag the "
        "stars to set a trap of your own."
    ).format(stuck=_J(run_of(settings).inertia), best=_J(_best(settings).inertia))


def empty(settings: Settings) -> str:
    return _(
        "Not always: the sizes end as {sizes}. No point is ever nearest to the last center, so it "
        "has no mean to move to. Some programs send such a center to a far point instead."
    ).format(sizes=_sizes(run_of(settings)))


def restarts(settings: Settings) -> str:
    many = restarts_of(settings)
    best = many.outcomes[0]
    return _(
        "Only {hits} of {n}. The others leave two centers in one blob and one center between two "
        "blobs, with J up to {worst} against {best}. One cure is to keep the best of many: "
        "{needed} starts give a 99% chance."
    ).format(
        hits=best.count,
        n=len(many),
        worst=_J(many.outcomes[-1].inertia),
        best=_J(best.inertia),
        needed=starts_needed(best.count / len(many)),
    )


def plusplus(settings: Settings) -> str:
    hits = {init: score.hits for init, score in init_scores(settings).items()}
    return _(
        "No, only better odds. Of {n} starts each, random points find the nine blobs {points} "
        "times, k-means++ {plusplus} times, and its greedy variant {greedy} times."
    ).format(n=settings.starts, **hits)


def choose_k(settings: Settings) -> str:
    curves = curves_of(settings)
    return _(
        "No to both. J falls with every added center, from {first} at k = 2 to {last} at k = {k}, "
        "so look for an elbow or a peak of the silhouette. And even pure noise is cut into tidy "
        "cells, with silhouettes of {low} to {high}."
    ).format(
        first=_J(curves.inertia[1]),
        last=_J(curves.inertia[-1]),
        k=curves.data.ks[-1],
        low=score(np.nanmin(curves.reference_silhouette)),
        high=score(np.nanmax(curves.reference_silhouette)),
    )


def isodata(settings: Settings) -> str:
    run = run_of(settings)
    phases = [step.phase for step in run.steps]
    return _(
        "At k = {k} (splits: {splits}, merges: {merges}). But the choice has only moved: instead "
        "of k, someone now has to say how wide is too wide and how close is too close."
    ).format(k=len(run.centers), splits=phases.count("split"), merges=phases.count("merge"))


def shapes(settings: Settings) -> str:
    space = space_of(settings)
    assert space.data.groups is not None
    return _(
        "Never. The best J found is {best}, with an adjusted Rand index of {index}; the true "
        "cigars have the higher J, {truth}. So the objective is at fault, not the start: J likes "
        "round clusters. Rings fail too, with an index of {rings}."
    ).format(
        best=_J(_best(settings).inertia),
        index=_agreement(settings),
        truth=_J(group_inertia(space.Z, space.data.groups)),
        rings=_agreement(suggested("rings")),
    )


def units(settings: Settings) -> str:
    return _(
        "No: kilograms drown meters, and the adjusted Rand index is {meters}. In millimeters it "
        "is {millimeters}, and standardized {standardized}. Standardizing is no sure cure, though: "
        "it takes wine from {wine_raw} to {wine}, but iris from {iris_raw} to {iris}."
    ).format(
        meters=_agreement(settings),
        millimeters=_agreement(replace(settings, data="millimeters")),
        standardized=_agreement(replace(settings, standardize=True)),
        wine_raw=_agreement(suggested("wine", standardize=False)),
        wine=_agreement(suggested("wine", standardize=True)),
        iris_raw=_agreement(suggested("iris", standardize=False)),
        iris=_agreement(suggested("iris", standardize=True)),
    )


def outlier(settings: Settings) -> str:
    return _(
        "Yes. The sizes end as {sizes}: the stray point gets a center to itself, and the two "
        "blobs share the other. Distances are squared, so one far point outweighs many near ones."
    ).format(sizes=_sizes(run_of(settings)))


def uses(settings: Settings) -> str:
    return _(
        "Yes: compact, roundish groups on comparable scales (adjusted Rand index {index}). It "
        "suits segments, palettes and summaries of much data. When a result looks wrong, ask in "
        "turn: was it the start, was it k, or is J the wrong objective?"
    ).format(index=_agreement(settings))
