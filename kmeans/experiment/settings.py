"""Everything that a visitor can set, as one immutable value. Its fields are the one table behind
the link, the controls, the cache's keys and what a change makes meaningless."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, Literal, cast

from kmeans.core import INITS, Empty, Thresholds
from kmeans.core.rules import DEFAULT_MAX_ITER
from kmeans.data.catalog import CATALOG, MAX_POINTS
from kmeans.experiment import values as v
from kmeans.experiment.pages import PAGES
from kmeans.experiment.uploads import Upload
from kmeans.experiment.values import Centers, Values, choice, number
from kmeans.i18n import LANGUAGES, N_, _
from kmeans.player.messages import Opening
from kmeans.view.looks import MAX_K


@dataclass(frozen=True)
class Field:
    group: str  # a stage of the work, or the path of the page that it belongs to
    values: Values
    label: str = ""  # of its control
    reset_by: tuple[str, ...] = ()  # fields and groups whose change makes it meaningless
    marks: tuple[int, ...] = ()  # the round numbers on its slider


def _field(default: Any, *args: Any, **options: Any) -> Any:
    return field(default=default, metadata={Field: Field(*args, **options)})


_DATA = choice(
    {name: entry.title for name, entry in CATALOG.items()}
    | {"typed": N_("Your points"), "upload": N_("Your table")}
)
_INITS = choice({name: init.title for name, init in INITS.items()})
_EMPTY = choice({"keep": N_("Stays"), "relocate": N_("Jumps to the farthest point")})
_METHODS = choice({"lloyd": N_("Stop"), "swap": N_("Try swaps")})
_TABS = choice([tab for page in PAGES.values() for tab in page.tabs])
_STARTS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_SIZES = (*_STARTS, 30, 150, 300, 10_000, 20_000, 50_000, 100_000)
_ITERATION = number(0, 1_000)
_FILE, _COLUMNS = ("table", "upload"), ("source", "columns")
_DRAW, _PICTURE = ("draw", *_COLUMNS), ("colors", "photo")
_RUN = (
    "source",
    "points",
    "rules",
    "draw",
    "start",
    *Thresholds._fields,
    "method",
    "scene",
    "tab",
    "versus",
)
_reading = partial(_field, None, "source", reset_by=_FILE)
_of_table = partial(_field, None, "points", reset_by=("source",))
_threshold = partial(_field, None, "choose-k", reset_by=(*_COLUMNS, "standardize"))


@dataclass(frozen=True)
class Settings:
    """docs/links.md describes each field. None leaves the choice to the data or the page."""

    data: str = _field("textbook", "source", _DATA, N_("Data"))
    table: str = _field("", "source", v.PACKED)
    upload: Upload | None = _field(None, "source", v.FILE)
    sheet: str | None = _reading(v.TEXT, N_("Sheet"))
    header: bool | None = _reading(v.FLAG, N_("The first row holds"))
    decimal: Literal[".", ","] | None = _reading(choice(".,"), N_("Decimal mark"))
    n: int = _field(100, "points", number(10, MAX_POINTS), N_("Points N"), marks=_SIZES)
    data_seed: int = _field(0, "points", v.SEED, N_("Data seed"))
    blobs: int = _field(5, "points", number(1, MAX_K), N_("Blobs"))
    spread: float = _field(1.0, "points", number(0.1, 4.0), N_("Spread"))
    columns: tuple[int, ...] | None = _of_table(v.INDICES, N_("Columns to cluster"))
    groups: int | None = _of_table(v.COLUMN, N_("Column of true groups"))
    standardize: bool | None = _of_table(v.FLAG, N_("Standardize columns"))
    empty: Empty = _field("keep", "rules", _EMPTY, N_("The center of an empty cluster"))
    tol: float = _field(0.0, "rules", v.LENGTH, N_("Stop when no center moves more than"))
    max_iter: int = _field(DEFAULT_MAX_ITER, "rules", number(1, 1_000), N_("Most iterations"))
    k: int = _field(3, "draw", number(1, MAX_K), N_("Clusters k"))
    init: str = _field("points", "draw", _INITS, N_("Init"))
    seed: int = _field(0, "draw", v.SEED, N_("Seed"))
    start: Centers | None = _field(None, "placed", v.CENTERS, N_("Starting centers"), _DRAW)
    axes: tuple[int, ...] | None = _field(None, "plot", v.INDICES, reset_by=_COLUMNS)

    # The browser moves these by itself. Here they only say where the player opens.
    step: int | None = _field(None, "view", number(-MAX_K, math.inf), reset_by=_RUN)
    truth: bool | None = _field(None, "view", v.FLAG, reset_by=_RUN)
    spokes: bool | None = _field(None, "view", v.FLAG, reset_by=_RUN)
    point: int | None = _field(None, "view", number(0, MAX_POINTS - 1), reset_by=_RUN)

    method: str = _field("lloyd", "", _METHODS, N_("When the run is stuck"))
    tab: str | None = _field(None, "tabs", _TABS)
    starts: int = _field(200, "random-starts", number(2, _STARTS[-1]), N_("Starts"), marks=_STARTS)
    versus: int | None = _field(None, "random-starts", v.SEED, N_("Other seed"))
    moving: int = _field(0, "random-starts", number(0, MAX_K - 1), N_("Center to try everywhere"))
    max_k: int = _field(12, "choose-k", number(3, MAX_K), N_("Try k up to"))
    min_size: int | None = _threshold(number(0, 10**6), N_("Drop if fewer points than"))
    max_std: float | None = _threshold(v.LENGTH, N_("Split if wider (std) than"))
    min_distance: float | None = _threshold(v.LENGTH, N_("Merge if closer than"))
    photo: Upload | None = _field(None, "image-colors", v.FILE)
    colors: int = _field(4, "image-colors", number(2, 64), N_("Colors k"))
    iteration: int | None = _field(None, "image-colors", _ITERATION, N_("Iteration"), _PICTURE)
    scene: str | None = _field(None, "lessons", v.TEXT, N_("Scenes"))
    answer: bool = _field(False, "lessons", v.FLAG, reset_by=("scene",))
    present: bool = _field(False, "everywhere", v.FLAG)
    lang: str | None = _field(None, "everywhere", choice(LANGUAGES))

    def pick(self, names: Iterable[str]) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}

    def key(self, names: tuple[str, ...]) -> tuple[object, ...]:
        """These fields' values, without holding on to an upload's bytes."""
        values = self.pick(names).values()
        return tuple(value.digest if isinstance(value, Upload) else value for value in values)


FIELDS: dict[str, Field] = {each.name: each.metadata[Field] for each in fields(Settings)}


def named(*wanted: str) -> tuple[str, ...]:
    """The fields of these names or groups."""
    return tuple(name for name, each in FIELDS.items() if {name, each.group} & {*wanted})


# The fields that each stage of the work depends on.
TABLE, RULES, VIEW, THRESHOLDS = named("source"), named("rules"), named("view"), Thresholds._fields
DATA = (*TABLE, *named("points"))
DRAWN = (*DATA, *RULES, *named("draw"))
RUN = (*DRAWN, "start")
EXPERIMENT = (*RUN, "axes")
SUBJECT = named(*_RUN)  # what the view is a view of

DEFAULT = Settings()
TEXTBOOK = Settings(start=((-2.0, 1.0), (-2.0, 0.0), (-2.0, -1.0)))
# The changes that lead back to it. The visitor's own data stays at hand.
WORKED_EXAMPLE = TEXTBOOK.pick(name for name in EXPERIMENT if name not in _FILE)


def title_of(name: str, value: str) -> str:
    """What one choice of a field is called on screen."""
    return _(FIELDS[name].values.titles[value])


def suggested(data: str, **changes: Any) -> Settings:
    """Built-in data with the N and k that suit it."""
    entry = CATALOG[data]
    return replace(Settings(data=data, n=entry.n, k=entry.k), **changes)


def view_of(settings: Settings) -> Opening:
    return cast(Opening, settings.pick(differences(settings, DEFAULT, VIEW)))


def in_use(settings: Settings, names: Iterable[str] = EXPERIMENT) -> tuple[str, ...]:
    """Without the visitor's own data, while that is only kept at hand."""
    spare = {"table": settings.data != "typed", "upload": settings.data != "upload"}
    return tuple(name for name in names if not spare.get(name))


def without_view(settings: Settings) -> Settings:
    return replace(settings, **DEFAULT.pick(VIEW))


def differences(one: Settings, other: Settings, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in names if getattr(one, name) != getattr(other, name))


def changed(before: Settings, **changes: Any) -> Settings:
    """Apply a visitor's changes, and drop whatever they make meaningless."""
    moved = {*differences(before, replace(before, **changes), changes)}
    causes = moved | {FIELDS[name].group for name in moved}
    implied = DEFAULT.pick(name for name, each in FIELDS.items() if causes & {*each.reset_by})
    if "data" in moved and changes["data"] == TEXTBOOK.data:
        implied |= WORKED_EXAMPLE
    elif "data" in moved and changes["data"] in CATALOG:
        # The new data's N and k, but only where the visitor had not set their own.
        old = suggested(before.data) if before.data in CATALOG else before
        implied |= suggested(changes["data"]).pick({"n", "k"} - {*differences(before, old, DRAWN)})
    if changes.get("start"):
        implied["k"] = len(changes["start"])
    return replace(before, **implied | changes)
