"""A picture in k colors: k-means on its pixels, as points in RGB space.

Pixels of one color always share a cluster, and those of nearly one color almost always do. So
the runs work on a few thousand weighted cells of color, and only the last assignment on them all.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kmeans.core.arrays import Bytes, Floats, Ints, blocks
from kmeans.core.checks import check_whole
from kmeans.core.fast.engine import nearest_centers
from kmeans.core.multistart.restarts import restarts
from kmeans.core.progress import Progress, portion
from kmeans.core.run import fit
from kmeans.core.steps import distortion, update
from kmeans.i18n import _

MAX_COLORS = 256
BITS_PER_COLOR = 24
# Starts compete on coarse cells, and the winner carries on with fine ones: more of them for more
# colors, and for a large picture, where they cost little beside reading the pixels.
_COARSE_CELLS = 8 * MAX_COLORS
_FINE_CELLS_PER_COLOR = 512
_PIXELS_PER_FINE_CELL = 256
_STARTS = 16
# Centers end up rounded to whole levels, so much smaller moves than one level can't be seen.
_TOLERANCE = 0.1


@dataclass(frozen=True, eq=False)
class Reduction:
    palette: Bytes  # (m, 3) with m ≤ k, the most used color first
    indices: Bytes  # (height, width): each pixel's nearest color
    shares: Floats  # (m,): the fraction of the pixels that each color has
    inertia: float  # J over all pixels
    history: list[Bytes]  # the palette at the start and after each visible change

    @property
    def bits_before(self) -> int:
        return self.indices.size * BITS_PER_COLOR

    @property
    def bits_after(self) -> int:
        """Whole bits for each pixel's index, plus the palette. Neither size is compressed."""
        colors = len(self.palette)
        return self.indices.size * (colors - 1).bit_length() + colors * BITS_PER_COLOR


def reduce_colors(
    pixels: ArrayLike, k: int, *, seed: int = 0, progress: Progress | None = None
) -> Reduction:
    """Choose at most k colors for the (height, width, 3) pixels."""
    if check_whole(k, "k", 1) > MAX_COLORS:
        raise ValueError(_("A palette has at most {limit} colors.").format(limit=MAX_COLORS))
    pixels = _checked(pixels)
    keys, counts = np.unique(_keys(pixels), return_counts=True)
    colors, weights = _colors(keys), counts.astype(float)
    if len(colors) <= k:
        palettes = [colors]
    else:
        palettes = _palettes(colors, weights, k, seed, portion(progress, 0.2, 0.8))

    labels = nearest_centers(colors, palettes[-1])
    sizes = np.bincount(labels, weights, len(palettes[-1]))
    used = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
    places = np.zeros(len(sizes), np.uint8)
    places[used] = np.arange(len(used))
    history = [palette[used].astype(np.uint8) for palette in palettes]
    reduction = Reduction(
        palette=history[-1],
        indices=_look_up(pixels, keys, places[labels]),
        shares=sizes[used] / sizes.sum(),
        inertia=float(distortion(colors, labels, palettes[-1], weights)),
        history=history,
    )
    if progress:
        progress(1.0)
    return reduction


def paint(pixels: Bytes, palette: Bytes) -> Bytes:
    """The index of each pixel's nearest color in the (m, 3) palette."""
    keys, _counts = np.unique(_keys(pixels), return_counts=True)  # Sorting beats hashing here.
    return _look_up(pixels, keys, nearest_centers(_colors(keys), palette.astype(float)))


def _palettes(
    colors: Floats, weights: Floats, k: int, seed: int, progress: Progress
) -> list[Floats]:
    """The centers along the best run, rounded to colors."""
    cells = max(
        _COARSE_CELLS, _FINE_CELLS_PER_COLOR * k, int(weights.sum()) // _PIXELS_PER_FINE_CELL
    )
    fine, fine_weights = _cells(colors, weights, cells)
    coarse, coarse_weights = _cells(fine, fine_weights, _COARSE_CELLS)
    rough = restarts(
        coarse,
        k,
        _STARTS,
        seed=seed,
        weights=coarse_weights,
        empty="relocate",
        progress=portion(progress, 0, 0.5),
    ).best
    polished = fit(
        fine,
        k,
        rough.centers,
        weights=fine_weights,
        empty="relocate",
        tol=_TOLERANCE,
        progress=portion(progress, 0.5, 1),
    )
    palettes: list[Floats] = []
    for step in (*rough.steps, *polished.steps):
        palette = step.centers.round()
        if not palettes or (palette != palettes[-1]).any():
            palettes.append(palette)
    return palettes


def _cells(colors: Floats, weights: Floats, at_most: int) -> tuple[Floats, Floats]:
    """Merge colors in ever larger boxes: the mean color and the weight of each box."""
    dropped_bits = np.zeros(3, np.uint8)
    while len(colors) > at_most:
        # A bit less in one channel at most halves the count, so it never falls far too low.
        for _bit in range(max(1, int(np.log2(len(colors) / at_most)))):
            dropped_bits[dropped_bits.argmin()] += 1
        boxes, box_of = np.unique(
            _pack(colors.astype(np.uint8) >> dropped_bits), return_inverse=True
        )
        colors = update(colors, box_of, np.zeros((len(boxes), 3)), weights)
        weights = np.bincount(box_of, weights).astype(float)
    return colors, weights


def _checked(pixels: ArrayLike) -> Bytes:
    array = np.asarray(pixels)
    is_shaped = array.dtype.kind in "iu" and array.shape[2:] == (3,) and array.size
    if not is_shaped or (array.dtype != np.uint8 and not 0 <= array.min() <= array.max() <= 255):
        message = _("The pixels must be whole numbers from 0 to 255, shaped (height, width, 3).")
        raise ValueError(message)
    return array.astype(np.uint8, copy=False)


def _keys(pixels: Bytes) -> NDArray[np.uint32]:
    return _pack(pixels.reshape(-1, 3))


def _pack(colors: Bytes) -> NDArray[np.uint32]:
    """Each color as the one number 0xRRGGBB."""
    keys = np.empty(len(colors), np.uint32)
    for part in blocks(len(colors)):
        red, green, blue = colors[part].T.astype(np.uint32, order="C")
        keys[part] = red << 16 | green << 8 | blue
    return keys


def _colors(keys: NDArray[np.uint32]) -> Floats:
    return np.array([keys >> 16, keys >> 8 & 255, keys & 255], dtype=float).T


def _look_up(pixels: Bytes, keys: NDArray[np.uint32], labels: Ints) -> Bytes:
    """Hand each color's label to its pixels."""
    label_of = np.zeros(2**BITS_PER_COLOR, np.uint8)
    label_of[keys] = labels
    return label_of[_keys(pixels)].reshape(pixels.shape[:2])
