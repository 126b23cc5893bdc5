"""Small pictures of several clusterings of the same points, for web/widgets/gallery.js."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from kmeans.core import Restarts, Run, match_clusters
from kmeans.core.arrays import Floats, Ints
from kmeans.i18n import _
from kmeans.numbering import figure, percent, shown, unbroken
from kmeans.player.film import STYLE
from kmeans.player.messages import Cards
from kmeans.view.plane import Plane
from kmeans.view.space import sample_rows

CARD_POINTS = 3_000
MAX_ITERATIONS = 24


class Clustering(NamedTuple):
    title: str
    caption: str
    centers: Floats
    labels: Ints
    ids: Ints  # the color of each row of `centers`


def gallery(plane: Plane, cards: list[Clustering], action: str = "") -> Cards:
    drawn = sample_rows(len(plane.rows), CARD_POINTS)
    x, y = plane.points[drawn].T
    # Small pictures have no room to spare around the points.
    tight = replace(plane, anchors=None)
    return {
        "x": x,
        "y": y,
        "box": tight.box(*(card.centers for card in cards)),
        "ratio": plane.ratio,
        "style": STYLE,
        "action": action,
        "cards": [
            {
                "title": unbroken(card.title),
                "caption": card.caption,
                "ids": card.ids.tolist(),
                "centers": plane.project(card.centers),
                "labels": card.ids[card.labels[plane.rows[drawn]]].astype(np.uint8),
            }
            for card in cards
        ],
    }


def iteration_cards(run: Run) -> list[Clustering]:
    """The state after each update; of a long run, evenly spaced ones."""
    picks = np.linspace(1, run.iterations, min(run.iterations, MAX_ITERATIONS))
    cards = []
    for iteration in picks.round().astype(int).tolist():
        step = run.steps[2 * iteration]
        assert step.labels is not None and step.inertia is not None
        title = _("Iteration {number}").format(number=iteration)
        cards.append(
            Clustering(title, f"J = {figure(step.inertia)}", step.centers, step.labels, step.ids)
        )
    return cards


def outcome_cards(many: Restarts, ranks: list[int]) -> list[Clustering]:
    """These outcomes, each in the colors of the best one."""
    best = many.labels(many.best_index)
    cards = []
    for rank in ranks:
        outcome = many.outcomes[rank]
        centers, labels = many.centers[outcome.first], many.labels(outcome.first)
        if rank == 0:
            title = _("Best found: J = {J}")
        elif rank == len(many.outcomes) - 1:
            title = _("Worst: J = {J}")
        else:
            title = _("No. {rank}: J = {J}")
        caption = _("{count:,} of {n:,} starts ({share})").format(
            count=outcome.count, n=len(many), share=percent(outcome.count / len(many))
        )
        title = title.format(rank=shown(rank), J=figure(outcome.inertia))
        colors = match_clusters(labels, best, len(centers))
        cards.append(Clustering(title, caption, centers, labels, colors))
    return cards
