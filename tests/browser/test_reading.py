"""What the player shows can be read, and checked by hand, on every size of screen."""

import re
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import kmeans
from kmeans.data import load_dataset
from kmeans.experiment.settings import FIELDS
from kmeans.view.looks import GRAY

CLIPPED = """(root) => [...root.querySelectorAll("td, th")]
    .filter((cell) => cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.textContent)"""


def sized(width, height):
    is_phone = min(width, height) < 450
    viewport = {"width": width, "height": height}
    return {"viewport": viewport, "has_touch": is_phone, "is_mobile": is_phone}


def worked_out(text):
    """The sum as a student would key it into a calculator, and the result that it states."""
    terms, stated = text.split(":")[1].split("≈")
    arithmetic = re.sub(r"[\s\u2060,]", "", terms).replace("−", "-").replace("²", "**2")
    return eval(arithmetic), float(stated.replace(",", ""))


@pytest.mark.parametrize(
    "link",
    [
        "/?data=faithful&step=3&point=0",
        "/?step=2&point=9",
        "/?data=wine&step=1&point=60",
        "/?data=blobs&n=50000&k=3&step=4&point=49999",
    ],
)
def test_each_distance_can_be_worked_out_from_the_screen(visit, link):
    visitor = visit(link)
    table = visitor.page.locator(".km-centers").inner_text()
    for center in visitor.page.get_by_test_id("point").get_by_role("button").all():
        center.click()
        expect(center).to_have_attribute("aria-current", "true")
        text = visitor.page.get_by_test_id("sum").inner_text()
        result, stated = worked_out(text)
        assert result == pytest.approx(stated, rel=0.01)
        assert stated == float(center.inner_text().split("\n")[-2].replace(",", ""))
        operands = re.findall(r"[\d.,]+", text.split(":")[1].split("≈")[0])
        assert [number for number in operands if number not in table] == []


def test_old_faithfuls_first_point_stands_beside_the_centers_and_the_divisors(visit):
    rows = visit("/?data=faithful&step=3&point=0").page.locator(".km-centers tbody tr")
    assert rows.first.inner_text().split() == ["x", "3.600", "79.00"]
    assert rows.last.inner_text().split() == ["SD", "1.139", "13.57"]


def test_of_two_falls_of_J_the_larger_is_drawn_larger(visit):
    run = kmeans.fit(load_dataset("textbook").X, 3, [(-2, 1), (-2, 0), (-2, -1)])
    visitor = visit("/?step=2")
    for step in range(3, 14):
        visitor.press("ArrowRight")
        visitor.at_step(step)
        corners = visitor.page.locator(".km-curve polyline").get_attribute("points").split()
        drawn = np.diff([float(corner.split(",")[1]) for corner in corners])
        falls = -np.diff([each.inertia for each in run.steps[1 : step + 1]])
        assert drawn / drawn[0] == pytest.approx(falls / falls[0], abs=1e-9)


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("/", ".stSlider:has(input[aria-label=Seed]) [data-orientation]"),
        ("/", "text=Jumps to the farthest point"),
        ("/", "[data-testid=stNumberInputStepUp] >> nth=1"),
        ("/", "text=Standardize columns"),
        ("/choose-k", "text=ISODATA"),
        ("/lessons", "text=5 · "),
        ("/", "list"),
    ],
)
def test_after_the_mouse_the_keys_belong_to_the_player(visit, link, target):
    visitor = visit(link, **sized(1280, 1400))
    if link == "/":
        visitor.page.get_by_text("More", exact=True).click()
        visitor.rest()
    if target == "list":
        visitor.click("Data", "combobox")
        visitor.click("Blobs", "option")
    else:
        visitor.page.locator(target).first.click()
    before = visitor.screen()
    step = int(visitor.player.get_attribute("data-step"))
    visitor.press("ArrowRight")
    visitor.at_step(step + 1)
    visitor.press("End", "End", "S", "G")
    after = visitor.screen()
    assert after["controls"] == before["controls"]
    assert all(map(str.__ne__, after["switches"], before["switches"]))


def test_a_control_reached_by_tab_keeps_its_arrow_keys(visit):
    visitor = visit("/")
    visitor.click("New start")
    visitor.at("seed=")
    seed = int(visitor.query["seed"])
    visitor.press("Shift+Tab", "ArrowLeft" if seed else "ArrowRight")
    visitor.at(f"seed={abs(seed - 1)}$")


