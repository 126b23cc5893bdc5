"""The link of the current experiment, as text and as a QR code."""

import os
from functools import partial
from operator import setitem
from urllib.parse import urlsplit

import segno
import streamlit as st

from kmeans.cli import CLASSROOM_VARIABLE, classroom_command
from kmeans.experiment.link import address, write_link
from kmeans.i18n import _
from kmeans.ui import browser, inputs, say, state

# A denser code can't be scanned from the back of a room.
MAX_QR_CHARACTERS = 1_200


def button() -> None:
    if st.button(_("Share"), key="share", width="stretch", on_click=state.handler("share", list)):
        st.dialog(_("Share this experiment"))(_dialog)()


def _dialog() -> None:
    state.choose_language()
    page, settings = state.visit().page, state.wanted()
    here = (st.context.url or "").rstrip("/").removesuffix(page)
    is_local = urlsplit(here).hostname in ("localhost", "127.0.0.1", "::1")
    classroom = _classroom_root() if is_local else None
    link = address(classroom or here, settings, page)
    if len(link) <= MAX_QR_CHARACTERS:
        code = segno.make_qr(link, error="l").png_data_uri(scale=8, border=3)
        st.container(key="qr").image(code, width=400, alt=_("QR code of the link"))
    text = {"copy": _("Copy"), "copied": _("Copied"), "link": _("The link")}
    browser.widget("share", "link", {"link": link, "text": text})
    if write_link(settings, page).keys() & {"upload", "photo"}:
        say.warning(_("Your upload is not in the link."))
    if classroom:
        say.remark(_("Anyone on this network can open it."))
    elif is_local:
        message = _("It opens on this computer only. For a class, start the app with: {command}")
        say.remark(message.format(command=classroom_command()))


def _classroom_root() -> str | None:
    """The address for students, which the teacher chooses if her machine is on several networks."""
    lines = os.environ.get(CLASSROOM_VARIABLE, "").splitlines()
    names = {line.split()[0]: line.removeprefix("http://") for line in lines}
    panels = state.visit().panels
    root = panels["network"] if panels.get("network") in names else next(iter(names), None)
    if len(names) > 1:
        label, choose = (
            _("The network that the students are on"),
            partial(setitem, panels, "network"),
        )
        inputs.control(st.selectbox, "network", label, root, choose, titles=names)
    return root
