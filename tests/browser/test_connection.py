"""Cuts, restarts, and requests that fail."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.harness import free_port, serving
from tests.browser.network import line_to

TABLE = b"a,b,c\n1,50,1\n2,10,1\n8,70,9\n9,20,8\n5,40,20\n4,30,21\n"


def png():
    file = BytesIO()
    Image.linear_gradient("L").save(file, "PNG")
    return file.getvalue()


def bring_files(visitor):
    """Leaves the visitor on Your data, with two of three columns in four clusters."""
    visitor.open("/image-colors?colors=6").upload("ramp.png", png())
    visitor.at("photo=")
    visitor.menu("your-data")
    visitor.upload("mine.csv", TABLE)
    visitor.at("data=upload")
    visitor.page.get_by_role("button", name="Remove b").click()
    visitor.at("columns=0%2C2")
    visitor.nudge("Clusters k")
    visitor.sees("mine.csv: 6 rows in 4 clusters")


@pytest.mark.parametrize("seconds_kept", ["3600", "0"])
def test_after_a_cut_everything_works_even_if_streamlit_has_dropped_the_session(
    visit, monkeypatch, seconds_kept
):
    monkeypatch.setenv("STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL", seconds_kept)
    with serving() as server, line_to(server.port) as line:
        visitor = visit(None, line.url)
        bring_files(visitor)
        left = visitor.screen()
        visitor.cut(line)
        visitor.mend(line)
        visitor.returns_to(left)
        assert len(visitor.download("Centers (CSV)").read_bytes().splitlines()) == 5
        visitor.nudge("Clusters k")
        visitor.sees("mine.csv: 6 rows in 5 clusters")
        visitor.page.reload()
        visitor.sees("mine.csv: 6 rows in 5 clusters")
        visitor.rest()
        visitor.menu("image-colors")
        visitor.sees("ramp.png")
        visitor.sees("palette of 6")
        visitor.context.close()


def test_a_move_into_a_dead_connection_is_delivered_later(visit, line):
    visitor = visit("/", line.url)
    line.silence()
    visitor.nudge("Seed")
    visitor.page.wait_for_timeout(600)
    visitor.cut(line)
    visitor.mend(line)
    visitor.at("seed=1$")


def test_steps_and_back_during_a_cut_are_kept(visit, line):
    visitor = visit("/?step=3", line.url)
    first = visitor.screen()
    visitor.nudge("Seed")
    visitor.at("seed=1$")
    visitor.cut(line)
    visitor.page.wait_for_timeout(12_000)  # by now Streamlit would have put up its dialog
    visitor.press("ArrowRight")
    visitor.at("seed=1&step=1$")
    visitor.page.go_back()
    visitor.mend(line)
    visitor.returns_to(first)


def test_after_a_restart_it_says_what_is_gone_and_the_same_file_restores_all(visit):
    port = free_port()
    with line_to(port) as line:
        with serving(port=port):
            visitor = visit(None, line.url)
            bring_files(visitor)
            left = visitor.screen()
            visitor.cut(line)
        with serving(port=port):
            visitor.mend(line)
            visitor.sees("The table for this page is not on the server.")
            expect(visitor.player).to_have_count(0)
            visitor.upload("mine.csv", TABLE)
            visitor.returns_to(left)
            visitor.menu("image-colors")
            visitor.sees("The photo for this page is not on the server.")
            expect(visitor.page.get_by_alt_text("The photo")).to_have_count(0)
            visitor.upload("ramp.png", png())
            visitor.sees("palette of 6")
            visitor.context.close()


@pytest.mark.parametrize(("mark", "columns"), [("", "0,2"), ("&upload=0123456789ab", None)])
def test_a_links_columns_are_for_its_own_file_or_any_if_it_names_none(visit, mark, columns):
    visitor = visit(f"/?data=upload{mark}&columns=0,2&k=4")
    visitor.upload("mine.csv", TABLE)
    visitor.at_step(0)
    visitor.rest()
    assert (visitor.query.get("columns"), visitor.query["k"]) == (columns, "4")


@pytest.mark.parametrize(
    "file", ["page.bundle.js", "plotly.min.js", "style.css", r"BidiComponent\.", r"Slider\."]
)
def test_one_failed_request_is_made_again(visit, file):
    visitor = visit(None)
    visitor.loses_requests = True
    visitor.page.route(re.compile(f"/{file}"), lambda route: route.abort(), times=1)
    visitor.page.goto(visitor.root + "/?step=2")
    visitor.at_step(2)
    expect(visitor.player.locator(".km-layout")).to_have_css("display", "grid")
    visitor.nudge("Seed")
    visitor.at("seed=1$")


@pytest.mark.parametrize(("file", "heals"), [("page.bundle.js", True), (r"BidiComponent\.", False)])
def test_a_request_that_keeps_failing_is_put_into_words(visit, file, heals):
    visitor = visit(None, locale="zh-TW")
    visitor.loses_requests = True
    visitor.page.route(re.compile(f"/{file}"), lambda route: route.abort())
    visitor.page.goto(visitor.root)
    visitor.sees("本頁有一部分沒有載入成功")
    visitor.page.unroute_all()
    if not heals:
        visitor.page.reload()
    visitor.at_step(0)
    expect(visitor.page.get_by_text("沒有載入成功")).to_be_hidden()
