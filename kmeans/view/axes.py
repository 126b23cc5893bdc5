"""The axes and frames of Plotly's figures."""

from html import escape
from typing import Any

from kmeans.view.plane import Plane

Figure = dict[str, Any]
MARGIN = {"l": 55, "r": 15, "t": 30, "b": 45}


def inert(text: str) -> str:
    """Plotly renders links and tags in its text, unless they are escaped."""
    return escape(text, quote=False)


def axis(title: str, **options: Any) -> dict[str, Any]:
    return {"title": {"text": inert(title)}, "automargin": True, "fixedrange": True, **options}


def figure_of(traces: list[dict[str, Any]], height: int, **layout: Any) -> Figure:
    usual = {
        "height": height,
        "margin": MARGIN,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "itemclick": False},
        "showlegend": False,
    }
    return {"data": traces, "layout": usual | layout}


def plane_layout(plane: Plane, box: list[float]) -> dict[str, Any]:
    """Fixed axes, scaled so that nearest looks nearest."""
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
