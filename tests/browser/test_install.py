import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT, serving


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_runs_with_its_theme(
    source, visit, tmp_path, monkeypatch
):
    if not os.environ.get("KMEANS_LAB_NO_SKIPS"):
        pytest.skip("building a wheel needs a package index; .ci/run does it")
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "-o", tmp_path, ROOT], check=True)
        package = next(tmp_path.glob("*.whl"))
    target = tmp_path / "installed"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", target, package]
    subprocess.run(install, check=True)
    monkeypatch.setenv("PYTHONPATH", str(target))
    with serving([target / "bin" / "kmeans-lab", "--no-browser", "--port"], cwd=tmp_path) as server:
        visitor = visit("/lessons?scene=colors", server.url)
        button = visitor.page.get_by_role("button", name="Show the answer")
        expect(button).to_have_css("background-color", "rgb(24, 100, 200)")
        visitor.open("/your-data?data=penguins&lang=zh-Hans").sees("企鹅：342 行")
        visitor.context.close()
