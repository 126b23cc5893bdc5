"""What the app adds to Streamlit's web server: the browser's files, and a check of the origin."""

import gzip
from functools import cache
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from kmeans.player.assets import assets

ASSET_FOLDER = "lab-assets"


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(assets()[name], compresslevel=4)


def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in assets():
        return Response(status_code=404)
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(assets()[name], media_type=kind, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(_compressed(name), media_type=kind, headers=headers)


def routes() -> list[Route]:
    base = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return [Route(f"{base}/{ASSET_FOLDER}/{{version}}/{{name}}", _asset)]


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


def middleware() -> list[Middleware]:
    return [Middleware(SameOrigin)]
