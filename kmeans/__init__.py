"""K-means, one half-step at a time. Importing this loads nothing heavier than NumPy."""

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
