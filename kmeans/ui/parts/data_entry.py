"""The ways to bring data: a file, pasted or typed text, a drawing, or a sample."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from kmeans.data.limits import MAX_BYTES, MEGABYTE
from kmeans.data.tables import MAX_COLUMNS, MAX_ROWS
from kmeans.experiment.settings import Settings, title_of
from kmeans.experiment.sources import group_columns, is_own, own_table
from kmeans.experiment.uploads import Upload
from kmeans.experiment.values import fits_in_link
from kmeans.i18n import _
from kmeans.player.messages import Sheet
from kmeans.ui import browser, inputs, state

SAMPLES = ("iris", "wine", "penguins", "insects", "faithful", "customers")
SHEET = (100, 80)
# As many as fit in a link.
MAX_DRAWN = 1_000
DRAWN_HEADER = "x,y\n"


def entry(settings: Settings) -> None:
    ways = {"file": _("Upload"), "text": _("Type"), "draw": _("Draw"), "sample": _("Samples")}
    panels, way = state.visit().panels, _way()
    inputs.choice("way", _("Your data"), ways, way, lambda new: panels.update(way=new))
    if way == "file":
        uploader(take_file)
    else:
        {"text": _text, "draw": _drawing, "sample": _samples}[way](settings)


def _way() -> str:
    way: str = state.visit().panels.setdefault(
        "way", "text" if state.wanted().data == "typed" else "file"
    )
    return way


def uploader(take: Callable[[Upload], object]) -> None:
    hint = _(
        "CSV, TSV, text, xlsx, xls or ods, up to {size} MB, {rows:,} rows and {columns:,} columns. "
        "It stays in the server's memory, where no other visitor sees it."
    ).format(size=MAX_BYTES // MEGABYTE, rows=MAX_ROWS, columns=MAX_COLUMNS)
    inputs.uploader("table", _("A table"), hint, take)


def take_file(file: Upload) -> None:
    if state.wanted().data == "upload" and file == state.wanted().upload:
        state.change(upload=file)
    else:
        _take(data="upload", upload=file)


def _take(**source: object) -> None:
    state.change_data(**source, init="greedy", seed=0)


def _text(settings: Settings) -> None:
    def take(text: str) -> None:
        if fits_in_link(text):
            _take(data="typed", table=text)
        else:
            take_file(Upload("pasted.txt", text.encode()))

    # A field keeps its text for as long as its key, so that Back needs a new one.
    key = f"typed-{hash(settings.table)}"
    with st.form("typing", border=False):
        label = _("Paste a table, or type one point on each line")
        st.text_area(label, settings.table, height=220, placeholder="1, 1\n1, 3\n4, 2", key=key)
        submit = state.handler("typed", lambda: take(st.session_state[key]))
        st.form_submit_button(_("Use these points"), on_click=submit, type="primary")


def _drawing(settings: Settings) -> None:
    def take(drawn: dict[str, list[list[float]]]) -> None:
        points = drawn["points"][:MAX_DRAWN]
        table = DRAWN_HEADER + "".join(f"{x:.1f},{y:.1f}\n" for x, y in points)
        if points:
            _take(data="typed", table=table, standardize=False)

    is_drawing = settings.data == "typed" and settings.table.startswith(DRAWN_HEADER)
    frame = own_table(settings).frame if is_drawing else None
    points = [] if frame is None else frame.select_dtypes(np.number).dropna().to_numpy().tolist()
    text = {
        "brush": _("Brush"),
        "dot": _("One point"),
        "eraser": _("Eraser"),
        "clear": _("Clear"),
        "sheet": _("A sheet to draw points on"),
    }
    pairs = [point for point in points if len(point) == 2]
    sheet: Sheet = {"points": pairs, "sheet": SHEET, "limit": MAX_DRAWN, "text": text}
    browser.widget("sketch", "sheet", sheet, drawn=take)


def _samples(settings: Settings) -> None:
    with st.container(horizontal=True):
        for data in SAMPLES:
            kind = "primary" if data == settings.data else "secondary"
            inputs.button(
                f"sample-{data}", title_of("data", data), partial(_take, data=data), type=kind
            )


def reading_options(settings: Settings) -> None:
    """What a table can leave open: its sheet, its true groups, its header and its decimal mark."""
    if not is_own(settings) or _way() == "draw":
        return
    table = own_table(settings)

    def select(field: str, shown: object, titles: dict[Any, str]) -> None:
        # Streamlit takes None for "nothing chosen", so the options go by position.
        values = list(titles)

        def choose(position: int) -> None:
            state.change_data(**{field: values[position]})

        names = dict(enumerate(titles.values()))
        inputs.setting(st.selectbox, field, values.index(shown), choose, titles=names)

    if len(table.sheets) > 1:
        select("sheet", table.sheet, {name: name for name in table.sheets})
    if groups := group_columns(settings):
        titles: dict[int | None, str] = {None: _("None")} | groups
        select("groups", settings.groups, titles)
    automatic = _("Work it out")
    headers = {None: automatic, True: _("Column names"), False: _("Data")}
    select("header", settings.header, headers)
    marks = {None: automatic, ".": _("Point: 1,234.5"), ",": _("Comma: 1.234,5")}
    select("decimal", settings.decimal, marks)
