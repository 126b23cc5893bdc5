"""Text on the page. Streamlit's own elements read Markdown, so a visitor's words go here."""

from html import escape

import pandas as pd
import streamlit as st

from kmeans.numbering import unbroken


def _paragraph(kind: str, text: str, role: str = "note") -> None:
    body = escape(unbroken(text))
    st.html(f'<p class="lab-{kind}" role="{role}" data-testid="{kind}">{body}</p>')


def finding(text: str) -> None:
    _paragraph("finding", text, "status")


def remark(text: str) -> None:
    if text:
        _paragraph("remark", text)


def warning(text: str) -> None:
    _paragraph("warning", text, "alert")


def failure(text: str) -> None:
    _paragraph("failure", text, "alert")


def heading(text: str) -> None:
    st.html(f'<h2 class="lab-heading">{escape(text)}</h2>')


def table(frame: pd.DataFrame, name: str, ends_in_words: bool = False) -> None:
    classes = "lab-wordy" if ends_in_words else None
    body = frame.to_html(index=False, border=0, na_rep="", escape=True, classes=classes)
    label = escape(name)
    st.html(f'<div class="lab-table" role="group" tabindex="0" aria-label="{label}">{body}</div>')


def answer(text: str) -> None:
    _paragraph("answer", text, "status")
