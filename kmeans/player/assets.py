"""The files that the browser needs, by name."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

PLOTLY = "plotly.min.js"


@cache
def assets() -> dict[str, bytes]:
    web = Path(__file__).parent / "web"
    own = {path.name: path.read_bytes() for path in sorted(web.iterdir())}
    return own | {PLOTLY: (files("plotly") / "package_data" / PLOTLY).read_bytes()}


@cache
def version() -> str:
    """Changes whenever any of the files does, so that a browser may keep them forever."""
    return sha256(b"".join(assets().values())).hexdigest()[:12]
