"""The evidence for a k: the two curves, and one k's clusters with their silhouettes."""

from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from kmeans.core import isodata_defaults
from kmeans.core.checks import LARGEST_VALUE
from kmeans.core.fast.engine import nearest_centers
from kmeans.experiment.runs import FEW_STARTS, exactly
from kmeans.experiment.settings import Settings
from kmeans.experiment.space import space_of
from kmeans.experiment.sweeps import curves_of, silhouettes_at
from kmeans.figures.choose_k import elbow_figure, silhouette_curve_figure, silhouette_figure
from kmeans.i18n import _
from kmeans.numbering import figure, score
from kmeans.ui import browser, inputs, say, state
from kmeans.ui.parts import playing


def curves_finding(settings: Settings) -> None:
    found = curves_of(settings)
    if (peak := found.peak) is None:
        say.finding(_("There are too few distinct points to compare values of k."))
        return
    message = _(
        "J keeps falling as k grows, so it can't choose k. The silhouette is highest at k = {k}: "
        "{score}, against {noise} for uniform noise."
    )
    best, noise = score(found.data.silhouette[peak]), score(found.noise.silhouette[peak])
    say.finding(message.format(k=found.data.ks[peak], score=best, noise=noise))


def curves(settings: Settings, clickable: bool = True) -> None:
    found = curves_of(settings)
    ks = found.data.ks

    def click(at: dict[str, float]) -> None:
        state.change(k=int(ks[np.abs(ks - at["x"]).argmin()]))

    on = {"click": click} if clickable else {}
    left, right = st.columns(2)
    with left:
        browser.chart("elbow", elbow_figure(found, settings.k), _("Best J found"), **on)
    with right:
        figure = silhouette_curve_figure(found, settings.k)
        browser.chart("silhouettes", figure, _("Mean silhouette"), **on)
    message = _("Each k is the best of {n} starts. The curves are evidence, not a verdict.")
    notes = [message.format(n=FEW_STARTS)]
    if len(found.rows) < len(space_of(settings).Z):
        message = _("They are estimated from a sample of {count:,} points, to answer quickly.")
        notes.append(message.format(count=len(found.rows)))
    say.remark(" ".join([*notes, _("Click a k to see its clusters.")] if clickable else notes))


def one_k(settings: Settings) -> None:
    found, Z = curves_of(settings), space_of(settings).Z
    index = min(settings.k, len(found.data.ks)) - 1
    centers, labels = found.data.centers[index], found.data.labels[index]
    best = replace(settings, k=len(centers), init="greedy", seed=int(found.data.seeds[index]))
    is_sampled = len(found.rows) < len(Z)
    start = exactly(settings, centers) if is_sampled else None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        say.heading(f"k = {best.k} · J = {figure(found.data.inertia[index])}")
        inputs.button("play-k", _("Step through this run"), partial(playing.replay, best, start))
    left, right = st.columns(2)
    with left:
        everyone = nearest_centers(Z, centers) if is_sampled else labels
        playing.still("k", best, centers, everyone)
    with right:
        scores = silhouettes_at(settings, index)
        if np.isnan(scores.mean):
            say.remark(
                _("The silhouette needs two clusters or more, and more points than clusters.")
            )
        else:
            knives = silhouette_figure(scores, labels)
            browser.chart("knives", knives, _("Silhouette of each point"))


def thresholds(settings: Settings) -> None:
    for name, usual in isodata_defaults(space_of(settings).Z)._asdict().items():
        shown = min(usual, LARGEST_VALUE) if getattr(settings, name) is None else None
        steps = {} if isinstance(usual, int) else {"format": "%.3g", "step": usual / 10 or 0.1}
        inputs.setting(st.number_input, name, shown, None, **steps)
