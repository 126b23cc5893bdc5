"""A cluster keeps its color, marker shape and number in every picture."""

from dataclasses import dataclass
from math import cos, pi, sin

from kmeans.numbering import shown

Outline = list[tuple[float, float]]

# The first ones stay apart under the common kinds of color blindness, on white and on black.
_COLORS = (
    *("#1f78d1", "#e8590c", "#009e73", "#c65fd6", "#e6a800", "#45beea", "#e0356f", "#9c6b3c"),
    *("#86b800", "#7a5ce6", "#ff9e80", "#00858f", "#b83232", "#5fd6a8", "#7d8a2e", "#f28fd0"),
    *("#91a7ff", "#a03e8c", "#d9c56b", "#56799c"),
)
ACCENT, GRAY = _COLORS[0], "#8b929c"


def _polygon(radii: list[float], turn: float = 0) -> Outline:
    """Corners at even angles, clockwise from the top, with y pointing down as on a screen."""
    angles = [2 * pi * (i + turn) / len(radii) for i in range(len(radii))]
    return [
        (round(radius * sin(angle), 2), round(-radius * cos(angle), 2))
        for radius, angle in zip(radii, angles, strict=True)
    ]


_SHAPES = (
    ("circle", "●", _polygon([1] * 12)),
    ("square", "■", _polygon([1.25] * 4, 0.5)),
    ("triangle-up", "▲", _polygon([1.3] * 3)),
    ("diamond", "◆", _polygon([1.3] * 4)),
    ("cross", "✚", _polygon([1.25, 0.55, 1.25] * 4, 0.5)),
    ("triangle-down", "▼", _polygon([1.3] * 3, 0.5)),
    ("x", "✕", _polygon([1.25, 0.55, 1.25] * 4, 2)),
)
STAR = _polygon([1.3, 0.62] * 5)


@dataclass(frozen=True)
class Look:
    name: str
    color: str
    symbol: str  # Plotly's name
    glyph: str
    outline: Outline


# By cluster id, and then the look of a point that has no cluster yet.
LOOKS = [Look(str(shown(i)), color, *_SHAPES[i % len(_SHAPES)]) for i, color in enumerate(_COLORS)]
LOOKS.append(Look("", GRAY, *_SHAPES[0]))
MAX_K = UNASSIGNED = len(_COLORS)
