"""The player's fixed words, formulas and source listings."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from kmeans.core import INITS, assign, update
from kmeans.experiment.plane import Plane
from kmeans.experiment.settings import Settings
from kmeans.i18n import LANGUAGES, _, language
from kmeans.player.frames import MAX_TABLE_COLUMNS

STRIP_COLUMNS = 300

_R, _X, _MU = "<i>r<sub>nj</sub></i>", "<i>x<sub>n</sub></i>", "<i>μ<sub>j</sub></i>"
# Chinese fonts draw this sign a full character wide.
_BARS = '<span lang="en">‖</span>'
_DISTANCE = f"{_BARS}{_X} − {_MU}{_BARS}²"
_SUM = "Σ<sub><i>n</i></sub>"
_NEAREST = f"min<sub><i>j</i></sub> {_DISTANCE}"


def formulas(settings: Settings) -> dict[str, str]:
    drawn = {
        "farthest": f"argmax<sub><i>n</i></sub> {_NEAREST}",
        "plusplus": f"<i>P</i>({_X}) ∝ {_NEAREST}",
        "greedy": f"<i>P</i>({_X}) ∝ {_NEAREST}",
    }
    centers = "<i>μ</i><sub>1</sub>, …, <i>μ<sub>k</sub></i>"
    assignment = _("{r} = 1 if {center} minimizes {distance}, else 0")
    return {
        "data": "<i>x</i><sub>1</sub>, …, <i>x<sub>N</sub></i>",
        "init": centers if settings.start else drawn.get(settings.init, centers),
        "assign": assignment.format(r=_R, center="<i>j</i>", distance=_DISTANCE),
        "update": f"{_MU} = {_SUM} {_R} {_X} / {_SUM} {_R}",
        "drop": f"{_SUM} {_R} &lt; <i>N</i><sub>min</sub>",
        "split": "<i>σ<sub>j</sub></i> &gt; <i>σ</i><sub>max</sub>",
        "merge": f"{_BARS}<i>μ<sub>i</sub></i> − {_MU}{_BARS} &lt; <i>d</i><sub>min</sub>",
        "J": f"<i>J</i> = {_SUM} Σ<sub><i>j</i></sub> {_R} {_DISTANCE}",
    }


@cache
def _source(function: Callable[..., object]) -> str:
    return inspect.getsource(function)


def sources(settings: Settings) -> dict[str, str]:
    start = {} if settings.start else {"init": _source(INITS[settings.init])}
    return start | {"assign": _source(assign), "update": _source(update)}


def outline(adaptive: bool) -> list[dict[str, Any]]:
    lines = [
        {"phases": ["assign"], "text": _("1  Assign points (R)")},
        {"phases": ["update"], "text": _("2  Move centers (μ)")},
        {"phases": ["drop", "split", "merge"], "text": _("3  Drop, split or merge (k)")},
    ]
    return lines if adaptive else lines[:2]


def player_text(plane: Plane) -> dict[str, str]:
    points, d = len(plane.rows), len(plane.space.mean)
    more = _("Only the first {shown} of the {count:,} columns are listed.")
    strip = _("R (k × N)") if points <= STRIP_COLUMNS else _("R ({shown} of {n:,} columns)")
    return {
        "first": _("To the start"),
        "back": _("One step back"),
        "last": _("To the end"),
        "done": _("Finished"),
        "play": _("Play"),
        "pause": _("Pause"),
        "timeline": _("Timeline"),
        "speed": _("Speed"),
        "truth": _("Show true groups"),
        "spokes": _("Spokes"),
        "unzoom": _("Zoom out"),
        "save": _("Save picture"),
        "drag": _("Drag to start from here"),
        "source": _("The Python that does this"),
        "noScore": _("J needs an assignment first"),
        "size": _("Size"),
        "moved": _("Moved (SD)") if plane.space.standardized else _("Moved"),
        "divisor": _("SD"),
        "moreColumns": more.format(shown=MAX_TABLE_COLUMNS, count=d) * (d > MAX_TABLE_COLUMNS),
        "showSum": _("Show this sum"),
        "noPoint": _("The plot has no point with this number."),
        "strip": strip.format(shown=STRIP_COLUMNS, n=points),
        "point": _("Point"),
        "pickHint": _("Click a point to see its distances and its row of R."),
    }


def header(presenting: bool, paged: bool = False, translatable: bool = True) -> dict[str, Any]:
    """The payload of web/widgets/header.js."""
    return {
        "presenting": presenting,
        "paged": paged,
        "language": language.get(),
        "languages": LANGUAGES if translatable else {},
        "keys": [
            ["→  PageDown", _("Next step; in a lesson, then the answer and the next scene")],
            ["←  PageUp", _("One step back")],
            [_("Space"), _("Play or pause")],
            ["Home  End", _("To the start or the end")],
            ["S", _("Spokes")],
            ["G", _("Show true groups")],
            ["P  Esc", _("Start or stop presenting")],
            ["?", _("This list")],
        ],
        "text": {
            "language": _("Language"),
            "present": _("Present"),
            "leave": _("Stop presenting"),
            "keys": _("Keys"),
            "close": _("Close"),
            "browse": _("Choose a file"),
            "menu": _("Sliders, pages"),
            "offline": _("The connection is lost. Stepping still works, and the rest will return."),
        },
    }
