"""The player and one run as a single HTML file that needs no server and no network."""

import json
import re
from base64 import b64encode
from html import escape

from kmeans.experiment.names import data_name
from kmeans.experiment.settings import Settings, without_view
from kmeans.i18n import _, language
from kmeans.player import words
from kmeans.player.assets import PLOTLY, assets
from kmeans.player.film import run_film
from kmeans.player.payload import pack

# With no server to ask, far more distances are worth carrying than in the live player.
SAVED_DISTANCES = 1_500_000

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; font-family: system-ui, sans-serif }}
body {{ margin: 0.8rem 1.2rem }}
h1 {{ margin: 0 12rem 0.8rem 0; font-size: 1.3rem }}
{style}
</style>
<main><h1>{title}</h1><div id="header"></div><div id="player"></div></main>
<script src="{plotly}"></script>
<script type="importmap">{modules}</script>
<script type="module">
import {{ mount }} from "mount.js";
for (const [id, payload] of Object.entries({payloads})) {{
  const bytes = new Uint8Array(await (await fetch(payload)).arrayBuffer());
  mount(document.getElementById(id), bytes, () => {{}});
}}
</script>
</html>
"""


def _inline(content: bytes, kind: str = "text/javascript;charset=utf-8") -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def webpage(settings: Settings, adaptive: bool = False) -> bytes:
    film = run_film(without_view(settings), adaptive, SAVED_DISTANCES)
    film["scatter"]["draggable"] = False
    if film["probe"] is None:
        film["text"]["pickHint"] = _("Click a point to see its row of R.")
    payloads = {"header": words.header(False, translatable=False), "player": film}
    # A module inside a data: URL has no folder for "./" to refer to.
    modules = {
        name: _inline(re.sub(rb'from "\./', b'from "', content))
        for name, content in assets().items()
        if name.endswith(".js") and name != PLOTLY
    }
    packed = {
        kind: _inline(pack(kind, each), "application/octet-stream")
        for kind, each in payloads.items()
    }
    return _PAGE.format(
        language=language.get(),
        title=escape(f"K-Means Lab · {data_name(settings.data)} · k = {settings.k}"),
        style=assets()["style.css"].decode(),
        plotly=_inline(assets()[PLOTLY]),
        modules=json.dumps({"imports": modules}),
        payloads=json.dumps(packed),
    ).encode()
