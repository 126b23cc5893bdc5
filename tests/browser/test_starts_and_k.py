import re

import pytest
from playwright.sync_api import expect

import kmeans
from kmeans.data import load_dataset

GRID = load_dataset("grid").X


def final_inertia(visitor):
    visitor.at(r"\d/\?data=")
    visitor.at_step(0)
    visitor.press("End")
    visitor.at_step(int(visitor.player.get_attribute("data-steps")) - 1)
    return visitor.inertia


def test_the_worst_outcome_is_in_view_and_replays(visit):
    visitor = visit("/")
    visitor.click("Random starts", "link")
    worst = visitor.page.get_by_role("button", name=re.compile("^Worst"))
    expect(worst).to_be_in_viewport(ratio=1)
    worst.click()
    assert final_inertia(visitor) == kmeans.restarts(GRID, 9, 200, "points").inertia.max()


def test_the_best_start_is_adopted(visit):
    visitor = visit("/random-starts?tab=best")
    visitor.page.get_by_role("button", name="Use the best start").click()
    assert final_inertia(visitor) == kmeans.restarts(GRID, 9, 200, "points").inertia.min()


def test_a_spot_of_the_map_plays_its_run(visit):
    visitor = visit("/random-starts")
    visitor.page.get_by_text("Map of starts").click()
    visitor.at("tab=map")
    expect(visitor.page.get_by_test_id("chart")).to_have_attribute("data-drawn", "Map of starts")
    visitor.page.mouse.move(*visitor.spot(2, 1, ".km-chart"))
    shown = visitor.page.locator(".hovertext").text_content()
    visitor.page.mouse.down()
    visitor.page.mouse.up()
    assert final_inertia(visitor) == pytest.approx(float(shown[4:].replace(",", "")), rel=1e-5)
    x, y = map(float, visitor.query["start"].split(";")[0].split(","))
    assert (x, y) == pytest.approx((2, 1), abs=0.2)


def test_two_starts_share_a_timeline(visit):
    visitor = visit("/random-starts?tab=pair&data=grid&versus=3")
    visitor.press("End")
    for title, seed in zip(visitor.page.locator(".km-title").all(), (0, 3), strict=True):
        expect(title).to_contain_text(f"J = {kmeans.fit(GRID, 9, 'points', seed).inertia:,.6g}")


def test_a_click_on_a_k_leads_on_to_the_player(visit):
    visitor = visit("/choose-k?data=grid&k=3")
    visitor.page.mouse.click(*visitor.spot(9, 2000, ".st-key-chart-elbow .km-chart"))
    visitor.at("k=9")
    visitor.sees("k = 9 · J")
    visitor.click("Step through this run")
    assert final_inertia(visitor) == kmeans.sweep(GRID, [9]).inertia[0]


def test_isodata_explains_a_split_and_ends_with_nine(visit):
    visitor = visit("/choose-k?tab=isodata&data=grid&k=2&step=3")
    visitor.sees("is too wide")
    visitor.press("End")
    expect(visitor.page.locator(".km-centers tbody tr")).to_have_count(9)


def test_the_experiment_follows_from_page_to_page(visit):
    visitor = visit("/?data=moons&n=500&k=4&seed=7&step=2")
    for page, path in [("Choose k", "choose-k"), ("Random starts", "random-starts")]:
        visitor.click(page, "link")
        visitor.at(rf"/{path}\?data=moons&n=500&data_seed=0&k=4&init=points&seed=7$")


def test_long_work_shows_progress_and_gives_way(visit):
    visitor = visit(None)
    visitor.page.goto(visitor.root + "/random-starts?data=uniform&n=20000&k=20&starts=5000")
    visitor.sees("Working…")
    other = visit("/?step=1")
    assert other.inertia == pytest.approx(627.538, abs=1e-3)
    visitor.nudge("Points N", "Home")
    visitor.sees("There are only 10 distinct points")
    expect(visitor.page.get_by_text("Working…")).to_have_count(0)
