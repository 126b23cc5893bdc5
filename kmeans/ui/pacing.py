"""Long work shows a progress bar, gives way when a control moves, and takes turns.

Streamlit stops an outdated script only where it draws, so updating the bar is what gives way.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, Queue
from time import monotonic, sleep

import streamlit as st

from kmeans.experiment.memory import progress
from kmeans.i18n import _

QUICK_SECONDS = 0.35
TURN_SECONDS = 0.15

# All long work shares one token, so that however much there is, quick requests have a core.
_token: Queue[None] = Queue()
_token.put(None)


class _Pacer:
    def __init__(self) -> None:
        self.bar = st.container(key="progress").empty()
        self.due = monotonic() + QUICK_SECONDS
        self.has_token = False

    def __call__(self, fraction: float) -> None:
        if monotonic() < self.due:
            return
        self.give_way()
        while not self.has_token:
            self.bar.progress(min(fraction, 1.0), _("Working…"))
            try:
                _token.get(timeout=1)
                self.has_token = True
            except Empty:
                pass
        self.due = monotonic() + TURN_SECONDS

    def give_way(self) -> None:
        if self.has_token:
            self.has_token = False
            _token.put(None)
            # Without a pause this thread would take the token back before another one wakes.
            sleep(0.002)


@contextmanager
def paced() -> Iterator[None]:
    pacer = _Pacer()
    progress.set(pacer)
    try:
        yield
    finally:
        progress.set(None)
        pacer.give_way()
    pacer.bar.empty()
