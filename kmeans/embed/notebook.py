"""The player as a widget for Jupyter and other notebooks."""

from contextvars import copy_context
from copy import deepcopy
from functools import partial
from typing import Any

from numpy.typing import ArrayLike

from kmeans.core import Run, fit
from kmeans.core.checks import check_choice
from kmeans.embed.assets import FOLDERS, NOTEBOOK, PLOTLY, STYLES, asset, compressed
from kmeans.embed.session import Session
from kmeans.i18n import LANGUAGES, _, language
from kmeans.player.payload import pack

try:
    import anywidget
    import traitlets
except ImportError as error:
    raise ImportError(
        'kmeans.show needs anywidget. In the clone: pip install ".[notebook]"'
    ) from error

_STYLE = (FOLDERS[STYLES] / "notebook.css").read_text("utf-8")


class Player(anywidget.AnyWidget):
    """`run` is the run on screen."""

    _esm, _css = asset(NOTEBOOK).decode(), asset(STYLES).decode() + _STYLE
    # Plotly travels with the widget, so that it needs no network and no live kernel to draw.
    _plotly = traitlets.Bytes(compressed(PLOTLY)).tag(sync=True)
    _film = traitlets.Bytes().tag(sync=True)
    _sliders = traitlets.Bytes().tag(sync=True)

    def __init__(self, session: Session) -> None:
        self._session, self._context = session, copy_context()  # which holds its language
        super().__init__(**self._messages())
        self.on_msg(lambda _widget, message, _buffers: self._context.run(self._answer, **message))

    def __repr__(self) -> str:
        return f"<K-Means Lab: k = {len(self.run.centers)}, J = {self.run.inertia:g}>"

    @property
    def run(self) -> Run:
        return self._session.run

    def _messages(self) -> dict[str, bytes]:
        film, sliders = self._session.film(), self._session.sliders()
        return {"_film": pack("player", film), "_sliders": pack("sliders", sliders)}

    def _answer(self, event: str, value: Any) -> None:
        self._session.answer(event, value)
        with self.hold_sync():
            for name, message in self._messages().items():
                setattr(self, name, message)


def show(X: ArrayLike | Run, lang: str, options: dict[str, Any]) -> Player:
    check_choice(lang, "lang", LANGUAGES)
    language.set(lang)
    if not isinstance(X, Run):
        start = [
            options.pop(name, usual) for name, usual in (("k", 3), ("init", "points"), ("seed", 0))
        ]
        refit = partial(fit, deepcopy(X), **deepcopy(options))
        return Player(Session(refit(*start), refit))
    if options:
        raise ValueError(_("A run is shown as it is. To change it, show its points: run.X"))
    return Player(Session(X))
