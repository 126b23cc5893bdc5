"""The player's fixed words, formulas and source listings."""

import inspect
import re
from functools import cache
from html import escape

from kmeans.core import INITS, METHODS, Run
from kmeans.i18n import LANGUAGES, _, language
from kmeans.player.messages import Bar
from kmeans.view.plane import MAX_TABLE_COLUMNS, Plane

STRIP_COLUMNS = 300
_source = cache(inspect.getsource)


def _markup(formula: str) -> str:
    """Single letters are variables, and _ begins a subscript."""
    text = re.sub(r"_([A-Za-z\d]+)", r"<sub>\1</sub>", escape(formula))
    text = re.sub(r"(?<![A-Za-z])([A-Za-zμσ]|nj)(?![A-Za-z])", r"<i>\1</i>", text)
    # Chinese fonts draw this sign a full character wide.
    return text.replace("‖", '<span lang="en">‖</span>')


def formulas(run: Run) -> dict[str, str]:
    method = METHODS[run.setup.method]
    start = INITS[run.setup.init or "points"].formula
    plain = {"data": "x_1, …, x_N", "init": start, "J": method.formula}
    plain |= {phase: _(move.formula) for phase, move in method.moves.items()}
    return {phase: _markup(formula) for phase, formula in plain.items()}


def sources(run: Run) -> dict[str, str]:
    moves = METHODS[run.setup.method].moves
    start = {"init": _source(INITS[run.setup.init].draw)} if run.setup.init else {}
    return start | {phase: _source(move.source) for phase, move in moves.items() if move.source}


def outline(run: Run) -> list[tuple[str, list[str]]]:
    lines: dict[str, list[str]] = {}
    for phase, move in METHODS[run.setup.method].moves.items():
        lines.setdefault(_(move.line), []).append(phase)
    return list(lines.items())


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


def header(presenting: bool, paged: bool = False, translatable: bool = True) -> Bar:
    return {
        "presenting": presenting,
        "paged": paged,
        "language": language.get(),
        "languages": LANGUAGES if translatable else {},
        "keys": [
            ("→  PageDown", _("Next step; in a lesson, then the answer and the next scene")),
            ("←  PageUp", _("One step back")),
            (_("Space"), _("Play or pause")),
            ("Home  End", _("To the start or the end")),
            ("S", _("Spokes")),
            ("G", _("Show true groups")),
            ("P  Esc", _("Start or stop presenting")),
            ("?", _("This list")),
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
