"""What the app adds to Streamlit's web server: its files, a browser's identity, an origin check."""

import asyncio
from functools import cache
from html import escape
from importlib.resources import files
from secrets import token_hex
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from kmeans.embed.assets import FOLDERS, asset, compressed
from kmeans.experiment.pages import PAGES
from kmeans.experiment.uploads import KEPT_SECONDS, Uploads
from kmeans.i18n import _, best_language, language

ASSET_FOLDER = "lab-assets"
OWNER_COOKIE = "kmeans_lab"

uploads = Uploads()

# Streamlit's dialog on a lost connection would block the keys, and is in English only.
_HEAD = """<title>K-Means Lab</title>
<script>window.__streamlit = {{HOST_CONFIG: {{blockErrorDialogs: true}}}}</script>
<script>{{{guard}}}</script>
<script>{{{old_safari}}}</script>
<style>
#lab-unloaded {{ position: fixed; inset: 30% 1rem auto; z-index: 9999999; max-width: 30rem;
  padding: 1rem; margin: auto; font-family: sans-serif; color: black; background: #ffe9ad }}
:root:not(.lab-unloaded, .lab-broken) #lab-unloaded {{ display: none }}
</style>"""


@cache
def web_file(name: str) -> str:
    return (files("kmeans.ui") / "web" / name).read_text("utf-8")


def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in FOLDERS:
        return Response(status_code=404)
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(asset(name), media_type=kind, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(compressed(name), media_type=kind, headers=headers)


def _page(request: Request) -> Response:
    """Streamlit's own page, with what has to work even if no other script arrives."""
    asked = request.query_params.get("lang") or request.headers.get("Accept-Language", "")
    language.set(best_language(asked.split(",")[0]))
    words = _("Part of this page did not load. Check the connection, and then reload it.")
    head = _HEAD.format(guard=web_file("guard.js"), old_safari=web_file("old_safari.js"))
    page = (files("streamlit") / "static" / "index.html").read_text("utf-8")
    page = page.replace("<title>Streamlit</title>", head)
    page = page.replace("<body>", f'<body><p id="lab-unloaded" role="alert">{escape(words)}</p>')
    response = HTMLResponse(page, headers={"Cache-Control": "private, no-cache"})
    if OWNER_COOKIE not in request.cookies:
        response.set_cookie(OWNER_COOKIE, token_hex(16), httponly=True)
    return response


def routes() -> list[Route]:
    base = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    pages = [Route(f"{base}/{path}", _page) for path in PAGES]
    return [*pages, Route(f"{base}/{ASSET_FOLDER}/{{version}}/{{name}}", _asset)]


class SameOrigin:
    """Refuses a socket that another site's page opens.

    Streamlit refuses it too, but first asks an outside service for this machine's address.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            headers = Headers(scope=scope)
            origin = headers.get("origin")
            allowed = (None, *st.get_option("server.corsAllowedOrigins"))
            if origin not in allowed and urlsplit(origin).netloc != headers.get("host"):
                await WebSocketClose()(scope, receive, send)
                return
        await self.app(scope, receive, send)


class Attendance:
    """Tells the uploads who is here, so that an owner's hour begins when her last socket closes."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self.app(scope, receive, send)
            return
        try:
            with uploads.connected(HTTPConnection(scope).cookies.get(OWNER_COOKIE, "")):
                await self.app(scope, receive, send)
        finally:
            asyncio.get_running_loop().call_later(KEPT_SECONDS + 1, uploads.expire)


def middleware() -> list[Middleware]:
    return [Middleware(SameOrigin), Middleware(Attendance)]
