"""The widget in a real JupyterLab, with every outside request blocked."""

import pytest
from playwright.sync_api import expect

import kmeans
from kmeans.data import load_dataset
from scripts.harness import PLAYER
from scripts.jupyter import jupyter, run_all
from tests.browser.conftest import Visitor

X = load_dataset("blobs", 150).X
CELLS = [
    "import kmeans, pandas as pd\nfrom kmeans.data import load_dataset\n"
    "X = load_dataset('blobs', 150).X\n"
    "first = kmeans.show(pd.DataFrame(X, columns=['身高', '<b>mass</b>']), k=3)\nfirst",
    "kmeans.show(kmeans.fit(X, 4, 'plusplus', 2))",
    "print('J on screen:', repr(first.run.inertia))",
]


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("lab"), CELLS) as link:
        visitor = Visitor(browser, "", viewport={"width": 1400, "height": 2000})
        visitor.loses_requests = True  # JupyterLab logs errors of its own
        run_all(visitor.page, link)
        expect(visitor.page.locator(f"{PLAYER}[data-step]")).to_have_count(2, timeout=60_000)
        yield visitor
        visitor.context.close()
        assert visitor.faults == []


def test_two_players_take_keys_only_while_focused_and_leave_the_address_alone(lab):
    first, second = lab.player.all()
    address = lab.page.url, lab.page.evaluate("history.length")
    first.locator(".km-plot").click(position={"x": 70, "y": 15})
    lab.press("ArrowRight", "ArrowRight", "s")
    expect(first).to_have_attribute("data-step", "2")
    second.get_by_role("button", name="Assign points").click()
    lab.press("End")
    expect(second).to_have_attribute("data-inertia", repr(kmeans.fit(X, 4, "plusplus", 2).inertia))
    lab.page.locator(".cm-content").last.click()
    lab.press("Home", "ArrowRight")
    lab.page.wait_for_timeout(300)
    expect(first).to_have_attribute("data-step", "2")
    expect(second.get_by_role("button", name="Finished")).to_be_visible()
    assert (lab.page.url, lab.page.evaluate("history.length")) == address
    assert lab.page.evaluate("window.Plotly") is None


def test_column_names_stay_text(lab):
    expect(lab.player.first.locator(".km-centers")).to_contain_text("身高<b>mass</b>")
    expect(lab.player.first.locator(".km-plot")).to_contain_text("<b>mass</b>")


def test_sliders_and_a_drag_change_the_run_that_python_holds(lab):
    widget, player = lab.page.locator(".km-notebook").first, lab.player.first
    for name in ("Clusters k", "Clusters k", "Seed"):
        widget.get_by_role("slider", name=name).press("ArrowRight")
    expect(player).to_have_attribute("data-run", "4")
    player.get_by_role("button", name="To the end").click()
    expect(player).to_have_attribute("data-inertia", repr(kmeans.fit(X, 5, "points", 1).inertia))

    star = player.get_by_test_id("center").first.bounding_box()
    lab.drag((star["x"] + 17, star["y"] + 17), (star["x"] + 60, star["y"] + 50))
    expect(widget).to_contain_text("Placed centers")
    expect(player).to_have_attribute("data-step", "0")
    lab.press("End")
    expect(player.get_by_role("button", name="Finished")).to_be_visible()
    lab.page.locator(".cm-content").last.click()
    lab.press("Control+Enter")
    lab.sees(f"J on screen: {player.get_attribute('data-inertia')}")
