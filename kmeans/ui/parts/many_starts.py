"""What helps against a bad start: keeping the best of many, swaps, and a better init."""

import pandas as pd

from kmeans.core import starts_needed, wilson_interval
from kmeans.experiment.runs import NEAR, InitScore, init_scores, restarts_of, swap_score
from kmeans.experiment.settings import Settings, title_of
from kmeans.figures.random_starts import best_so_far_figure, inits_figure
from kmeans.i18n import _, ngettext
from kmeans.numbering import figure, percent
from kmeans.ui import browser, inputs, say
from kmeans.ui.parts.playing import replay


def say_if_fewer(done: int, settings: Settings) -> None:
    if done < settings.starts:
        message = _(
            "Only {done:,} of {wanted:,} starts were run, to keep the server free for others."
        )
        say.remark(message.format(done=done, wanted=settings.starts))


def keep_the_best(settings: Settings) -> None:
    many = restarts_of(settings)
    share = many.outcomes[0].count / len(many)
    needed = starts_needed(share)
    message = ngettext(
        "The best outcome found comes up in {hits:,} of {n:,} starts ({share}), so {count:,} start "
        "gives a 99% chance of it.",
        "The best outcome found comes up in {hits:,} of {n:,} starts ({share}), so {count:,} "
        "starts give a 99% chance of it.",
        needed,
    )
    say.finding(
        message.format(
            hits=many.outcomes[0].count, n=len(many), share=percent(share, 1), count=needed
        )
    )
    say_if_fewer(len(many), settings)
    swaps = swap_score(settings)
    browser.chart("best", best_so_far_figure(many, swaps), _("Best so far"))
    message = _(
        "Within {margin} of the best J: {near} of {runs} runs with swaps, against "
        "{groups_near:,} of {groups:,} tries at keeping the best of {starts} starts. Both take "
        "about as many assignments."
    )
    say.answer(message.format(margin=percent(NEAR), runs=len(swaps.inertia), **vars(swaps)))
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
            "each ends within {margin} of the best J in {high} starts."
        )
    else:
        message = _(
            "{best} ends within {margin} of the best J in {high} starts; {worst}, in {low}."
        )
    names = {"best": title_of("init", ranked[-1]), "worst": title_of("init", ranked[0])}
    shares = {"high": _count(best.near, best), "low": _count(worst.near, worst)}
    say.finding(message.format(margin=percent(NEAR), **names, **shares))
    say_if_fewer(best.starts, settings)


def inits_chart(settings: Settings) -> None:
    browser.chart("inits", inits_figure(init_scores(settings)), _("Compare inits"))


def inits_table(settings: Settings) -> None:
    rows = [_init_row(init, score) for init, score in init_scores(settings).items()]
    say.table(pd.DataFrame(rows), _("Compare inits"))
    say.remark(
        _(
            "Starts for 99% is the least n with (1 − p)ⁿ ≤ 0.01, "
            "where p is the share that reaches the best."
        )
    )


def _count(count: int, score: InitScore) -> str:
    return _("{count:,} of {n:,}").format(count=count, n=score.starts)


def _init_row(init: str, score: InitScore) -> dict[str, str]:
    share = score.hits / score.starts
    low, high = wilson_interval(score.hits, score.starts)
    return {
        _("Init"): title_of("init", init),
        _("Reaches the best"): f"{_count(score.hits, score)} = {percent(share, 1)}",
        _("95% interval"): f"{percent(low)}–{percent(high)}",
        _("Starts for 99%"): f"{starts_needed(share):,}" if share else "–",
        _("Within {margin}").format(margin=percent(NEAR)): _count(score.near, score),
        _("Mean misplaced"): figure(score.misplaced, 3, scale=1),
        _("Median J"): figure(score.inertia, 5),
        _("Mean iterations"): figure(score.iterations, 2, scale=1),
    }
