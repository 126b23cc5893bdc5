"""The plain textbook loop, sharing no code with the product, and data to try it on."""

import numpy as np


def plain_assign(X, centers):
    labels, best = np.zeros(len(X), int), np.full(len(X), np.inf)
    for j, center in enumerate(centers):
        distance = sum((x - c) ** 2 for x, c in zip(X.T, center, strict=True))
        labels[distance < best] = j
        best = np.minimum(best, distance)
    return labels


def plain_update(X, labels, centers, w):
    centers = centers.copy()
    for j in range(len(centers)):
        mine = labels == j
        if w[mine].any():
            # cumsum adds in order, as a loop would; sum may pair the terms up.
            centers[j] = (w[mine, None] * X[mine]).cumsum(axis=0)[-1] / w[mine].cumsum()[-1]
    return centers


def plain_loop(X, start, weights=None, tol=0.0, max_iter=300):
    """Every half-step as (phase, centers, labels), and the reason for stopping."""
    X, centers = np.asarray(X, float), np.array(start, float)
    w = np.ones(len(X)) if weights is None else weights
    steps, labels = [("init", centers, None)], None
    for _ in range(max_iter):
        before, labels = labels, plain_assign(X, centers)
        steps.append(("assign", centers, labels))
        if np.array_equal(before, labels):
            return steps, "unchanged"
        old, centers = centers, plain_update(X, labels, centers, w)
        steps.append(("update", centers, labels))
        if tol > 0 and np.abs(centers - old).max() <= tol:
            return steps, "tol"
    return steps, "max_iter"


def assert_follows_plain_loop(run, X, **options):
    """To the last bit, at every step."""
    expected, stop = plain_loop(X, run.steps[0].centers, **options)
    assert (run.stop, len(run.steps)) == (stop, len(expected))
    for step, (phase, centers, labels) in zip(run.steps, expected, strict=True):
        assert step.phase == phase
        assert np.array_equal(step.centers, centers)
        assert np.array_equal(step.labels, labels)
    assert np.array_equal(run.centers, expected[-1][1])
    assert np.array_equal(run.labels, expected[-1][2])


def textbook():
    """The 100 points of the worked example in 《用Python动手学机器学习》."""
    means = [(-0.5, -0.5), (0.5, 1), (1, -0.5)]
    spreads = [(0.7, 0.7), (0.8, 0.3), (0.3, 0.8)]
    random, points = np.random.RandomState(1), []
    for _ in range(100):
        group = np.searchsorted([0.4, 0.8], random.rand())
        points.append(random.randn(2) * spreads[group] + means[group])
    return np.array(points)


def blobs(count, d=2, groups=5, seed=0):
    random = np.random.default_rng(seed)
    means = random.uniform(-6, 6, (groups, d))
    return means[random.integers(groups, size=count)] + random.normal(size=(count, d))


def grid(count, seed=0):
    """Nine blobs, 4 apart with a standard deviation of 0.5, and their true groups."""
    groups = np.arange(count) % 9
    means = 4 * np.column_stack([groups % 3, groups // 3])
    return means + np.random.default_rng(seed).normal(0, 0.5, (count, 2)), groups


def _with_outlier(X, distance):
    X[len(X) // 2] = distance
    return X


# Kinds of data on which a shortcut could go wrong: (random generator, shape) -> points.
AWKWARD = {
    "uniform": lambda random, shape: random.random(shape),
    "blobs": lambda random, shape: blobs(*shape, seed=random.integers(99)),
    "whole numbers": lambda random, shape: random.integers(12, size=shape).astype(float),
    "tenths": lambda random, shape: random.integers(12, size=shape) / 10,
    "offset tenths": lambda random, shape: 1000 + random.integers(12, size=shape) / 10,
    "far offset tenths": lambda random, shape: 2e6 + random.integers(12, size=shape) / 10,
    "near ties": lambda random, shape: (
        random.integers(12, size=shape) + random.normal(0, 1e-7, shape)
    ),
    "large offset": lambda random, shape: 1.7e9 + random.normal(size=shape),
    "whole offset": lambda random, shape: 1e11 + random.integers(50, size=shape),
    "outlier": lambda random, shape: _with_outlier(random.normal(size=shape), 1e4),
    "far outlier": lambda random, shape: _with_outlier(random.normal(size=shape), 1e13),
    "absurd outlier": lambda random, shape: _with_outlier(random.normal(size=shape), 1e60),
    "two far camps": lambda random, shape: (
        random.normal(size=shape) + 1e5 * random.integers(2, size=(shape[0], 1))
    ),
    "mixed units": lambda random, shape: random.random(shape) * np.logspace(-4, 4, shape[1]),
    "tiny": lambda random, shape: random.normal(size=shape) * 1e-90,
    "huge": lambda random, shape: random.normal(size=shape) * 1e90,
}
