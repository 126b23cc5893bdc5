import pickle
import re
from dataclasses import replace
from urllib.parse import parse_qsl

import numpy as np
import pytest
from streamlit.testing.v1 import AppTest

from kmeans.experiment.films import film_of
from kmeans.experiment.link import read_link
from kmeans.experiment.runs import run_of
from kmeans.experiment.settings import TEXTBOOK, Settings, suggested
from kmeans.experiment.sweeps import curves_of
from scripts.harness import ROOT

NO_CLUSTERS = {
    "gaussian": lambda r, n: r.normal(size=(n, 2)),
    "gaussian in 8 columns": lambda r, n: r.normal(size=(n, 8)),
    "uniform": lambda r, n: r.uniform(size=(n, 2)),
    "uniform on a line": lambda r, n: r.uniform(size=(n, 1)),
    "lognormal": lambda r, n: r.lognormal(size=(n, 2)),
    "exponential": lambda r, n: r.exponential(size=(n, 3)),
    "correlated": lambda r, n: r.normal(size=(n, 1)) + 0.3 * r.normal(size=(n, 4)),
    "correlated and skewed": lambda r, n: np.exp(r.normal(size=(n, 1)) + r.normal(size=(n, 3)) / 2),
    "heavy tails": lambda r, n: r.standard_t(3, (n, 2)),
    "ratings": lambda r, n: r.binomial(4, 0.5, (n, 3)),
    "counts": lambda r, n: r.poisson(3, (n, 2)),
    "shares of a whole": lambda r, n: r.dirichlet([1, 1, 1], n),
}
CLUSTERS = {
    "side by side": (2, lambda r, n: r.normal(size=(n, 2)) + r.integers(0, 2, (n, 1)) * [6, 0]),
    "on a line": (3, lambda r, n: r.normal(size=(n, 1)) + 8 * r.integers(0, 3, (n, 1))),
    "one in ten": (2, lambda r, n: r.normal(size=(n, 2)) + 7 * (r.random((n, 1)) < 0.1)),
    "10 columns": (4, lambda r, n: r.normal(size=(n, 10)) + 8 * np.eye(10)[r.integers(0, 4, n)]),
}


def verdict(make, n):
    X = make(np.random.default_rng(n), n)
    table = "\n".join(",".join(f"{x:.6f}" for x in row) for row in X)
    names = ",".join(f"c{column}" for column in range(X.shape[1]))
    word, index = curves_of(Settings("typed", table=f"{names}\n{table}", standardize=False)).verdict
    return word, index + 1


def texts(link):
    page = ROOT / "pages" / "choose_k.py"
    source = (
        f"import runpy, kmeans.ui.state as s\ns.follow('choose-k')\nrunpy.run_path({str(page)!r})"
    )
    app = AppTest.from_string(source, default_timeout=60)
    app.query_params.update(parse_qsl(link))
    bodies = [html.proto.body for html in app.run().get("html")]
    return [re.sub(r"\s", " ", body) for body in bodies]


def frames(settings):
    track = film_of(replace(settings, method="isodata"))["tracks"][0]
    return track["frames"][-track["first"] :]


@pytest.mark.parametrize("name", NO_CLUSTERS)
def test_data_without_clusters_is_never_clear_and_seldom_weak(name):
    words = [verdict(NO_CLUSTERS[name], n)[0] for n in (30, 120, 500)]
    assert "clear" not in words and words.count("weak") <= 1


@pytest.mark.parametrize("n", [120, 500])
@pytest.mark.parametrize("name", CLUSTERS)
def test_separate_clusters_are_clear_at_their_k(name, n):
    k, make = CLUSTERS[name]
    assert verdict(make, n) == ("clear", k)


@pytest.mark.parametrize("data", ["blobs", "grid", "faithful", "iris", "penguins", "wine"])
def test_the_clustered_samples_are_clear(data):
    assert curves_of(suggested(data)).verdict[0] == "clear"


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("data=uniform", 'data-verdict="none">No evidence'),
        ("data=blobs&blobs=16", "k = 12 is only the end of the range"),
        ("data=outlier", "The peak at k = 2 only cuts off a few outliers"),
        ("data=blobs&n=20000", "k = 5 · J = 39,669"),
    ],
)
def test_the_page_says(link, words):
    assert words in " ".join(texts(link))


def test_the_chosen_k_does_not_change_the_advice():
    assert texts("data=grid&max_k=6&k=9")[0] == texts("data=grid&max_k=6&k=3")[0]
    assert "data-verdict" in texts("data=grid&max_k=6&k=9")[0]


@pytest.mark.parametrize("data", ["outlier", "cigars", "blobs"])
def test_the_reference_does_not_dwarf_the_elbow(data):
    curves = curves_of(suggested(data))
    assert curves.reference_inertia.max() == pytest.approx(curves.inertia[0])


def test_isodata_first_shows_a_merge_and_a_split_and_ends_with_the_three_groups():
    shown = frames(TEXTBOOK)
    assert {"merge", "split"} <= {frame["phase"] for frame in shown}
    assert run_of(replace(TEXTBOOK, method="isodata")).stop == "unchanged"
    assert len(shown[-1]["ids"]) == 3
    assert all(frame["heading"].endswith(str(len(frame["ids"]))) for frame in shown[1:])


@pytest.mark.parametrize(
    ("min_size", "words"), [(2, "k is at its limit of 20"), (60, "small enough to drop")]
)
def test_a_skipped_split_is_explained(min_size, words):
    last = frames(suggested("penguins", k=2, max_std=0.3, min_distance=0, min_size=min_size))[-1]
    assert words in last["warning"] and "converged" not in last["sentence"]


def test_a_width_has_its_unit_and_differs_from_its_limit():
    settings = suggested("penguins", k=2, max_std=0.3, method="isodata")
    width = next(step.event.value for step in run_of(settings).steps if step.phase == "split")
    close = frames(replace(settings, max_std=width - 1e-6))
    sentence = next(frame["sentence"] for frame in close if frame["phase"] == "split")
    value, limit = re.findall(r"([\d.]+)\sSD", sentence)
    assert float(value) > float(limit)


def test_endless_splitting_and_merging_stops_at_the_work_limit():
    link = "data=blobs&blobs=1&n=100000&k=20&max_iter=1000&max_std=0&min_distance=0.9&min_size=0"
    settings = replace(read_link(dict(parse_qsl(link)), "choose-k")[0], method="isodata")
    assert run_of(settings).stop == "max_steps"
    assert len(pickle.dumps(film_of(settings))) < 15e6
