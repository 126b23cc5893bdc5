"""In place of a page whose file is not on the server: what is gone, and the ways on."""

from dataclasses import replace
from functools import partial

import streamlit as st

from kmeans.experiment.pages import PAGES
from kmeans.experiment.settings import WORKED_EXAMPLE, Settings, named
from kmeans.experiment.uploads import Upload
from kmeans.i18n import _
from kmeans.ui import inputs, say, state
from kmeans.ui.parts import data_entry, photo


def stands_in(page: str, settings: Settings) -> bool:
    """Says so if the page's file is gone, and then nothing else should be shown."""
    if "photo" in named(page) and settings.photo and settings.photo.content is None:
        _explain(_("The photo for this page is not on the server."))
        photo.uploader()
        inputs.button("sample", _("Use the sample photo"), lambda: state.change(photo=None))
        return True
    has_table = settings.upload and settings.upload.content is not None
    if PAGES[page].has_experiment and settings.data == "upload" and not has_table:
        _explain(_("The table for this page is not on the server."))
        data_entry.uploader(_take_table)
        label = _("Use the textbook example")
        inputs.button("example", label, partial(state.change, **WORKED_EXAMPLE))
        return True
    return False


def _explain(finding: str) -> None:
    say.finding(finding)
    say.warning(
        _(
            "Uploads do not travel in links. The server keeps one for the browser that brought it, "
            "for an hour after it leaves, unless the server restarts or runs short of memory. "
            "Bring the same file again, and everything is as it was."
        )
    )
    st.space()


def _take_table(file: Upload) -> None:
    visit = state.visit()
    # A link from version 0.1.0 does not say which file it was.
    if visit.settings.upload is None:
        visit.settings = replace(visit.settings, upload=Upload.missing(file.mark))
        if state.change_data(upload=file):
            return
        visit.settings, visit.notes = replace(visit.settings, upload=None), []
    data_entry.take_file(file)
