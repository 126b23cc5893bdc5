"""Text on the page. Streamlit's own elements read Markdown, so a visitor's words go here."""

from functools import partial
from html import escape

import pandas as pd
import streamlit as st

from kmeans.numbering import unbroken


def _paragraph(kind: str, role: str, text: str, **data: str) -> None:
    marks = " ".join(f'data-{name}="{value}"' for name, value in {"testid": kind, **data}.items())
    if body := escape(unbroken(text)):
        st.html(f'<p class="lab-{kind}" role="{role}" {marks}>{body}</p>')


finding = partial(_paragraph, "finding", "status")
answer = partial(_paragraph, "answer", "status")
remark = partial(_paragraph, "remark", "note")
warning = partial(_paragraph, "warning", "alert")
failure = partial(_paragraph, "failure", "alert")


def heading(text: str) -> None:
    st.html(f'<h2 class="lab-heading">{escape(text)}</h2>')


def table(frame: pd.DataFrame, name: str, ends_in_words: bool = False) -> None:
    classes = "lab-wordy" if ends_in_words else None
    body = frame.to_html(index=False, border=0, na_rep="", escape=True, classes=classes)
    label = escape(name)
    st.html(f'<div class="lab-table" role="group" tabindex="0" aria-label="{label}">{body}</div>')
