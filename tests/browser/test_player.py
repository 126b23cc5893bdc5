import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import kmeans
from kmeans.data import load_dataset
from kmeans.view.looks import LOOKS
from scripts.harness import serving, settle
from tests.browser.conftest import PHONE

TEXTBOOK = load_dataset("textbook").X
RUN = kmeans.fit(TEXTBOOK, 3, [(-2, 1), (-2, 0), (-2, -1)])
LARGE = "/?data=blobs&n=20000&data_seed=0&k=5&init=greedy&seed=1"


def drawn(visitor, uid):
    script = "(plot, uid) => plot.data.find((trace) => trace.uid === uid) ?? null"
    return visitor.page.locator(".km-plot").evaluate(script, uid)


def test_the_textbook_run_steps_with_no_word_to_the_server(visit):
    visitor = visit(None)
    sent = []
    visitor.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    visitor.open("/")
    sent.clear()
    expect(visitor.player).to_have_attribute("data-steps", "14")
    for index, step in enumerate(RUN.steps[1:], 1):
        visitor.press("PageDown" if index % 2 else "ArrowRight")
        visitor.at_step(index)
        assert visitor.inertia == step.inertia
        assert drawn(visitor, "points")["marker"]["color"] == [LOOKS[j].color for j in step.labels]
        assert drawn(visitor, "stars")["x"] == pytest.approx(step.centers[:, 0])
    visitor.sees("Stopped after 6 iterations")
    visitor.press("Home", "PageUp")
    visitor.at_step(-1)
    assert drawn(visitor, "stars") is None
    assert sent == []


