"""The files that the browser needs, by name. `make web` writes the bundles."""

import gzip
from functools import cache
from hashlib import sha256
from importlib.resources import files

PLOTLY, STYLES, PAGE, NOTEBOOK = (
    "plotly.min.js",
    "style.css",
    "page.bundle.js",
    "notebook.bundle.js",
)
FOLDERS = {
    PLOTLY: files("plotly") / "package_data",
    STYLES: files("kmeans.player") / "web",
    PAGE: files("kmeans.embed"),
    NOTEBOOK: files("kmeans.embed"),
}


@cache
def asset(name: str) -> bytes:
    return (FOLDERS[name] / name).read_bytes()


@cache
def compressed(name: str) -> bytes:
    return gzip.compress(asset(name), compresslevel=4)


@cache
def version() -> str:
    """Changes whenever any of the files does, so that a browser may keep them forever."""
    return sha256(b"".join(map(asset, FOLDERS))).hexdigest()[:12]
