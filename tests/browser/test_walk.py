"""Seeded random walks over links, controls, the history, the menu, reloads and cuts.

KMEANS_LAB_WALKS sets how many there are of each kind.
"""

import os
import random
import re
from urllib.parse import urlencode, urlsplit

import pytest

from scripts.harness import settle
from tests.app.links import random_query

PATHS = ["", "random-starts", "choose-k", "your-data", "image-colors", "lessons"]
WALKS = range(int(os.environ.get("KMEANS_LAB_WALKS", len(PATHS))))
MOVES = 6
JOURNEY = 16
LINKS = ["/", "/?data=blobs&n=700&k=7&seed=42&step=3&point=5", "/random-starts?starts=50"]
LINKS += [
    "/lessons?scene=objective",
    "/your-data?data=penguins",
    "/choose-k?tab=isodata&data=moons",
]
CONTROLS = ", ".join(
    f"{selector}:visible"
    for selector in (
        "[data-testid=stSlider] input",
        "[data-testid=stSelectbox] input",
        "[data-testid=stButtonGroup] button",
        "[data-testid=stButton] button:enabled",
        "[data-testid=stNumberInput] button:enabled",
        "[data-testid=stCheckbox] label",
        "[data-testid=stRadio] [role=radiogroup] label",
        "[data-testid=stExpander] summary",
        ".km-player button:not([data-action=save], [aria-disabled=true])",
        ".km-gallery button",
    )
)
BLANK_PLOTS = """() => [...document.querySelectorAll(".km-plot, .km-chart")].filter((plot) =>
    !plot.querySelector(".point, .hm image, .js-fill, .js-line, canvas")
    && !plot.parentNode.querySelector("canvas:not([hidden])")).length"""


def move(visitor, dice, keys=("Home", "End", "ArrowRight", "ArrowLeft")):
    page = visitor.page
    control = dice.choice(page.locator(CONTROLS).all())
    if control.get_attribute("type") == "range":
        control.press(dice.choice(keys))
    elif control.get_attribute("role") == "combobox":
        # A scroll closes an open list.
        control.scroll_into_view_if_needed()
        page.wait_for_timeout(150)
        control.click()
        page.get_by_role("option").first.wait_for()
        dice.choice(page.get_by_role("listbox").get_by_role("option").all()[:6]).click()
    else:
        control.click()
    page.wait_for_timeout(450)  # a slider waits for further keys before it reports
    settle(page)
    visitor.press("Escape")


@pytest.mark.parametrize("walk", WALKS)
def test_no_walk_ends_in_a_fault(visit, walk):
    dice = random.Random(walk)
    query = random_query(dice) | {"present": 0}
    visitor = visit(f"/{PATHS[walk % len(PATHS)]}?{urlencode(query)}")
    for _ in range(MOVES):
        move(visitor, dice)
        visitor.press(dice.choice(["PageDown", "PageUp"]))
        visitor.rest()
        text = visitor.page.locator("body").inner_text()
        assert not re.search(r"\b(NaN|nan|undefined|Infinity)\b", text), visitor.page.url
        assert visitor.page.get_by_test_id(re.compile("stException|failure")).count() == 0, (
            visitor.page.url
        )
        assert visitor.page.evaluate(BLANK_PLOTS) == 0, visitor.page.url


class Journey:
    """Notes what each entry of the history showed, and holds every return to that."""

    def __init__(self, visitor, line, dice):
        self.visitor, self.page, self.line, self.dice = visitor, visitor.page, line, dice
        self.screens = {}
        self.note()

    @property
    def entry(self):
        return self.page.evaluate("navigation.currentEntry.index")

    def note(self):
        screen = self.visitor.screen()
        entry, count = self.entry, self.page.evaluate("navigation.entries().length")
        self.screens = {i: seen for i, seen in self.screens.items() if i < count} | {entry: screen}
        # An entry that nobody saw would be one Back too many.
        assert sorted(self.screens) == list(range(count))

    def control(self):
        before = self.entry
        move(self.visitor, self.dice, ["ArrowRight", "ArrowLeft"])
        self.note()
        assert self.entry in (before, before + 1)

    def step(self):
        if self.visitor.player.count() and "/lessons" not in self.page.url:
            self.page.evaluate("document.activeElement.blur()")
            self.visitor.press(*self.dice.choices(["PageDown", "PageDown", "End", "s", "g"], k=2))
            self.note()

    def travel(self):
        target = self.entry + self.dice.choice([-1, -1, 1])
        if target in self.screens:
            self.page.evaluate("(steps) => history.go(steps)", target - self.entry)
            self.visitor.returns_to(self.screens[target])

    def elsewhere(self):
        here = urlsplit(self.page.url).path[1:]
        self.visitor.menu(self.dice.choice([path for path in PATHS if path != here]))
        self.note()
        return here

    def round_trip(self):
        left = self.screens[self.entry]
        self.visitor.menu(self.elsewhere())
        self.visitor.returns_to(left)
        self.note()

    def reload(self):
        self.page.reload()
        self.visitor.returns_to(self.screens[self.entry])

    def cut(self):
        self.visitor.cut(self.line)
        self.visitor.mend(self.line)
        self.visitor.returns_to(self.screens[self.entry])


@pytest.mark.parametrize("walk", WALKS)
def test_every_return_restores_what_was_there(visit, line, walk):
    dice = random.Random(walk)
    journey = Journey(visit(LINKS[walk % len(LINKS)], line.url), line, dice)
    weights = {"control": 5, "step": 3, "travel": 5, "elsewhere": 2, "round_trip": 2}
    weights |= {"reload": 1, "cut": 1}
    for name in dice.choices(list(weights), list(weights.values()), k=JOURNEY):
        print(name, journey.page.url)
        getattr(journey, name)()
