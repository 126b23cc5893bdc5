"""Streamlit's controls, tied to the settings."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from kmeans.experiment.controls import span
from kmeans.experiment.pages import PAGES
from kmeans.experiment.settings import FIELDS, title_of
from kmeans.experiment.uploads import Upload
from kmeans.i18n import _, language
from kmeans.numbering import figure
from kmeans.ui import say, state


def _key(name: str) -> str:
    # Options travel as their labels, so a control must not outlive its language.
    return f"{name}-{state.visit().page}-{language.get()}"


Act = Callable[[Any], object]


def control(
    widget: Callable[..., Any], name: str, label: str, shown: Any, act: Act, **options: Any
) -> Any:
    """Shows `shown`, and passes each new value to `act`. `titles` names its choices."""
    key = _key(name)
    if titles := options.pop("titles", None):
        options |= {"options": [*titles], "format_func": titles.get}
    # The control that was just used is left alone: a second move may be under way, and text
    # that was refused has to stay for mending.
    is_text = widget in (st.text_input, st.text_area)
    if state.visit().touched != key or (st.session_state.get(key) != shown and not is_text):
        st.session_state[key] = shown
    on_change = state.handler(key, lambda: act(st.session_state[key]))
    return widget(label, key=key, on_change=on_change, **options)


def setting(
    widget: Callable[..., Any], name: str, shown: Any = None, act: Act | None = None, **options: Any
) -> None:
    """A control for one field, by the table. By default it shows the field, and changes it."""
    field, shown = FIELDS[name], getattr(state.wanted(), name) if shown is None else shown
    if field.values.titles:
        options.setdefault("titles", {each: title_of(name, each) for each in field.values.titles})
    elif widget in (st.slider, st.number_input):
        options = dict(zip(("min_value", "max_value"), span(name, shown), strict=True)) | options
    label = options.pop("label", _(field.label))
    control(widget, name, label, shown, act or (lambda new: state.change(**{name: new})), **options)


def slider(name: str, shown: Any = None, **options: Any) -> None:
    if marks := FIELDS[name].marks:
        # A link's odd number stays on the slider, or the marks would shift under the pointer.
        odd = st.session_state.setdefault(f"odd-{name}", set())
        odd.add(getattr(state.wanted(), name))
        setting(
            st.select_slider, name, titles={mark: figure(mark) for mark in sorted({*marks, *odd})}
        )
    else:
        setting(st.slider, name, shown, **options)


def button(name: str, label: str, act: Callable[[], object], **options: Any) -> None:
    key = _key(name)
    st.button(label, key=key, on_click=state.handler(key, act), **options)


def tabs() -> str:
    """The page's tabs, which live in the link. Only the open one is computed."""
    page, tab = PAGES[state.visit().page], state.wanted().tab
    titles = {name: _(title) for name, title in page.tabs.items()}
    tab = tab if tab in titles else next(iter(titles))
    choice("tab", _(page.title), titles, tab, lambda new: state.change(tab=new))
    return tab


def choice(name: str, label: str, titles: dict[str, str], shown: str, act: Act) -> None:
    options = {"titles": titles, "required": True, "wrap": True}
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
