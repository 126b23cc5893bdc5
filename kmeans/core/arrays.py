"""The array types of the core, and its habits: read-only results, and work in small blocks."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Bytes = NDArray[np.uint8]
Bools = NDArray[np.bool_]

# This many doubles, with a few temporaries of their size, stay in the processor's cache.
CACHE_BLOCK = 32_768

_Array = TypeVar("_Array", bound=NDArray[Any])


def frozen(array: _Array) -> _Array:
    array.setflags(write=False)
    return array


def blocks(count: int, item_size: int = 1, block_size: int = CACHE_BLOCK) -> Iterator[slice]:
    """Cut `count` items of `item_size` numbers into slices of about `block_size` numbers."""
    step = max(1, block_size // item_size)
    for first in range(0, count, step):
        yield slice(first, min(first + step, count))


def label_type(k: int) -> np.dtype[Any]:
    """The narrowest type for k labels, as narrow arrays are compared and stored fastest."""
    return np.min_scalar_type(k)


def tiles(
    runs: int, points: int, item_size: int = 1, block_size: int = CACHE_BLOCK
) -> Iterable[tuple[slice, slice]]:
    """Cut a (runs, points) table into blocks: several whole rows, or a part of one row."""
    if runs * points * item_size <= block_size:
        return [(slice(runs), slice(points))] if runs * points else []
    rows = blocks(runs, points * item_size, block_size)
    return itertools.product(rows, blocks(points, item_size, block_size))
