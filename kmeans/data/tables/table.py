"""A table that has been read."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from kmeans.data.tables.notes import Note
from kmeans.i18n import _


@dataclass(frozen=True, eq=False)
class Table:
    frame: pd.DataFrame  # Unique names; numbers typed as numbers, with NaN for gaps.
    cells: pd.DataFrame  # The same cells as written, but with decimal points throughout.
    numeric: list[str]
    features: list[str]  # The number columns that are clustered by default.
    notes: list[Note]
    sheets: list[str]
    sheet: str | None

    def points(self, columns: Sequence[str]) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
        """X for these columns, and the rows of `frame` it came from: those with no gap in them."""
        if not len(columns):
            raise ValueError(_("Choose at least one column of numbers."))
        for name in columns:
            if name not in self.numeric:
                message = _("The table has no column of numbers named “{column}”.")
                raise ValueError(message.format(column=name))
        X = self.frame[list(columns)].to_numpy(np.float64)
        rows = np.flatnonzero(np.isfinite(X).all(axis=1))
        if not len(rows):
            raise ValueError(_("Every row has a gap in the chosen columns. Choose fewer columns."))
        return np.ascontiguousarray(X[rows]), rows
