"""What does k-means do to something that isn't a table?"""

import streamlit as st

from kmeans.ui import sharing, state
from kmeans.ui.parts import photo

settings = state.wanted()

with st.sidebar:
    photo.controls(settings)
    sharing.button()

photo.finding(settings)
photo.before_and_after(settings)
photo.palette(settings)
photo.download(settings)
photo.color_cloud(settings)
