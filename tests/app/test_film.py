import inspect
from dataclasses import replace

import numpy as np
import plotly.graph_objects as go
import pytest

from kmeans.core import assign, explain_start
from kmeans.experiment.films import film_of, pair_of
from kmeans.experiment.photo import pixels_of, reduction_of
from kmeans.experiment.runs import init_scores, restarts_of, run_of, swap_score
from kmeans.experiment.settings import TEXTBOOK, Settings, suggested
from kmeans.experiment.space import plane_of, space_of
from kmeans.experiment.start_map import start_map_of
from kmeans.experiment.sweeps import best_at_k, curves_of
from kmeans.experiment.uploads import Upload
from kmeans.figures import choose_k, colors, profile, random_starts
from kmeans.player.gallery import outcome_cards
from kmeans.view.looks import UNASSIGNED


def played(film, track=0):
    track = film["tracks"][track]
    return track["frames"][-track["first"] :]


def replayed_labels(film, track=0):
    labels = np.full(len(film["scatter"]["x"]), UNASSIGNED)
    for frame in played(film, track)[1:]:
        labels[frame.get("switched", [])] = frame.get("switchedTo", [])
        yield labels.copy()


@pytest.mark.parametrize(
    ("method", "k"), [("lloyd", 9), ("swap", 9), ("isodata", 2), ("isodata", 15)]
)
def test_replaying_the_changes_gives_every_steps_clusters(method, k):
    settings = suggested("grid", k=k, method=method)
    run = run_of(settings)
    for labels, step in zip(replayed_labels(film_of(settings)), run.steps[1:], strict=True):
        assert np.array_equal(labels, step.ids[step.labels])
    assert len(run.centers) == 9


def test_the_textbook_run_is_told_with_its_own_numbers():
    film = film_of(TEXTBOOK)
    frames = played(film)
    assert "inertia" not in frames[0] and "regions" not in frames[0]
    assert frames[1]["score"] == "J = 627.538 · J/N = 6.275"
    assert "J falls by 554." in frames[2]["sentence"]
    assert "regions" not in frames[2]
    assert frames[13]["heading"] == "Stopped after 6 iterations"
    assert film["sources"]["assign"] == inspect.getsource(assign)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"max_iter": 2}, "not converged"),
        ({"max_iter": 1}, "limit of 1 iteration."),
        ({"tol": 0.5}, "more than 0.5,"),
        ({"tol": 0.5, "standardize": True}, "more than 0.5 SD"),
    ],
)
def test_the_end_says_why(change, words):
    assert words in played(film_of(replace(TEXTBOOK, **change)))[-1]["sentence"]


def test_on_standardized_data_nearest_on_screen_is_nearest_and_in_its_region():
    settings = suggested("faithful", k=4)
    film, step = film_of(settings), run_of(settings).steps[1]
    cloud, frame = film["scatter"], played(film)[1]
    xy = np.column_stack([cloud["x"], cloud["y"]])
    assert np.allclose(xy, space_of(settings).data.X)
    on_screen = [1, cloud["layout"]["yaxis"]["scaleratio"]]
    assert np.array_equal(assign(xy * on_screen, frame["centers"] * on_screen), step.labels)
    cells = np.split(frame["regions"]["xy"], np.cumsum(frame["regions"]["counts"])[:-1])
    for point, label in zip(xy, step.labels, strict=True):
        edges, arms = np.roll(cells[label], -1, axis=0) - cells[label], point - cells[label]
        assert (edges[:, 0] * arms[:, 1] >= edges[:, 1] * arms[:, 0] - 1e-6).all()


def test_a_standardized_move_names_its_unit():
    film = film_of(suggested("faithful"))
    assert " SD. J falls" in played(film)[2]["sentence"]
    assert film["text"]["moved"] == "Moved (SD)"


def test_a_single_point_is_spoken_of_in_the_singular():
    frames = film_of(Settings(data="typed", table="1,1\n", k=1))["tracks"][0]["frames"]
    assert [frame["sentence"] for frame in frames if "1 points" in frame["sentence"]] == []
    assert frames[0]["sentence"] == "1 point without a label."


def test_a_projection_says_so_and_has_no_regions():
    film = film_of(suggested("wine"))
    assert "all 13 columns" in film["scatter"]["note"]
    assert not plane_of(suggested("wine")).is_whole
    assert not any("regions" in frame for frame in played(film))


def test_above_the_drawing_limit_all_rows_are_clustered_and_a_sample_is_drawn():
    rows = np.random.default_rng(0).integers(0, 1000, (100_500, 2))
    content = "\n".join(["a,b", *(f"{a},{b}" for a, b in rows)]).encode()
    settings = Settings(data="upload", upload=Upload("big.csv", content), max_iter=3)
    film, run = film_of(settings), run_of(settings)
    assert "all 100,500 rows are clustered" in film["scatter"]["note"]
    *_, labels = replayed_labels(film)
    assert np.array_equal(labels, run.labels[film["scatter"]["numbers"] - 1])


def test_the_start_is_built_up_before_step_0():
    def built(init):
        track = film_of(suggested("grid", k=3, init=init))["tracks"][0]
        return track["frames"][: 1 - track["first"]]

    X = space_of(suggested("grid")).Z
    frames = built("plusplus")
    assert [len(frame["ids"]) for frame in frames] == [0, 1, 2, 3]
    distances = np.linalg.norm(X - frames[1]["centers"], axis=1)
    assert frames[1]["weights"] == pytest.approx(255 * distances / distances.max(), abs=1.01)
    assert built("farthest")[1]["marked"] == explain_start(X, 3, "farthest").chosen[1]
    assert np.bincount(built("partition")[1]["dealt"]).tolist() == [150, 150, 150]


def test_outcomes_and_pairs_wear_matching_colors():
    settings = suggested("grid", init="farthest")
    film = pair_of(settings, (0, 1))
    ends = [list(replayed_labels(film, track))[-1] for track in (0, 1)]
    assert not np.array_equal(*(run_of(replace(settings, seed=seed)).labels for seed in (0, 1)))
    assert np.array_equal(*ends)
    best, second = outcome_cards(restarts_of(suggested("grid")), [0, 1])
    assert (best.ids[best.labels] == second.ids[second.labels]).mean() > 0.8


def test_plotly_accepts_every_figure():
    settings = suggested("grid", starts=20)
    many, found = restarts_of(settings), curves_of(settings)
    figures = [
        random_starts.spread_figure(many),
        random_starts.best_so_far_figure(many, swap_score(settings)),
        random_starts.inits_figure(init_scores(settings)),
        random_starts.map_figure(start_map_of(settings), plane_of(settings), 0),
        choose_k.elbow_figure(found, 3),
        choose_k.silhouette_curve_figure(found, 3),
        choose_k.silhouette_figure(best_at_k(replace(settings, k=3))[1], found.data.labels[2]),
        profile.profile_figure(np.eye(2), ["a", "b"]),
        colors.color_cloud_figure(pixels_of(settings), reduction_of(settings).palette),
    ]
    assert all(go.Figure(figure).data for figure in figures)
