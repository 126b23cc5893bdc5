"""The photo that the settings name, and its copy in k colors."""

import numpy as np

from kmeans.core.arrays import Bytes
from kmeans.core.palette import Reduction, reduce_colors
from kmeans.data.images import read_image
from kmeans.data.photos import SAMPLE_PHOTO
from kmeans.experiment.memory import progress, remembered
from kmeans.experiment.settings import Settings

PREVIEW_SIDE = 900


@remembered("photo")
def pixels_of(settings: Settings) -> Bytes:
    return read_image((settings.photo.content or b"") if settings.photo else SAMPLE_PHOTO)


@remembered("photo", "colors")
def reduction_of(settings: Settings) -> Reduction:
    return reduce_colors(pixels_of(settings), settings.colors, progress=progress.get())


def thinned(picture: Bytes, side: int = PREVIEW_SIDE) -> Bytes:
    """Every so many pixels. Unlike resampling, this invents no colors."""
    stride = -(-max(picture.shape[:2]) // side)
    return np.ascontiguousarray(picture[::stride, ::stride])
