"""The notebook's Python side. tests/browser/test_notebook.py uses it in JupyterLab."""

import json

import numpy as np
import pandas as pd
import pytest

import kmeans
from kmeans.i18n import language
from tests.core.oracle import blobs

X = blobs(200)


def sent(widget, name="_film"):
    message = getattr(widget, name)
    return json.loads(message[4 : 4 + int.from_bytes(message[:4], "little")])["payload"]


def act(widget, event, value):
    widget._handle_custom_msg({"event": event, "value": value}, [])


def test_the_sliders_and_a_drag_decide_the_run():
    widget = kmeans.show(X, k=3, max_iter=4)
    for event, value in [("k", "5"), ("init", "greedy"), ("seed", "7")]:
        act(widget, event, value)
    assert widget.run.inertia == kmeans.fit(X, 5, "greedy", 7, max_iter=4).inertia
    act(widget, "drag", {"id": 0.5, "centers": [0, 0, 1, 1]})
    assert widget.run.steps[0].centers.tolist() == [[0, 0], [1, 1]]
    assert [slider["value"] for slider in sent(widget, "_sliders")] == ["2", "placed", "7"]
    assert sent(widget)["tracks"][0]["frames"][-1]["inertia"] == widget.run.inertia


@pytest.mark.parametrize(
    ("points", "columns"),
    [
        (X.tolist(), ["x", "y"]),
        (X[:, 0], ["x"]),
        (blobs(50, 3), ["x1", "x2", "x3"]),
        (pd.DataFrame(X, columns=["Red", "体重"]), ["Red", "体重"]),
    ],
)
def test_the_columns_keep_their_names(points, columns):
    for shown in (points, kmeans.fit(points, 2)):
        assert sent(kmeans.show(shown, lang="zh-Hans"))["columns"] == columns


@pytest.mark.parametrize(
    "run",
    [
        kmeans.fit(X, 4, "plusplus", weights=np.arange(200) % 3),
        kmeans.isodata(X, 2),
        kmeans.restarts(X, 4, 5, "farthest", seed=10).run(3),
    ],
)
def test_a_run_is_played_as_it_is(run):
    widget = kmeans.show(run)
    film = sent(widget)
    assert (widget.run, film["steps"], film["draggable"]) == (run, len(run.steps), False)
    assert sent(widget, "_sliders") == []
    track = film["tracks"][0]
    assert track["frames"][-track["first"]]["sentence"].startswith(f"Seed {run.setup.seed}:")


def test_each_widget_keeps_its_language():
    chinese, english = kmeans.show(X, lang="zh-Hant"), kmeans.show(X)
    for widget in (chinese, english):
        act(widget, "seed", "1")
    assert [sent(widget)["text"]["play"] for widget in (chinese, english)] == ["播放", "Play"]
    assert language.get() == "en"


def test_no_slider_can_ask_for_more_clusters_than_there_are_points():
    widget = kmeans.show([0, 0, 5], 3, [0, 1, 2])
    act(widget, "seed", "1")
    assert len(widget.run.centers) == len(sent(widget, "_sliders")[0]["marks"]) == 2


def test_a_point_of_a_large_run_is_sent_on_request():
    widget = kmeans.show(blobs(30_000))
    run = widget.run
    assert "probe" not in sent(widget)
    act(widget, "pick", 29_999)
    assert (sent(widget)["probe"]["first"], widget.run) == (29_999, run)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kmeans.show(X, k=21), "colors for 20 clusters"),
        (lambda: kmeans.show(kmeans.fit(X, 2), k=3), "shown as it is"),
        (lambda: kmeans.show(X, lang="fr"), "lang must be one of"),
    ],
)
def test_a_mistake_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
