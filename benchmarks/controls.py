"""Cold start, uploads, and every control of every page at its default and its largest setting.

The baseline is the quickest thing that the app does through the server: a new seed on the textbook
data. Each time runs from the browser's request to the page's last change.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from statistics import median
from time import perf_counter

import numpy as np
import psutil
from PIL import Image
from playwright.sync_api import Locator, Page

from benchmarks.timing import milliseconds, print_table
from kmeans.data.photos import SAMPLE_PHOTO
from scripts.harness import browsing, serving, settle

LARGEST = "data=blobs&blobs=20&spread=4&n=100000&k=20"
PAGES = {
    "Step through": ("/?", LARGEST),
    "Outcomes": ("/random-starts?", f"{LARGEST}&starts=5000"),
    "Keep the best": ("/random-starts?tab=best&", f"{LARGEST}&starts=5000"),
    "Compare inits": ("/random-starts?tab=inits&", f"{LARGEST}&starts=5000"),
    "Two starts": ("/random-starts?tab=pair&", LARGEST),
    "Map of starts": ("/random-starts?tab=map&", "data=blobs&blobs=20&spread=4&n=20000&k=20"),
    "Elbow and silhouette": ("/choose-k?", f"{LARGEST}&max_k=20"),
    "ISODATA": ("/choose-k?tab=isodata&", LARGEST),
    "Your data": ("/your-data?", LARGEST),
    "Image colors": ("/image-colors?", "colors=64"),
    "Lessons": ("/lessons?", "scene=plusplus"),
}
CONTROLS = ", ".join(
    f"[data-testid={kind}] {part}"
    for kind, part in {
        "stSlider": "input",
        "stSelectbox": "input",
        "stNumberInput": "input",
        "stButton": "button:enabled",
        "stCheckbox": "label",
        "stExpander": "summary",
    }.items()
)
_CLOCK = """{
    const send = WebSocket.prototype.send, now = () => performance.now() / 1000;
    WebSocket.prototype.send = function (data) { window.asked ??= now(); send.call(this, data); };
    const changed = () => requestAnimationFrame(() => { window.answered = now(); });
    const all = {subtree: true, childList: true, characterData: true};
    new MutationObserver(changed).observe(document, all);
}"""
_QUIET = "() => window.asked && performance.now() / 1000 - Math.max(asked, answered) > 0.3"


def _answer_time(page: Page) -> float:
    for _ in range(2):
        page.wait_for_function(_QUIET, timeout=120_000)
        settle(page)
    return float(page.evaluate("() => [answered - asked, (window.asked = null)][0]"))


def _use(control: Locator) -> None:
    kind = control.get_attribute("role") or control.get_attribute("type")
    if kind == "combobox":
        control.click()
        control.page.get_by_role("listbox").locator("[aria-selected=false]").first.click()
    elif kind == "range":
        at_least = control.input_value() == control.get_attribute("min")
        control.press("ArrowRight" if at_least else "ArrowLeft")
    elif control.evaluate("(control) => control.tagName") == "INPUT":
        control.press("ArrowUp")
    else:
        control.click()


def _times(page: Page, link: str) -> dict[str, float]:
    page.goto(link)
    times = {"opening": _answer_time(page)}
    for index in range(page.locator(CONTROLS).count()):
        page.goto(link)
        _answer_time(page)
        control = page.locator(CONTROLS).nth(index)
        name = control.get_attribute("aria-label") or control.inner_text().split("\n")[-1]
        _use(control)
        times[name] = _answer_time(page)
    return times


def _page_rows(page: Page, root: str, baseline: float) -> Iterator[list[str]]:
    for index, (name, (path, largest)) in enumerate(PAGES.items()):
        if not re.search(" ".join(sys.argv[1:]), name):
            continue
        cells = [name]
        for query in ("", largest):
            # Each page has points of its own, so that it finds nothing in the cache.
            times = _times(page, f"{root}{path}data_seed={10 * index}&{query}")
            opening = times.pop("opening")
            slowest = max(times, key=lambda control: times[control])
            worst = f"{milliseconds(times[slowest])}, {times[slowest] / baseline:.1f}× ({slowest})"
            cells += [milliseconds(opening), milliseconds(median(times.values())), worst]
        yield cells


def _table(rows: int) -> bytes:
    dice, file = np.random.default_rng(rows), BytesIO()
    X = dice.normal(size=(rows, 10)) + dice.normal(0, 3, (6, 10))[dice.integers(6, size=rows)]
    np.savetxt(file, X, "%.3f", ",", header=",".join("abcdefghij"), comments="")
    return file.getvalue()


def _photo() -> bytes:
    pixels = np.array(Image.open(SAMPLE_PHOTO).resize((4000, 3000)), dtype=np.int16)
    noise, file = np.random.default_rng(0).integers(-8, 9, pixels.shape, np.int16), BytesIO()
    Image.fromarray((pixels + noise).clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=92)
    return file.getvalue()


def _upload_rows(page: Page, baseline: float) -> Iterator[list[str]]:
    uploads = {
        f"{rows:,} × 10 table": ("/your-data?k=6", _table(rows))
        for rows in (10_000, 100_000, 700_000)
    }
    uploads["12-megapixel photo, k = 16"] = ("/image-colors?colors=16", _photo())
    for name, (link, content) in uploads.items():
        start = perf_counter()
        with serving() as server:
            page.goto(server.url + link)
            settle(page)
            cold = perf_counter() - start
            _answer_time(page)
            page.locator("input[type=file]").set_input_files(
                {"name": "mine", "mimeType": "application/octet-stream", "buffer": content}
            )
            page.locator(".lab-finding, .lab-remark").get_by_text("mine").wait_for(timeout=120_000)
            seconds = _answer_time(page)
            memory = psutil.Process(server.pid).memory_info().rss / 1e6
        ratio = f"{seconds / baseline:.1f}×"
        yield [name, milliseconds(cold), milliseconds(seconds), ratio, f"{memory:.0f} MB"]


def main() -> None:
    with browsing() as browser, serving() as server:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.add_init_script(_CLOCK)
        page.goto(server.url)
        _answer_time(page)
        seeds = []
        for _ in range(9):
            page.locator("input[aria-label=Seed]").press("ArrowRight")
            seeds.append(_answer_time(page))
        baseline = median(seeds)
        print(f"Baseline: {milliseconds(baseline)}\n")
        sizes = [
            f"{size}: {figure}"
            for size in ("Default", "Largest")
            for figure in ("opening", "median", "slowest")
        ]
        print_table(["Page", *sizes], _page_rows(page, server.url, baseline))
        print()
        header = [
            "Upload",
            "Command to first page",
            "Upload to result",
            "Baselines",
            "Memory after",
        ]
        print_table(header, _upload_rows(page, baseline))


if __name__ == "__main__":
    main()
