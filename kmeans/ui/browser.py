"""Shows the widgets of kmeans/player/web through one Streamlit component."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from kmeans.embed.assets import version
from kmeans.player.messages import Payload
from kmeans.player.payload import pack
from kmeans.ui import state
from kmeans.ui.server import ASSET_FOLDER, web_file
from kmeans.view.axes import Figure


@cache
def _component() -> ComponentRenderer:
    source = web_file("loader.js")
    loader = source.replace("$ASSETS", f"{ASSET_FOLDER}/{version()}")
    # In a shadow root Plotly's layers stack wrongly.
    return st.components.v2.component("kmeans_lab", js=loader, isolate_styles=False)


def widget(kind: str, name: str, payload: Payload, **on: Callable[[Any], object]) -> None:
    """`on` maps each event that the widget sends to a function of the event's value."""
    key = f"{kind}-{name}"

    def deliver(event: str) -> None:
        if (value := st.session_state[key].get(event)) is not None:
            on[event](value)

    callbacks: dict[str, Any] = {
        f"on_{event}_change": state.handler(key, partial(deliver, event)) for event in on
    }
    _component()(key=key, data=pack(kind, payload, state.visit().arrival), **callbacks)


def chart(name: str, figure: Figure, label: str, **on: Callable[[Any], object]) -> None:
    widget("chart", name, {"figure": figure, "label": label, "clickable": bool(on)}, **on)
