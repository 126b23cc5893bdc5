"""The random numbers behind starts.

Links hold seeds, so a seed must mean the same start forever. Only PCG64's raw output is used,
which NumPy promises never to change.

Each roll reads a table of numbers off one stream, and row s of that table belongs to seed s.
A thousand seeds therefore cost one call, and any one of them can be replayed alone.
"""

from math import isqrt

import numpy as np

from kmeans.core.arrays import Floats, Ints
from kmeans.core.checks import too_close
from kmeans.core.progress import Progress, silent

# Not a small number, so that starts are unrelated to data drawn from default_rng(0), (1), ….
_STREAM = np.random.SeedSequence(int.from_bytes(b"k-means lab"))
_PERIOD = 2**128
# The period over the golden ratio: tables this far apart never meet.
_TABLE_SPACING = 0x9E3779B97F4A7C15F39CC0605CEDC835


class Seeds:
    """The seeds `seed`, …, `seed + n − 1`. Every result has one row for each."""

    def __init__(self, seed: int, n: int = 1, progress: Progress = silent) -> None:
        self.n = n
        self._seed = seed
        self._progress = progress
        self._stream = np.random.PCG64(_STREAM)
        self._position = 0
        self._rolls = 0

    def uniform(self, times: int) -> Floats:
        """(n, times) numbers, uniform in [0, 1)."""
        self._progress(0.0)  # Seeding a million points is slow enough to want to cancel it.
        first = self._rolls * _TABLE_SPACING + self._seed * times
        self._stream.advance((first - self._position) % _PERIOD)
        self._position = first + self.n * times
        self._rolls += 1
        bits = self._stream.random_raw((self.n, times))
        return (bits >> 11) * 2.0**-53

    def choice(self, odds: Floats, times: int = 1) -> Ints:
        """(n, times) indices, drawn in proportion to `odds`, which is (N,) or (n, N)."""
        return weighted_choice(odds, self.uniform(times))


def weighted_choice(odds: Floats, rolls: Floats) -> Ints:
    """Where each of the (n, times) rolls lands on a wheel whose slots are as wide as `odds`."""
    if odds.ndim == 1:
        edges = odds.cumsum()
        return np.asarray(edges.searchsorted(rolls * edges[-1], side="right"))
    # A running sum is slow, so find the sector of about √N slots first, and then the slot in it.
    n, count = odds.shape
    width = isqrt(count)
    sectors = np.zeros((n, -(-count // width), width))
    sectors.reshape(n, -1)[:, :count] = odds
    edges = np.zeros((n, sectors.shape[1] + 1))
    np.einsum("nsw->ns", sectors).cumsum(axis=1, out=edges[:, 1:])
    if edges[:, -1].min() < np.finfo(float).tiny:
        raise too_close()
    targets, rows = rolls * edges[:, -1:], np.arange(n)[:, None]
    sector = (edges[:, None, 1:] > targets[..., None]).argmax(axis=2)
    inner = sectors[rows, sector].cumsum(axis=2)
    # Rounding must not carry a roll past the last slot of its sector.
    rest = np.minimum(targets - edges[rows, sector], np.nextafter(inner[..., -1], 0))
    picks: Ints = sector * width + (inner > rest[..., None]).argmax(axis=2)
    return picks
