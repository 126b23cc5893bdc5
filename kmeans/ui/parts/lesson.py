"""One scene of the lessons: its question, the part that it sets up, and its answer on request."""

from dataclasses import replace

import streamlit as st

from kmeans.experiment.films import film_of
from kmeans.experiment.settings import Settings, named, view_of
from kmeans.i18n import _
from kmeans.lessons.scenes import SCENES, Scene
from kmeans.numbering import shown
from kmeans.player.film import excerpt, opened
from kmeans.ui import inputs, say, state
from kmeans.ui.parts import choosing, outcomes, photo, playing

ORDER = list(SCENES)


def current() -> str:
    scene = state.wanted().scene
    return scene if scene in SCENES else ORDER[0]


def turn(direction: str) -> None:
    """A clicker's press past the end of the run: first the answer, then the next scene."""
    forward = direction == "next"
    if state.wanted().answer != forward:
        state.change(answer=forward)
    else:
        _move(1 if forward else -1)


def _move(by: int) -> None:
    if 0 <= (index := ORDER.index(current()) + by) < len(ORDER):
        state.change(scene=ORDER[index])


def contents() -> None:
    if (asked := state.wanted().scene) and asked not in SCENES:
        state.note(
            _("There is no scene named {name}, so the first is shown.").format(name=asked[:40])
        )
    titles = {name: f"{shown(i)} · {_(SCENES[name].title)}" for i, name in enumerate(ORDER)}
    inputs.setting(st.radio, "scene", current(), titles=titles)


def _settings(scene: Scene) -> Settings:
    """The scene's own, opened where the link says."""
    visitor = state.wanted()
    return replace(scene.settings, **visitor.pick([*view_of(visitor), *named("everywhere")]))


def question(scene: Scene) -> None:
    say.finding(_(scene.question))
    with st.container(key="answer", horizontal=True):
        if state.wanted().answer:
            say.answer(scene.answer(scene.settings))
        else:
            label = _("Show the answer")
            inputs.button("reveal", label, lambda: state.change(answer=True), type="primary")


def picture(scene: Scene) -> None:
    settings = _settings(scene)
    if scene.page == "image-colors":
        photo.before_and_after(settings)
        photo.palette(settings)
    elif scene.page == "choose-k" and not scene.settings.tab:
        choosing.curves(settings, clickable=False)
    elif scene.page == "random-starts" and state.wanted().answer:
        outcomes.pictures(settings)
    else:
        film = film_of(replace(settings, scene=current()))
        film = excerpt(film, view_of(scene.settings), scene.until)
        playing.show("lesson", opened(film, view_of(settings)))


def navigation() -> None:
    index = ORDER.index(current())
    inputs.button("previous", _("Previous scene"), lambda: _move(-1), disabled=index == 0)
    inputs.button("following", _("Next scene"), lambda: _move(1), disabled=index == len(ORDER) - 1)


def free_play(scene: Scene) -> None:
    label = _("Open for free play")
    inputs.button("free", label, lambda: state.go(scene.page, _settings(scene)), width="stretch")
