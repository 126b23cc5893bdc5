"""The array types of the core, and its habits: read-only results, and work in small blocks."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

# This many doubles, with a few temporaries of their size, stay in the processor's cache.
CACHE_BLOCK = 32_768
# OpenBLAS keeps a product of up to this many multiplications on one thread.
ONE_THREAD_PRODUCT = 500_000

# Until it has freed one large block, glibc hands our temporaries back to the system after each
# use, and faulting them in again costs batches a tenth of their time. This block is never touched.
np.empty(2**24, np.uint8)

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


def multiply(left: NDArray[Any], right: NDArray[Any], out: NDArray[Any]) -> None:
    """`left @ right`, in pieces too small for BLAS to share among threads.

    Its threads gain little at our sizes, and on a busy machine each call can wait milliseconds
    for them.
    """
    step = max(1, ONE_THREAD_PRODUCT // (32 * left.shape[-2] * left.shape[-1])) * 32
    for first in range(0, right.shape[-1], step):
        np.matmul(left, right[..., first : first + step], out=out[..., first : first + step])


def tiles(
    runs: int, points: int, item_size: int = 1, block_size: int = CACHE_BLOCK
) -> Iterable[tuple[slice, slice]]:
    """Cut a (runs, points) table into blocks: several whole rows, or a part of one row."""
    if runs * points * item_size <= block_size:
        return [(slice(runs), slice(points))] if runs * points else []
    rows = blocks(runs, points * item_size, block_size)
    return itertools.product(rows, blocks(points, item_size, block_size))
