"""The region of the plane that each center wins."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints, frozen
from kmeans.core.checks import check_numbers
from kmeans.i18n import _


def regions(centers: ArrayLike, box: Sequence[float]) -> list[Any]:
    """For (k, 2) centers, k counterclockwise (m, 2) polygons that tile the box (x0, x1, y0, y1).

    A center that wins none of the box, or repeats an earlier center, gets an empty array.
    For (s, k, 2) centers the result is s such lists, at a fraction of the cost of s calls.
    """
    given, edges = check_numbers(centers, "centers"), check_numbers(box, "box")
    if given.ndim not in (2, 3) or given.shape[-1] != 2 or given.shape[-2] == 0:
        message = _("The centers must have the shape (k, 2) or (steps, k, 2), not {shape}.")
        raise ValueError(message.format(shape=given.shape))
    if edges.shape != (4,) or edges[0] >= edges[1] or edges[2] >= edges[3]:
        raise ValueError(_("The box must be (x0, x1, y0, y1), with x0 < x1 and y0 < y1."))
    k = given.shape[-2]
    corners, counts = _cells(given.reshape(-1, k, 2), edges)
    polygons = [cell[:count] for cell, count in zip(frozen(corners), counts.tolist(), strict=True)]
    if given.ndim == 2:
        return polygons
    return [polygons[first : first + k] for first in range(0, len(polygons), k)]


def _cells(layouts: Floats, box: Floats) -> tuple[Floats, Ints]:
    """Cut every cell out of the box, one rival center at a time.

    Returns (cells, room, 2) corners, padded with each cell's first corner, and their counts.
    """
    k = layouts.shape[1]
    own = layouts.reshape(-1, 1, 2)
    rivals = np.repeat(layouts, k, axis=0)
    toward, halfway = rivals - own, (rivals + own) / 2
    # Nearest rivals first: after them, most others cut nothing.
    order = np.hypot(toward[..., 0], toward[..., 1]).argsort(axis=1, kind="stable")
    cells = np.arange(len(own))
    repeats = order[:, 0] != cells % k

    x0, x1, y0, y1 = box
    corners = np.tile([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)], (len(own), 1, 1))
    counts = np.where(repeats, 0, 4)
    for rival in order.T[1:]:
        normal, middle = toward[cells, rival].T[..., None], halfway[cells, rival].T[..., None]
        beyond = sum((corners[..., axis] - middle[axis]) * normal[axis] for axis in (0, 1))
        cut = np.flatnonzero(np.any(beyond > 0, axis=1) & (counts > 0))
        if len(cut):
            clipped, counts[cut] = _clip(corners[cut], counts[cut], np.asarray(beyond)[cut])
            if (extra := clipped.shape[1] - corners.shape[1]) > 0:
                corners = np.concatenate([corners, corners[:, [0] * extra]], axis=1)
            corners[cut] = clipped
    return corners, counts


def _clip(corners: Floats, counts: Ints, beyond: Floats) -> tuple[Floats, Ints]:
    """Keep the part of each polygon where `beyond` ≤ 0 (Sutherland–Hodgman)."""
    here, there = beyond[:, :-1], beyond[:, 1:]
    real = np.arange(here.shape[1]) < counts[:, None]
    crosses = np.sign(here) * np.sign(there) < 0
    share = np.divide(here, here - there, out=np.zeros_like(here), where=crosses)
    crossings = corners[:, :-1] + share[..., None] * np.diff(corners, axis=1)

    # Each edge offers its first corner, then its crossing.
    offered = np.stack([corners[:, :-1], crossings], axis=2).reshape(len(corners), -1, 2)
    taken = np.stack([real & (here <= 0), crosses], axis=2).reshape(len(corners), -1)
    counts = taken.sum(axis=1)
    room = max(corners.shape[1], counts.max() + 1)
    firsts = offered[np.arange(len(offered)), taken.argmax(axis=1)]
    clipped = np.repeat(firsts[:, None], room, axis=1)
    clipped[np.arange(room) < counts[:, None]] = offered[taken]
    return clipped, np.where(counts < 3, 0, counts)
