"""The space and the plane that the settings call for, and whether a run can start there."""

from dataclasses import replace

import numpy as np

from kmeans.experiment.memory import remembered
from kmeans.experiment.settings import DATA, TEXTBOOK, WORKED_EXAMPLE, Settings
from kmeans.experiment.sources import dataset
from kmeans.experiment.values import Centers
from kmeans.i18n import _, ngettext
from kmeans.view.plane import Plane, make_plane
from kmeans.view.space import Space, make_space

# In widths of the data.
FARTHEST_START = 1e9
TEXTBOOK_CORNERS = ((-3.0, -3.0), (3.0, 3.0))


@remembered(*DATA)
def space_of(settings: Settings) -> Space:
    data = dataset(settings)
    return make_space(
        data, data.standardize if settings.standardize is None else settings.standardize
    )


@remembered(*DATA, "axes")
def plane_of(settings: Settings) -> Plane:
    plane = make_plane(space_of(settings), settings.axes)
    is_the_books = settings.data == TEXTBOOK.data and len(plane.columns) == 2
    return replace(plane, anchors=TEXTBOOK_CORNERS) if is_the_books else plane


def usable(settings: Settings) -> tuple[Settings, list[str]]:
    """The nearest settings that can run, and a note on each thing that had to give way."""
    notes = []
    try:
        space = space_of(settings)
    except ValueError as error:
        notes.append(_("{problem} Showing the textbook example instead.").format(problem=error))
        settings = replace(settings, **WORKED_EXAMPLE)
        space = space_of(settings)
    d = space.Z.shape[1]
    if settings.start and (fault := fault_in(settings.start, space)):
        notes.append(fault)
        settings = replace(settings, start=None)
    if settings.axes and (len(settings.axes) != 2 or max(settings.axes) >= d):
        notes.append(_("The plot needs two of the clustered columns as its axes."))
        settings = replace(settings, axes=None)
    if settings.start is None and settings.k > space.distinct:
        message = ngettext(
            "There is only {count} distinct point, so k = {count} is used instead of {k}.",
            "There are only {count} distinct points, so k = {count} is used instead of {k}.",
            space.distinct,
        )
        notes.append(message.format(count=space.distinct, k=settings.k))
        settings = replace(settings, k=space.distinct)
    return settings, notes


def fault_in(start: Centers, space: Space) -> str | None:
    """Why these centers can't start a run in this space."""
    d = len(space.mean)
    if len(start[0]) == d:
        reach = FARTHEST_START * (np.ptp(space.Z, axis=0).max() or 1)
        is_near = np.abs(space.from_units(start) - space.Z[0]).max() <= reach
        return None if is_near else _("The starting centers are too far from the data to draw.")
    message = ngettext(
        "Each center needs {count} number for this data.",
        "Each center needs {count} numbers for this data.",
        d,
    )
    return message.format(count=d)
