"""A run as the frames of a timeline."""

from itertools import pairwise

import numpy as np

from kmeans.core import METHODS, Progress, Run, Step, adjusted_rand, group_inertia
from kmeans.core.arrays import Floats, Ints
from kmeans.i18n import _
from kmeans.numbering import figure, score, unbroken
from kmeans.player import narration
from kmeans.player.messages import Frame
from kmeans.view.plane import Plane


def centers_frame(plane: Plane, centers: Floats, ids: Ints, sentence: str) -> Frame:
    return {
        "phase": "init",
        "heading": _("The start"),
        "action": "",
        "sentence": sentence,
        "ids": ids.tolist(),
        "centers": plane.project(centers),
        "table": plane.space.to_units(centers)[:, plane.table_columns],
    }


def recolor(frame: Frame, plane: Plane, labels: Ints, switched: Ints) -> None:
    """Adds the change of R, for the points that are drawn."""
    if len(plane.rows) < len(labels):
        switched = np.flatnonzero(np.isin(plane.rows, switched))
    frame["switched"] = switched.astype(np.uint32)
    frame["switchedTo"] = np.array(frame["ids"], np.uint8)[labels[plane.rows[switched]]]


def add_regions(plane: Plane, box: list[float], frames: list[tuple[Frame, Floats]]) -> None:
    """Give each frame the cells of the centers beside it. A projection's cells would mislead."""
    if not plane.is_whole:
        return
    layouts = plane.regions([centers for _frame, centers in frames], box)
    for (frame, _centers), cells in zip(frames, layouts, strict=True):
        corners = np.vstack(cells)
        frame["regions"] = {"ids": frame["ids"], "counts": list(map(len, cells)), "xy": corners}


class Agreement:
    """Scores a clustering against the true groups."""

    def __init__(self, plane: Plane) -> None:
        self.groups = plane.space.data.groups
        self.inertia = 0.0 if self.groups is None else group_inertia(plane.space.Z, self.groups)

    def of(self, labels: Ints | None) -> str:
        if self.groups is None:
            return ""
        truth = _("True groups: J = {J}").format(J=figure(self.inertia))
        if labels is None:
            return truth
        index = score(adjusted_rand(labels, self.groups))
        return truth + " · " + _("Adjusted Rand index {index}").format(index=index)


def step_frames(run: Run, plane: Plane, agreement: Agreement, progress: Progress) -> list[Frame]:
    """One frame for each step after the start."""
    frames: list[Frame] = []
    partitions = []
    for before, step in pairwise(run.steps):
        frame = _step_frame(run, step, before, plane)
        if step.phase == "update" and frames:
            frame["agreement"] = frames[-1]["agreement"]
        else:
            frame["agreement"] = agreement.of(step.labels)
            frame["rings"] = step.phase == "assign" and before.labels is not None
            partitions.append((frame, step.centers))
        frames.append(frame)
        progress(len(frames) / len(run.steps))
    frames[-1]["heading"], frames[-1]["sentence"] = narration.ending(run, plane.space)
    if "split" in METHODS[run.setup.method].moves:
        for frame in frames:
            frame["heading"] += unbroken(f" · k = {len(frame['ids'])}")
    add_regions(plane, plane.box(run.setup.start), partitions)
    return frames


def _step_frame(run: Run, step: Step, before: Step, plane: Plane) -> Frame:
    assert step.labels is not None and step.sizes is not None and step.inertia is not None
    is_update = step.phase == "update"
    moved = np.linalg.norm(step.centers - before.centers, axis=1) if is_update else np.zeros(0)
    sentence = narration.sentence(step, before, moved, plane.space)
    frame: Frame = centers_frame(plane, step.centers, step.ids, sentence) | {
        "phase": step.phase,
        "heading": _("Iteration {number}").format(number=step.iteration),
        "action": _(METHODS[run.setup.method].moves[step.phase].action),
        "warning": narration.warning(run, step),
        "sizes": step.sizes.tolist(),
        "inertia": step.inertia,
        "score": f"J = {figure(step.inertia)} · J/N = {figure(step.inertia / len(step.labels), 4)}",
    }
    if is_update:
        frame["moved"] = moved
        return frame
    if step.event:
        frame["ghosts"] = plane.project(before.centers[np.isin(before.ids, step.event.before)])
    recolor(frame, plane, step.labels, step.switched)
    return frame
