"""The widget in a real JupyterLab, with every outside request blocked."""

import json
import os
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import kmeans
from kmeans.data import load_dataset
from scripts.harness import PLAYER, ROOT, serving
from tests.browser.conftest import Visitor

X = load_dataset("blobs", 150).X
CELLS = [
    "import kmeans, pandas as pd\nfrom kmeans.data import load_dataset\n"
    "X = load_dataset('blobs', 150).X\n"
    "first = kmeans.show(pd.DataFrame(X, columns=['身高', '<b>mass</b>']), k=3)\nfirst",
    "kmeans.show(kmeans.fit(X, 4, 'plusplus', 2))",
    "print('J on screen:', repr(first.run.inertia))",
]


@contextmanager
def jupyter(folder, cells):
    """JupyterLab on a notebook of these cells, which asks for no news and no extensions."""
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {
        "cells": [code | {"source": source, "id": f"c{i}"} for i, source in enumerate(cells)],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    (folder / "lab.ipynb").write_text(json.dumps(notebook))
    settings = folder / "settings" / "@jupyterlab" / "apputils-extension"
    settings.mkdir(parents=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    options = {
        "IdentityProvider.token": "test",
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "ERROR",
        "LabApp.expose_app_in_browser": True,
        "LabApp.extension_manager": "readonly",
        "LabApp.user_settings_dir": folder / "settings",
        "LabApp.workspaces_dir": folder / "workspaces",
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ROOT))
        patch.setenv(
            "PATH", os.pathsep.join([os.path.split(sys.executable)[0], os.environ["PATH"]])
        )
        patch.setenv("JUPYTER_RUNTIME_DIR", str(folder / "runtime"))
        command = [sys.executable, "-m", "jupyterlab", "--no-browser", *flags, "--port"]
        with serving(command, cwd=folder) as server:
            yield f"{server.url}/lab/tree/lab.ipynb?token=test"


RUN_ALL = """async () => {
    await jupyterapp.restored;
    await jupyterapp.shell.currentWidget.sessionContext.ready;
    await jupyterapp.commands.execute("notebook:run-all-cells");
}"""


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("lab"), CELLS) as link:
        visitor = Visitor(browser, "", viewport={"width": 1400, "height": 2000})
        visitor.loses_requests = True  # JupyterLab logs errors of its own
        visitor.page.goto(link)
        visitor.page.locator(".jp-Cell").first.wait_for(timeout=60_000)
        visitor.page.evaluate(RUN_ALL)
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
