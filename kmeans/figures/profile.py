"""What sets each cluster apart: how far its center lies from the mean, column by column."""

import numpy as np

from kmeans.core.arrays import Floats
from kmeans.i18n import _
from kmeans.numbering import figure
from kmeans.view.axes import MARGIN, Figure, axis, figure_of, inert
from kmeans.view.looks import LOOKS

PROFILE_COLUMNS = 16
NAME_LENGTH = 28


def profile_figure(deviations: Floats, columns: list[str]) -> Figure:
    """`deviations` is (k, d), in standard deviations. The most telling columns come first."""
    telling = np.argsort(-np.abs(deviations).max(axis=0), kind="stable")[:PROFILE_COLUMNS]
    looks = LOOKS[: len(deviations)]
    cells = {
        "type": "heatmap",
        "z": deviations[:, telling].T.round(1).tolist(),
        "text": [
            ["+" * (z >= 0.05).item() + figure(z, 2, scale=1) for z in row]
            for row in deviations.T[telling]
        ],
        "zmin": -2,
        "zmax": 2,
        "colorscale": [[0, "#2166ac"], [0.5, "#f1f1f1"], [1, "#c4410c"]],
        "texttemplate": "%{text}",
        "hoverinfo": "skip",
        "xgap": 2,
        "ygap": 2,
        "showscale": False,
    }
    xaxis = axis(
        _("Standard deviations above or below the mean"),
        tickvals=list(range(len(looks))),
        ticktext=[f"{look.glyph} {look.name}" for look in looks],
        ticks="",
        showgrid=False,
    )
    yaxis = axis(
        "",
        tickvals=list(range(len(telling))),
        ticktext=[inert(columns[column][:NAME_LENGTH]) + " " for column in telling],
        autorange="reversed",
        ticks="",
        showgrid=False,
    )
    margin = MARGIN | {"t": 4}  # it has no legend to make room for
    return figure_of([cells], 75 + 30 * len(telling), xaxis=xaxis, yaxis=yaxis, margin=margin)
