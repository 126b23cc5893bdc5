"""The player, and what goes with it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from kmeans.core.arrays import Floats, Ints
from kmeans.experiment.films import film_of, placed
from kmeans.experiment.runs import run_of
from kmeans.experiment.settings import Settings, without_view
from kmeans.experiment.space import plane_of, space_of
from kmeans.experiment.values import Centers
from kmeans.i18n import _
from kmeans.numbering import shown
from kmeans.player.film import still_film
from kmeans.player.gallery import gallery, iteration_cards
from kmeans.player.messages import Film
from kmeans.ui import browser, state


def player(settings: Settings) -> None:
    def drag(drop: dict[str, Any]) -> None:
        """The browser says where all the stars are, as it may be a drag or two ahead of us."""
        st.session_state.dropped = drop["id"]
        state.change(start=space_of(settings).placed(drop["centers"]))

    film = film_of(settings) | {"dropped": st.session_state.get("dropped", 0)}
    film["draggable"] = plane_of(settings).is_whole
    if settings.method == "lloyd" and settings.k > 1 and run_of(settings).converged:
        film["offer"] = _("Try a swap")
    show("run", film, drag=drag, offer=lambda _pressed: _try_swap(settings))


def _try_swap(settings: Settings) -> None:
    """Opens at the first swap or, if none helps, at the last step, which says so."""
    stuck, swapped = (
        len(run_of(replace(settings, method=each)).steps) for each in ("lloyd", "swap")
    )
    state.change(method="swap", step=min(stuck, swapped - 1))


def still(name: str, settings: Settings, centers: Floats, labels: Ints) -> None:
    film = still_film(plane_of(settings), centers, labels)
    browser.widget("player", name, placed(film, settings))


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
