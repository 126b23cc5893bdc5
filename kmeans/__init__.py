"""K-means, one half-step at a time. Importing this loads nothing heavier than NumPy."""

from contextvars import copy_context
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from kmeans.core import (
    Event,
    Outcome,
    Restarts,
    Run,
    Silhouettes,
    Step,
    Sweep,
    fit,
    isodata,
    restarts,
    silhouette,
    silhouettes,
    sweep,
)

if TYPE_CHECKING:
    from kmeans.embed.notebook import Player

__version__ = "0.1.0"

__all__ = [
    "Event",
    "Outcome",
    "Restarts",
    "Run",
    "Silhouettes",
    "Step",
    "Sweep",
    "fit",
    "isodata",
    "restarts",
    "show",
    "silhouette",
    "silhouettes",
    "sweep",
]


def show(
    X: ArrayLike | Run,
    k: int | None = None,
    init: str | ArrayLike | None = None,
    seed: int | None = None,
    *,
    lang: str = "en",
    **options: Any,
) -> "Player":
    """In a notebook: the player for these points, with sliders, or for this run alone.

    By default k is 3, init "points" and seed 0. `options` go to `fit`.
    """
    from kmeans.embed import notebook

    given = {
        name: value
        for name, value in (("k", k), ("init", init), ("seed", seed))
        if value is not None
    }
    return copy_context().run(notebook.show, X, lang, given | options)
