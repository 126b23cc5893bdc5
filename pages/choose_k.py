"""How many clusters?"""

from dataclasses import replace

import streamlit as st

from kmeans.i18n import _
from kmeans.ui import downloads, inputs, say, sharing, sidebar, state
from kmeans.ui.parts import choosing, playing

tab = inputs.tabs()
settings = state.drawn() if tab == "curves" else state.current()

with st.sidebar:
    sidebar.data()
    if tab == "curves":
        inputs.slider("k")
        inputs.slider("max_k")
    else:
        inputs.slider("k", label=_("Start from k"))
        choosing.thresholds(settings)
        sidebar.start()
    sidebar.more(typed_start=tab == "isodata")
    sharing.button()

if tab == "curves":
    choosing.curves_finding(settings)
    choosing.curves(settings)
    choosing.one_k(settings)
else:
    settings = replace(settings, method="isodata")
    say.finding(
        _("ISODATA moves k itself: it drops small clusters, splits wide ones, merges close ones.")
    )
    playing.player(settings)
    with st.container(key="extras", horizontal=True):
        downloads.for_slides(settings)
