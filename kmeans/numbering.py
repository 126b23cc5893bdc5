"""Numbers as people read them."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Index = TypeVar("Index", int, NDArray[np.integer])


def shown(index: Index) -> Index:
    """Code counts from 0 and people count from 1. This is the one place that converts."""
    return index + 1


def figure(value: float, digits: int = 6) -> str:
    """A number as it would go on the board: no exponent unless it is extreme."""
    whole = 10 ** (digits - 1) <= abs(value) < 1e12
    return f"{value:,.0f}" if whole else f"{value:,.{digits}g}"


def unbroken(text: str) -> str:
    """Keeps "J = 16" on one line."""
    return text.replace(" = ", "\xa0=\xa0")


def percent(share: float) -> str:
    """Never rounds a share to all or nothing unless it is."""
    decimals = next((d for d in range(4) if 0 < round(100 * share, d) < 100), 0)
    return f"{share:.{decimals}%}"
