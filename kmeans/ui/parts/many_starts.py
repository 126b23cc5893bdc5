"""What many starts come to: their outcomes, the best of them, and the inits compared."""

import pandas as pd

from kmeans.core import starts_needed, wilson_interval
from kmeans.experiment.runs import NEAR, InitScore, count_near, init_scores, restarts_of
from kmeans.experiment.settings import Settings, title_of
from kmeans.experiment.space import plane_of
from kmeans.figures.random_starts import best_so_far_figure, inits_figure, spread_figure
from kmeans.i18n import _, ngettext
from kmeans.numbering import figure, percent
from kmeans.player.gallery import gallery, outcome_cards
from kmeans.ui import browser, inputs, say
from kmeans.ui.parts.playing import replay

IN_VIEW = 8
MORE_IN_VIEW = 60


def _say_if_fewer(done: int, settings: Settings) -> None:
    if done < settings.starts:
        message = _(
            "Only {done:,} of {wanted:,} starts were run, to keep the server free for others."
        )
        say.remark(message.format(done=done, wanted=settings.starts))


def outcomes_finding(settings: Settings) -> None:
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
    _say_if_fewer(len(many), settings)


def outcomes(settings: Settings, count: int = IN_VIEW, skip: int = 0) -> None:
    """The best outcomes after the first `skip`, and always the worst."""
    many = restarts_of(settings)
    last = len(many.outcomes) - 1
    ranks = [*range(skip, min(skip + count - 1, last)), last]
    seeds = [settings.seed + many.outcomes[rank].first for rank in ranks]
    browser.widget(
        "gallery",
        f"outcomes-{skip}",
        gallery(plane_of(settings), outcome_cards(many, ranks), _("Replay this start")),
        click=lambda card: replay(settings, seed=seeds[card]),
    )


def spread(settings: Settings) -> None:
    many = restarts_of(settings)
    message = ngettext(
        "Click an outcome to replay it. There is {count:,} in all, and {near} of the starts end "
        "within {margin} of the best J.",
        "Click an outcome to replay it. There are {count:,} in all, and {near} of the starts end "
        "within {margin} of the best J.",
        len(many.outcomes),
    )
    near = percent(count_near(many, many.outcomes[0].inertia) / len(many))
    say.remark(message.format(count=len(many.outcomes), near=near, margin=percent(NEAR)))
    say.heading(title := _("Where the starts end"))
    browser.chart("spread", spread_figure(many), title)
    if len(many.outcomes) > IN_VIEW:
        with (panel := inputs.folded("more-outcomes", _("More outcomes"))):
            if panel.open:
                outcomes(settings, MORE_IN_VIEW, IN_VIEW - 1)


def keep_the_best(settings: Settings) -> None:
    many = restarts_of(settings)
    share = many.outcomes[0].count / len(many)
    needed = starts_needed(share)
    message = ngettext(
        "One start reaches the best outcome found {share} of the time, so {count:,} start gives "
        "a 99% chance of it.",
        "One start reaches the best outcome found {share} of the time, so {count:,} starts give "
        "a 99% chance of it.",
        needed,
    )
    say.finding(message.format(share=percent(share), count=needed))
    _say_if_fewer(len(many), settings)
    browser.chart("best", best_so_far_figure(many), _("Best so far"))
    seed = settings.seed + many.best_index
    label = _("Use the best start (seed {seed})").format(seed=seed)
    inputs.button("adopt", label, lambda: replay(settings, seed=seed), type="primary")


def inits_finding(settings: Settings) -> None:
    scores = init_scores(settings)
    ranked = sorted(scores, key=lambda init: (scores[init].near, scores[init].hits))
    worst, best = scores[ranked[0]], scores[ranked[-1]]
    if worst.near == best.near:
        message = _(
            "Here the init makes no difference: "
            "each ends within {margin} of the best J {high} of the time."
        )
    else:
        message = _(
            "{best} ends within {margin} of the best J {high} of the time; "
            "{worst}, {low} of the time."
        )
    names = {"best": title_of("init", ranked[-1]), "worst": title_of("init", ranked[0])}
    shares = {"high": percent(best.near / best.starts), "low": percent(worst.near / worst.starts)}
    say.finding(message.format(margin=percent(NEAR), **names, **shares))
    _say_if_fewer(best.starts, settings)


def inits_chart(settings: Settings) -> None:
    browser.chart("inits", inits_figure(init_scores(settings)), _("Compare inits"))


def inits_table(settings: Settings) -> None:
    rows = [_init_row(init, score) for init, score in init_scores(settings).items()]
    say.table(pd.DataFrame(rows), _("Compare inits"))


def _init_row(init: str, score: InitScore) -> dict[str, str]:
    share = score.hits / score.starts
    low, high = wilson_interval(score.hits, score.starts)
    return {
        _("Init"): title_of("init", init),
        _("Reaches the best"): f"{percent(share)} ({percent(low)}–{percent(high)})",
        _("Starts for 99%"): f"{starts_needed(share):,}" if share else "–",
        _("Median J"): figure(score.inertia, 5),
        _("Mean iterations"): figure(score.iterations, 2, scale=1),
    }
