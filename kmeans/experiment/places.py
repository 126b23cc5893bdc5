"""Where a visitor left each page, and what the menu opens.

What she sets follows her to the other pages. What she only looks at, such as a replay or a
lesson's free play, is a *look*: it leaves every place as it was, unless she goes on from it.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from kmeans.experiment.link import read_link, write_link
from kmeans.experiment.pages import PAGES
from kmeans.experiment.settings import DATA, EXPERIMENT, Settings, changed, differences


@dataclass
class Places:
    page: str = ""
    opened: Settings = field(default_factory=Settings)  # this page, on arrival
    left: dict[str, Settings] = field(default_factory=dict)
    latest: Settings | None = None  # the experiment for pages that she has not been to

    def place(self, page: str) -> Settings:
        """What the menu opens."""
        if page in self.left:
            return self.left[page]
        if self.latest is None or not PAGES[page].has_experiment:
            return read_link({}, page)[0]
        return _place_in(Settings(**self.latest.pick(EXPERIMENT)), page)

    def arrive(self, page: str, settings: Settings) -> None:
        self.page, self.opened = page, _place_in(settings, page)

    def leave(self, settings: Settings, goes_on: bool) -> None:
        """`goes_on` is False for Back and Forward, which drop a look."""
        before, after = self.place(self.page), _place_in(settings, self.page)
        if self.opened != before and not goes_on:
            return
        if PAGES[self.page].has_experiment:
            if differences(before, after, EXPERIMENT):
                self.latest = after
            if differences(self.opened, after, EXPERIMENT):
                for page, place in self.left.items():
                    self.left[page] = _place_in(_following(place, self.opened, after), page)
        self.left[self.page] = self.opened = after

    def saved(self) -> dict[str, Any]:
        """As links, for the browser to keep."""
        return {
            "page": self.page,
            "opened": write_link(self.opened, self.page),
            "left": {page: write_link(place, page) for page, place in self.left.items()},
            "latest": self.latest and write_link(self.latest, ""),
        }

    @classmethod
    def restored(cls, saved: dict[str, Any]) -> "Places":
        return cls(
            saved["page"],
            read_link(saved["opened"], saved["page"])[0],
            {page: read_link(link, page)[0] for page, link in saved["left"].items()},
            None if saved["latest"] is None else read_link(saved["latest"], "")[0],
        )


def _place_in(settings: Settings, page: str) -> Settings:
    """Only what this page's link holds. The language and presenting belong to no one page."""
    return read_link(write_link(replace(settings, lang=None, present=False), page), page)[0]


def _following(place: Settings, before: Settings, after: Settings) -> Settings:
    """A change within a replay travels alone, so that the replay's own seed stays behind."""
    has_same_data = not any(differences(before, other, DATA) for other in (place, after))
    is_replay = has_same_data and differences(before, place, EXPERIMENT)
    names = differences(before, after, EXPERIMENT) if is_replay else EXPERIMENT
    return changed(place, **after.pick(names))
