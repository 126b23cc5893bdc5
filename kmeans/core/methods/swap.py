"""Swaps: when Lloyd's algorithm is stuck, the least-needed center jumps to the cluster that needs
it most. A swap is kept if the run from there ends lower, and only those kept become steps."""

from collections.abc import Callable, Generator
from dataclasses import replace

import numpy as np

from kmeans.core.arrays import Floats, Ints, blocks
from kmeans.core.history import Change, Changes, Event, next_change
from kmeans.core.rules import CONVERGED, Rules, Stop
from kmeans.core.steps import distortion, squared_distances, squared_errors, update

Descent = Callable[[Floats, Floats | None, Floats, Rules], Changes]
TRIES = 3
# As its neighbors close the gap, a center's removal comes to cost only about half as much.
_RECOVERED = 0.5
# A swap that would gain less than this share of its cost is not tried.
_HOPELESS = 0.2
# A try is given up once J, at its present pace, would need this many more rounds to break even.
_PATIENCE = 5
_POWER_STEPS = 3


def swap_steps(descend: Descent, X: Floats, w: Floats | None, μ: Floats, rules: Rules) -> Changes:
    run = _Descent(X, w, μ, 0)
    stop = yield from run.follow(descend(X, w, μ, rules))
    while stop in CONVERGED and run.iteration < rules.max_iter:
        rest = replace(rules, max_iter=rules.max_iter - run.iteration)
        stuck_at = run.inertia()
        for jump in best_swaps(X, w, run.labels, run.centers(), run.iteration):
            assert isinstance(jump.centers, np.ndarray)
            trial = _Descent(X, w, jump.centers, run.iteration)
            found = yield from trial.beats(stuck_at, descend(X, w, jump.centers, rest))
            if found:
                run, (changes, stop) = trial, found
                yield jump
                yield from changes
                break
        else:
            break
    return stop


def best_swaps(
    X: Floats, w: Floats | None, labels: Ints, μ: Floats, iteration: int
) -> list[Change]:
    """The swaps that promise most: from a center that costs little to a split that gains much."""
    if (k := len(μ)) == 1:
        return []
    errors, fallback = squared_errors(X, labels, μ), second_nearest(X, labels, μ)
    weights = np.ones(len(X)) if w is None else w
    costs = np.bincount(labels, weights * (fallback - errors), k)
    sides, halves = split_in_two(X, w, labels, μ)
    gains = np.bincount(
        labels, weights * (errors - squared_errors(X, 2 * labels + sides, halves)), k
    )
    promise = np.where(
        gains > _HOPELESS * costs[:, None], gains - _RECOVERED * costs[:, None], -np.inf
    )
    np.fill_diagonal(promise, -np.inf)
    swaps = []
    for _ in range(TRIES):
        moved, split = divmod(int(promise.argmax()), k)
        if promise[moved, split] == -np.inf:
            break
        # The next try uses neither of the two again, as it would likely fail the same way.
        promise[moved], promise[:, split] = -np.inf, -np.inf
        centers, after = μ.copy(), labels.copy()
        centers[[split, moved]] = halves[2 * split : 2 * split + 2]
        orphans = np.flatnonzero(labels == moved)
        after[(labels == split) & (sides == 1)] = moved
        after[orphans] = squared_distances(X[orphans], centers).argmin(axis=1)
        rise = weights[orphans] @ (
            squared_errors(X[orphans], after[orphans], centers) - errors[orphans]
        )
        event = Event((moved, split), (split, moved), float(gains[split]), float(rise))
        swaps.append(Change("swap", iteration, centers, after, event=event))
    return swaps


def second_nearest(X: Floats, labels: Ints, μ: Floats) -> Floats:
    """Each point's squared distance to the nearest center other than its own."""
    nearest = np.empty(len(X))
    for part in blocks(len(X), len(μ)):
        table = squared_distances(μ, X[part])
        table[labels[part], np.arange(table.shape[1])] = np.inf
        nearest[part] = table.min(axis=0)
    return nearest


def split_in_two(X: Floats, w: Floats | None, labels: Ints, μ: Floats) -> tuple[Ints, Floats]:
    """Cuts every cluster across its main axis: each point's side, and the 2k halves' means."""
    offsets, zeros = X - μ.take(labels, axis=0), np.zeros_like(μ)
    # The axis begins toward a far point, and the power method turns it toward the widest spread.
    axes = zeros.copy()
    by_distance = np.einsum("nd,nd->n", offsets, offsets).argsort()
    axes[labels[by_distance]] = offsets[by_distance]
    for _ in range(_POWER_STEPS):
        axes /= np.abs(axes).max(axis=1, keepdims=True).clip(1e-300)
        along = np.einsum("nd,nd->n", offsets, axes.take(labels, axis=0))
        axes = update(offsets * along[:, None], labels, zeros, w)
    sides = (along > 0).astype(np.intp)
    return sides, μ.repeat(2, axis=0) + update(
        offsets, 2 * labels + sides, zeros.repeat(2, axis=0), w
    )


class _Descent:
    """Where one run of Lloyd's algorithm stands, with its rounds counted on from `iteration`."""

    def __init__(self, X: Floats, w: Floats | None, start: Floats, iteration: int) -> None:
        self.X, self.w, self._before, self.iteration = X, w, iteration, iteration
        self.labels: Ints = np.empty(0, np.intp)
        self._centers: Floats | Callable[[Ints], Floats] = start

    def centers(self) -> Floats:
        """At the end of an iteration, or of the run."""
        if callable(self._centers):
            self._centers = self._centers(self.labels)
        return self._centers

    def inertia(self) -> float:
        return float(distortion(self.X, self.labels, self.centers(), self.w))

    def follow(self, steps: Changes) -> Generator[Change, None, Stop]:
        while isinstance(change := next_change(steps), Change):
            self.iteration = self._before + change.iteration
            if change.labels is not None:
                self.labels = change.labels.astype(np.intp)
            if change.centers is not None:
                self._centers = change.centers
            yield change._replace(iteration=self.iteration)
        assert not isinstance(change, int)
        return change

    def beats(
        self, goal: float, steps: Changes
    ) -> Generator[int, None, tuple[list[Change], Stop] | None]:
        """Runs unseen, and returns the steps if they end below the goal."""
        changes, following, J = [], self.follow(steps), np.inf
        while isinstance(change := next_change(following), Change):
            changes.append(change)
            yield 0  # so that a long try can be canceled
            if change.phase == "update" and goal <= J:
                before, J = J, self.inertia()
                if J - goal > _PATIENCE * (before - J):
                    break
        else:
            assert not isinstance(change, int)
            if self.inertia() < goal:
                return changes, change
        yield self.iteration - self._before
        return None
