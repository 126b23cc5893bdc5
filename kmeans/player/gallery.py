"""Small pictures of several clusterings of the same points, for web/widgets/gallery.js."""

from typing import NamedTuple

import numpy as np

from kmeans.core import Restarts, Run, match_clusters
from kmeans.core.arrays import Floats, Ints
from kmeans.core.multistart.kinds import coverage
from kmeans.i18n import _, ngettext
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
    marks: tuple[tuple[Floats, bool], ...] = ()  # a center of the best run, and if it is doubled
    kind: tuple[str, ...] = ()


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
                "rings": [_ring(plane, *mark) for mark in card.marks],
                "kind": [*map(unbroken, card.kind)],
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
        title = title.format(rank=shown(rank), J=figure(outcome.inertia))
        colors = match_clusters(labels, best, len(centers))
        cards.append(Clustering(title, _share(outcome.count, many), centers, labels, colors))
    return cards


def kind_cards(
    many: Restarts, misplaced: int, inertia: Floats, examples: list[tuple[int, int]]
) -> list[Clustering]:
    """Examples of one kind of failure, with the clusters that they miss and double."""
    heading = ngettext("{count} misplaced center", "{count} misplaced centers", misplaced)
    kind = (heading.format(count=misplaced), _share(len(inertia), many), f"J = {span(inertia)}")
    best, best_labels, cards = many.centers[many.best_index], many.labels(many.best_index), []
    for start, alike in examples:
        centers, labels = many.centers[start], many.labels(start)
        covered = coverage(centers[None], best)[0].tolist()
        marks = tuple(
            (spot, count > 1) for spot, count in zip(best, covered, strict=True) if count != 1
        )
        titles = {
            many.outcomes[-1].first: _("Worst: J = {J}"),
            many.best_index: _("Best found: J = {J}"),
        }
        title = titles.get(start, "J = {J}").format(J=figure(many.inertia[start]))
        caption = ngettext(
            "{count:,} start has these rings", "{count:,} starts have these rings", alike
        )
        colors = match_clusters(labels, best_labels, len(centers))
        cards.append(
            Clustering(
                title,
                caption.format(count=alike) * bool(misplaced),
                centers,
                labels,
                colors,
                marks,
                kind,
            )
        )
    return cards


def span(inertia: Floats) -> str:
    return "–".join(dict.fromkeys(figure(J, 4) for J in (inertia.min(), inertia.max())))


def _ring(plane: Plane, center: Floats, is_doubled: bool) -> tuple[float, float, bool]:
    x, y = plane.project(center).tolist()
    return x, y, is_doubled


def _share(count: int, many: Restarts) -> str:
    message = _("{count:,} of {n:,} starts ({share})")
    return message.format(count=count, n=len(many), share=percent(count / len(many), 1))
