"""Two starts side by side on one timeline."""

from dataclasses import replace

from kmeans.experiment.films import pair_of
from kmeans.experiment.runs import affordable, restarts_of, run_of
from kmeans.experiment.settings import Settings
from kmeans.experiment.space import space_of
from kmeans.i18n import _
from kmeans.numbering import figure
from kmeans.ui import say
from kmeans.ui.parts import playing

# The share of the work limit that goes into looking for a second seed.
SEARCH_SHARE = 0.05


def rival(settings: Settings) -> int:
    """The seed asked for, or else the one whose end differs most from the settings' own."""
    if settings.versus is not None:
        return settings.versus
    starts = affordable(space_of(settings).Z, settings.k, settings.starts, SEARCH_SHARE)
    ends = restarts_of(replace(settings, starts=starts)).inertia
    return settings.seed + 1 + int(abs(ends[1:] - ends[0]).argmax())


def pair(settings: Settings) -> None:
    seeds = (settings.seed, rival(settings))
    first, second = (run_of(replace(settings, seed=seed, start=None)).inertia for seed in seeds)
    message = _(
        "Same data, same steps: seed {a} ends at J = {first}, and seed {b} at J = {second}."
    )
    Js = {"first": figure(first, 5), "second": figure(second, 5)}
    say.finding(message.format(a=seeds[0], b=seeds[1], **Js))
    playing.show("pair", pair_of(settings, seeds))
