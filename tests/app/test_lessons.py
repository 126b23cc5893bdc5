"""Each scene must show what its answer claims."""

import re
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from kmeans.experiment.films import film_of
from kmeans.experiment.photo import reduction_of
from kmeans.experiment.runs import init_scores, restarts_of, run_of
from kmeans.experiment.space import space_of
from kmeans.experiment.sweeps import curves_of
from kmeans.lessons.scenes import SCENES


def agreement(settings, run=None):
    return adjusted_rand_score(space_of(settings).data.groups, (run or run_of(settings)).labels)


def sizes(settings):
    return run_of(settings).steps[-1].sizes.tolist()


def colors(s, said):
    return len(reduction_of(s).palette) == 4 and said == [512 * 512, 4, 8]


def unsupervised(s, said):
    alone = film_of(s)["tracks"][0]["first"] == s.step
    return alone and agreement(s) > 0.85 and said[0] == pytest.approx(agreement(s), abs=0.01)


def assign(s, said):
    return said[0] == run_of(s).steps[1].labels[s.point] + 1 == np.argmin(said[1:4]) + 1


def update(s, said):
    members = space_of(s).Z[run_of(s).steps[1].labels == 0]
    return said == pytest.approx([len(members), *members.mean(axis=0), 627.5, 73.57], abs=0.006)


def objective(s, said):
    return said == [0.17, 26.5, 6]


def rectangle(s, said):
    return said == [16, 1] and run_of(s).labels.tolist() == [0, 1, 0, 1]


def empty(s, said):
    return said == sizes(s) == [34, 66, 0]


def restarts(s, said):
    hits, n, worst, best, needed, _percent = said
    found = agreement(s, restarts_of(s).best) == 1
    return found and hits < n / 3 and worst > 3 * best and (1 - hits / n) ** needed <= 0.01


def plusplus(s, said):
    n, points, plain, greedy = said
    alone = film_of(s)["tracks"][0]["first"] == s.step
    return alone and points < plain < greedy <= n and plain == init_scores(s)["plusplus"].hits < n


def choose_k(s, said):
    return (np.diff(curves_of(s).data.inertia) < 0).all() and said[-2] > 0.3


def isodata(s, said):
    k, splits, merges = said
    return k == 9 == 2 + splits - merges and agreement(s, run_of(s)) == 1


def shapes(s, said):
    best, index, truth, rings = said
    many = restarts_of(replace(s, starts=200))
    return truth > 2 * best and max(index, rings, agreement(s), agreement(s, many.best)) < 0.1


def units(s, said):
    meters, millimeters, standardized, wine_raw, wine, iris_raw, iris = said
    published = [wine_raw, wine, iris_raw, iris] == [0.37, 0.9, 0.73, 0.62]
    return published and max(meters, agreement(s)) < 0.1 and min(millimeters, standardized) > 0.95


def outlier(s, said):
    return said == sizes(s) and sorted(said) == [1, 100]


def uses(s, said):
    return min(said[0], agreement(s)) > 0.9


@pytest.mark.parametrize("name", SCENES)
def test_the_scene_shows_what_it_claims(name):
    scene = SCENES[name]
    answer = scene.answer(scene.settings)
    numbers = re.findall(r"−?\d+(?:,\d{3})*(?:\.\d+)?", answer)
    said = [float(number.replace(",", "").replace("−", "-")) for number in numbers]
    assert globals()[name.replace("-", "_")](scene.settings, said), answer
