"""Two starts side by side on one timeline."""

from dataclasses import replace

from kmeans.experiment.runs import restarts_of, run_of
from kmeans.experiment.settings import Settings
from kmeans.i18n import _
from kmeans.numbering import figure
from kmeans.player.film import pair_film
from kmeans.ui import browser, say


def rival(settings: Settings) -> int:
    """The seed asked for, or else the one whose end differs most from the settings' own."""
    if settings.versus is not None:
        return settings.versus
    ends = restarts_of(settings).inertia
    return settings.seed + 1 + int(abs(ends[1:] - ends[0]).argmax())


def pair(settings: Settings) -> None:
    seeds = (settings.seed, rival(settings))
    first, second = (run_of(replace(settings, seed=seed, start=None)).inertia for seed in seeds)
    message = _(
        "Same data, same steps: seed {a} ends at J = {first}, and seed {b} at J = {second}."
    )
    Js = {"first": figure(first, 5), "second": figure(second, 5)}
    say.finding(message.format(a=seeds[0], b=seeds[1], **Js))
    browser.widget("player", "pair", pair_film(settings, seeds))
