"""One visitor's settings, kept in step with the address bar."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import streamlit as st

from kmeans.experiment.link import read_link, write_link
from kmeans.experiment.settings import (
    DATA,
    TEXTBOOK,
    VIEW,
    Settings,
    changed,
    suggested,
    without_view,
)
from kmeans.experiment.space import space_of, usable
from kmeans.i18n import _, best_language, language

# On the textbook data nearly every start ends well, which would teach the opposite lesson.
STARTS_MATTER = suggested("grid")


@dataclass
class Visit:
    settings: Settings = TEXTBOOK
    has_chosen_data: bool = False
    page: str | None = None
    query: dict[str, str] = field(default_factory=dict)  # the address, as last read or written
    link: dict[str, str] | None = None  # the same, as we would write it
    touched: str | None = None  # the key of the control that caused this rerun
    destination: str | None = None
    notes: list[str] = field(default_factory=list)  # shown once

    @property
    def shown(self) -> Settings:
        if self.has_chosen_data or self.page != "random-starts":
            return self.settings
        return replace(self.settings, **{name: getattr(STARTS_MATTER, name) for name in _STAND_IN})


_STAND_IN = ("data", "n", "k", "start")


def visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state.visit = Visit()
    found: Visit = st.session_state.visit
    return found


def wanted() -> Settings:
    """The settings as the controls show them."""
    return visit().shown


def current() -> Settings:
    """The settings as they can run."""
    return usable(wanted())[0]


def change(**changes: Any) -> None:
    here = visit()
    before = here.shown
    after = changed(before, **changes)
    if before is here.settings or changes.keys() - {"lang", "present"}:
        here.has_chosen_data |= before is not here.settings or before.key(DATA) != after.key(DATA)
        here.settings = after
    else:
        here.settings = changed(here.settings, **changes)


def change_data(**changes: Any) -> bool:
    """Like `change`, but unusable data is refused with its reason, and nothing is lost."""
    try:
        space_of(changed(wanted(), **changes))
    except ValueError as error:
        note(str(error))
        return False
    change(**changes)
    return True


def go(page: str, settings: Settings) -> None:
    """Open another page with these settings."""
    here = visit()
    here.settings, here.has_chosen_data, here.destination = settings, True, page


def note(text: str) -> None:
    visit().notes.append(text)


def handler(key: str, act: Callable[[], object]) -> Callable[[], None]:
    """A control's callback. Streamlit calls it before the script has set the language."""

    def handle() -> None:
        visit().touched = key
        speak()
        act()

    return handle


def speak(asked: str | None = None) -> None:
    language.set(best_language(asked or visit().settings.lang or st.context.locale or ""))


def read_address(page: str) -> None:
    """Take the settings from the address when it is new: on arrival, and after Back or Forward."""
    here = visit()
    query = st.query_params.to_dict()
    # Changing page empties the address, and a quick second move can still carry an old one.
    is_new = _experiment(query) != here.query and not here.touched
    if here.page is None or (is_new and (query or page == here.page)):
        settings, refused = read_link(query)
        kept = here.settings
        here.settings = replace(
            settings, upload=kept.upload, photo=kept.photo, lang=settings.lang or kept.lang
        )
        here.has_chosen_data = bool(query.keys() & {"data", "k", "start"})
        here.page, here.query = page, _experiment(query)
        here.link = write_link(here.shown, page)
        speak()
        if refused:
            message = _("The link has values that can't be used, so defaults stand in: {values}")
            note(message.format(values=", ".join(refused)))
    elif page != here.page:
        here.settings = replace(without_view(here.settings), tab=None)
        here.page, here.link = page, None
    speak()


def write_address(page: str) -> None:
    here = visit()
    link = write_link(here.shown, page)
    if link != here.link:
        st.query_params.from_dict(link)
        here.query = here.link = link


def _experiment(query: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in query.items() if name not in VIEW}
