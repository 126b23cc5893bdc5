"""The map of starts: where a run ends, by where one of its centers begins."""

from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from kmeans.experiment.runs import NEAR, count_near, exactly
from kmeans.experiment.settings import Settings
from kmeans.experiment.space import plane_of
from kmeans.experiment.start_map import MAP_SIDE, StartMap, start_map_of
from kmeans.figures.random_starts import map_figure
from kmeans.i18n import _
from kmeans.numbering import figure, percent, shown
from kmeans.ui import browser, inputs, say, state
from kmeans.ui.parts.playing import replay


def controls(settings: Settings) -> None:
    names = {center: str(shown(center)) for center in range(settings.k)}
    inputs.setting(st.selectbox, "moving", min(settings.moving, settings.k - 1), titles=names)
    if settings.start:
        label = _("Hold the others at their best")
        inputs.button("unplace", label, lambda: state.change(start=None), width="stretch")


def _finding(starts: StartMap, moving: int) -> str:
    runs, near = starts.runs, count_near(starts.runs, starts.best)
    if near == 0:
        message = _(
            "No spot succeeds: wherever center {center} starts, J ends at {lowest} or more, "
            "against the best found, {best}. The other centers are to blame."
        )
    elif near == len(runs):
        message = _(
            "Wherever center {center} starts, J ends within {margin} of the best found, {best}."
        )
    else:
        message = _(
            "From the yellow spots, {near:,} of {n:,} ({share}), center {center} leads to within "
            "{margin} of the best J found, {best}."
        )
    Js = {
        "best": figure(starts.best, 5),
        "lowest": figure(runs.inertia.min(), 5),
        "margin": percent(NEAR),
    }
    return message.format(
        center=shown(moving), near=near, n=len(runs), share=percent(near / len(runs)), **Js
    )


def start_map(settings: Settings) -> None:
    settings = replace(settings, moving=min(settings.moving, settings.k - 1))
    try:
        starts = start_map_of(settings)
    except ValueError as refusal:
        say.warning(str(refusal))
        return
    outcomes, succeeds = starts.runs.outcomes, count_near(starts.runs, starts.best) > 0
    say.finding(_finding(starts, settings.moving))

    def play(spot: int) -> None:
        replay(settings, start=exactly(settings, start_map_of(settings).runs.starts[spot]))

    def click(at: dict[str, float]) -> None:
        spots = start_map_of(settings)
        column, row = np.abs(spots.xs - at["x"]).argmin(), np.abs(spots.ys - at["y"]).argmin()
        play(int(row * len(spots.xs) + column))

    picture = map_figure(starts, plane_of(settings), settings.moving)
    browser.chart("map", picture, _("Map of starts"), click=click)
    with st.container(horizontal=True, vertical_alignment="center"):
        label = _("Play a best spot") if succeeds else _("Play the least bad spot")
        inputs.button("best-spot", label, partial(play, outcomes[0].first))
        inputs.button("worst-spot", _("Play a worst spot"), partial(play, outcomes[-1].first))
        placed = _("Or click any spot. The other centers start at the stars, as placed.")
        usual = _(
            "Or click any spot. The other centers start at the stars, where the best run ends."
        )
        say.remark(placed if settings.start else usual)
    if len(starts.xs) < MAP_SIDE:
        say.remark(_("The map is coarser than usual, to keep the server free for others."))
