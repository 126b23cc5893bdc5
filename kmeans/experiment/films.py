"""The films that the settings call for."""

from dataclasses import replace
from hashlib import sha256

from kmeans.core.progress import silent
from kmeans.experiment.memory import progress, remembered
from kmeans.experiment.runs import run_of
from kmeans.experiment.settings import RUN, SUBJECT, THRESHOLDS, Settings, in_use, view_of
from kmeans.experiment.space import plane_of
from kmeans.i18n import language
from kmeans.player.film import LIVE_DISTANCES, opened, pair_film, probed, run_film
from kmeans.player.messages import Film


def film_of(settings: Settings, distances: int = LIVE_DISTANCES) -> Film:
    film = placed(_film(settings, language.get()), settings)
    return probed(film, run_of(settings), plane_of(settings), distances)


def pair_of(settings: Settings, seeds: tuple[int, int]) -> Film:
    pair = [replace(settings, seed=seed, start=None) for seed in seeds]
    film = pair_film(
        [*map(run_of, pair)], [film_of(each, distances=0) for each in pair], plane_of(settings)
    )
    return placed(film, replace(settings, versus=seeds[1]))


def placed(film: Film, settings: Settings) -> Film:
    """With the id of these settings, and opening at their view."""
    identity = sha256(repr(settings.key(in_use(settings, SUBJECT))).encode()).hexdigest()[:16]
    return opened(film, view_of(settings)) | {"id": identity}


@remembered(*RUN, *THRESHOLDS, "method", "axes")
def _film(settings: Settings, _language: str) -> Film:
    return run_film(run_of(settings), plane_of(settings), progress.get() or silent)
