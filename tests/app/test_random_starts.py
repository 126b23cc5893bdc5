from dataclasses import replace

import numpy as np
import pytest

from kmeans.experiment.films import film_of
from kmeans.experiment.kinds import kinds_explain, kinds_of
from kmeans.experiment.link import read_link, write_link
from kmeans.experiment.runs import count_near, init_scores, restarts_of, run_of, swap_score
from kmeans.experiment.settings import TEXTBOOK, suggested
from kmeans.experiment.space import plane_of
from kmeans.experiment.start_map import start_map_of
from kmeans.exports.script import script
from kmeans.figures.random_starts import map_figure
from kmeans.player.gallery import kind_cards

GRID = suggested("grid")


def sentences(settings):
    return [frame["sentence"] for frame in film_of(settings)["tracks"][0]["frames"]]


def test_the_kinds_cover_all_starts_and_their_examples_differ():
    many = restarts_of(GRID)
    kinds = kinds_of(many)
    assert [len(kind.inertia) for kind in kinds] == [37, 127, 33, 3]
    for kind in kinds:
        cards = kind_cards(many, *kind)
        rings = {tuple((*spot, doubled) for spot, doubled in card.marks) for card in cards}
        assert len(rings) == len(cards) == (2 if kind.misplaced else 1)
        assert {sum(not doubled for *_, doubled in each) for each in rings} == {kind.misplaced}
    assert cards[0].kind == ("3 misplaced centers", "3 of 200 starts (1.5%)", "J = 1,372–1,374")


@pytest.mark.parametrize("data", ["grid", "blobs", "customers", "iris", "penguins"])
def test_kinds_explain_clusters(data):
    assert kinds_explain(restarts_of(suggested(data)))


@pytest.mark.parametrize("k", [3, 5, 9, 20])
@pytest.mark.parametrize("data_seed", range(3))
def test_kinds_do_not_explain_noise(k, data_seed):
    assert not kinds_explain(restarts_of(suggested("uniform", k=k, data_seed=data_seed)))


def test_inits_are_compared_by_their_misplaced_centers():
    scores = init_scores(GRID)
    assert scores["points"].misplaced == (127 + 2 * 33 + 3 * 3) / 200
    assert scores["greedy"].misplaced < 0.1


def test_swaps_beat_restarts_for_the_same_work():
    score = swap_score(GRID)
    assert score.near == len(score.inertia) == 20
    assert score.starts >= score.work.mean() and score.groups_near < score.groups / 2


def test_a_swap_names_its_cost_and_gain_and_the_end_says_when_none_helps():
    told = sentences(replace(GRID, seed=1, method="swap"))
    assert sum("costs 22.74; splitting cluster 5 gains 376.8" in each for each in told) == 1
    assert told[-1].startswith("After 1 swap,")
    assert sentences(replace(TEXTBOOK, method="swap"))[-1].startswith("No swap helps")


def test_swaps_travel_in_the_link_and_the_script_of_step_through_alone():
    settings = replace(GRID, method="swap")
    link = write_link(settings, "")
    assert read_link(link, "")[0].method == "swap"
    assert read_link(link, "random-starts")[0].method == "lloyd"
    exec(script(settings), names := {})
    assert names["run"].inertia == run_of(settings).inertia < 217


@pytest.mark.parametrize("data", ["grid", "blobs", "customers"])
def test_the_map_is_yellow_just_where_the_sentence_counts(data):
    settings = suggested(data)
    starts = start_map_of(settings)
    assert starts.best == pytest.approx(restarts_of(settings).inertia.min())
    spots = map_figure(starts, plane_of(settings), 0)["data"][0]
    shades = (np.ravel(spots["z"]) - spots["zmin"]) / (spots["zmax"] - spots["zmin"])
    assert np.array_equal(np.ravel(spots["z"]), starts.runs.inertia)
    (_, yellow), (edge, also_yellow), (same_edge, other), *_ = spots["colorscale"]
    assert yellow == also_yellow != other and edge == same_edge
    assert 0 < (shades <= edge).sum() == count_near(starts.runs, starts.best) < len(shades)


def test_a_placed_start_is_held_and_measured_against_the_best_anywhere():
    corner = tuple((4 + i / 10, 4.0) for i in range(9))
    starts = start_map_of(replace(GRID, start=corner))
    assert np.array_equal(starts.held, corner)
    assert starts.best == pytest.approx(216.164, abs=1e-3)
    assert count_near(starts.runs, starts.best) == 0
