"""The map of starts: where a run ends, by where one of its centers begins."""

from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from kmeans.experiment.runs import MAP_SIDE, NEAR, count_near, exactly, start_map_of
from kmeans.experiment.settings import Settings
from kmeans.experiment.space import plane_of
from kmeans.figures.random_starts import map_figure
from kmeans.i18n import _
from kmeans.numbering import percent, shown
from kmeans.ui import browser, inputs, say
from kmeans.ui.parts.playing import replay


def moving_control(settings: Settings) -> None:
    moving, names = (
        min(settings.moving, settings.k - 1),
        {j: str(shown(j)) for j in range(settings.k)},
    )
    inputs.setting(st.selectbox, "moving", moving, titles=names)


def start_map(settings: Settings) -> None:
    settings = replace(settings, moving=min(settings.moving, settings.k - 1))
    try:
        starts = start_map_of(settings)
    except ValueError as refusal:
        say.warning(str(refusal))
        return
    runs, outcomes = starts.runs, starts.runs.outcomes
    message = (
        _("Wherever center {center} starts, the run ends the same way.")
        if len(outcomes) == 1
        else _(
            "Where center {center} starts decides among {count:,} outcomes. "
            "From {share} of the plane, J ends within {margin} of the best (yellow)."
        )
    )
    share = percent(count_near(runs, outcomes[0].inertia) / len(runs))
    numbers = {"count": len(outcomes), "share": share, "margin": percent(NEAR)}
    say.finding(message.format(center=shown(settings.moving), **numbers))

    def play(spot: int) -> None:
        replay(settings, start=exactly(settings, start_map_of(settings).runs.starts[spot]))

    def click(at: dict[str, float]) -> None:
        spots = start_map_of(settings)
        column, row = np.abs(spots.xs - at["x"]).argmin(), np.abs(spots.ys - at["y"]).argmin()
        play(int(row * len(spots.xs) + column))

    figure = map_figure(starts, plane_of(settings), settings.moving)
    browser.chart("map", figure, _("Map of starts"), click=click)
    with st.container(horizontal=True, vertical_alignment="center"):
        inputs.button("best-spot", _("Play a best spot"), partial(play, outcomes[0].first))
        inputs.button("worst-spot", _("Play a worst spot"), partial(play, outcomes[-1].first))
        say.remark(_("Or click any spot. The other centers start at the stars."))
    if len(starts.xs) < MAP_SIDE:
        say.remark(_("The map is coarser than usual, to keep the server free for others."))
