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


def test_the_kinds_lead_and_every_outcome_can_be_reached(visit):
    visitor = visit("/random-starts")
    kinds = visitor.page.get_by_test_id("kind")
    expect(kinds).to_contain_text(["37 of 200", "127 of 200", "33 of 200", "3 of 200"])
    visitor.page.get_by_text("More outcomes").click()
    pages = visitor.page.get_by_role("combobox", name="Outcomes, from the best")
    visitor.rest(600)
    # A scroll closes an open list.
    pages.scroll_into_view_if_needed()
    visitor.rest()
    pages.click()
    visitor.page.get_by_role("option", name="121–144").click()
    visitor.page.get_by_role("button", name=re.compile(r"^No\. 143:")).click()
    assert final_inertia(visitor) == kmeans.restarts(GRID, 9, 200, "points").outcomes[142].inertia


def test_a_swap_is_offered_at_the_end_and_survives_a_reload_and_back(visit):
    visitor = visit("/?data=grid&seed=1")
    offer = visitor.page.get_by_role("button", name="Try a swap")
    expect(offer).to_have_count(0)
    visitor.press("End")
    offer.click()
    visitor.sees("center 8 jumps to cluster 5")
    visitor.at("method=swap.*step=8")
    visitor.page.reload()
    visitor.sees("center 8 jumps to cluster 5")
    visitor.press("End")
    visitor.sees("After 1 swap")
    assert visitor.inertia == pytest.approx(216.164, abs=1e-3)
    visitor.page.go_back()
    expect(offer).to_be_visible()


def test_a_swap_that_does_not_help_says_so(visit):
    visitor = visit("/?step=13")
    visitor.click("Try a swap")
    visitor.sees("No swap helps")


def test_the_color_bar_is_not_a_spot(visit):
    visitor = visit("/random-starts?tab=map&data=blobs")
    expect(visitor.page.get_by_test_id("chart")).to_have_attribute("data-drawn", "Map of starts")
    visitor.page.locator(".colorbar .cbfill").first.click(force=True)
    visitor.rest(1000)
    assert visitor.query["tab"] == "map"
