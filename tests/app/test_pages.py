"""The pages' Python side on random links. The browser tests cover what JavaScript does."""

import os
import random

import pytest
from streamlit.testing.v1 import AppTest

from kmeans.experiment.link import CODECS
from kmeans.ui.shell import PAGES
from scripts.harness import ROOT
from tests.app.links import VALUES, random_query

LINKS = 25 * int(os.environ.get("KMEANS_LAB_WALKS", 6))


def test_the_random_links_cover_every_parameter():
    assert VALUES.keys() == CODECS.keys()


@pytest.mark.parametrize("seed", range(LINKS))
def test_a_random_link_draws_its_page(seed):
    path = list(PAGES)[seed % len(PAGES)]
    query = random_query(random.Random(seed))
    app = AppTest.from_string(
        f"""
import runpy
from kmeans.ui import state
state.read_address({path!r})
runpy.run_path({str(ROOT / "pages" / PAGES[path][0])!r})
""",
        default_timeout=60,
    )
    app.query_params.update(query)
    app.run()
    assert not app.exception, (path, query)
    is_refused = any("lab-warning" in html.proto.body for html in app.get("html"))
    assert (
        app.get("bidi_component") or app.get("image") or (query["tab"] == "map" and is_refused)
    ), (path, query)
