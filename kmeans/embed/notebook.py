"""The player as a widget for Jupyter and other notebooks."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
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
        self._session, self._language = session, language.get()
        super().__init__(**self._messages())
        self.on_msg(lambda _widget, message, _buffers: self._answer(**message))

    def __repr__(self) -> str:
        return f"<K-Means Lab: k = {len(self.run.centers)}, J = {self.run.inertia:g}>"

    @property
    def run(self) -> Run:
        return self._session.run

    def _messages(self) -> dict[str, bytes]:
        film, sliders = self._session.film(), self._session.sliders()
        return {"_film": pack("player", film), "_sliders": pack("sliders", sliders)}

    def _answer(self, event: str, value: Any) -> None:
        with _speaking(self._language), self.hold_sync():
            self._session.answer(event, value)
            for name, message in self._messages().items():
                setattr(self, name, message)


@contextmanager
def _speaking(code: str) -> Iterator[None]:
    token = language.set(code)
    try:
        yield
    finally:
        language.reset(token)


def show(X: ArrayLike | Run, *start: Any, lang: str = "en", **options: Any) -> Player:
    """The player for these points, with sliders, or for this run alone.

    `show(X, k=3, init="points", seed=0)` also takes the other options of `fit`.
    """
    check_choice(lang, "lang", LANGUAGES)
    with _speaking(lang):
        if not isinstance(X, Run):
            return _with_sliders(X, *start, **options)
        if start or options:
            raise ValueError(_("A run is shown as it is. To change it, show its points: run.X"))
        return Player(Session(X))


def _with_sliders(
    X: ArrayLike, k: int = 3, init: str | ArrayLike = "points", seed: int = 0, **options: Any
) -> Player:
    # Copied, so that a later cell can't change the points under the sliders.
    points = deepcopy(X)

    def refit(k: int, init: str | ArrayLike, seed: int) -> Run:
        return fit(points, k, init, seed, **options)

    return Player(Session(refit(k, init, seed), refit))
