"""Lloyd's algorithm: assign, update, and repeat until R stops changing."""

import numpy as np

from kmeans.core.arrays import Floats
from kmeans.core.history import Change, Changes
from kmeans.core.rounding import update_for
from kmeans.core.rules import Rules, relocate
from kmeans.core.steps import assign


def lloyd(X: Floats, w: Floats | None, μ: Floats, rules: Rules) -> Changes:
    update, labels = update_for(X), np.full(len(X), -1)
    for iteration in range(1, rules.max_iter + 1):
        before, labels = labels, assign(X, μ)
        yield Change("assign", iteration, labels=labels)
        if (labels == before).all():
            return "unchanged"
        old, μ = μ, update(X, labels, μ, w)
        if rules.empty == "relocate":
            μ = relocate(X, labels, μ, w)
        yield Change("update", iteration, centers=μ)
        if rules.tol and np.abs(μ - old).max() <= rules.tol:
            return "tol"
    return "max_iter"
