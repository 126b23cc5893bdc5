"""The table of methods. Each is a generator of steps, which returns why it stopped."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kmeans.core.arrays import Floats, Ints
from kmeans.core.fast.engine import is_small, nearest_centers, quick_lloyd
from kmeans.core.history import Changes, Objective, Phase
from kmeans.core.methods.isodata import Thresholds, isodata_steps
from kmeans.core.methods.lloyd import lloyd
from kmeans.core.methods.swap import best_swaps, swap_steps
from kmeans.core.rules import Rules
from kmeans.core.steps import assign, distortion, update
from kmeans.i18n import N_


@dataclass(frozen=True)
class Move:
    """How one kind of step is presented."""

    action: str
    line: str  # of the method's outline
    formula: str  # x_n has the subscript n
    source: Callable[..., object] | None = None


@dataclass(frozen=True)
class Method:
    steps: Callable[..., Changes]  # of X, w, the start, the rules and any options of its own
    moves: dict[Phase, Move]
    takes: tuple[str, ...]  # the keywords of `fit` that it has a use for
    objective: Objective = distortion
    formula: str = "J = Σ_n Σ_j r_nj ‖x_n − μ_j‖²"
    nearest: Callable[[Floats, Floats], Ints] = nearest_centers


def _lloyd(X: Floats, w: Floats | None, start: Floats, rules: Rules) -> Changes:
    return (lloyd if is_small(X, len(start)) else quick_lloyd)(X, w, start, rules)


_TWO_STEPS: dict[Phase, Move] = {
    "assign": Move(
        N_("Assign points"),
        N_("1  Assign points (R)"),
        N_("r_nj = 1 if j minimizes ‖x_n − μ_j‖², else 0"),
        assign,
    ),
    "update": Move(
        N_("Move centers"), N_("2  Move centers (μ)"), "μ_j = Σ_n r_nj x_n / Σ_n r_nj", update
    ),
}
_RESHAPE = N_("3  Drop, split or merge (k)")
_RESHAPING: dict[Phase, Move] = {
    "drop": Move(N_("Drop a cluster"), _RESHAPE, "Σ_n r_nj < N_min"),
    "split": Move(N_("Split a cluster"), _RESHAPE, "σ_j > σ_max"),
    "merge": Move(N_("Merge clusters"), _RESHAPE, "‖μ_i − μ_j‖ < d_min"),
}

_SWAP = Move(
    N_("Swap a center"),
    N_("3  When stuck, swap"),
    N_("J changes by the cost − the gain"),
    best_swaps,
)
_RULES = ("weights", "empty", "tol", "max_iter")

METHODS = {
    "lloyd": Method(_lloyd, _TWO_STEPS, _RULES),
    "swap": Method(partial(swap_steps, _lloyd), _TWO_STEPS | {"swap": _SWAP}, _RULES),
    "isodata": Method(
        isodata_steps,
        _TWO_STEPS | _RESHAPING,
        (*Thresholds._fields, "max_clusters", "max_steps", "max_iter"),
    ),
}
