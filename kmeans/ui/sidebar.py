"""The controls of the experiment, which the pages put together as they need."""

import random
from functools import partial

import streamlit as st

from kmeans.data.catalog import CATALOG
from kmeans.experiment.controls import SEEDS, init_change, init_marks
from kmeans.experiment.settings import TEXTBOOK, WORKED_EXAMPLE, differences, title_of
from kmeans.experiment.sources import number_columns
from kmeans.experiment.space import fault_in, space_of
from kmeans.experiment.values import read_centers, write_centers
from kmeans.i18n import _
from kmeans.ui import inputs, state

PRINCIPAL = -1


def data() -> None:
    settings = state.wanted()
    own = {"typed": settings.table, "upload": settings.upload}
    ids = [*CATALOG, *(name for name, has in own.items() if has or name == settings.data)]
    inputs.setting(st.selectbox, "data", titles={name: title_of("data", name) for name in ids})
    if settings.data in CATALOG and CATALOG[settings.data].generate:
        inputs.slider("n")
        inputs.slider("data_seed")
    if settings.data == "blobs":
        with st.container(key="blobs", horizontal=True, wrap=False):
            inputs.slider("blobs")
            inputs.slider("spread", step=0.1)


def init(uses_placed: bool = True) -> None:
    def choose(mark: str) -> None:
        state.change(**init_change(mark))

    titles, mark = init_marks(state.wanted(), uses_placed)
    inputs.setting(st.select_slider, "init", mark, choose, titles=titles)


def start() -> None:
    init()
    inputs.slider("seed")
    inputs.button("new-start", _("New start"), _new_start, width="stretch")
    settings = state.wanted()
    if settings.data == TEXTBOOK.data and differences(settings, TEXTBOOK, WORKED_EXAMPLE):
        restore = partial(state.change, **WORKED_EXAMPLE)
        inputs.button("example", _("Back to the worked example"), restore, width="stretch")


def _new_start() -> None:
    others = [seed for seed in range(SEEDS + 1) if seed != state.wanted().seed]
    state.change(seed=random.choice(others))


def standardize() -> None:
    inputs.setting(st.toggle, "standardize", space_of(state.current()).standardized)


def columns() -> None:
    """Which columns are clustered, and which two of them are drawn."""
    settings = state.current()
    names = number_columns(settings)
    clustered = space_of(settings).data.columns
    if len(names) > 2 or len(clustered) < len(names):
        index_of = {name: index for index, name in names.items()}
        inputs.setting(
            st.multiselect,
            "columns",
            [index_of[name] for name in clustered],
            lambda chosen: state.change_data(columns=tuple(sorted(chosen))),
            titles=names,
            placeholder="",
            select_all=False,
        )
    if len(clustered) > 2:
        _axes(clustered, settings.axes)


def _axes(names: list[str], axes: tuple[int, ...] | None) -> None:
    def choose(axis: int, column: int) -> None:
        other = axes[1 - axis] if axes and axes[1 - axis] != column else int(column == 0)
        pair = (other, column) if axis else (column, other)
        state.change(axes=None if column == PRINCIPAL else pair)

    titles = {PRINCIPAL: _("Principal components"), **dict(enumerate(names))}
    for axis, label in enumerate([_("Across"), _("Up")] if axes else [_("Plot")]):
        shown, act = axes[axis] if axes else PRINCIPAL, partial(choose, axis)
        inputs.control(st.selectbox, f"axis{axis}", label, shown, act, titles=titles)


def more(typed_start: bool = True, method: bool = False) -> None:
    with (panel := inputs.folded("more", _("More"))):
        if not panel.open:
            return
        standardize()
        columns()
        if typed_start:
            text = write_centers(state.wanted().start or ()).replace(";", "; ")
            inputs.setting(st.text_input, "start", text, _place, placeholder="1, 2; 3, 4")
        if method:
            inputs.setting(st.radio, "method")
        inputs.setting(st.radio, "empty")
        inputs.setting(st.number_input, "tol", step=0.001, format="%g")
        inputs.setting(st.number_input, "max_iter")


def _place(text: str) -> None:
    space = space_of(state.current())
    try:
        centers = read_centers(text, len(space.mean)) if text.strip() else None
    except ValueError as error:
        state.note(str(error))
        return
    if centers and (fault := fault_in(centers, space)):
        state.note(fault)
    else:
        state.change(start=centers)
