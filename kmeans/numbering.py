"""Code counts from 0 and people count from 1. This is the one place that converts."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Index = TypeVar("Index", int, NDArray[np.intp])


def shown(index: Index) -> Index:
    return index + 1
