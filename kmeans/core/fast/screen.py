"""A quick, rough look at which center is nearest, which knows when it may be wrong.

‖x − μ‖² = ‖x‖² + (‖μ‖² − 2 μ·x). The bracket, a center's score, comes from one matrix product in
single precision. A point whose best two scores are within their rounding errors of each other is
reported as doubtful, and left to a closer look.

The errors are bounded as follows, with x and μ measured from the middle of the data, D their
squared distance, and γ = (d + 4) times the unit roundoff. Rounding moves a score by at most
γ(‖μ‖² + 2‖μ‖‖x‖) ≤ γ(5‖x‖² + 3D). A center misplaced by s moves it by at most γD + 2s²/γ more.
Neither bound depends on the other points, so one far outlier casts no doubt on the rest.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans.core.arrays import Floats, Ints, blocks, label_type, tiles

Rough = NDArray[np.floating[Any]]

# Another formula, or rounding, can change a distance in full precision by less than this factor.
SAFETY = 1 + 1e-9

_SCORES_AT_ONCE = 160_000
# With more dimensions than this, single precision leaves too many points in doubt.
_SINGLE_PRECISION_LIMIT = 128
# The bounds hold for any larger γ too, and this keeps s²/γ small in double precision.
_LEAST_GAMMA = 1e-8
# Distances this small lose digits when squared, so they count as slack.
_UNDERFLOW = 1e-150


class Screen:
    """Labels for n runs at a time. A doubtful point gets the label k."""

    def __init__(self, X: Floats, origin: Floats, reach: float, slack: float) -> None:
        """No coordinate of a point or center may exceed `reach`, nor a center be off by `slack`."""
        count, d = X.shape
        precision = np.finfo(np.float32 if d <= _SINGLE_PRECISION_LIMIT else np.float64)
        γ = max((d + 4) * float(precision.eps) / 2, _LEAST_GAMMA)
        self._origin, self._reach, self.slack = origin, reach, max(slack, _UNDERFLOW)
        self._scale = 2.0 ** -math.frexp(max(reach, _UNDERFLOW))[1]  # keeps the squares in range
        self._scratch = np.empty(0, precision.dtype)

        # A column for each point: −2x, a 1 to multiply ‖μ‖², and its allowance.
        self.points: Rough = np.ones((d + 2, count), precision.dtype)
        for part in blocks(count, d):
            self.points[:d, part] = (X[part] - origin).T * (-2 * self._scale)
        self._lengths = np.einsum("an,an->n", self.points[:d], self.points[:d]) / 4

        # Twice the error of a score, with room to spare, is `_share` · score + allowance.
        self._share = 10 * γ
        floor = (5 * (self.slack * self._scale) ** 2 + d * float(precision.tiny)) / γ
        self.points[-1] = 22 * γ * self._lengths + floor

    def of(self, X: Floats) -> "Screen":
        """A screen like this one for other points."""
        return Screen(X, self._origin, self._reach, self.slack)

    def nearest(self, centers: Floats, points: Rough) -> Ints:
        """(n, m) labels for (n, k, d) centers.

        `points` is m columns of `self.points`, or a (d + 2, n, m) selection for each run.
        """
        n, k, _ = centers.shape
        terms = self._terms(centers)
        labels = np.empty((n, points.shape[-1]), label_type(k))
        for runs, part in tiles(n, points.shape[-1], k, _SCORES_AT_ONCE):
            some = points[:, part] if points.ndim == 2 else points[:, runs, part]
            self._judge(terms[:, runs], some, labels[runs, part])
        return labels

    def nearest_with_leads(self, centers: Floats, stride: int = 1) -> tuple[Ints, Floats]:
        """Labels of every `stride`-th point, and their leads.

        A point's lead is how much nearer its center is than any other, at the least. If the
        point is doubtful, it is not positive.
        """
        n, k, _ = centers.shape
        terms = self._terms(centers)
        points, lengths = self.points[:, ::stride], self._lengths[::stride]
        labels, leads = np.empty((n, len(lengths)), label_type(k)), np.empty((n, len(lengths)))
        for runs, part in tiles(n, len(lengths), k, _SCORES_AT_ONCE):
            scores, limit = self._judge(terms[:, runs], points[:, part], labels[runs, part])
            # A doubtful point keeps its best score as the runner-up, and so has no lead.
            winners = labels[runs, part].ravel() * np.intp(limit.size) + np.arange(limit.size)
            self._scratch[winners] = np.inf
            runner_up = scores.min(axis=0) * (1 - self._share) - points[-1, part]
            far = np.sqrt(np.maximum(runner_up + lengths[part], 0))
            leads[runs, part] = far - np.sqrt(limit + lengths[part])
        leads /= self._scale
        return labels, leads

    def _terms(self, centers: Floats) -> Rough:
        """(k, n, d + 1) rows (μ, ‖μ‖²). The centers lead, as minima are fastest that way."""
        n, k, d = centers.shape
        μ = (centers.swapaxes(0, 1) - self._origin) * self._scale
        terms = np.empty((k, n, d + 1), self.points.dtype)
        terms[..., :d] = μ
        terms[..., d] = np.vecdot(μ, μ)
        return terms

    def _judge(self, terms: Rough, points: Rough, labels: Ints) -> tuple[Rough, Rough]:
        """Fill in `labels`. Returns the scores, and the limit above which a center surely loses."""
        k = len(terms)
        # Memory that is used again stays in the cache. One spare row stands for the label k.
        if len(self._scratch) < (k + 1) * labels.size:
            self._scratch = np.empty((k + 1) * labels.size, points.dtype)
        scores = self._scratch[: k * labels.size].reshape(k, *labels.shape)
        if points.ndim == 2:
            rows = k * len(labels)
            np.matmul(terms.reshape(rows, -1), points[:-1], out=scores.reshape(rows, -1))
        else:
            np.matmul(terms.swapaxes(0, 1), points[:-1].swapaxes(0, 1), out=scores.swapaxes(0, 1))

        limit = np.minimum.reduce(scores)
        limit *= 1 + self._share
        limit += points[-1]
        within = (scores <= limit).view(np.uint8)
        contenders = np.add.reduce(within, dtype=labels.dtype)
        # With one center within the limit, this sum is its number, far sooner than by argmin.
        numbers = within.astype(labels.dtype, copy=False)
        numbers *= np.arange(k, dtype=labels.dtype)[:, None, None]
        np.add.reduce(numbers, dtype=labels.dtype, out=labels)
        if contenders.max() > 1:
            labels[contenders > 1] = k
        return scores, limit
