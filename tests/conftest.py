import os

import pytest

from kmeans.i18n import language


@pytest.fixture(autouse=True)
def _in_english():
    token = language.set("en")
    yield
    language.reset(token)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("KMEANS_LAB_NO_SKIPS"):
        report.outcome = "failed"
    return report
