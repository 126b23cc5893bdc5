"""The player and one run as a single HTML file that needs no server and no network."""

import json
from base64 import b64encode
from html import escape

from kmeans.embed.assets import PAGE, PLOTLY, STYLES, asset
from kmeans.experiment.films import film_of
from kmeans.experiment.settings import Settings, title_of, without_view
from kmeans.i18n import _, language
from kmeans.player import words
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
<script type="module">
import {{ show }} from "{bundle}";
for (const [id, payload] of Object.entries({payloads})) {{
  const bytes = new Uint8Array(await (await fetch(payload)).arrayBuffer());
  show(document.getElementById(id), bytes, () => {{}});
}}
</script>
</html>
"""


def _inline(content: bytes, kind: str = "text/javascript;charset=utf-8") -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def webpage(settings: Settings) -> bytes:
    film = film_of(without_view(settings), SAVED_DISTANCES)
    if "probe" not in film:
        film["text"] = film["text"] | {"pickHint": _("Click a point to see its row of R.")}
    packed = {
        "header": pack("header", words.header(False, translatable=False)),
        "player": pack("player", film),
    }
    return _PAGE.format(
        language=language.get(),
        title=escape(f"K-Means Lab · {title_of('data', settings.data)} · k = {settings.k}"),
        style=asset(STYLES).decode(),
        plotly=_inline(asset(PLOTLY)),
        bundle=_inline(asset(PAGE)),
        payloads=json.dumps(
            {kind: _inline(each, "application/octet-stream") for kind, each in packed.items()}
        ),
    ).encode()
