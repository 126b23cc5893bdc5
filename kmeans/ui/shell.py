"""What surrounds every page: navigation, language, the link, notes and progress."""

import logging
from pathlib import Path

import streamlit as st

from kmeans.experiment.link import write_link
from kmeans.experiment.space import usable
from kmeans.i18n import N_, _, best_language
from kmeans.player import words
from kmeans.ui import browser, pacing, say, state
from kmeans.ui.parts.lesson import turn

PAGES = {
    "": ("step_through.py", N_("Step through")),
    "random-starts": ("random_starts.py", N_("Random starts")),
    "choose-k": ("choose_k.py", N_("Choose k")),
    "your-data": ("your_data.py", N_("Your data")),
    "image-colors": ("image_colors.py", N_("Image colors")),
    "lessons": ("lessons.py", N_("Lessons")),
}
_STYLE = f"<style>{Path(__file__).with_name('shell.css').read_text(encoding='utf-8')}</style>"


def _pages() -> dict[str, st.Page]:
    return {
        path: st.Page(f"pages/{file}", title=_(title), url_path=path or None, default=not path)
        for path, (file, title) in PAGES.items()
    }


def show() -> None:
    visit = state.visit()
    # The menu is named before the page is known, so the link's language is read ahead of the rest.
    state.speak(st.query_params.get("lang") if visit.page is None else None)
    pages = _pages()
    page = st.navigation(list(pages.values()), position="top")
    if (destination := visit.destination) is not None:
        visit.destination = None
        if destination != page.url_path:
            visit.page, visit.link = destination, None
            st.switch_page(pages[destination], query_params=write_link(visit.shown, destination))
    st.set_page_config(f"{page.title} · K-Means Lab", "⭐", "wide", initial_sidebar_state=250)
    state.read_address(page.url_path)
    state.write_address(page.url_path)
    st.html(_STYLE)

    with pacing.paced():
        _remote(page.url_path)
        notes = st.container(key="notes")
        try:
            visit.notes += usable(visit.shown)[1]
            page.run()
        except Exception:
            logging.getLogger(__name__).exception("A page failed with the link %s", visit.link)
            say.failure(
                _("This could not be shown. Try other settings; the server's log has details.")
            )
        with notes:
            for note in dict.fromkeys(visit.notes):
                say.warning(note)
    visit.notes, visit.touched = [], None


def _remote(page: str) -> None:
    payload = words.remote(state.wanted().present, paged=page == "lessons")
    browser.widget(
        "remote",
        "page",
        # With the link in it, the widget hears of every new address.
        payload | {"link": state.visit().link},
        language=lambda code: state.change(lang=best_language(code)),
        present=lambda present: state.change(present=bool(present)),
        turn=turn,
    )
