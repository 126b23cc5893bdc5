"""Points to cluster: made up, bundled, or read from a file."""

from kmeans.data.catalog import load_dataset
from kmeans.data.images import read_image
from kmeans.data.tables import read_table

__all__ = ["load_dataset", "read_image", "read_table"]
