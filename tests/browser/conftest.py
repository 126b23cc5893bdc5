import re
from time import monotonic
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from scripts.harness import PLAYER, browsing, find_browser, serving, settle
from tests.browser.network import line_to

expect.set_options(timeout=20_000)
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# On a deep link, Streamlit finds its server by trying the page's own path first.
PROBE = re.compile(r"/[a-z-]+/_stcore/(health|host-config)$")
# What a visitor can see of her place: the address, the controls, the words and the step.
SCREEN = """() => ({
    address: location.pathname + location.search,
    controls: [...document.querySelectorAll("[data-testid=stSidebar] input:not([type=file])")]
        // Folds are in no link, so Back leaves them as they are.
        .filter((input) => !input.closest("details"))
        .map((input) => [input.ariaLabel, input.ariaValueText ?? input.value, input.checked]),
    words: [...document.querySelectorAll(".lab-finding, .lab-answer, .km-panel, .km-gallery")]
        .filter((part) => !part.closest("details"))
        .map((part) => part.textContent),
    players: [...document.querySelectorAll(".km-player")].map(({dataset}) => ({...dataset})),
    switches: [...document.querySelectorAll(".km-player [aria-pressed]")].map((b) => b.ariaPressed),
    language: document.documentElement.lang,
})"""
# True once nothing in the page or its address has changed for a while.
QUIET = """(milliseconds) => new Promise((done) => {
    let timer, address = location.href;
    const wait = () => {
        clearTimeout(timer);
        timer = setTimeout(() => {
            if (address !== (address = location.href)) return wait();
            watch.disconnect();
            done(true);
        }, milliseconds);
    };
    const watch = new MutationObserver(wait);
    const all = {subtree: true, childList: true, attributes: true, characterData: true};
    watch.observe(document, all);
    wait();
})"""


@pytest.fixture(scope="session")
def browser():
    if not find_browser():
        pytest.skip("no Chromium or Chrome found; set KMEANS_LAB_BROWSER to the path of one")
    with browsing() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser):
    with serving() as server:
        yield server


@pytest.fixture
def line(server):
    with line_to(server.port) as line:
        yield line


class Visitor:
    """One browser profile, which notes every error and every request that would go outside."""

    def __init__(self, browser, root, **options):
        self.root, self.faults, self.loses_requests = root, [], False
        usual = {"viewport": {"width": 1280, "height": 720}, "locale": "en-US"}
        self.context = browser.new_context(**usual | options)
        self.context.route(re.compile(r"^https?://(?!127\.0\.0\.1[:/])"), self._block)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._log)
        self.player = self.page.locator(PLAYER)

    def _block(self, route):
        self.faults.append(f"outside request: {route.request.url}")
        route.abort()

    def _log(self, message):
        is_expected = self.loses_requests or PROBE.search(message.location["url"])
        if message.type == "error" and not is_expected:
            self.faults.append(message.text)

    def open(self, link):
        self.page.goto(self.root + link)
        settle(self.page)
        return self

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.page.url).query))

    @property
    def inertia(self):
        return float(self.player.get_attribute("data-inertia"))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()

    def nudge(self, slider, key="ArrowRight"):
        control = self.page.locator(f'input[type=range][aria-label="{slider}"]')
        control.press(key)
        control.blur()

    def at_step(self, step):
        expect(self.player).to_have_attribute("data-step", str(step))

    def at(self, pattern):
        expect(self.page).to_have_url(re.compile(pattern))
        self.rest()

    def rest(self, milliseconds=300):
        """The widgets take their new data a few frames after the script has ended."""
        for _ in range(2):
            self.page.evaluate(QUIET, milliseconds / 2)
            settle(self.page)

    def screen(self):
        self.rest(500)
        return self.page.evaluate(SCREEN)

    def returns_to(self, screen):
        deadline = monotonic() + 15
        while (found := self.screen()) != screen and monotonic() < deadline:
            pass
        assert found == screen

    def menu(self, page):
        self.page.locator(f"[data-testid=stTopNavLink][href$='/{page}']").click()
        self.at(rf"/{page}(\?|$)")

    def cut(self, line):
        self.loses_requests = True
        line.cut()
        expect(self.page.locator(".km-offline")).to_be_visible()

    def mend(self, line):
        line.mend()
        expect(self.page.locator(".km-offline")).to_be_hidden()
        self.rest(600)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def spot(self, x, y, plot=".km-plot"):
        """Where on the screen a plot shows (x, y)."""
        return self.page.locator(plot).evaluate(
            """(plot, [x, y]) => {
                const {xaxis, yaxis} = plot._fullLayout, box = plot.getBoundingClientRect();
                return [box.x + xaxis._offset + xaxis.l2p(x), box.y + yaxis._offset + yaxis.l2p(y)];
            }""",
            [x, y],
        )

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=8)
        self.page.mouse.up()

    def upload(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)

    def download(self, name):
        with self.page.expect_download() as download:
            self.click(name)
        return download.value.path()


@pytest.fixture
def visit(browser, server):
    visitors = []

    def arrive(link, root=server.url, **options):
        visitors.append(Visitor(browser, root, **options))
        return visitors[-1].open(link) if link else visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
