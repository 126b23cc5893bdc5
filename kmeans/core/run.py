"""One run, with every half-step kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import ArrayLike

from kmeans.core.arrays import Floats, Ints, frozen
from kmeans.core.checks import (
    check_choice,
    check_like,
    check_points,
    check_weights,
    check_whole,
    column_names,
)
from kmeans.core.history import Change, History, Step, next_change
from kmeans.core.methods import METHODS
from kmeans.core.progress import Progress, silent
from kmeans.core.rules import CONVERGED, DEFAULT_MAX_ITER, Empty, Rules, Stop
from kmeans.core.starts.draw import make_start
from kmeans.i18n import _


@dataclass(frozen=True, eq=False)
class Setup:
    """All that decides a run."""

    X: Floats
    weights: Floats | None
    start: Floats
    rules: Rules
    init: str | None = None  # None for given centers
    seed: int = 0
    method: str = "lloyd"
    columns: tuple[str, ...] = ()  # their names, if X came as a DataFrame


@dataclass(frozen=True, eq=False)
class Run:
    """A finished run. `centers`, `labels` and `inertia` are those of its last step."""

    centers: Floats  # (k, d)
    labels: Ints  # (N,)
    inertia: float
    iterations: int  # rounds that changed something
    stop: Stop
    steps: Sequence[Step]
    assignments: int  # a measure of the work, which counts those of swaps that failed
    setup: Setup = field(repr=False)

    @property
    def X(self) -> Floats:
        return self.setup.X

    @property
    def converged(self) -> bool:
        return self.stop in CONVERGED

    def predict(self, points: ArrayLike) -> Ints:
        """The label of each new point: its row of `centers`."""
        checked = check_like(points, self.X.shape[1], self.setup.columns)
        return frozen(METHODS[self.setup.method].nearest(checked, self.centers))


def fit(
    X: ArrayLike,
    k: int,
    init: str | ArrayLike = "greedy",
    seed: int = 0,
    method: str = "lloyd",
    *,
    weights: ArrayLike | None = None,
    empty: Empty = "keep",
    tol: float = 0.0,
    max_iter: int = DEFAULT_MAX_ITER,
    progress: Progress | None = None,
    **options: Any,
) -> Run:
    """Cluster the (N, d) points X from one start: an id in `INITS`, or (k, d) centers.

    The run stops on an assignment that changes nothing; or, if `tol` > 0, on an update that moves
    no coordinate further than `tol`; or after `max_iter` rounds. `options` are the method's own.
    """
    points, k = check_points(X), check_whole(k, "k", 1)
    w, rules = check_weights(weights, len(points)), Rules(empty, tol, max_iter)
    check_choice(method, "method", METHODS)
    given = {"weights": w is not None, "empty": empty != "keep", "tol": tol > 0}
    for name in (*options, *filter(given.get, given)):
        if name not in METHODS[method].takes:
            message = _("The method {method} has no option {name}.")
            raise ValueError(message.format(method=method, name=name))
    start = make_start(points, k, w, init, seed, progress or silent)
    drawn = init if isinstance(init, str) else None
    setup = Setup(points, w, start, rules, drawn, seed, method, column_names(X))
    return record(setup, progress or silent, **options)


def isodata(
    X: ArrayLike, k: int, init: str | ArrayLike = "greedy", seed: int = 0, **options: Any
) -> Run:
    """`fit` with the method "isodata", in which k moves by itself."""
    return fit(X, k, init, seed, "isodata", **options)


def record(setup: Setup, progress: Progress = silent, **options: Any) -> Run:
    """Runs the method, and writes down its steps."""
    method = METHODS[setup.method]
    history = History(setup.X, setup.weights, setup.start, method.objective)
    changes = method.steps(setup.X, setup.weights, setup.start, setup.rules, **options)
    assignments = 0
    while not isinstance(change := next_change(changes), str):
        if isinstance(change, Change):
            history.add(change)
        assignments += change.phase == "assign" if isinstance(change, Change) else change
        progress(max(history.entries[-1].iteration - 1, 0) / setup.rules.max_iter)
    last = history[-1]
    assert last.labels is not None and last.inertia is not None
    progress(1.0)
    iterations = last.iteration - (change == "unchanged")
    return Run(
        last.centers, last.labels, last.inertia, iterations, change, history, assignments, setup
    )
