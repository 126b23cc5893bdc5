"""The pages' Python side on random links. The browser tests cover what JavaScript does."""

import os
import random

import pytest
from streamlit.testing.v1 import AppTest

from kmeans.experiment.pages import PAGES
from kmeans.experiment.settings import FIELDS
from scripts.harness import ROOT
from tests.app.links import TABLES, VALUES, random_query

VIEWS = [("", ""), ("choose-k", "curves"), ("choose-k", "isodata"), ("your-data", "")]
VIEWS += [("random-starts", tab) for tab in ("outcomes", "best", "inits", "pair", "map")]
LINKS = 25 * int(os.environ.get("KMEANS_LAB_WALKS", 6))


def test_the_random_links_cover_every_parameter():
    assert VALUES.keys() == FIELDS.keys()


def assert_draws_or_says_why(path, query):
    app = AppTest.from_string(
        f"""
import runpy
from kmeans.ui import gone, state
state.follow({path!r})
if not gone.stands_in({path!r}, state.wanted()):
    runpy.run_path({str(ROOT / "pages" / PAGES[path].file)!r})
""",
        default_timeout=60,
    )
    app.query_params.update(query)
    app.run()
    assert not app.exception, (path, query)
    may_refuse = query["tab"] == "map" or query["data"] == "upload" or "photo" in query
    is_refused = any("lab-warning" in html.proto.body for html in app.get("html"))
    assert app.get("bidi_component") or app.get("image") or (may_refuse and is_refused), (
        path,
        query,
    )


@pytest.mark.parametrize("seed", range(LINKS))
def test_a_random_link_draws_its_page(seed):
    assert_draws_or_says_why(list(PAGES)[seed % len(PAGES)], random_query(random.Random(seed)))


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    "extra",
    [{"standardize": "0", "init": "plusplus"}, {"standardize": "1"}, {"start": "0,0;1,1;2,2"}],
)
def test_awkward_points_draw_on_every_view(table, extra):
    for path, tab in VIEWS:
        query = {
            "data": "typed",
            "table": FIELDS["table"].values.write(table),
            "tab": tab,
            "starts": "5",
        }
        assert_draws_or_says_why(path, query | extra)
