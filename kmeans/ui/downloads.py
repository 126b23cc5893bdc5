"""Buttons that take a run's results away. A file is made only when its button is pressed."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from kmeans.experiment.runs import run_of
from kmeans.experiment.settings import Settings
from kmeans.exports import results
from kmeans.exports.animation import animation
from kmeans.exports.script import script
from kmeans.exports.webpage import webpage
from kmeans.i18n import _, language
from kmeans.ui import say


def button(label: str, filename: str, make: Callable[[], bytes], disabled: bool = False) -> None:
    code = language.get()

    def content() -> bytes:
        # This runs later, in a thread that knows nothing of the visitor.
        language.set(code)
        return make()

    st.download_button(label, content, filename, on_click="ignore", disabled=disabled)


def for_slides(settings: Settings) -> None:
    button(_("Save as a web page"), "kmeans-run.html", partial(webpage, settings))
    button(_("Animation (GIF)"), "kmeans-run.gif", partial(animation, settings))


def everything(settings: Settings) -> None:
    too_large = not results.fits_in_npz(run_of(settings))
    with st.container(horizontal=True):
        rows, steps = partial(results.rows_csv, settings), partial(results.steps_npz, settings)
        button(_("Rows with their cluster (CSV)"), "clusters.csv", rows)
        button(_("Centers (CSV)"), "centers.csv", partial(results.centers_csv, settings))
        button(_("J by step (CSV)"), "history.csv", partial(results.history_csv, settings))
        button(_("X, R and μ by step (NumPy)"), "steps.npz", steps, too_large)
        button(_("Python script"), "repeat_run.py", partial(script, settings))
        for_slides(settings)
    if too_large:
        say.remark(_("R is too large to save for every step. The Python script gives it."))
