"""The controls of the experiment, which the pages put together as they need."""

import random
from functools import partial

import streamlit as st

from kmeans.core import INITS
from kmeans.data.catalog import CATALOG
from kmeans.experiment.link import (
    HIGHEST_MAX_ITER,
    MAX_COORDINATE,
    MAX_SEED,
    read_centers,
    write_centers,
)
from kmeans.experiment.names import data_name, init_name
from kmeans.experiment.settings import MAX_K, TEXTBOOK, WORKED_EXAMPLE, differences
from kmeans.experiment.sources import number_columns
from kmeans.experiment.space import fault_in, space_of
from kmeans.i18n import _
from kmeans.ui import inputs, state

SIZES = (10, 20, 30, 50, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)
SEEDS = 100
PRINCIPAL = -1
PLACED = "placed"


def data() -> None:
    settings = state.wanted()
    own = {"typed": settings.table, "upload": settings.upload}
    ids = [*CATALOG, *(name for name, has in own.items() if has or name == settings.data)]
    inputs.setting(st.selectbox, "data", _("Data"), options=ids, format_func=data_name)
    if settings.data in CATALOG and CATALOG[settings.data].generate:
        scale("n", _("Points N"), SIZES)
        seed("data_seed", _("Data seed"))
    if settings.data == "blobs":
        with st.container(key="blobs", horizontal=True, wrap=False):
            inputs.setting(st.slider, "blobs", _("Blobs"), min_value=1, max_value=MAX_K)
            inputs.setting(st.slider, "spread", _("Spread"), min_value=0.1, max_value=4.0, step=0.1)


def scale(field: str, label: str, marks: tuple[int, ...]) -> None:
    """A slider over round numbers, and over whatever other number the link asked for."""
    odd = st.session_state.setdefault(f"odd-{field}", set())
    odd.add(getattr(state.wanted(), field))
    # An odd number stays on the slider, or else the other marks would shift under the pointer.
    options = sorted({*marks, *odd})
    inputs.setting(st.select_slider, field, label, options=options, format_func="{:,}".format)


def seed(field: str, label: str, default: int = 0) -> None:
    value = getattr(state.wanted(), field)
    value = default if value is None else value
    round_end = min(10 ** len(str(value - 1)), MAX_SEED)
    end = max(SEEDS, round_end, value)
    inputs.setting(st.slider, field, label, default, min_value=0, max_value=end)


def k(label: str | None = None) -> None:
    inputs.setting(st.slider, "k", label or _("Clusters k"), min_value=1, max_value=MAX_K)


def init(uses_placed: bool = True) -> None:
    """While the start is placed, the slider rests on a mark of its own."""
    settings = state.wanted()
    names = {name: init_name(name) for name in INITS}
    shown = settings.init
    if settings.start and uses_placed:
        names, shown = {PLACED: _("Placed centers"), **names}, PLACED

    def choose(name: str) -> None:
        if name != PLACED:
            state.change(init=name, start=None)

    options = {"options": list(names), "format_func": names.get}
    inputs.control(st.select_slider, "init", _("Init"), shown, choose, **options)


def start() -> None:
    init()
    seed("seed", _("Seed"))
    inputs.button("new-start", _("New start"), _new_start, width="stretch")
    settings = state.wanted()
    if settings.data == TEXTBOOK.data and differences(settings, TEXTBOOK, tuple(WORKED_EXAMPLE)):
        restore = partial(state.change, **WORKED_EXAMPLE)
        inputs.button("example", _("Back to the worked example"), restore, width="stretch")


def _new_start() -> None:
    others = [seed for seed in range(SEEDS + 1) if seed != state.wanted().seed]
    state.change(seed=random.choice(others))


def standardize() -> None:
    standardized = space_of(state.current()).standardized
    inputs.setting(st.toggle, "standardize", _("Standardize columns"), standardized)


def columns() -> None:
    """Which columns are clustered, and which two of them are drawn."""
    settings = state.current()
    names = number_columns(settings)
    clustered = space_of(settings).data.columns
    if len(names) > 2 or len(clustered) < len(names):
        index_of = {name: index for index, name in names.items()}
        inputs.control(
            st.multiselect,
            "columns",
            _("Columns to cluster"),
            [index_of[name] for name in clustered],
            lambda chosen: state.change_data(columns=tuple(sorted(chosen))),
            options=list(names),
            format_func=names.get,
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
        options = {"options": list(titles), "format_func": titles.get}
        inputs.control(st.selectbox, f"axis{axis}", label, shown, act, **options)


def more(typed_start: bool = True) -> None:
    with (panel := inputs.folded("more", _("More"))):
        if not panel.open:
            return
        standardize()
        columns()
        if typed_start:
            text = write_centers(state.wanted().start or ()).replace(";", "; ")
            label = _("Starting centers")
            inputs.control(st.text_input, "start", label, text, _place, placeholder="1, 2; 3, 4")
        rules = {"keep": _("Stays"), "relocate": _("Jumps to the farthest point")}
        label = _("The center of an empty cluster")
        inputs.setting(st.radio, "empty", label, options=list(rules), format_func=rules.get)
        limits = {"min_value": 0.0, "max_value": MAX_COORDINATE, "step": 0.001, "format": "%g"}
        inputs.setting(st.number_input, "tol", _("Stop when no center moves more than"), **limits)
        label = _("Most iterations")
        inputs.setting(st.number_input, "max_iter", label, min_value=1, max_value=HIGHEST_MAX_ITER)


def _place(text: str) -> None:
    try:
        centers = read_centers(text) if text.strip() else None
    except ValueError as error:
        state.note(str(error))
        return
    if centers and (fault := fault_in(centers, space_of(state.current()))):
        state.note(fault)
    else:
        state.change(start=centers)
