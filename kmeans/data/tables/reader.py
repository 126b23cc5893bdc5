"""The steps from a file to a `Table`."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans.data.files import File, read_bytes
from kmeans.data.limits import MAX_BYTES, check_bytes
from kmeans.data.tables.columns import Column, read_columns
from kmeans.data.tables.features import default_features
from kmeans.data.tables.grid import SPACES, Grid
from kmeans.data.tables.layout import Layout, find_layout
from kmeans.data.tables.notes import Note, excerpt
from kmeans.data.tables.numerals import Decimal
from kmeans.data.tables.table import Table
from kmeans.data.tables.text import read_text
from kmeans.data.tables.workbook import is_workbook, read_workbook
from kmeans.i18n import N_, _


def read_table(
    source: File,
    *,
    sheet: str | None = None,
    header: bool | None = None,
    decimal: Decimal | None = None,
) -> Table:
    """Read CSV, TSV, aligned text, typed points, xlsx, xls or ods, telling them by their content.

    `sheet`, `header` and `decimal` are worked out from the file unless given.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(_("The decimal mark must be a point or a comma."))
    data = read_bytes(source, MAX_BYTES + 1)
    check_bytes(len(data))
    notes: list[Note] = []
    if is_workbook(data):
        grid, sheet, sheets = read_workbook(data, sheet)
    else:
        grid, sheet, sheets = read_text(data, decimal, notes), None, []
    if not len(grid):
        raise ValueError(_("The table is empty."))

    layout = find_layout(grid, header, notes)
    texts, given_names = _named_columns(grid, layout, notes)
    columns = read_columns(texts, grid.lines[layout.rows], grid.separator, decimal, notes)
    numbers = {name: column.values for name, column in columns.items() if column.values is not None}
    if not numbers:
        raise ValueError(_("No column holds mostly numbers. K-means needs at least one that does."))
    misaligned = _misaligned_rows(grid, layout, notes)
    for values in numbers.values():
        values[misaligned] = np.nan
    features = default_features(columns, given_names, notes)
    _warn_of_sums([numbers[name] for name in features], grid, layout, notes)

    frame = pd.DataFrame({name: _typed(column) for name, column in columns.items()}, copy=False)
    cells = pa.table({name: column.cells for name, column in columns.items()}).to_pandas()
    notes.sort(key=lambda note: not note.warning)
    return Table(frame, cells, list(numbers), features, notes, sheets, sheet)


def _named_columns(
    grid: Grid, layout: Layout, notes: list[Note]
) -> tuple[dict[str, pa.StringArray], list[str] | None]:
    """The columns that have a name or a value, under unique names, and their names as given."""
    header = [" ".join(name.split()) for name in layout.header or [""] * layout.width]
    taken = set(header)
    columns: dict[str, pa.StringArray] = {}
    given, renamed = [], []
    for index, name in enumerate(header):
        cells = grid.column(index, layout.rows)
        if not name and pc.all(pc.equal(cells, "")).as_py():
            continue
        given.append(name)
        if not name or name in columns:
            stem = name or f"x{len(columns) + 1}"
            name, copy = stem, 1
            while name in taken:
                copy += 1
                name = f"{stem} ({copy})"
            taken.add(name)
            renamed += [name] if given[-1] else []
        columns[name] = cells
    if renamed:
        message = N_("Repeated column names were numbered: {columns}.")
        notes.append(Note(message, columns=excerpt(renamed)))
    return columns, given if layout.header else None


def _misaligned_rows(grid: Grid, layout: Layout, notes: list[Note]) -> NDArray[np.bool_]:
    """The rows whose cells can't be matched to the columns."""
    extents = grid.extents[layout.rows]
    long = extents > layout.width
    short = grid.lengths[layout.rows] < int(np.median(extents))
    # Between spaces there is no telling which cell is missing.
    misaligned: NDArray[np.bool_] = long | short if grid.separator == SPACES else long
    unmatched = N_(
        "Rows with the wrong number of cells ({count}) count as gaps, starting with row {row}: "
        "“{text}”. Is a cell missing, or is there a separator inside one?"
    )
    cut_short = N_(
        "Rows that end early ({count}) were filled with gaps, starting with row {row}: “{text}”. "
        "Is the file cut short?"
    )
    for message, found in ((unmatched, misaligned), (cut_short, short & ~misaligned)):
        if found.any():
            first = layout.rows[found.argmax()]
            row, text = grid.lines[first], excerpt(grid.row(first))
            notes.append(Note(message, warning=True, count=found.sum(), row=row, text=text))
    return misaligned


def _warn_of_sums(
    features: list[NDArray[np.float64]], grid: Grid, layout: Layout, notes: list[Note]
) -> None:
    """Point out a row of totals that no known label gives away. It stays, as it may be chance."""
    if not features or len(layout.rows) < 5:
        return
    for end in (0, -1):
        with np.errstate(over="ignore", invalid="ignore"):
            adds_up = all(
                values[end] > 0
                and np.isclose(np.nansum(values), 2 * values[end], rtol=1e-3, atol=0)
                for values in features
            )
        if adds_up:
            message = N_(
                "Row {row} (“{text}”) is the sum of the other rows. If it is a total, delete it."
            )
            index = layout.rows[end]
            row, text = grid.lines[index], excerpt(grid.row(index))
            notes.append(Note(message, warning=True, row=row, text=text))


def _typed(column: Column) -> pd.Series:
    values = column.values
    if values is None:
        text: pd.Series = pc.if_else(pc.equal(column.cells, ""), None, column.cells).to_pandas()
        return text
    are_whole = (np.abs(values) < 2**53).all() and (values == np.floor(values)).all()
    return pd.Series(values.astype(np.int64) if are_whole else values, copy=False)
