"""What the ids in the settings are called on screen."""

from kmeans.data.catalog import CATALOG
from kmeans.i18n import N_, _

_INITS = {
    "partition": N_("Random partition"),
    "positions": N_("Random positions"),
    "points": N_("Random points"),
    "farthest": N_("Farthest first"),
    "plusplus": N_("k-means++"),
    "greedy": N_("Greedy k-means++"),
}
_OWN_DATA = {"typed": N_("Your points"), "upload": N_("Your table")}


def init_name(init: str) -> str:
    return _(_INITS[init])


def data_name(data: str) -> str:
    return _(CATALOG[data].title if data in CATALOG else _OWN_DATA[data])
