"""Rows of cell texts, before anything is known about what they mean."""

import csv
from collections.abc import Iterable
from io import StringIO
from itertools import chain, islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans.data.limits import MAX_COLUMNS, check_lines, check_shape
from kmeans.i18n import _

SPACES = " "  # As a separator: any run of spaces and tabs.
BATCH_ROWS = 500
END_OF_TEXT = "\0"


class Grid:
    """The rows that hold something, without the empty columns to their left.

    Rows may differ in length. All cells live in one Arrow array, as millions of Python strings
    would be several times larger and slower.
    """

    def __init__(self, rows: pa.ListArray, separator: str | None) -> None:
        self.separator = separator  # None for a spreadsheet.
        lengths = pc.list_value_length(rows).to_numpy()
        # One more than the limit, for a separator at the end of each line.
        check_shape(columns=lengths.max(initial=0) - 1)
        self._cells = pc.utf8_trim_whitespace(rows.flatten())
        ends = np.cumsum(lengths)
        starts = ends - lengths

        filled = np.flatnonzero(pc.not_equal(self._cells, "").to_numpy(zero_copy_only=False))
        first, stop = np.searchsorted(filled, starts), np.searchsorted(filled, ends)
        kept = np.flatnonzero(stop > first)
        margin = (filled[first[kept]] - starts[kept]).min(initial=MAX_COLUMNS)
        self._starts = starts[kept] + margin

        self.lines = kept + 1  # Each row's number in the file, as a spreadsheet would show it.
        self.lengths = lengths[kept] - margin
        self.extents = filled[stop[kept] - 1] + 1 - self._starts  # Up to the last filled cell.

    def __len__(self) -> int:
        return len(self.lines)

    def row(self, index: int) -> list[str]:
        """The cells of one row, up to the last filled one."""
        cells: list[str] = self._cells.slice(self._starts[index], self.extents[index]).to_pylist()
        return cells

    def column(self, index: int, rows: NDArray[np.intp]) -> pa.StringArray:
        """One cell of each of these rows, empty where a row ends before it."""
        places = pa.array(self._starts[rows] + index, mask=self.lengths[rows] <= index)
        return self._cells.take(places).fill_null("")


def split_cells(text: str, separator: str) -> pa.ListArray:
    """Cut text, whose lines end in a line feed, into a list of cells for each row."""
    check_lines(text.count("\n"))
    if '"' in text:
        return _split_quoted(text, separator)
    lines = pc.split_pattern(pa.array([text], pa.string()), "\n").flatten()
    if separator == SPACES:
        return pc.ascii_split_whitespace(
            pc.ascii_trim_whitespace(lines), max_splits=MAX_COLUMNS + 1
        )
    return pc.split_pattern(lines, separator, max_splits=MAX_COLUMNS + 1)


def _split_quoted(text: str, separator: str) -> pa.ListArray:
    lines: Iterable[str] = StringIO(text)
    if separator == SPACES:
        lines = (line.replace("\t", " ").strip() for line in lines)
    # A quote that is never closed swallows the mark, which is how it is found.
    reader = csv.reader(chain(lines, [END_OF_TEXT]), delimiter=separator, skipinitialspace=True)
    unclosed = _('A quotation mark (") opens a cell and is never closed. Is the file cut short?')
    batches = []
    try:
        while batch := list(islice(reader, BATCH_ROWS)):
            check_shape(columns=max(map(len, batch)) - 1)
            batches.append(pa.array(batch, pa.list_(pa.string())))
    except csv.Error as error:
        raise ValueError(unclosed) from error
    rows = pa.concat_arrays(batches)
    if rows[-1].as_py() != [END_OF_TEXT]:
        raise ValueError(unclosed)
    return rows[:-1]
