"""The array types of the core, and two habits: read-only results and work in blocks."""

from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Ints = NDArray[np.integer[Any]]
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
