"""The player, and what goes with it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import streamlit as st

from kmeans.experiment.plane import plane_of
from kmeans.experiment.runs import placed, run_of
from kmeans.experiment.settings import Centers, Settings, without_view
from kmeans.experiment.space import space_of
from kmeans.i18n import _
from kmeans.numbering import shown
from kmeans.player.film import Film, run_film
from kmeans.player.gallery import gallery, iteration_cards
from kmeans.ui import browser, state


def player(settings: Settings, adaptive: bool = False) -> None:
    def drag(drop: dict[str, Any]) -> None:
        """The browser says where all the stars are, as it may be a drag or two ahead of us."""
        st.session_state.dropped = drop["id"]
        space = space_of(settings)
        spots = np.reshape(drop["centers"], (-1, 2))[:, : len(space.mean)]
        state.change(start=placed(settings, space.from_units(spots)))

    film = run_film(settings, adaptive) | {"dropped": st.session_state.get("dropped")}
    show("isodata" if adaptive else "run", film, drag=drag)


def show(name: str, film: Film, **on: Callable[[Any], object]) -> None:
    """A film's player, with a note if the link asks for a step or a point that it lacks."""
    asked = state.wanted()
    if asked.step is not None and film["opening"]["step"] != asked.step:
        message = _("This run has no step {step}, so the nearest one is shown.")
        state.note(message.format(step=asked.step))
    if asked.point is not None and asked.point >= len(film["scatter"]["x"]):
        message = _("The plot has no point {number}, so none is picked.")
        state.note(message.format(number=shown(asked.point)))
    browser.widget("player", name, film, pick=lambda point: state.change(point=point), **on)


def iterations(settings: Settings) -> None:
    cards = iteration_cards(run_of(settings))
    browser.widget("gallery", "iterations", gallery(plane_of(settings), cards))


def replay(settings: Settings, start: Centers | None = None, **changes: Any) -> None:
    """Open the player at step 0 of this run."""
    state.go("", replace(without_view(settings), start=start, **changes))
