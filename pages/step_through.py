"""What does each step do to R and μ?"""

import streamlit as st

from kmeans.i18n import _
from kmeans.ui import downloads, inputs, sharing, sidebar, state
from kmeans.ui.parts import playing

settings = state.current()

with st.sidebar:
    sidebar.data()
    inputs.slider("k")
    sidebar.start()
    sidebar.more(method=True)
    sharing.button()

playing.player(settings)

with st.container(key="extras"):
    with (glance := inputs.folded("glance", _("All iterations at a glance"))):
        if glance.open:
            playing.iterations(settings)
    with (files := inputs.folded("files", _("Download"))):
        if files.open:
            downloads.everything(settings)
