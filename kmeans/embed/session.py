"""An experiment on given points: it holds the settings, and answers the player and its sliders."""

from collections.abc import Callable
from typing import Any

import numpy as np

from kmeans.core import Run
from kmeans.data.dataset import Dataset
from kmeans.experiment.controls import SEEDS, init_change, init_marks
from kmeans.experiment.settings import FIELDS, RUN, Settings, changed, differences, view_of
from kmeans.i18n import _
from kmeans.player.film import opened, probed, run_film
from kmeans.player.messages import Film, Slider
from kmeans.view.looks import MAX_K
from kmeans.view.plane import make_plane
from kmeans.view.space import make_space

Refit = Callable[[int, Any, int], Run]  # of k, init and seed


class Session:
    def __init__(self, run: Run, refit: Refit | None = None) -> None:
        """Without `refit` there is this run alone, with no sliders and no dragging."""
        setup, self._refit = run.setup, refit
        start = None if setup.init else tuple(map(tuple, setup.start.tolist()))
        init = setup.init or Settings().init
        self.settings = Settings(k=len(setup.start), init=init, seed=setup.seed, start=start)
        count, d = run.X.shape
        unnamed = ("x", "y")[:d] if d <= 2 else tuple(f"x{i + 1}" for i in range(d))
        data = Dataset(run.X, setup.columns or unnamed, rows=np.arange(count))
        self._plane = make_plane(make_space(data))
        self._seeds = sorted({*range(SEEDS + 1), setup.seed})
        self._runs, self._dropped = 0, 0.0
        self._play(run)

    def answer(self, event: str, value: Any) -> None:
        changes: dict[str, Any]
        if event == "pick":
            changes = {"point": value}
        elif event == "drag":
            self._dropped, changes = (
                value["id"],
                {"start": self._plane.space.placed(value["centers"])},
            )
        else:
            changes = init_change(value) if event == "init" else {event: int(value)}
        after = changed(self.settings, **changes)
        # A placed start may have more centers than can be drawn.
        if after.start is None:
            after = changed(after, k=min(after.k, self._plane.space.distinct))
        if self._refit and differences(self.settings, after, RUN):
            self._play(self._refit(after.k, after.start or after.init, after.seed))
        self.settings = after

    def film(self) -> Film:
        film = probed(opened(self._film, view_of(self.settings)), self.run, self._plane)
        draggable = self._refit is not None and self._plane.is_whole
        return film | {"id": str(self._runs), "draggable": draggable, "dropped": self._dropped}

    def sliders(self) -> list[Slider]:
        inits, init = init_marks(self.settings)
        ks = range(1, max(self._plane.space.distinct, self.settings.k) + 1)
        marks: dict[str, dict[Any, Any]] = {
            "k": {k: k for k in ks},
            "init": inits,
            "seed": {s: s for s in self._seeds},
        }
        values = self.settings.pick(marks) | {"init": init}
        return [
            {
                "name": name,
                "label": _(FIELDS[name].label),
                "marks": [(str(value), str(title)) for value, title in titles.items()],
                "value": str(values[name]),
            }
            for name, titles in marks.items()
            if self._refit
        ]

    def _play(self, run: Run) -> None:
        if (most := max(int(step.ids.max()) for step in run.steps) + 1) > MAX_K:
            message = _("The player has colors for {limit} clusters, and this run has {count}.")
            raise ValueError(message.format(limit=MAX_K, count=most))
        self.run, self._film, self._runs = run, run_film(run, self._plane), self._runs + 1
