"""Streamlit's controls, tied to the settings."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from kmeans.experiment.uploads import Upload
from kmeans.i18n import language
from kmeans.ui import say, state


def _key(name: str) -> str:
    # Options travel as their labels, so a control must not outlive its language.
    return f"{name}-{state.visit().page}-{language.get()}"


def control(
    widget: Callable[..., Any],
    name: str,
    label: str,
    shown: Any,
    act: Callable[[Any], object],
    **options: Any,
) -> Any:
    """A control that shows `shown` and passes each new value to `act`."""
    key = _key(name)
    # The control that was just used is left alone: a second move may be under way, and text
    # that was refused has to stay for mending.
    is_text = widget in (st.text_input, st.text_area)
    if state.visit().touched != key or (st.session_state.get(key) != shown and not is_text):
        st.session_state[key] = shown
    on_change = state.handler(key, lambda: act(st.session_state[key]))
    return widget(label, key=key, on_change=on_change, **options)


def setting(
    widget: Callable[..., Any], field: str, label: str, default: Any = None, **options: Any
) -> None:
    """A control for one field of the settings. `default` stands in while the field is None."""
    value = getattr(state.wanted(), field)
    shown = default if value is None else value
    control(widget, field, label, shown, lambda new: state.change(**{field: new}), **options)


def button(name: str, label: str, act: Callable[[], object], **options: Any) -> None:
    key = _key(name)
    st.button(label, key=key, on_click=state.handler(key, act), **options)


def tabs(label: str, titles: dict[str, str]) -> str:
    """Tabs that live in the link. Only the open one is computed."""
    tab = state.wanted().tab
    tab = tab if tab in titles else next(iter(titles))
    choice("tab", label, titles, tab, lambda new: state.change(tab=new))
    return tab


def choice(
    name: str, label: str, titles: dict[str, str], shown: str, act: Callable[[str], object]
) -> None:
    options = {"options": list(titles), "format_func": titles.get, "required": True, "wrap": True}
    control(st.segmented_control, name, label, shown, act, label_visibility="collapsed", **options)


def folded(name: str, label: str) -> Any:
    """An expander whose `open` says whether its content is worth computing."""
    panels, fold = state.visit().panels, f"{name}-{state.visit().page}"
    is_open = panels.get(fold, False)
    return control(st.expander, name, label, is_open, lambda new: panels.update({fold: new}))


def uploader(name: str, label: str, hint: str, take: Callable[[Upload], object]) -> None:
    """Hands a file over, and then gives way to an empty uploader."""
    counter = f"{name}-count"
    key = f"{name}-{st.session_state.get(counter, 0)}"

    def receive() -> None:
        if file := st.session_state[key]:
            st.session_state[counter] = st.session_state.get(counter, 0) + 1
            take(Upload(file.name, file.getvalue()))
            _release(file.file_id)

    st.file_uploader(label, key=key, on_change=state.handler(key, receive))
    say.remark(hint)


def _release(file_id: str) -> None:
    """Streamlit would keep every file that a visitor ever uploaded until they leave."""
    context: Any = get_script_run_ctx()
    context.uploaded_file_mgr.remove_file(context.session_id, file_id)