def test_quick_drags_all_count_while_the_server_is_behind(visit):
    visitor = visit("/?data=textbook&n=100000&start=-2,1;-2,0;-2,-1")
    moves = [((-2, 1), (1, 2)), ((-2, 0), (2, 0)), ((-2, -1), (1, -2)), ((1, 2), (0, 2))]
    for start, end in moves:
        visitor.drag(visitor.spot(*start), visitor.spot(*end))
    visitor.rest(3000)
    start = np.array([center.split(",") for center in visitor.query["start"].split(";")], float)
    assert start == pytest.approx(np.array([[0, 2], [2, 0], [1, -2]]), abs=0.06)


def test_a_point_under_a_star_shows_and_can_be_picked(visit):
    table = FIELDS["table"].values.write("x,y\n0,0\n0,1\n4,0\n4,1\n")
    visitor = visit(f"/?data=typed&table={table}&start=0,0;0,1")
    x, y = visitor.spot(0, 1)
    clip = {"x": x - 1, "y": y - 1, "width": 2, "height": 2}
    picture = Image.open(BytesIO(visitor.page.screenshot(clip=clip))).convert("RGB")
    assert picture.getpixel((0, 0)) == tuple(bytes.fromhex(GRAY[1:]))
    visitor.page.mouse.click(x, y)
    visitor.at("point=1")


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_the_legend_covers_no_data(visit, size):
    visitor = visit("/?data=blobs&blobs=20&truth=1&step=1", **sized(*size))
    boxes = [visitor.page.locator(css).bounding_box() for css in (".km-truth", ".km-box")]
    upper, lower = sorted(boxes, key=lambda box: box["y"])
    assert upper["y"] + upper["height"] <= lower["y"]


def test_in_a_saved_picture_the_rings_leave_the_colors_to_be_seen(visit):
    def pixels(step):
        visitor = visit(f"/?data=blobs&n=2000&k=7&start=0,0;0,1;0,2;1,0;1,1;1,2;2,2&step={step}")
        picture = np.array(Image.open(visitor.download("Save picture")).convert("RGB"), int)
        return (np.ptp(picture, axis=2) > 100).sum()

    # An update has the same colors as the assignment before it, and no rings.
    assert pixels(3) > 0.9 * pixels(4)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (1093, 520), (844, 390), (667, 375)])
@pytest.mark.parametrize("data", ["textbook", "penguins"])
def test_the_numbers_and_R_are_in_view_on_a_wide_screen(visit, size, data):
    visitor = visit(f"/?data={data}&step=2", **sized(*size))
    for part in (".km-sentence", ".km-score", ".km-strip", "[data-action=next]"):
        expect(visitor.page.locator(part)).to_be_in_viewport(ratio=0.9)
    assert visitor.page.locator(".km-centers").evaluate(CLIPPED) == []


def test_all_of_wines_columns_are_in_view(visit):
    visitor = visit("/?data=wine&step=2")
    for name in load_dataset("wine").columns:
        expect(visitor.page.get_by_role("rowheader", name=name, exact=True)).to_be_in_viewport(
            ratio=1
        )


@pytest.mark.parametrize("size", [(375, 553), (320, 560)])
@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_a_short_phone_shows_the_step_the_name_and_the_way_to_the_sliders(visit, size, lang):
    visitor = visit(f"/?step=4&lang={lang}", **sized(*size))
    for part in (".km-box", "[data-action=next]", ".km-sentence", ".km-score", ".lab-name"):
        expect(visitor.page.locator(part)).to_be_in_viewport(ratio=1)
    menu = visitor.page.get_by_test_id("stExpandSidebarButton")
    label = menu.evaluate("(button) => getComputedStyle(button, '::after').content")
    assert ("Sliders" if lang == "en" else "滑桿") in label
    box = menu.bounding_box()
    assert box["x"] + box["width"] <= visitor.page.locator(".km-header").bounding_box()["x"]
    menu.tap()
    expect(visitor.page.get_by_test_id("stSidebarNavLink").last).to_be_in_viewport()


def test_the_spread_slider_is_whole(visit):
    page = visit("/?data=blobs").page
    spread, seed = (
        page.locator(f".stSlider:has(input[aria-label={name}])").bounding_box()
        for name in ("Spread", "Seed")
    )
    assert spread["x"] + spread["width"] <= seed["x"] + seed["width"] + 1


def test_a_point_that_is_not_there_gets_a_message_and_loses_nothing(visit):
    visitor = visit("/?step=1&point=100")
    visitor.sees("The plot has no point 101")
    field = visitor.page.get_by_role("spinbutton", name="Point")
    for number in ("7", "101"):
        field.fill(number)
        field.press("Enter")
    visitor.sees("The plot has no point with this number.")
    expect(field).to_have_value("101")
    visitor.at("point=6")
