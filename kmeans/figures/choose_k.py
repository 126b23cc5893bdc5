"""Charts for choosing k."""

import numpy as np

from kmeans.core import Silhouettes
from kmeans.core.arrays import Floats, Ints
from kmeans.experiment.sweeps import Curves
from kmeans.i18n import _
from kmeans.view.axes import Figure, axis, figure_of
from kmeans.view.looks import ACCENT, GRAY, LOOKS

SILHOUETTE_BARS = 600


def elbow_figure(curves: Curves, k: int) -> Figure:
    is_sampled = curves.inertia[0] != curves.data.inertia[0]
    title = _("Best J found (estimated)") if is_sampled else _("Best J found")
    return _curve_figure(curves.inertia, curves.reference_inertia, k, title)


def silhouette_curve_figure(curves: Curves, k: int) -> Figure:
    title = _("Mean silhouette (estimated)") if curves.data.estimated else _("Mean silhouette")
    return _curve_figure(curves.data.silhouette, curves.reference_silhouette, k, title)


def _curve_figure(data: Floats, reference: Floats, k: int, title: str) -> Figure:
    ks = list(range(1, len(data) + 1))
    line = {"x": ks, "mode": "lines+markers", "hovertemplate": "%{y:.4~g}"}
    traces = [
        line
        | {
            "name": _("This data"),
            "y": data,
            "line": {"color": ACCENT, "width": 3},
            "marker": {"size": [17 if each == k else 9 for each in ks], "opacity": 1},
        },
        line
        | {
            "name": _("Similar data with no clusters"),
            "y": reference,
            "line": {"color": GRAY, "dash": "dash"},
        },
    ]
    band = {"type": "rect", "yref": "paper", "y0": 0, "y1": 1, "x0": k - 0.4, "x1": k + 0.4}
    return figure_of(
        traces,
        300,
        showlegend=True,
        hovermode="x",
        hoverdistance=-1,
        shapes=[band | {"fillcolor": ACCENT, "opacity": 0.12, "line": {"width": 0}}],
        xaxis=axis("k", dtick=1, range=[0.5, len(ks) + 0.5], tickangle=0),
        yaxis=axis(title, rangemode="tozero"),
    )


def silhouette_figure(scores: Silhouettes, labels: Ints) -> Figure:
    """One knife for each cluster: its points' silhouettes, from the highest down."""
    clusters = labels[scores.points]
    total = len(clusters)
    traces, middles, names = [], [], []
    top = 0.0
    for cluster in np.unique(clusters):
        values = np.sort(scores.values[clusters == cluster])[::-1]
        ranks = np.linspace(0, len(values), max(2, SILHOUETTE_BARS * len(values) // total))
        look = LOOKS[cluster]
        traces.append(
            {
                "x": values[np.minimum(ranks.astype(int), len(values) - 1)],
                "y": top + ranks,
                "mode": "lines",
                "fill": "tozerox",
                "fillcolor": look.color,
                "line": {"width": 0},
            }
        )
        middles.append(top + len(values) / 2)
        names.append(f"{look.glyph} {look.name} ")
        top += len(values) + total * 0.015
    mean = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "x0": scores.mean, "x1": scores.mean}
    lowest = min(float(scores.values.min()), 0) - 0.02
    return figure_of(
        traces,
        400,
        hovermode=False,
        shapes=[mean | {"line": {"dash": "dash", "width": 2}}],
        xaxis=axis(_("Silhouette of each point (dashed: the mean)"), range=[lowest, 1]),
        yaxis=axis("", autorange="reversed", tickvals=middles, ticktext=names, showgrid=False),
    )
