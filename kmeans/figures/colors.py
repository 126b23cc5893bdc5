"""A photo's pixels as points in RGB space, with the palette as their centers."""

from typing import Any

import numpy as np

from kmeans.core.arrays import Bytes
from kmeans.i18n import _
from kmeans.view.axes import Figure, figure_of
from kmeans.view.looks import GRAY
from kmeans.view.space import sample_rows

CLOUD_POINTS = 2_500


def css_colors(colors: Bytes) -> list[str]:
    return [f"#{color.tobytes().hex()}" for color in colors]


def color_cloud_figure(pixels: Bytes, palette: Bytes) -> Figure:
    def dots(colors: Bytes, **marker: Any) -> dict[str, Any]:
        x, y, z = np.ascontiguousarray(colors.T)
        marker.setdefault("color", css_colors(colors))
        return {"type": "scatter3d", "mode": "markers", "x": x, "y": y, "z": z, "marker": marker}

    colors = pixels.reshape(-1, 3)
    cloud = dots(colors[sample_rows(len(colors), CLOUD_POINTS)], size=2.2, opacity=0.6)
    centers = dots(palette, size=10, symbol="diamond")
    # A white or black center would be lost on the page, and WebGL draws no thick outlines.
    frames = dots(palette, size=13, symbol="diamond-open", color=GRAY)
    titles = {"xaxis": _("Red"), "yaxis": _("Green"), "zaxis": _("Blue")}
    side = {"range": [0, 255], "dtick": 85, "gridcolor": GRAY, "showline": True, "linecolor": GRAY}
    scene = {name: side | {"title": {"text": text}} for name, text in titles.items()}
    camera = {"eye": {"x": 1.4, "y": -1.3, "z": 0.4}, "center": {"z": -0.17}}
    return figure_of(
        [cloud, centers, frames],
        520,
        hovermode=False,
        margin=dict.fromkeys("lrtb", 0),
        scene=scene | {"aspectmode": "cube", "camera": camera},
        uirevision="turned by the visitor",
    )
