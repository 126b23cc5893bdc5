"""What surrounds every page: navigation, language, the link, notes and progress."""

import logging

import streamlit as st

from kmeans.experiment.pages import PAGES
from kmeans.experiment.space import usable
from kmeans.i18n import _, best_language
from kmeans.player import words
from kmeans.ui import browser, gone, pacing, say, state
from kmeans.ui.parts.lesson import turn
from kmeans.ui.server import web_file


def show() -> None:
    visit = state.visit()
    state.choose_language()
    pages = [
        st.Page(f"pages/{page.file}", title=_(page.title), url_path=path or None, default=not path)
        for path, page in PAGES.items()
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(f"{page.title} · K-Means Lab", "⭐", "wide", initial_sidebar_state=250)
    state.follow(page.url_path)
    st.html(f"<style>{web_file('shell.css')}</style>")
    st.container(key="name").html('<p class="lab-name">K-Means Lab</p>')

    with pacing.paced():
        _header(page.url_path)
        notes = st.container(key="notes")
        try:
            if not gone.stands_in(page.url_path, visit.settings):
                if PAGES[page.url_path].has_experiment:
                    visit.notes += usable(visit.settings)[1]
                page.run()
        except Exception:
            link = state.place()["link"]
            logging.getLogger(__name__).exception("A page failed with the link %s", link)
            say.failure(
                _("This could not be shown. Try other settings; the server's log has details.")
            )
        with notes:
            for note in dict.fromkeys(visit.notes):
                say.warning(note)
    visit.notes, visit.touched = [], None


def _header(page: str) -> None:
    payload = words.header(state.wanted().present, paged=page == "lessons")
    browser.widget(
        "header",
        "page",
        payload | {"place": state.place()},
        restore=state.restore,
        resume=lambda _again: None,  # the rerun itself brings the downloads back
        language=lambda code: state.change(lang=best_language(code)),
        present=lambda present: state.change(present=bool(present)),
        turn=turn,
    )
