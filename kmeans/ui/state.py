"""One visitor's settings, and her way from page to page. The browser writes the address."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from secrets import token_hex
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from kmeans.experiment.link import read_link, write_fields, write_link
from kmeans.experiment.places import Places
from kmeans.experiment.settings import SUBJECT, TEXTBOOK, VIEW, Settings, changed, named
from kmeans.experiment.space import space_of, usable
from kmeans.experiment.uploads import Upload
from kmeans.i18n import _, best_language, language
from kmeans.player.messages import Arrival, Place
from kmeans.ui.server import OWNER_COOKIE, uploads

_FILES = ("upload", "photo")


@dataclass
class Visit:
    id: str = field(default_factory=lambda: token_hex(8))
    settings: Settings = TEXTBOOK
    places: Places = field(default_factory=Places)
    panels: dict[str, Any] = field(default_factory=dict)  # the folds and tabs that are in no link
    arrivals: int = 0
    by_menu: bool = False  # how she last arrived; otherwise by an address
    touched: str | None = None  # the key of the control that caused this rerun
    destination: tuple[str, dict[str, str]] | None = None
    notes: list[str] = field(default_factory=list)  # shown once

    @property
    def page(self) -> str:
        return self.places.page

    @property
    def arrival(self) -> Arrival:
        return {"id": f"{self.id} {self.arrivals}", "byMenu": self.by_menu}


def visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state.visit = Visit()
    found: Visit = st.session_state.visit
    return found


def wanted() -> Settings:
    """The settings as the controls show them."""
    return visit().settings


def current() -> Settings:
    """The settings as they can run."""
    return usable(wanted())[0]


def drawn() -> Settings:
    """The same, for a view that draws its own starts: k is then held to the distinct points."""
    settings, notes = usable(replace(current(), start=None))
    visit().notes += notes
    return settings


def change(**changes: Any) -> None:
    for value in changes.values():
        if isinstance(value, Upload):
            uploads.keep(_owner(), value)
    visit().settings = changed(wanted(), **changes)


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
    """Has the browser open these settings as one new entry of its history."""
    here = visit()
    here.places.leave(here.settings, goes_on=True)
    here.destination = page, write_link(settings, page) | write_fields(settings, VIEW)


def note(text: str) -> None:
    visit().notes.append(text)


def handler(key: str, act: Callable[[], object]) -> Callable[[], None]:
    """A control's callback. Streamlit calls it before the script has set the language.

    It stays in memory while its visitor is away, so `act` should hold settings, never results.
    """

    def handle() -> None:
        here = visit()
        here.touched = key
        _speak(here.settings.lang)
        act()

    return handle


def choose_language() -> None:
    """The menu is named before the page is known, so this is read ahead of the rest of a link."""
    _speak(st.query_params.get("lang") if _is_address_new() else wanted().lang)


def follow(page: str) -> None:
    """Settles what this page shows: what the address says, its own place, or the same as before."""
    here = visit()
    if _is_address_new():
        _open_address(page, st.query_params)
    elif page != here.page:
        here.places.leave(here.settings, goes_on=True)
        everywhere = wanted().pick(named("everywhere"))
        _arrive(page, replace(here.places.place(page), **everywhere), by_menu=True)
    files = {name: file for name in _FILES if (file := getattr(here.settings, name))}
    found: dict[str, Any] = {name: uploads.find(_owner(), files[name].mark) for name in files}
    here.settings = replace(here.settings, **found)
    _speak(here.settings.lang)


def place() -> Place:
    here = visit()
    return {
        "visit": here.id,
        "page": here.page,
        "link": write_link(here.settings, here.page),
        "view": write_fields(here.settings, VIEW),
        "subject": str(hash(repr(here.settings.key(SUBJECT)))),
        "destination": here.destination,
        "saved": {"places": here.places.saved(), "panels": here.panels},
    }


def restore(kept: dict[str, Any]) -> None:
    """Takes back what the browser kept of a visit that the server has lost, as at a reload."""
    here = visit()
    page = here.page
    here.places, here.panels = Places.restored(kept["saved"]["places"]), kept["saved"]["panels"]
    if here.page != page:
        here.places.arrive(page, here.settings)
    if kept["query"] is not None:
        _open_address(page, kept["query"])


def _is_address_new() -> bool:
    """At any other time `st.query_params` is out of date, as Streamlit did not write the link."""
    context = get_script_run_ctx()
    return visit().arrivals == 0 or bool(context and context.is_history_navigation)


def _open_address(page: str, query: Mapping[str, str]) -> None:
    here = visit()
    settings, refused = read_link(query, page)
    if here.arrivals and page != here.page:
        here.places.leave(here.settings, goes_on=False)
    _arrive(page, settings, by_menu=False)
    _speak(settings.lang)
    if refused:
        message = _("The link has values that can't be used, so defaults stand in: {values}")
        note(message.format(values=", ".join(refused)))


def _arrive(page: str, settings: Settings, by_menu: bool) -> None:
    here = visit()
    # Within a page, Back and Forward are changes like any other.
    if not here.arrivals or page != here.page:
        here.places.arrive(page, settings)
    table, upload = settings.table or wanted().table, settings.upload or wanted().upload
    here.settings = replace(settings, table=table, upload=upload)
    here.arrivals, here.by_menu = here.arrivals + 1, by_menu
    here.touched, here.destination = None, None


def _owner() -> str:
    return st.context.cookies.get(OWNER_COOKIE) or visit().id


def _speak(asked: str | None) -> None:
    language.set(best_language(asked or st.context.locale or ""))
