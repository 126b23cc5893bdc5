"""A run's results as CSV tables and as NumPy arrays."""

from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
from numpy.lib import format as npy

from kmeans.core import METHODS, Run
from kmeans.experiment.runs import run_of
from kmeans.experiment.settings import Settings
from kmeans.experiment.sources import cells
from kmeans.experiment.space import space_of
from kmeans.exports.spreadsheets import csv_bytes, labeled_rows
from kmeans.i18n import _
from kmeans.numbering import shown

MAX_R_CELLS = 500_000_000


def rows_csv(settings: Settings) -> bytes:
    rows = space_of(settings).data.source_rows
    return labeled_rows(cells(settings), rows, run_of(settings).labels)


def centers_frame(settings: Settings) -> pd.DataFrame:
    """Each cluster's number, size and center, in the data's own units."""
    space, run = space_of(settings), run_of(settings)
    frame = pd.DataFrame(space.to_units(run.centers), columns=space.data.columns)
    sizes = np.bincount(run.labels, minlength=len(frame))
    frame.insert(0, _("Size"), sizes, allow_duplicates=True)
    frame.insert(0, _("Cluster"), shown(np.arange(len(frame))), allow_duplicates=True)
    return frame


def centers_csv(settings: Settings) -> bytes:
    return csv_bytes(centers_frame(settings))


def history_csv(settings: Settings) -> bytes:
    run = run_of(settings)
    names = {phase: _(move.action) for phase, move in METHODS[run.setup.method].moves.items()}
    rows = [
        (i, names.get(step.phase, _("The start")), step.inertia) for i, step in enumerate(run.steps)
    ]
    return csv_bytes(pd.DataFrame(rows, columns=[_("Step"), _("Action"), "J"]))


def fits_in_npz(run: Run) -> bool:
    return len(run.steps) * len(run.labels) * len(run.centers) <= MAX_R_CELLS


def steps_npz(settings: Settings) -> bytes:
    """docs/files.md lists the arrays."""
    space, run = space_of(settings), run_of(settings)
    file = BytesIO()
    arrays = {
        "X": space.Z,
        "mean": space.mean,
        "scale": space.scale,
        "mu": np.array([step.centers for step in run.steps]),
        "J": np.array([step.inertia for step in run.steps], dtype=float),
        "phase": np.array([step.phase for step in run.steps]),
    }
    shape = (len(run.steps), len(run.labels), len(run.centers))
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w") as member:
                np.save(member, array)
        # Written a step at a time, since all of R can be hundreds of megabytes.
        with archive.open("R.npy", "w") as member:
            header = {"descr": "|u1", "fortran_order": False, "shape": shape}
            npy.write_array_header_1_0(member, header)
            member.writelines(_indicators(run))
    return file.getvalue()


def _indicators(run: Run) -> Iterator[bytes]:
    for step in run.steps:
        R = step.R
        yield bytes(len(run.labels) * len(run.centers)) if R is None else R.astype("u1").tobytes()
