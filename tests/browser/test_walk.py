"""A seeded random walk over links and controls. KMEANS_LAB_WALKS sets how many walks there are."""

import os
import random
import re
from urllib.parse import urlencode

import pytest

from scripts.harness import settle
from tests.app.links import random_query

PATHS = ["", "random-starts", "choose-k", "your-data", "image-colors", "lessons"]
MOVES = 6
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


def move(visitor, dice):
    page = visitor.page
    control = dice.choice(page.locator(CONTROLS).all())
    if control.get_attribute("type") == "range":
        control.press(dice.choice(["Home", "End", "ArrowRight", "ArrowLeft"]))
    elif control.get_attribute("role") == "combobox":
        control.click()
        page.get_by_role("option").first.wait_for()
        dice.choice(page.get_by_role("listbox").get_by_role("option").all()[:6]).click()
    else:
        control.click()
    page.wait_for_timeout(450)  # a slider waits for further keys before it reports
    settle(page)
    visitor.press("Escape", dice.choice(["PageDown", "PageUp"]))
    page.wait_for_timeout(150)


@pytest.mark.parametrize("walk", range(int(os.environ.get("KMEANS_LAB_WALKS", len(PATHS)))))
def test_no_walk_ends_in_a_fault(visit, walk):
    dice = random.Random(walk)
    visitor = visit(f"/{PATHS[walk % len(PATHS)]}?{urlencode(random_query(dice) | {'present': 0})}")
    for _ in range(MOVES):
        move(visitor, dice)
        settle(visitor.page)
        text = visitor.page.locator("body").inner_text()
        assert not re.search(r"\b(NaN|nan|undefined|Infinity)\b", text), visitor.page.url
        assert visitor.page.get_by_test_id(re.compile("stException|failure")).count() == 0, (
            visitor.page.url
        )
        assert visitor.page.evaluate(BLANK_PLOTS) == 0, visitor.page.url
