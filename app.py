"""K-Means Lab. Start it with `python -m kmeans`, or with `streamlit run app.py`."""

import streamlit as st

from kmeans.ui import server, shell


def main() -> None:
    shell.show()


app = st.App(main, routes=server.routes(), middleware=server.middleware())
