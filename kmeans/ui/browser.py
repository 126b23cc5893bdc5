"""Shows the widgets of kmeans/player/web through one Streamlit component."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from kmeans.figures.style import Figure
from kmeans.player.assets import PLOTLY, version
from kmeans.player.payload import pack
from kmeans.ui import state
from kmeans.ui.server import ASSET_FOLDER, web_file


@cache
def _component() -> ComponentRenderer:
    source = web_file("loader.js")
    loader = source.replace("$ASSETS", f"{ASSET_FOLDER}/{version()}").replace("$PLOTLY", PLOTLY)
    # In a shadow root Plotly's layers stack wrongly.
    return st.components.v2.component("kmeans_lab", js=loader, isolate_styles=False)


def widget(kind: str, name: str, payload: dict[str, Any], **on: Callable[[Any], object]) -> None:
    """`on` maps each event that the widget sends to a function of the event's value."""
    key = f"{kind}-{name}"

    def deliver(event: str) -> None:
        if (value := st.session_state[key].get(event)) is not None:
            on[event](value)

    callbacks: dict[str, Any] = {
        f"on_{event}_change": state.handler(key, partial(deliver, event)) for event in on
    }
    data = pack(kind, payload | {"arrival": state.visit().arrival})
    _component()(key=key, data=data, **callbacks)


def chart(name: str, figure: Figure, label: str, **on: Callable[[Any], object]) -> None:
    widget("chart", name, {"figure": figure, "label": label, "clickable": bool(on)}, **on)
