"""The axes that points are drawn on: fixed, and scaled so that nearest looks nearest."""

from typing import Any

from kmeans.experiment.plane import Plane
from kmeans.figures.style import inert


def cloud_layout(plane: Plane, box: list[float]) -> dict[str, Any]:
    x, y = ({"title": {"text": inert(title), "standoff": 4}} for title in plane.titles)
    return {
        "margin": {"l": 58, "r": 4, "t": 4, "b": 42},
        "showlegend": False,
        "hovermode": False,
        "xaxis": x | {"range": box[:2], "showline": True, "mirror": True},
        "yaxis": y
        | {
            "range": box[2:],
            "showline": True,
            "mirror": True,
            "scaleanchor": "x",
            "scaleratio": plane.ratio,
            "showticklabels": len(plane.columns) != 1,
        },
    }
