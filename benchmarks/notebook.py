"""A step and a slider in JupyterLab, beside the same in the app."""

from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks.player import RUN_MARK, slide, step
from benchmarks.timing import median_turns, milliseconds, print_table
from scripts.harness import PLAYER, browsing, serving
from scripts.jupyter import jupyter, run_all

SIZES, ROUNDS = (100, 10_000, 100_000), 7
CELL = "import kmeans, kmeans.data\nkmeans.show(kmeans.data.load_dataset('blobs', {n}).X, k=5)"


def _row(browser: Browser, app_url: str, n: int) -> list[str]:
    lab, app = (browser.new_page(viewport={"width": 1280, "height": 900}) for _ in range(2))
    with TemporaryDirectory() as folder, jupyter(Path(folder), [CELL.format(n=n)]) as link:
        run_all(lab, link)
        app.goto(f"{app_url}/?data=blobs&n={n}&k=5&init=points&seed=0")
        for page in (lab, app):
            page.wait_for_selector(f"{PLAYER}[data-step]", timeout=60_000)
        lab.locator(".km-notebook").focus()
        steps = median_turns({"lab": partial(step, lab), "app": partial(step, app)}, ROUNDS)
        tracks = {"lab": (lab, "input[aria-label=Seed]"), "app": (app, None)}
        turns = {
            name: partial(slide, page, RUN_MARK, count(10, 10), track)
            for name, (page, track) in tracks.items()
        }
        runs = median_turns(turns, ROUNDS)
        for page in (lab, app):
            page.close()
    cells = [
        (milliseconds(times["lab"]), f"{times['app'] / times['lab']:.1f}×")
        for times in (steps, runs)
    ]
    return [f"{n:,}", *cells[0], *cells[1]]


if __name__ == "__main__":
    with browsing() as browser, serving() as server:
        header = ["N", "Key to step", "Against the app", "Slider to run", "Against the app"]
        print_table(header, (_row(browser, server.url, n) for n in SIZES))
