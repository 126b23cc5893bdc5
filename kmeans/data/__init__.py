"""Points to cluster: made up, bundled, typed, or read from a file."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from kmeans.data.catalog import load_dataset
from kmeans.data.points import read_points

if TYPE_CHECKING:
    from kmeans.data.images import read_image
    from kmeans.data.tables import read_table

__all__ = ["load_dataset", "read_image", "read_points", "read_table"]


def __getattr__(name: str) -> Any:
    """The file readers need pandas and Pillow, so they load on first use."""
    if module := {"read_image": "images", "read_table": "tables"}.get(name):
        return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(name)
