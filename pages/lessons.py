"""In what order do I teach or learn this?"""

import streamlit as st

from kmeans.lessons.scenes import SCENES
from kmeans.ui import sharing
from kmeans.ui.parts import lesson

scene = SCENES[lesson.current()]

with st.sidebar:
    lesson.contents()
    lesson.free_play(scene)
    sharing.button()

lesson.question(scene)
lesson.picture(scene)
with st.container(key="extras", horizontal=True):
    lesson.navigation()
