"""Charts of many starts."""

import numpy as np

from kmeans.core import Restarts, wilson_interval
from kmeans.experiment.runs import NEAR, InitScore, SwapScore
from kmeans.experiment.settings import title_of
from kmeans.experiment.start_map import StartMap
from kmeans.i18n import _
from kmeans.numbering import figure, percent, shown
from kmeans.view.axes import Figure, axis, figure_of, plane_layout
from kmeans.view.looks import ACCENT, GRAY, LOOKS
from kmeans.view.plane import Plane
from kmeans.view.space import sample_rows

MAP_POINTS = 1_500
_YELLOW, _YELLOW_SHARE = "#fde725", 0.08
_SHADOW = ", ".join(["0 0 3px black"] * 3)


def spread_figure(many: Restarts) -> Figure:
    low, high = many.inertia.min(), many.inertia.max()
    edges = np.linspace(low, max(high, low * (1 + NEAR)) or 1, 61)
    is_best = many.outcome_of == 0
    bars = [
        {
            "type": "bar",
            "x": (edges[:-1] + edges[1:]) / 2,
            "y": np.histogram(many.inertia[chosen], edges)[0].tolist(),
            "marker": {"color": color},
            "hovertemplate": "J ≈ %{x:.4~g}: %{y}<extra></extra>",
        }
        for chosen, color in ((is_best, ACCENT), (~is_best, GRAY))
    ]
    axes = {"xaxis": axis(_("Final J (lower is better)")), "yaxis": axis(_("Starts"))}
    return figure_of(bars, 280, bargap=0.08, barmode="stack", **axes)


def best_so_far_figure(many: Restarts, swaps: SwapScore) -> Figure:
    tried = shown(np.arange(len(many)))
    each = {
        "name": _("Each start"),
        "x": tried,
        "y": many.inertia,
        "mode": "markers",
        "marker": {"color": GRAY, "size": 7 if len(many) <= 500 else 4},
    }
    best = {
        "name": _("Best so far"),
        "x": tried,
        "y": np.minimum.accumulate(many.inertia),
        "mode": "lines",
        "line": {"color": ACCENT, "width": 4, "shape": "hv"},
    }
    swapped = {
        "name": _("One start with swaps"),
        "x": swaps.work,
        "y": swaps.inertia,
        "mode": "markers",
        "marker": {
            "color": LOOKS[1].color,
            "size": 10,
            "symbol": "diamond-open",
            "line": {"width": 2},
        },
    }
    ticks = [digit * 10**power for power in range(4) for digit in (1, 2, 5)]
    xaxis = axis(_("Work, in starts without swaps"), type="log", tickvals=ticks)
    return figure_of([each, best, swapped], 400, xaxis=xaxis, yaxis=axis("J"), showlegend=True)


def inits_figure(scores: dict[str, InitScore]) -> Figure:
    starts = next(iter(scores.values())).starts
    hits = np.array([score.hits for score in scores.values()])
    near = np.array([score.near for score in scores.values()])
    low, high = np.array([wilson_interval(int(count), starts) for count in hits]).T
    bars = {
        "type": "bar",
        "orientation": "h",
        "y": [title_of("init", init) for init in scores],
        "hovertemplate": "%{x:.1%}<extra></extra>",
    }
    exact = bars | {
        "name": _("The best outcome found, with its 95% interval"),
        "legendrank": 1,
        "x": hits / starts,
        "marker": {"color": ACCENT},
        "error_x": {
            "array": high - hits / starts,
            "arrayminus": hits / starts - low,
            "color": LOOKS[1].color,
            "thickness": 3,
            "width": 6,
        },
    }
    nearly = bars | {
        "name": _("J within {margin} of it").format(margin=percent(NEAR)),
        "x": near / starts,
        "marker": {"color": GRAY, "opacity": 0.45, "pattern": {"shape": "/"}},
    }
    return figure_of(
        [nearly, exact],
        330,
        barmode="overlay",
        showlegend=True,
        xaxis=axis(_("Share of starts"), range=[0, 1.02], tickformat=".0%"),
        yaxis=axis("", autorange="reversed", ticksuffix=" "),
    )


def map_figure(starts: StartMap, plane: Plane, moving: int) -> Figure:
    """Yellow is within NEAR of the best J found. Above that, the color follows J."""
    runs, shape, good = starts.runs, (len(starts.ys), len(starts.xs)), starts.best * (1 + NEAR)
    high = max(float(runs.inertia.max()), starts.best * (1 + 2 * NEAR)) or 1
    # Where the yellow band would be too thin to see on the bar, the bar begins below the best J.
    low = min(starts.best, good - (high - good) * _YELLOW_SHARE)
    edge = (good - low) / (high - low) + 1e-9
    ticks = np.linspace(good, high, 5)
    spots = {
        "type": "heatmap",
        "x": starts.xs,
        "y": starts.ys,
        "z": runs.inertia.reshape(shape).tolist(),
        "zmin": low,
        "zmax": high,
        "text": np.reshape([figure(J) for J in runs.inertia], shape).tolist(),
        "hovertemplate": "J = %{text}<extra></extra>",
        "colorscale": [
            [0, _YELLOW],
            [edge, _YELLOW],
            [edge, "#5ab4d6"],
            [(1 + edge) / 2, "#3b528b"],
            [1, "#2d0845"],
        ],
        "colorbar": {
            "title": {"text": _("Final J")},
            "thickness": 14,
            "tickvals": ticks,
            "ticktext": [figure(tick, 4) for tick in ticks],
        },
    }
    xy = plane.points[sample_rows(len(plane.rows), MAP_POINTS)]
    dots = {"color": "white", "size": 5, "line": {"color": "black", "width": 1}}
    points = {"x": xy[:, 0], "y": xy[:, 1], "mode": "markers", "marker": dots, "hoverinfo": "skip"}
    others = [i for i in range(len(starts.held)) if i != moving]
    held = plane.project(starts.held[others])
    stars = {
        "x": held[:, 0],
        "y": held[:, 1],
        "mode": "markers+text",
        "text": [LOOKS[i].name for i in others],
        "textposition": "top right",
        "textfont": {"color": "white", "size": 15, "weight": 700, "shadow": _SHADOW},
        "marker": {"symbol": "star-open", "size": 24, "color": "white", "line": {"width": 2.5}},
        "hoverinfo": "skip",
    }
    halos = stars | {
        "mode": "markers",
        "marker": {"symbol": "star-open", "size": 24, "color": "black", "line": {"width": 5}},
    }
    layout = plane_layout(plane, plane.box(starts.held))
    layout["hovermode"] = "closest"
    for name in ("xaxis", "yaxis"):
        layout[name] |= {"constrain": "domain", "fixedrange": True}
    return figure_of([spots, points, halos, stars], 490, **layout)
