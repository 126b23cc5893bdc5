"""The baseline for the player: a button, a slider and `st.plotly_chart`, as anyone would write it.

It shares the product's data, core and server settings, so that only the way of drawing differs.
"""

import plotly.graph_objects as go
import streamlit as st

import kmeans
from kmeans.data import load_dataset

K = 5


@st.cache_resource(max_entries=8, show_spinner=False)
def experiment(n: int, seed: int) -> tuple[kmeans.core.arrays.Floats, kmeans.Run]:
    X = load_dataset("blobs", n).X
    return X, kmeans.fit(X, K, "points", seed)


seed = st.slider("Seed", 0, 100)
X, run = experiment(int(st.query_params["n"]), seed)
st.session_state.clicks = st.session_state.get("clicks", 0) + st.button("Next")
step = run.steps[1 + st.session_state.clicks % (len(run.steps) - 1)]
scatter = go.Scattergl if len(X) > 1000 else go.Scatter  # as Plotly Express chooses
members = [X[step.labels == cluster] for cluster in range(K)]
figure = go.Figure([scatter(x=xy[:, 0], y=xy[:, 1], mode="markers") for xy in members])
figure.add_scatter(x=step.centers[:, 0], y=step.centers[:, 1], mode="markers", marker_symbol="star")
figure.update_layout(title=f"{seed} {st.session_state.clicks}", height=560)
st.plotly_chart(figure, key="plot")
