from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.harness import settle

SCORES = "学号;身高;体重\n0001;1,5;50\n0002;1,6;52\n0003;缺考;70\n0004;1,9;90\n0005;2,0;92\n"


def test_a_table_goes_from_upload_to_download_and_stays_private(visit):
    visitor = visit("/your-data?k=2")
    visitor.upload("scores.csv", SCORES.encode("gbk"))
    visitor.sees("scores.csv: 4 rows in 2 clusters")
    visitor.sees("1 row is left out")
    visitor.sees("so they are standardized")
    visitor.upload("empty.csv", b"\n")
    visitor.sees("is empty")
    visitor.click("Choose k", "link")
    visitor.at("choose-k.*data=upload")
    visitor.click("Your data", "link")
    visitor.sees("scores.csv: 4 rows in 2 clusters")

    lines = visitor.download("Rows with their cluster (CSV)").read_text("utf-8-sig").splitlines()
    ids, *_, clusters = zip(*(line.split(",") for line in lines), strict=True)
    assert ids == ("学号", "0001", "0002", "0003", "0004", "0005")
    assert clusters[1:] in [("1", "1", "", "2", "2"), ("2", "2", "", "1", "1")]

    stranger = visit(visitor.page.url.removeprefix(visitor.root))
    stranger.sees("Uploads do not travel in links")
    assert "身高" not in stranger.page.content()


def test_column_names_stay_text(visit):
    names = ["![a](http://example.invalid/a)", "<a href='//example.invalid'>b</a>", "<img src=c>"]
    rows = [f"{i * i % 7},{i * 3 % 5},{i % 4 * 2.5},<b>{i % 2}</b>" for i in range(12)]
    visitor = visit("/your-data")
    visitor.upload("<i>.csv", "\n".join([",".join([*names, "**g**"]), *rows]).encode())
    visitor.sees("<i>.csv: 12 rows")
    settle(visitor.page)
    expect(visitor.page.get_by_test_id("chart")).to_contain_text("<img src=c>")
    markup = "a[href*=invalid], a[*|href*=invalid], img[src*=invalid], img[src=c]"
    assert visitor.page.evaluate("(css) => document.querySelectorAll(css).length", markup) == 0
    visitor.click("Step through this run")
    visitor.sees(names[1])
    assert visitor.page.evaluate("(css) => document.querySelectorAll(css).length", markup) == 0


def test_the_lab_on_paper_is_typed_and_travels_in_its_link(visit):
    visitor = visit("/your-data?k=2")
    visitor.page.get_by_text("Type", exact=True).click()
    visitor.page.get_by_role("textbox").fill("(1,1) (1,3) (4,2) (10,1) (10,2) (10,3)")
    visitor.click("Use these points")
    visitor.at("table=")
    classmate = visit(f"/?data=typed&table={visitor.query['table']}&start=1,1;4,2")
    for step, J in enumerate([114, 31, 19.75, 10], 1):
        classmate.press("ArrowRight")
        classmate.at_step(step)
        assert classmate.inertia == pytest.approx(J)


def test_points_are_drawn_and_erased(visit):
    visitor = visit("/your-data?k=2")
    visitor.page.get_by_text("Draw", exact=True).click()
    visitor.click("One point")
    sheet = visitor.page.locator(".km-sketch canvas")
    for count, (x, y) in enumerate([(30, 30), (60, 40), (250, 200), (280, 220)], 1):
        sheet.click(position={"x": x, "y": y})
        visitor.sees(f"(rows: {count}, columns: 2)")
    visitor.click("Eraser")
    sheet.click(position={"x": 30, "y": 30})
    visitor.sees("3 rows in 2 clusters")
    visitor.click("Brush")
    box = sheet.bounding_box()
    visitor.drag((box["x"] + 60, box["y"] + 150), (box["x"] + 300, box["y"] + 150))
    visitor.sees("21 rows in 2 clusters")


def test_a_photo_goes_from_upload_to_download(visit):
    pixels = np.random.default_rng(0).integers(0, 256, (300, 1100, 3), dtype=np.uint8)
    file = BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    visitor = visit("/image-colors?colors=5")
    visitor.upload("noise.png", file.getvalue())
    expect(visitor.page.get_by_test_id("remark").get_by_text("noise.png")).to_be_visible()
    visitor.upload("cut.png", file.getvalue()[:5000])
    expect(visitor.page.get_by_test_id("warning")).to_be_visible()
    visitor.nudge("Iteration", "Home")
    visitor.sees("at iteration 0")
    result = Image.open(visitor.download("Download at full size (PNG)"))
    assert (result.mode, result.size, len(result.getcolors())) == ("P", (1100, 300), 5)
