"""Where many starts end: the kinds of failure, the spread of J, and every outcome."""

import streamlit as st

from kmeans.core import Restarts
from kmeans.experiment.kinds import kinds_explain, kinds_of
from kmeans.experiment.runs import NEAR, count_near, restarts_of
from kmeans.experiment.settings import Settings
from kmeans.experiment.space import plane_of
from kmeans.figures.random_starts import spread_figure
from kmeans.i18n import _, ngettext
from kmeans.numbering import figure, percent, shown
from kmeans.player.gallery import Clustering, gallery, kind_cards, outcome_cards, span
from kmeans.ui import browser, inputs, say, state
from kmeans.ui.parts.many_starts import say_if_fewer
from kmeans.ui.parts.playing import replay

IN_VIEW = 8
ON_A_PAGE = 60


def finding(settings: Settings) -> None:
    many = restarts_of(settings)
    best, worst = many.outcomes[0], many.outcomes[-1]
    if best is worst:
        say.finding(_("All {n:,} starts end in the same clusters.").format(n=len(many)))
    else:
        message = ngettext(
            "{hits:,} of {n:,} starts reaches the best clusters found (J = {best}). "
            "The worst start ends at J = {worst}.",
            "{hits:,} of {n:,} starts reach the best clusters found (J = {best}). "
            "The worst start ends at J = {worst}.",
            best.count,
        )
        Js = {"best": figure(best.inertia, 5), "worst": figure(worst.inertia, 5)}
        say.finding(message.format(hits=best.count, n=len(many), **Js))
    say_if_fewer(len(many), settings)


def pictures(settings: Settings) -> None:
    """The kinds of failure where they explain J, and else outcomes from the best to the worst."""
    many = restarts_of(settings)
    if kinds_explain(many):
        kinds = kinds_of(many)
        starts = [start for kind in kinds for start, _count in kind.examples]
        cards = [card for kind in kinds for card in kind_cards(many, *kind)]
        _cards(settings, "kinds", cards, starts)
        say.remark(
            _(
                "Dashed ring: a cluster of the best run that gets no center. Solid ring: one that "
                "gets two or more. Click a picture to replay it."
            )
        )
        return
    last = len(many.outcomes) - 1
    _outcomes(settings, "spaced", sorted({round(i * last / (IN_VIEW - 1)) for i in range(IN_VIEW)}))
    say.remark(" ".join([_why_no_kinds(many), _("Click a picture to replay it.")]))


def _why_no_kinds(many: Restarts) -> str:
    if (is_flawed := many.misplaced > 0).any():
        message = _(
            "Misplaced centers say little here: starts without one end at J = {sound}, "
            "and starts with one or more at {flawed}."
        )
        sound, flawed = span(many.inertia[~is_flawed]), span(many.inertia[is_flawed])
        return message.format(sound=sound, flawed=flawed)
    return _("No start misplaces a center.")


def _outcomes(settings: Settings, name: str, ranks: list[int]) -> None:
    many = restarts_of(settings)
    _cards(
        settings, name, outcome_cards(many, ranks), [many.outcomes[rank].first for rank in ranks]
    )


def _cards(settings: Settings, name: str, cards: list[Clustering], starts: list[int]) -> None:
    shown_cards = gallery(plane_of(settings), cards, _("Replay this start"))
    browser.widget(
        "gallery",
        name,
        shown_cards,
        click=lambda i: replay(settings, seed=settings.seed + starts[i]),
    )


def spread(settings: Settings) -> None:
    many = restarts_of(settings)
    say.heading(title := _("Where the starts end"))
    message = _(
        "Distinct outcomes: {count:,}. Starts within {margin} of the best J: {near:,} of {n:,}."
    )
    near, count = count_near(many, many.outcomes[0].inertia), len(many.outcomes)
    say.remark(message.format(count=count, near=near, n=len(many), margin=percent(NEAR)))
    browser.chart("spread", spread_figure(many), title)
    with (panel := inputs.folded("more-outcomes", _("More outcomes"))):
        if not panel.open:
            return
        pages = {
            first: f"{shown(first):,}–{min(first + ON_A_PAGE, count):,}"
            for first in range(0, count, ON_A_PAGE)
        }
        panels = state.visit().panels
        first = panels["outcomes"] if panels.get("outcomes") in pages else 0
        if len(pages) > 1:
            label = _("Outcomes, from the best")
            inputs.control(
                st.selectbox,
                "outcomes",
                label,
                first,
                lambda new: panels.update(outcomes=new),
                titles=pages,
            )
        _outcomes(settings, "all", [*range(first, min(first + ON_A_PAGE, count))])
