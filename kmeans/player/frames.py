"""A run as the frames of a timeline. web/types.js describes each field of a frame."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from kmeans.core import Run, Step, adjusted_rand, group_inertia
from kmeans.core.arrays import Floats, Ints
from kmeans.experiment.memory import progress
from kmeans.experiment.plane import Plane
from kmeans.experiment.settings import Settings
from kmeans.i18n import _
from kmeans.numbering import figure
from kmeans.player import narration

Frame = dict[str, Any]
MAX_TABLE_COLUMNS = 64


def table_columns(plane: Plane) -> list[int]:
    """The columns of the μ table: the plotted ones first."""
    columns = dict.fromkeys([*plane.columns, *range(plane.space.Z.shape[1])])
    return list(columns)[:MAX_TABLE_COLUMNS]


def centers_frame(plane: Plane, centers: Floats, ids: Ints) -> Frame:
    table = plane.space.to_units(centers)[:, table_columns(plane)]
    return {"ids": ids.tolist(), "centers": plane.project(centers), "table": table}


def recoloring(plane: Plane, labels: Ints, ids: Ints, switched: Ints) -> Frame:
    """The change of R, for the points that are drawn."""
    if len(plane.rows) < len(labels):
        switched = np.flatnonzero(np.isin(plane.rows, switched))
    new_ids = ids[labels[plane.rows[switched]]]
    return {"switched": switched.astype(np.uint32), "switchedTo": new_ids.astype(np.uint8)}


def add_regions(plane: Plane, box: list[float], frames: list[tuple[Frame, Floats]]) -> None:
    """Give each frame the cells of the centers beside it. A projection's cells would mislead."""
    if not plane.is_whole:
        return
    layouts = plane.regions([centers for _frame, centers in frames], box)
    for (frame, _centers), cells in zip(frames, layouts, strict=True):
        corners = np.vstack(cells)
        frame["regions"] = {"ids": frame["ids"], "counts": list(map(len, cells)), "xy": corners}


class Truth:
    """Scores a clustering against the true groups."""

    def __init__(self, plane: Plane) -> None:
        self.groups = plane.space.data.groups
        self.inertia = 0.0 if self.groups is None else group_inertia(plane.space.Z, self.groups)

    def agreement(self, labels: Ints | None) -> str:
        if self.groups is None:
            return ""
        truth = _("True groups: J = {J}").format(J=figure(self.inertia))
        if labels is None:
            return truth
        index = adjusted_rand(labels, self.groups)
        return truth + " · " + _("Adjusted Rand index {index:z.2f}").format(index=index)


def run_frames(
    run: Run, settings: Settings, plane: Plane, box: list[float], adaptive: bool
) -> list[Frame]:
    """One frame for each step. The first still lacks its words, which depend on the start."""
    truth, report = Truth(plane), progress.get()
    steps = iter(run.steps)
    before = next(steps)
    frames = [centers_frame(plane, before.centers, before.ids)]
    frames[0] |= {"phase": "init", "agreement": truth.agreement(None)}
    partitions = []
    for iteration, step in _numbered(steps):
        is_last = len(frames) == len(run.steps) - 1
        frame = _step_frame(step, before, plane)
        frame["heading"] = narration.heading(run, iteration, is_last)
        frame["warning"] = narration.warning(step, settings, adaptive)
        if is_last:
            frame["sentence"] = narration.ending(run, settings, plane.space)
        if step.phase == "update":
            frame["agreement"] = frames[-1]["agreement"]
        else:
            frame["agreement"] = truth.agreement(step.labels)
            frame["rings"] = step.phase == "assign" and len(frames) > 1
            partitions.append((frame, step.centers))
        frames.append(frame)
        before = step
        if report:
            report(len(frames) / len(run.steps))
    add_regions(plane, box, partitions)
    return frames


def _numbered(steps: Iterator[Step]) -> Iterator[tuple[int, Step]]:
    iteration = 0
    for step in steps:
        iteration += step.phase == "assign"
        yield iteration, step


def _step_frame(step: Step, before: Step, plane: Plane) -> Frame:
    assert step.labels is not None and step.sizes is not None and step.inertia is not None
    is_update = step.phase == "update"
    moved = np.linalg.norm(step.centers - before.centers, axis=1) if is_update else np.zeros(0)
    frame = centers_frame(plane, step.centers, step.ids) | {
        "phase": step.phase,
        "action": _(narration.ACTIONS[step.phase]),
        "sentence": narration.sentence(step, before, moved, plane.space),
        "sizes": step.sizes.tolist(),
        "inertia": step.inertia,
        "score": f"J = {figure(step.inertia)} · J/N = {figure(step.inertia / len(step.labels), 4)}",
    }
    if is_update:
        return frame | {"moved": moved}
    if step.event:
        frame["ghosts"] = plane.project(before.centers[np.isin(before.ids, step.event.before)])
    return frame | recoloring(plane, step.labels, step.ids, step.switched)
