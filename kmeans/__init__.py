"""K-means, one half-step at a time. Importing this loads nothing heavier than NumPy."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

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
    from kmeans.embed.notebook import show as show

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
    "silhouette",
    "silhouettes",
    "sweep",
]


def __getattr__(name: str) -> Any:
    """The widget's libraries load on first use."""
    if name != "show":
        raise AttributeError(name)
    return import_module("kmeans.embed.notebook").show
