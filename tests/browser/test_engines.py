"""The main job in Chromium, Firefox and WebKit: sliders, stepping, dragging, Share and Back."""

from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import kmeans
from kmeans.data import load_dataset
from kmeans.experiment.pages import PAGES
from scripts.engines import NEEDS, driving, lacking
from scripts.harness import PLAYER, SETTLED
from tests.browser.conftest import QUIET, SCREEN

X = load_dataset("textbook").X


class Tab:
    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def call(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, condition):
        wait = WebDriverWait(self.driver, 40, 0.05, ignored_exceptions=[WebDriverException])
        return wait.until(lambda _driver: condition())

    def rest(self):
        for _ in range(2):
            self.call(QUIET, 250)
            self.until(lambda: self.call(f"() => Boolean(({SETTLED})())"))

    def open(self, link):
        self.driver.get(self.root + link)
        self.rest()

    def find(self, css):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, css))

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def shows(self, run, step):
        def is_there():
            state = self.call("(css) => ({...document.querySelector(css).dataset})", PLAYER)
            inertia = float(state["inertia"]) if state["inertia"] else None
            return (int(state["step"]), inertia) == (step, run.steps[step].inertia)

        self.until(is_there)

    def has(self, name):
        return self.until(
            lambda: dict(parse_qsl(urlsplit(self.driver.current_url).query)).get(name)
        )


@pytest.fixture(scope="module", params=NEEDS)
def tab(request, server):
    if missing := lacking(request.param):
        pytest.skip(f"not on the path: {', '.join(missing)}")
    with driving(request.param) as driver:
        driver.set_window_size(1300, 900)
        yield Tab(driver, server.url)


@pytest.mark.parametrize("path", PAGES)
def test_every_page_draws(tab, path):
    tab.open(f"/{path}")
    drawn = ".km-plot .point, .km-chart .main-svg, .km-gallery canvas, .st-key-photos img"
    assert tab.call("(part) => part.getBoundingClientRect().width", tab.find(drawn)) > 0
    assert "Error" not in tab.find("body").text


def test_a_slider_then_steps_then_another_page_and_back(tab):
    tab.open("/")
    track = tab.find(".stSlider:has(input[aria-label=Seed]) [data-orientation]")
    ActionChains(tab.driver).click(track).perform()
    run = kmeans.fit(X, 3, "points", int(tab.has("seed")))
    tab.rest()
    for step in (1, 2, 3):
        tab.press(Keys.ARROW_RIGHT)
        tab.shows(run, step)
    tab.press("S")
    assert (tab.has("spokes"), tab.has("step")) == ("1", "3")
    tab.rest()
    left = tab.call(SCREEN)
    tab.find("[data-testid=stTopNavLink][href$=random-starts]").click()
    tab.find(".km-gallery button")
    tab.rest()
    tab.find(".km-gallery button").click()
    tab.find(PLAYER)
    tab.rest()
    tab.call("() => history.back()")
    tab.find(".km-gallery button")
    tab.rest()
    tab.driver.refresh()
    tab.rest()
    tab.find("[data-testid=stTopNavLink]").click()
    tab.until(lambda: tab.call(SCREEN) == left)
    tab.call("() => history.go(-2)")
    tab.rest()
    assert tab.call(SCREEN) == left


def test_a_star_is_dragged(tab):
    tab.open("/")
    ActionChains(tab.driver).drag_and_drop_by_offset(
        tab.find("[data-testid=center]"), 200, 0
    ).perform()
    start = np.array([center.split(",") for center in tab.has("start").split(";")], dtype=float)
    assert start[0, 0] > -1
    assert start.ravel()[1:] == pytest.approx([1, -2, 0, -2, -1], abs=0.03)
    tab.rest()
    tab.press(Keys.END)
    run = kmeans.fit(X, 3, start)
    tab.shows(run, len(run.steps) - 1)


def test_share_copies_its_link_without_the_clipboard_of_https(tab):
    tab.open("/?data=moons")
    tab.call("() => delete Navigator.prototype.clipboard")
    tab.find(".st-key-share button").click()
    tab.find(".km-share")
    tab.rest()
    tab.find("[data-action=copy]").click()
    assert tab.find("[data-action=copy]").text == "Copied"
    tab.open("/your-data?data=typed")
    field = tab.find("textarea")
    field.click()
    ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    link = f"{tab.root}/?data=moons&n=300&data_seed=0&k=2&init=points&seed=0"
    tab.until(lambda: field.get_property("value") == link)