def test_the_first_screen_needs_no_scrolling(visit):
    visitor = visit("/?step=5&point=3")
    for name in ("Move centers", "New start", "Share"):
        expect(visitor.page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect(visitor.page.get_by_test_id("point")).to_be_in_viewport(ratio=1)
    expect(visitor.page.get_by_text("Deploy")).to_have_count(0)


def test_space_plays_to_the_end_and_a_held_key_keeps_up(visit):
    visitor = visit("/?step=11")
    visitor.press("Space")
    visitor.at_step(13)
    for _ in range(9):
        visitor.page.keyboard.down("ArrowLeft")
    visitor.at_step(4)


def test_a_cold_deep_link_opens_its_step_and_a_reload_keeps_the_place(visit):
    run = kmeans.fit(load_dataset("blobs", 10_000).X, 8, "points", 3)
    with serving() as cold:
        link = "/?data=blobs&n=10000&data_seed=0&k=8&init=points&seed=3&step=4"
        visitor = visit(link, cold.url)
        assert visitor.inertia == run.steps[4].inertia
        visitor.sees("Random starts")
        visitor.press("ArrowRight", "s")
        visitor.at("step=5&spokes=1")
        visitor.page.reload()
        visitor.at_step(5)
        assert drawn(visitor, "spokes")
        visitor.context.close()


def test_a_slider_draws_a_new_start_and_back_returns_to_the_placed_one(visit):
    visitor = visit("/?step=3")
    visitor.nudge("Seed")
    visitor.at("seed=1$")
    visitor.at_step(0)
    start = kmeans.fit(TEXTBOOK, 3, "points", 1).steps[0].centers
    assert drawn(visitor, "stars")["x"] == pytest.approx(start[:, 0])
    visitor.page.go_back()
    visitor.at_step(3)
    assert visitor.inertia == RUN.steps[3].inertia


def test_dragging_a_center_sets_the_start(visit):
    visitor = visit("/")
    visitor.drag(visitor.spot(-2, -1), visitor.spot(2.5, 2.5))
    visitor.at("start=")
    start = [center.split(",") for center in visitor.query["start"].split(";")]
    start = np.array(start, dtype=float)
    assert start == pytest.approx(np.array([[-2, 1], [-2, 0], [2.5, 2.5]]), abs=0.03)
    visitor.press("End")
    run = kmeans.fit(TEXTBOOK, 3, start)
    visitor.at_step(len(run.steps) - 1)
    assert visitor.inertia == run.inertia


def test_a_finger_drags_a_center(visit):
    visitor = visit("/", **PHONE)
    touch = visitor.context.new_cdp_session(visitor.page)
    path = [visitor.spot(x, 1) for x in (-2, -1, 0, 1)]
    for kind, (x, y) in zip(["touchStart"] + ["touchMove"] * 3, path, strict=True):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    visitor.at("start=")
    assert float(visitor.query["start"].split(",")[0]) == pytest.approx(1, abs=0.05)


def test_typed_centers_can_leave_a_cluster_empty_and_a_typo_loses_nothing(visit):
    visitor = visit("/")
    visitor.page.get_by_text("More", exact=True).click()
    field = visitor.page.get_by_role("textbox", name="Starting centers")
    field.fill("(-1, 0) (1, 0) (3, x)")
    field.press("Enter")
    visitor.sees("Write 1 to 20 centers")
    expect(field).to_have_value("(-1, 0) (1, 0) (3, x)")
    old_run = visitor.player.get_attribute("data-run")
    field.fill("(-1, 0) (1, 0) (3, 3)")
    field.press("Enter")
    expect(visitor.player).not_to_have_attribute("data-run", old_run)
    visitor.at("start=")
    visitor.press("PageDown")
    visitor.sees("Empty: cluster 3")


@pytest.mark.parametrize(("link", "n"), [("/?data=textbook&seed=0", 100), (LARGE, 20_000)])
def test_a_clicked_point_shows_its_distances(visit, link, n):
    visitor = visit(link + "&step=1")
    X = load_dataset(visitor.query["data"], n).X
    run = kmeans.fit(
        X,
        int(visitor.query.get("k", 3)),
        visitor.query.get("init", "points"),
        int(visitor.query["seed"]),
    )
    point = X[:, 0].argmin()
    visitor.page.mouse.click(*visitor.spot(*X[point]))
    visitor.at(f"point={point}")
    row = visitor.page.get_by_test_id("point")
    expect(row).to_contain_text("‖x − μ‖²")
    expect(row).not_to_contain_text("…")
    cells = [
        column.replace(",", "").split("\n")[-2:]
        for column in row.get_by_role("button").all_inner_texts()
    ]
    distances, r = np.array(cells, dtype=float).T
    step = run.steps[1]
    assert distances == pytest.approx(((X[point] - step.centers) ** 2).sum(axis=1), rel=1e-3)
    assert r.tolist() == step.R[point].tolist()


def test_a_large_cloud_zooms_and_is_in_the_saved_picture(visit):
    visitor = visit(LARGE + "&step=2")
    picture = np.array(Image.open(visitor.download("Save picture")).convert("RGB"))
    blue = np.abs(picture - np.array(list(bytes.fromhex(LOOKS[0].color[1:])))).sum(axis=2) < 30
    assert blue.sum() > 4_000  # its star alone has about 1,500 such pixels

    cloud = visitor.page.locator(".km-box canvas")
    before = cloud.evaluate("(canvas) => canvas.toDataURL()")
    visitor.drag(visitor.spot(-12, -12), visitor.spot(0, 0))
    visitor.sees("Zoom out")
    assert cloud.evaluate("(canvas) => canvas.toDataURL()") != before
    visitor.page.get_by_role("spinbutton", name="Point").fill("5")
    visitor.press("Enter")
    expect(visitor.page.get_by_test_id("point")).to_contain_text(re.compile(r"\d\.\d"))
    visitor.click("Zoom out")
    expect(visitor.page.get_by_text("Zoom out")).to_be_hidden()
    assert cloud.evaluate("(canvas) => canvas.toDataURL()") == before


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_stars_glide_unless_motion_is_reduced(visit, motion, glides):
    visitor = visit("/?step=1", reduced_motion=motion)
    count = """async (player) => {
        player.querySelector("[data-action=next]").click();
        while (player.dataset.step !== "2") await new Promise(requestAnimationFrame);
        return player.querySelector(".tracestars").getAnimations({subtree: true}).length;
    }"""
    assert (visitor.player.evaluate(count) > 0) == glides


def test_a_saved_page_plays_with_no_server(visit, tmp_path):
    visitor = visit("/")
    visitor.page.get_by_text("All iterations at a glance").click()
    expect(visitor.page.get_by_test_id("gallery")).to_have_attribute("data-cards", "6")
    visitor.page.get_by_text("Download", exact=True).click()
    settle(visitor.page)
    saved = tmp_path / "run.html"
    saved.write_bytes(visitor.download("Save as a web page").read_bytes())

    offline = visit(None, offline=True)
    offline.page.goto(saved.as_uri())
    offline.at_step(0)
    offline.press("End")
    offline.at_step(13)
    assert offline.inertia == RUN.inertia


def test_a_bad_link_falls_back_and_says_so(visit):
    visitor = visit("/?k=99&data=<img src=//example.invalid/x>&step=500")
    visitor.sees("k=99")
    visitor.sees("<img src")
    visitor.sees("no step 500")
    visitor.at_step(13)
