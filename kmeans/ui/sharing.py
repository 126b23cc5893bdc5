"""The link of the current experiment, as text and as a QR code."""

import os
from urllib.parse import urlsplit

import segno
import streamlit as st

from kmeans.cli import CLASSROOM_VARIABLE
from kmeans.experiment.link import address
from kmeans.i18n import _
from kmeans.ui import say, state

# A denser code can't be scanned from the back of a room.
MAX_QR_CHARACTERS = 1_200


def button() -> None:
    if st.button(_("Share"), key="share", width="stretch", on_click=state.handler("share", list)):
        st.dialog(_("Share this experiment"))(_dialog)()


def _dialog() -> None:
    page, settings = state.visit().page or "", state.wanted()
    here = (st.context.url or "").rstrip("/").removesuffix(page)
    is_local = urlsplit(here).hostname in ("localhost", "127.0.0.1", "::1")
    classroom = os.environ.get(CLASSROOM_VARIABLE) if is_local else None
    link = address(classroom or here, settings, page)
    if len(link) <= MAX_QR_CHARACTERS:
        code = segno.make_qr(link, error="l").png_data_uri(scale=8, border=3)
        st.image(code, width=400, alt=_("QR code of the link"))
    st.code(link, language=None, wrap_lines=True)
    if settings.photo if page == "image-colors" else settings.data == "upload":
        say.warning(_("Your upload is not in the link."))
    if classroom:
        say.remark(_("Anyone on this network can open it."))
    elif is_local:
        say.remark(_("It opens on this computer only. For a class, run: kmeans-lab --classroom"))
