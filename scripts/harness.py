"""A real server and a real browser, for the browser tests, the benchmarks and the pictures."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from kmeans.cli import LOOPBACK, is_taken

ROOT = Path(__file__).parent.parent
APP = (sys.executable, "-m", "kmeans", "--no-browser", "--port")
PLAYER = "[data-testid=player]"
SETTLED = """() => document.querySelector("[data-test-script-state=notRunning] .km-header option")
    && [...document.querySelectorAll(".stBidiComponent")].every((host) => host.querySelector(
        "[data-step], [data-drawn], [data-cards], .km-sketch, .km-share, dialog"))"""
_BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


@contextmanager
def serving(command: Sequence[str] = APP, port: int = 0, cwd: Path = ROOT) -> Iterator[Server]:
    """Runs a command whose last argument is to be the port."""
    port = port or free_port()
    with subprocess.Popen([*command, str(port)], cwd=cwd, stdout=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + 60
            while not is_taken(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start: {command}")
                time.sleep(0.02)
            yield Server(port, process.pid)
        finally:
            # Such as a notebook's kernel.
            for child in (
                psutil.Process(process.pid).children(True) if process.poll() is None else ()
            ):
                child.kill()
            process.kill()


def find_browser() -> str | None:
    names = (os.environ.get("KMEANS_LAB_BROWSER", ""), *_BROWSERS)
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def browsing() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser())


def settle(page: Page) -> None:
    """Waits until the script has ended and every plot on the page is drawn."""
    page.wait_for_function(SETTLED, timeout=120_000)
