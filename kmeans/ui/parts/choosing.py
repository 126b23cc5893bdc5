"""The evidence for a k: the two curves, and one k's clusters with their silhouettes."""

from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from kmeans.core.checks import LARGEST_VALUE
from kmeans.experiment.runs import FEW_STARTS, exactly, run_of, thresholds_of
from kmeans.experiment.settings import Settings
from kmeans.experiment.space import space_of
from kmeans.experiment.sweeps import best_at_k, curves_of
from kmeans.figures.choose_k import elbow_figure, silhouette_curve_figure, silhouette_figure
from kmeans.i18n import _
from kmeans.numbering import figure, score
from kmeans.ui import browser, inputs, say, state
from kmeans.ui.parts import playing


def curves_finding(settings: Settings) -> None:
    found = curves_of(settings)
    (verdict, index), ks = found.verdict, found.data.ks
    if index is None:
        say.finding(_("There are too few distinct points to compare values of k."), verdict=verdict)
        return
    messages = {
        "clear": _(
            "Clear evidence of separate clusters: the silhouette at k = {k} is {score}, "
            "against {reference} for similar data with no clusters."
        ),
        "weak": _(
            "Weak evidence of separate clusters: the silhouette at k = {k} is {score}, "
            "only a little above the {reference} of similar data with no clusters."
        ),
        "none": _(
            "No evidence of separate clusters: the silhouette compares best at k = {k}, with "
            "{score} against {reference} for similar data with no clusters. "
            "Groups may still overlap."
        ),
    }
    scores = {
        "score": score(found.data.silhouette[index]),
        "reference": score(found.reference_silhouette[index]),
    }
    sentences = [messages[verdict].format(k=ks[index], **scores)]
    if verdict != "none" and ks[index] == settings.max_k:
        message = _("But k = {k} is only the end of the range: there may be more clusters.")
        sentences.append(message.format(k=ks[index]))
    if found.peak is not None and found.only_outliers[found.peak]:
        sentences.append(
            _("The peak at k = {k} only cuts off a few outliers.").format(k=ks[found.peak])
        )
    say.finding(" ".join(sentences), verdict=verdict)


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
    message = _(
        "Each k is the best of {n} starts, and J always falls as k grows. The dashed curves are "
        "from 12 samples with this data's range, or its skew and correlations: their highest "
        "silhouette, and their mean J, scaled to begin where the data's does."
    )
    notes = [message.format(n=FEW_STARTS)]
    if len(found.rows) < len(space_of(settings).Z):
        message = _("They are estimated from a sample of {count:,} points, to answer quickly.")
        notes.append(message.format(count=len(found.rows)))
    say.remark(" ".join([*notes, _("Click a k to see its clusters.")] if clickable else notes))


def one_k(settings: Settings) -> None:
    found, scores, is_sampled = best_at_k(settings)
    best = replace(settings, k=int(found.ks[0]), init="greedy", seed=int(found.seeds[0]))
    # From a sample's centers, the run goes on with all the points.
    best = replace(best, start=exactly(settings, found.centers[0]) if is_sampled else None)
    run = run_of(best)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        say.heading(f"k = {best.k} · J = {figure(run.inertia)}")
        inputs.button(
            "play-k", _("Step through this run"), partial(playing.replay, best, best.start)
        )
    left, right = st.columns(2)
    with left:
        playing.still("k", best, run.centers, run.labels)
    with right:
        if np.isnan(scores.mean):
            say.remark(
                _("The silhouette needs two clusters or more, and more points than clusters.")
            )
        else:
            knives = silhouette_figure(scores, found.labels[0])
            browser.chart("knives", knives, _("Silhouette of each point"))


def thresholds(settings: Settings) -> None:
    for name, usual in thresholds_of(settings)._asdict().items():
        shown = min(usual, LARGEST_VALUE) if getattr(settings, name) is None else None
        steps = {} if isinstance(usual, int) else {"format": "%.3g", "step": usual / 10 or 0.1}
        inputs.setting(st.number_input, name, shown, None, **steps)
