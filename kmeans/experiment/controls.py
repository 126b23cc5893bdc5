"""The marks on a field's slider, the same in the sidebar and in a notebook."""

from typing import Any

from kmeans.experiment.settings import FIELDS, Settings, title_of
from kmeans.experiment.values import SEED
from kmeans.i18n import _

SEEDS = 100
PLACED = "placed"


def span(name: str, value: float) -> tuple[float, float]:
    """A seed's slider is short, and grows by powers of ten for a link that goes further."""
    low, high = FIELDS[name].values.span
    if FIELDS[name].values is SEED:
        return low, min(max(SEEDS, 10 ** len(str(value - 1))), high)
    return low, high


def init_marks(settings: Settings, uses_placed: bool = True) -> tuple[dict[str, str], str]:
    """The titles, and the mark to rest on: while the start is placed, one of its own."""
    titles = {name: title_of("init", name) for name in FIELDS["init"].values.titles}
    if settings.start and uses_placed:
        return {PLACED: _("Placed centers"), **titles}, PLACED
    return titles, settings.init


def init_change(mark: str) -> dict[str, Any]:
    return {} if mark == PLACED else {"init": mark, "start": None}
