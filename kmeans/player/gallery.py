"""Small pictures of several clusterings of the same points, for web/widgets/gallery.js."""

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
    return {
        "x": x,
        "y": y,
        "box": plane.box(*(card.centers for card in cards), is_tight=True),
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
    picks = np.linspace(1, run.iterations, min(run.iterations, MAX_ITERATIONS)).round()
    cards = []
    for step in run.steps:
        if step.phase == "update" and step.iteration in picks and step.labels is not None:
            title, J = _("Iteration {number}").format(number=step.iteration), step.inertia or 0
            cards.append(Clustering(title, f"J = {figure(J)}", step.centers, step.labels, step.ids))
    return cards


def outcome_cards(many: Restarts, ranks: list[int]) -> list[Clustering]:
    """These outcomes, each in the colors of the best one."""
    best = many.labels(many.best_index)
    cards = []
    for rank in ranks:
        outcome = many.outcomes[rank]
        centers, labels = many.centers[outcome.first], many.labels(outcome.first)
        titles = {len(many.outcomes) - 1: _("Worst: J = {J}"), 0: _("Best found: J = {J}")}
        title = titles.get(rank, _("No. {rank}: J = {J}"))
        caption = _("{count:,} of {n:,} starts ({share})").format(
            count=outcome.count, n=len(many), share=percent(outcome.count / len(many))
        )
        title = title.format(rank=shown(rank), J=figure(outcome.inertia))
        colors = match_clusters(labels, best, len(centers))
        cards.append(Clustering(title, caption, centers, labels, colors))
    return cards
