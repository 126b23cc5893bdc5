"""Everything that a visitor can set, as one immutable value."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from kmeans.core import Empty
from kmeans.data.catalog import CATALOG
from kmeans.experiment.uploads import Upload

MAX_K = 20
Centers = tuple[tuple[float, ...], ...]
TEXTBOOK_START: Centers = ((-2.0, 1.0), (-2.0, 0.0), (-2.0, -1.0))


@dataclass(frozen=True)
class Settings:
    """docs/links.md describes each field. None leaves the choice to the data or the page."""

    data: str = "textbook"  # an id in CATALOG, "typed" or "upload"
    n: int = 100
    data_seed: int = 0
    blobs: int = 5
    spread: float = 1.0
    table: str = ""
    upload: Upload | None = None
    sheet: str | None = None
    header: bool | None = None
    decimal: Literal[".", ","] | None = None
    columns: tuple[int, ...] | None = None
    groups: int | None = None
    standardize: bool | None = None

    k: int = 3
    init: str = "points"
    seed: int = 0
    start: Centers | None = None  # placed centers, in the data's own units
    empty: Empty = "keep"
    tol: float = 0.0
    max_iter: int = 300

    axes: tuple[int, ...] | None = None
    step: int | None = None
    truth: bool | None = None
    spokes: bool | None = None
    point: int | None = None

    tab: str | None = None
    starts: int = 200
    versus: int | None = None
    moving: int = 0
    max_k: int = 12
    min_size: int | None = None
    max_std: float | None = None
    min_distance: float | None = None
    photo: Upload | None = None
    colors: int = 4
    iteration: int | None = None
    scene: str | None = None
    answer: bool = False

    present: bool = False
    lang: str | None = None

    def key(self, fields: tuple[str, ...]) -> tuple[object, ...]:
        """These fields' values, without holding on to an upload's bytes."""
        values = (getattr(self, name) for name in fields)
        return tuple(value.digest if isinstance(value, Upload) else value for value in values)


# The fields that each stage of the work depends on.
TABLE = ("data", "table", "upload", "sheet", "header", "decimal")
DATA = (*TABLE, "n", "data_seed", "blobs", "spread", "columns", "groups", "standardize")
RULES = ("empty", "tol", "max_iter")
DRAWN = (*DATA, *RULES, "k", "init", "seed")
RUN = (*DRAWN, "start")
EXPERIMENT = (*RUN, "axes")
THRESHOLDS = ("min_size", "max_std", "min_distance")
# The browser moves these by itself. Here they only say where the player opens.
VIEW = ("step", "truth", "spokes", "point")
# What the view is a view of.
SUBJECT = (*RUN, *THRESHOLDS, "scene", "tab", "versus")

TEXTBOOK = Settings(start=TEXTBOOK_START)
# The changes that lead back to it. The visitor's own data stays at hand.
WORKED_EXAMPLE = {
    name: getattr(TEXTBOOK, name) for name in EXPERIMENT if name not in ("table", "upload")
}


def suggested(data: str, **changes: Any) -> Settings:
    """Built-in data with the N and k that suit it."""
    entry = CATALOG[data]
    return replace(Settings(data=data, n=entry.n, k=entry.k), **changes)


def without_view(settings: Settings) -> Settings:
    return replace(settings, step=None, truth=None, spokes=None, point=None)


def differences(one: Settings, other: Settings, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if getattr(one, name) != getattr(other, name))


def changed(before: Settings, **changes: Any) -> Settings:
    """Apply a visitor's changes, and drop whatever they make meaningless."""
    moved = {name for name, value in changes.items() if getattr(before, name) != value}
    implied: dict[str, Any] = {}
    if moved & {*SUBJECT}:
        implied |= dict.fromkeys(VIEW)
    if moved & {"k", "init", "seed"}:
        implied["start"] = None
    if moved & {*TABLE, "columns", "standardize"}:
        implied |= dict.fromkeys(THRESHOLDS)
    if moved & {*TABLE, "columns"}:
        implied |= dict.fromkeys(("start", "axes"))
    if moved & {*TABLE}:
        implied |= dict.fromkeys(("columns", "groups", "standardize"))
    if moved & {"table", "upload"}:
        implied |= dict.fromkeys(("sheet", "header", "decimal"))
    if moved & {"colors", "photo"}:
        implied["iteration"] = None
    if "scene" in moved:
        implied["answer"] = False
    if "data" in moved and changes["data"] == TEXTBOOK.data:
        implied |= WORKED_EXAMPLE
    elif "data" in moved and changes["data"] in CATALOG:
        implied |= _suggestions(before, changes["data"])
    if changes.get("start"):
        implied["k"] = len(changes["start"])
    return replace(before, **implied | changes)


def _suggestions(before: Settings, data: str) -> dict[str, Any]:
    """The new data's N and k, but only where the visitor had not set their own."""
    old = suggested(before.data) if before.data in CATALOG else before
    new = suggested(data)
    kept = {name for name in ("n", "k") if getattr(before, name) != getattr(old, name)}
    return {name: getattr(new, name) for name in ("n", "k") if name not in kept}
