"""A real JupyterLab, for the notebook's tests and its benchmark."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Page

from scripts.harness import ROOT, serving


@contextmanager
def jupyter(folder: Path, cells: list[str]) -> Iterator[str]:
    """The link to a notebook of these cells, which asks for no news and no extensions."""
    code: dict[str, object] = {
        "cell_type": "code",
        "metadata": {},
        "outputs": [],
        "execution_count": None,
    }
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
    variables = {
        "PYTHONPATH": str(ROOT),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "JUPYTER_RUNTIME_DIR": str(folder / "runtime"),
    }
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", *flags, "--port"]
    with patch.dict(os.environ, variables), serving(command, cwd=folder) as server:
        yield f"{server.url}/lab/tree/lab.ipynb?token=test"


def run_all(page: Page, link: str) -> None:
    page.goto(link)
    page.locator(".jp-Cell").first.wait_for(timeout=60_000)
    page.evaluate(
        """async () => {
            await jupyterapp.restored;
            await jupyterapp.shell.currentWidget.sessionContext.ready;
            await jupyterapp.commands.execute("notebook:run-all-cells");
        }"""
    )
