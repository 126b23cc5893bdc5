"""The player, and what goes with it."""

from dataclasses import replace
from typing import Any

from kmeans.experiment.plane import plane_of
from kmeans.experiment.runs import isodata_of, placed, run_of
from kmeans.experiment.settings import Centers, Settings, without_view
from kmeans.experiment.space import space_of
from kmeans.i18n import _
from kmeans.player.film import run_film
from kmeans.player.gallery import gallery, iteration_cards
from kmeans.ui import browser, state


def player(settings: Settings, adaptive: bool = False) -> None:
    film = run_film(settings, adaptive)
    if film["opening"]["step"] != (settings.step or 0):
        message = _("This run has no step {step}, so the nearest one is shown.")
        state.note(message.format(step=settings.step))

    def drag(drop: dict[str, Any]) -> None:
        run, space = isodata_of(settings) if adaptive else run_of(settings), space_of(settings)
        centers = run.steps[drop["step"]].centers.copy()
        centers[drop["row"]] = space.from_units([drop["x"], drop["y"]][: centers.shape[1]])
        state.change(start=placed(settings, centers))

    name = "isodata" if adaptive else "run"
    browser.widget("player", name, film, drag=drag, pick=lambda point: state.change(point=point))


def iterations(settings: Settings) -> None:
    cards = iteration_cards(run_of(settings))
    browser.widget("gallery", "iterations", gallery(plane_of(settings), cards))


def replay(settings: Settings, start: Centers | None = None, **changes: Any) -> None:
    """Open the player at step 0 of this run."""
    state.go("", replace(without_view(settings), start=start, **changes))
