"""How much does the start matter, and what helps?"""

import streamlit as st

from kmeans.ui import inputs, sharing, sidebar, state
from kmeans.ui.parts import many_starts, outcomes, pair, start_map

tab = inputs.tabs()
settings = state.current() if tab == "map" else state.drawn()

with st.sidebar:
    sidebar.data()
    inputs.slider("k")
    if tab not in ("inits", "map"):
        sidebar.init(uses_placed=False)
    if tab != "map":
        inputs.slider("seed")
    last_control = st.container()
    sidebar.more(typed_start=tab == "map")
    sharing.button()

with last_control:
    if tab == "pair":
        inputs.slider("versus", pair.rival(settings))
    elif tab == "map":
        start_map.controls(settings)
    else:
        inputs.slider("starts")

if tab == "outcomes":
    outcomes.finding(settings)
    outcomes.pictures(settings)
    outcomes.spread(settings)
elif tab == "best":
    many_starts.keep_the_best(settings)
elif tab == "inits":
    many_starts.inits_finding(settings)
    many_starts.inits_chart(settings)
    many_starts.inits_table(settings)
elif tab == "pair":
    pair.pair(settings)
else:
    start_map.start_map(settings)
