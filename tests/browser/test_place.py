"""Looking never changes anything: one Back, or the menu, returns to what was left."""

import re

import pytest
from playwright.sync_api import expect

BLOBS = "/?data=blobs&n=500&k=7&seed=42"


def ways_back(test):
    return pytest.mark.parametrize("way", ["Back", "menu", "reload and menu"])(test)


def go_back(visitor, way, page):
    if way == "Back":
        visitor.page.go_back()
        return
    if way == "reload and menu":
        visitor.page.reload()
        visitor.rest(600)
    visitor.menu(page)


def pick(visitor, number):
    field = visitor.page.get_by_role("spinbutton", name="Point")
    field.fill(str(number))
    field.press("Enter")
    field.blur()


@ways_back
@pytest.mark.parametrize("link", [BLOBS, BLOBS.replace("500", "20000")])
def test_the_step_and_the_point_outlast_another_page(visit, link, way):
    visitor = visit(link)
    visitor.press("End", "s")
    pick(visitor, 17)
    left = visitor.screen()
    assert visitor.query["point"] == "16"
    visitor.menu("lessons")
    go_back(visitor, way, "")
    visitor.returns_to(left)


@ways_back
def test_a_replay_leaves_the_starts_as_they_were(visit, way):
    visitor = visit("/random-starts?starts=500")
    visitor.sees("91 of 500")
    left, entries = visitor.screen(), visitor.page.evaluate("history.length")
    visitor.page.get_by_role("button", name=re.compile("^Worst")).click()
    visitor.at(r"\d/\?data=grid")
    assert visitor.page.evaluate("history.length") == entries + 1
    visitor.press("End")
    visitor.at("step=")
    go_back(visitor, way, "random-starts")
    visitor.returns_to(left)


def test_back_from_a_spot_lands_on_the_map_and_step_through_keeps_its_own_run(visit):
    visitor = visit("/?data=moons&n=100&seed=3&step=2")
    own = visitor.screen()
    visitor.menu("random-starts")
    visitor.page.get_by_text("Map of starts").click()
    visitor.at("tab=map")
    left = visitor.screen()
    visitor.click("Play a worst spot")
    visitor.at("start=")
    visitor.press("ArrowRight")
    replay = visitor.screen()
    visitor.page.go_back()
    visitor.returns_to(left)
    visitor.page.go_forward()
    visitor.returns_to(replay)
    visitor.page.go_back()
    visitor.returns_to(left)
    visitor.menu("")
    visitor.returns_to(own)


@ways_back
def test_free_play_leaves_the_lesson_at_its_scene(visit, way):
    visitor = visit("/lessons")
    visitor.page.get_by_text("8 · ").click()
    visitor.at("scene=restarts")
    visitor.press("ArrowRight", "ArrowRight")
    left = visitor.screen()
    visitor.click("Open for free play")
    visitor.at("random-starts")
    go_back(visitor, way, "lessons")
    visitor.returns_to(left)


def test_a_k_that_was_set_is_not_replaced_by_nine_blobs(visit):
    visitor = visit("/")
    for k in (4, 5):
        visitor.nudge("Clusters k")
        visitor.at(f"k={k}")
    left = visitor.screen()
    visitor.menu("random-starts")
    visitor.page.get_by_text("Keep the best").click()
    visitor.at("data=textbook.*k=5.*tab=best")
    visitor.menu("")
    visitor.returns_to(left)


def test_the_worked_example_comes_back_and_init_admits_a_placed_start(visit):
    visitor = visit("/")
    worked = visitor.screen()
    init = visitor.page.locator('input[aria-label="Init"]')
    expect(init).to_have_attribute("aria-valuetext", "Placed centers")
    for data, address in [("Blobs", "data=blobs"), ("Textbook example", r"\d/$")]:
        visitor.click("Data", "combobox")
        visitor.click(data, "option")
        visitor.at(address)
    visitor.returns_to(worked)
    visitor.nudge("Init")
    visitor.at("init=partition")
    expect(init).to_have_attribute("aria-valuetext", "Random partition")
    visitor.click("Back to the worked example")
    visitor.returns_to(worked)


def test_back_undoes_a_change_of_language(visit):
    visitor = visit("/?step=2")
    english = visitor.screen()
    visitor.page.get_by_label("Language").select_option("zh-Hans")
    visitor.at("lang=zh-Hans")
    visitor.press("g", "End")
    visitor.page.go_back()
    visitor.returns_to(english)
    visitor.sees("Random starts")


def test_folds_the_scroll_and_the_zoom_return_too(visit):
    visitor = visit("/random-starts")
    visitor.page.get_by_text("More outcomes").click()
    visitor.rest(600)
    card = visitor.page.get_by_role("button", name=re.compile(r"^No\. 40:"))
    card.click()
    visitor.at(r"\d/\?data=grid")
    visitor.drag(visitor.spot(-2, -2.5), visitor.spot(2, 2))
    visitor.sees("Zoom out")
    corner = visitor.spot(1, 1)
    visitor.page.go_back()
    expect(card).to_be_in_viewport()
    visitor.page.go_forward()
    visitor.sees("Zoom out")
    assert visitor.spot(1, 1) == pytest.approx(corner, abs=1)


def test_back_returns_to_an_earlier_upload_and_to_earlier_typed_points(visit):
    visitor = visit("/your-data?k=2")
    visitor.upload("first.csv", b"a,b\n1,1\n1,2\n8,8\n8,9\n")
    visitor.at("upload=")
    visitor.upload("second.csv", b"c\n1\n")
    visitor.sees("second.csv: 1 row in 1 cluster")
    visitor.rest()
    visitor.page.go_back()
    visitor.sees("first.csv: 4 rows")
    visitor.page.get_by_text("Type", exact=True).click()
    field = visitor.page.get_by_role("textbox")
    for text, rows in [("1,1\n5,5", 2), ("1,1\n5,5\n7,1", 3)]:
        field.fill(text)
        visitor.click("Use these points")
        visitor.sees(f"{rows} rows in 2 clusters")
        visitor.rest()
    visitor.page.go_back()
    expect(field).to_have_value("1,1\n5,5")


def test_a_held_key_stays_within_safaris_limit_on_the_history(visit):
    visitor = visit(None)
    visitor.page.clock.install()
    visitor.open("/").page.evaluate(
        """() => {
            const replace = history.replaceState.bind(history);
            window.writes = 0;
            history.replaceState = (...values) => (writes++, replace(...values));
        }"""
    )
    for _ in range(300):
        visitor.press("s")
        visitor.page.clock.run_for(90)
    assert 0 < visitor.page.evaluate("writes") < 100
