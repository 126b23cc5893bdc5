"""Numbers as people read them."""

from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Index = TypeVar("Index", int, NDArray[np.integer])


def shown(index: Index) -> Index:
    """Code counts from 0 and people count from 1. This is the one place that converts."""
    return index + 1


def figure(value: float, digits: int = 6, scale: float | None = None) -> str:
    """A number as it would go on the board. web/numbers.js follows the same rule.

    `scale` is the size of the differences that matter. The digits are then counted on it, and
    zeros are kept, so that a column lines up. Only an extreme number gets an exponent.
    """
    exact = Decimal(float(value))
    magnitude = Decimal(float(scale or value)).adjusted()
    with localcontext(rounding=ROUND_HALF_UP):
        if value and (abs(value) >= 1e12 or magnitude < -5):
            places = min(max(digits - 1 + exact.adjusted() - magnitude, 0), 15)
            text, power = f"{exact:.{places}e}".split("e")
        else:
            text, power = f"{exact:z,.{min(max(digits - 1 - magnitude, 0), 15)}f}", ""
    if scale is None and "." in text:
        text = text.rstrip("0").rstrip(".")
    return (f"{text}e{int(power)}" if power else text).replace("-", "−")


def score(value: float) -> str:
    """An index from −1 to 1, such as a silhouette."""
    return figure(value, 3, scale=1)


def unbroken(text: str) -> str:
    """Keeps "J = 16" on one line."""
    return text.replace(" = ", "\xa0=\xa0")


def percent(share: float, decimals: int = 0) -> str:
    """Never rounds a share to all or nothing unless it is."""
    texts = [figure(100 * share, digits, scale=1) for digits in range(1 + decimals, 5)]
    return (
        next((text for text in texts if 0 < float(text) < 100), texts[0]).removesuffix(".0") + "%"
    )
