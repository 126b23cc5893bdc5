"""A picture stored as a palette and one index a pixel."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image


def indexed_png(indices: NDArray[np.uint8], palette: NDArray[np.uint8]) -> bytes:
    """A PNG with 1, 2, 4 or 8 bits a pixel: the fewest that the palette allows."""
    image = Image.fromarray(indices)
    image.putpalette(palette.tobytes())
    file = BytesIO()
    image.save(file, "PNG", compress_level=4)
    return file.getvalue()
