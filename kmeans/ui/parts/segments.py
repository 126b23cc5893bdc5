"""A table's result: what was read, the clusters, and what sets each apart."""

import numpy as np
import pandas as pd
import streamlit as st

from kmeans.core import standardize
from kmeans.core.arrays import Floats
from kmeans.experiment.memory import remembered
from kmeans.experiment.runs import best_of_few, run_of
from kmeans.experiment.settings import DATA, Settings, title_of
from kmeans.experiment.sources import cells, is_own, own_table
from kmeans.experiment.space import space_of
from kmeans.exports.results import centers_frame
from kmeans.figures.profile import profile_figure
from kmeans.i18n import _, ngettext
from kmeans.numbering import figure
from kmeans.ui import browser, inputs, say
from kmeans.ui.parts.playing import replay, still

PREVIEW = (6, 40)
TRAITS = 3
# In standard deviations: a smaller difference from the mean is not worth naming.
NOTABLE = 0.5


def result(settings: Settings) -> Settings:
    """Shows the best of a few starts, and returns the settings of that run."""
    best, many = best_of_few(settings)
    run = run_of(best)
    name = settings.upload.name if settings.data == "upload" and settings.upload else None
    message = _("{name}: {rows} in {clusters}, the best of {n} starts (J = {J}).")
    rows = len(run.labels)
    counts = {
        "rows": ngettext("{count:,} row", "{count:,} rows", rows).format(count=rows),
        "clusters": ngettext("{count} cluster", "{count} clusters", best.k).format(count=best.k),
        "n": len(many),
    }
    say.finding(
        message.format(name=name or title_of("data", best.data), J=figure(run.inertia), **counts)
    )
    still("result", best, run.centers, run.labels)
    inputs.button("play-result", _("Step through this run"), lambda: replay(best))
    return best


def reading_notes(settings: Settings) -> None:
    space = space_of(settings)
    if is_own(settings):
        table = own_table(settings)
        for note in table.notes:
            (say.warning if note.warning else say.remark)(str(note))
        if left_out := len(table.frame) - len(space.Z):
            message = ngettext(
                "{count:,} row is left out for a gap in the chosen columns.",
                "{count:,} rows are left out for a gap in the chosen columns.",
                left_out,
            )
            say.warning(message.format(count=left_out))
    if space.standardized and settings.standardize is None:
        say.remark(
            _("The columns' scales differ, so they are standardized. The sidebar can undo it.")
        )
    if settings.data == "upload":
        say.remark(_("This table is not in the link. It is kept for an hour after you leave."))
    elif settings.data == "typed":
        say.remark(_("These points travel in the link."))


def preview(settings: Settings) -> None:
    frame = cells(settings)
    message = _("What was read (rows: {rows:,}, columns: {columns:,})")
    say.heading(title := message.format(rows=len(frame), columns=frame.shape[1]))
    say.table(frame.iloc[: PREVIEW[0], : PREVIEW[1]], title)


@remembered(*DATA)
def _mean_and_spread(settings: Settings) -> tuple[Floats, Floats]:
    return standardize(space_of(settings).Z)[1:]


def profile(best: Settings) -> None:
    mean, spread = _mean_and_spread(best)
    deviations = (run_of(best).centers - mean) / spread
    columns = space_of(best).data.columns
    say.heading(title := _("What sets each cluster apart"))
    centers = centers_frame(best).iloc[:, : PREVIEW[1]]
    traits = [_traits(row, columns) for row in deviations]
    summary = pd.DataFrame({_("Stands out for"): traits})
    left, right = st.columns(2)
    with left:
        say.table(pd.concat([centers.iloc[:, :2], summary], axis=1), title, ends_in_words=True)
    with right:
        browser.chart("profile", profile_figure(deviations, columns), title)
    say.heading(title := _("The centers, in the data's own units"))
    say.table(centers.map(lambda value: figure(value, 5)), title)


def _traits(deviations: Floats, columns: list[str]) -> str:
    words = [
        (_("high {column}") if deviations[i] > 0 else _("low {column}")).format(column=columns[i])
        for i in np.argsort(-np.abs(deviations))[:TRAITS]
        if abs(deviations[i]) >= NOTABLE
    ]
    return " · ".join(words) or _("close to the mean")
