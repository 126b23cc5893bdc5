"""How much does the start matter, and what helps?"""

import streamlit as st

from kmeans.i18n import _
from kmeans.ui import inputs, sharing, sidebar, state
from kmeans.ui.parts import many_starts, pair, start_map

tab = inputs.tabs(
    _("Random starts"),
    {
        "outcomes": _("Outcomes"),
        "best": _("Keep the best"),
        "inits": _("Compare inits"),
        "pair": _("Two starts"),
        "map": _("Map of starts"),
    },
)
settings = state.current() if tab == "map" else state.drawn()

with st.sidebar:
    sidebar.data()
    sidebar.k()
    if tab != "inits":
        sidebar.init(uses_placed=tab == "map")
    sidebar.seed("seed", _("Seed"))
    last_control = st.container()
    sidebar.more(typed_start=tab == "map")
    sharing.button()

with last_control:
    if tab == "pair":
        sidebar.seed("versus", _("Other seed"), pair.rival(settings))
    elif tab == "map":
        start_map.moving_control(settings)
    else:
        sidebar.scale("starts", _("Starts"), (10, 20, 50, 100, 200, 500, 1000, 2000, 5000))

if tab == "outcomes":
    many_starts.outcomes_finding(settings)
    many_starts.outcomes(settings)
    many_starts.spread(settings)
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
