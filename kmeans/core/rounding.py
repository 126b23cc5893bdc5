"""Means that stay right where a plain sum would round the data's differences away."""

from collections.abc import Callable

import numpy as np

from kmeans.core.arrays import Floats, Ints
from kmeans.core.steps import update

Update = Callable[[Floats, Ints, Floats, Floats | None], Floats]
# Where the rows of the sample lie: at steps of the golden ratio, which no pattern in X repeats.
_SAMPLE = np.arange(64) * 0.618034 % 1
_TELLING_SHARE = 1 / 8


def update_twice(X: Floats, labels: Ints, μ: Floats, w: Floats | None = None) -> Floats:
    """`update`, and then the mean of what that left over, which is small and adds up well."""
    μ = update(X, labels, μ, w)
    return μ + update(X - μ[labels], labels, np.zeros_like(μ), w)


def update_for(X: Floats) -> Update:
    """`update`, unless neighboring values differ by much less than the last digit of their sum."""
    rows = (_SAMPLE * len(X)).astype(np.intp)
    sample = np.sort(np.vstack([X[rows], X.min(axis=0), X.max(axis=0)]), axis=0)
    gaps = sample[1:] - sample[:-1]
    lost = (gaps > 0) & (gaps < np.abs(sample[1:]) * (len(X) * 2.0**-56))
    is_telling = lost.any() and (lost.sum(axis=0) > _TELLING_SHARE * (gaps > 0).sum(axis=0)).any()
    return update_twice if is_telling else update
