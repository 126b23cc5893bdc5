"""Key to painted step, and slider to painted run, beside a plain `st.plotly_chart` rerun."""

import sys
from collections.abc import Iterator
from functools import partial
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.timing import median_turns, milliseconds, print_table
from scripts.harness import PLAYER, browsing, serving

PLAIN = (
    sys.executable,
    "-m",
    "streamlit",
    "run",
    "benchmarks/plain_app.py",
    "--server.headless=true",
    "--server.port",
)
SIZES = (100, 400, 3_000, 10_000, 40_000, 100_000)
ROUNDS = 15

# From the input event's own time stamp until the frame that shows the change has been drawn.
_WATCH = """([event, mark]) => {
    const read = new Function(`return ${mark}`), before = read();
    window.measured = new Promise((done) => addEventListener(event, ({timeStamp}) => {
        const check = () => {
            if ([before, undefined].includes(read())) return requestAnimationFrame(check);
            // A message posted while a frame is prepared arrives just after it is drawn.
            const {port1, port2} = new MessageChannel();
            port1.onmessage = () => done((performance.now() - timeStamp) / 1000);
            port2.postMessage(0);
        };
        requestAnimationFrame(check);
    }, {once: true, capture: true}));
}"""
_FRAME_RATE = """async (player) => {
    player.querySelector("[data-action=next]").click();
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const start = await frame();
    let [frames, now] = [0, start];
    for (; player.getAnimations({subtree: true}).length; frames++) now = await frame();
    return (1000 * frames) / (now - start);
}"""
_STEP = f"document.querySelector('{PLAYER}').dataset.step"
RUN_MARK = f"document.querySelector('{PLAYER}').dataset.run"
_TITLE = "document.querySelector('.gtitle')?.textContent"


def _measured(page: Page) -> float:
    seconds = float(page.evaluate("window.measured"))
    page.wait_for_timeout(600)  # Both apps come to rest between turns.
    return seconds


def step(page: Page) -> float:
    """Always an assignment, the step that recolors the points."""
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.wait_for_timeout(700)
    page.evaluate(_WATCH, ["keydown", _STEP])
    page.keyboard.press("ArrowRight")
    return _measured(page)


def _plain_step(page: Page) -> float:
    page.evaluate(_WATCH, ["click", _TITLE])
    page.get_by_role("button", name="Next").click()
    return _measured(page)


def slide(page: Page, mark: str, seeds: Iterator[int], track: str | None = None) -> float:
    """Each time to a seed that neither app has computed yet."""
    box = page.locator(
        track or ".stSlider:has([aria-label=Seed]) [data-orientation]"
    ).first.bounding_box()
    assert box
    page.evaluate(_WATCH, ["pointerup", mark])
    page.mouse.click(box["x"] + box["width"] * next(seeds) / 100, box["y"] + box["height"] / 2)
    return _measured(page)


def _frame_rate(page: Page) -> float:
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    page.wait_for_timeout(500)
    return float(page.locator(PLAYER).evaluate(_FRAME_RATE))


def _row(browser: Browser, ours_url: str, plain_url: str, n: int) -> list[str]:
    ours, plain = (browser.new_page(viewport={"width": 1280, "height": 720}) for _ in range(2))
    ours.goto(f"{ours_url}/?data=blobs&n={n}&k=5&init=points&seed=0&step=1")
    plain.goto(f"{plain_url}/?n={n}")
    ours.wait_for_selector(f"{PLAYER}[data-step]")
    plain.wait_for_selector(".gtitle")
    steps = median_turns(
        {"ours": partial(step, ours), "plain": partial(_plain_step, plain)}, ROUNDS
    )
    rate = median(_frame_rate(ours) for _ in range(5))
    apps = {"ours": (ours, RUN_MARK), "plain": (plain, _TITLE)}
    slides = {name: partial(slide, *app, iter(range(15, 100, 9))) for name, app in apps.items()}
    runs = median_turns(slides, 9)
    ours.close()
    plain.close()

    def cells(times: dict[str, float]) -> list[str]:
        return [*map(milliseconds, times.values()), f"{times['plain'] / times['ours']:.1f}×"]

    return [f"{n:,}", *cells(steps), f"{rate:.0f} fps", *cells(runs)]


def main() -> None:
    sizes = [int(size) for size in sys.argv[1:]] or SIZES
    header = ["N", "Step", "Plain", "Faster by", "Glide", "Slider", "Plain", "Faster by"]
    with browsing() as browser, serving() as ours, serving(PLAIN) as plain:
        print_table(header, (_row(browser, ours.url, plain.url, n) for n in sizes))


if __name__ == "__main__":
    main()
