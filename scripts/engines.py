"""The three browser engines, as Debian builds them, through WebDriver."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.harness import find_browser

NEEDS = {
    "chromium": ("chromedriver",),
    "firefox": ("geckodriver", "firefox-esr"),
    "webkit": ("WebKitWebDriver", "Xvfb"),
}


def lacking(engine: str) -> list[str]:
    return [program for program in NEEDS[engine] if not shutil.which(program)]


@contextmanager
def driving(engine: str) -> Iterator[WebDriver]:
    driver, *others = (shutil.which(program) or program for program in NEEDS[engine])
    if engine == "chromium":
        chrome = webdriver.ChromeOptions()
        chrome.binary_location = find_browser() or ""
        for flag in ("headless", "no-sandbox", "disable-component-update", "disable-quic"):
            chrome.add_argument(f"--{flag}")
        with webdriver.Chrome(chrome, webdriver.ChromeService(driver)) as browser:
            yield browser
    elif engine == "firefox":
        firefox = webdriver.FirefoxOptions()
        firefox.binary_location = others[0]
        firefox.add_argument("--headless")
        with webdriver.Firefox(firefox, webdriver.FirefoxService(driver)) as browser:
            yield browser
    else:
        with _display() as display:
            service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser


@contextmanager
def _display() -> Iterator[str]:
    """WebKitGTK has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
