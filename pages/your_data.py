"""What groups are in my table?"""

import streamlit as st

from kmeans.i18n import _
from kmeans.ui import downloads, inputs, say, sharing, sidebar, state
from kmeans.ui.parts import data_entry, segments

settings = state.drawn()

with st.sidebar:
    inputs.slider("k")
    sidebar.standardize()
    sidebar.columns()
    data_entry.reading_options(settings)
    sharing.button()

left, right = st.columns([2, 3], gap="medium")
with left:
    data_entry.entry(settings)
    segments.reading_notes(settings)
    segments.preview(settings)
with right:
    best = segments.result(settings)

segments.profile(best)
say.heading(_("Download"))
downloads.everything(best)
