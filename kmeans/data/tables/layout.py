"""Where the table is in a grid: below titles and a header, above totals and footnotes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans.data.limits import check_shape
from kmeans.data.tables.grid import SPACES, Grid
from kmeans.data.tables.notes import Note, excerpt
from kmeans.data.tables.numerals import Numerals, is_gap, matches
from kmeans.i18n import N_, _

EDGE_ROWS = 100  # Titles, headers and footnotes are looked for this far from either end.
USUAL_TITLE_ROWS = 5
_REMARK = re.compile(r"[*#†]|(notes?|sources?)\b|注|註|备注|備註|说明|說明|[^\d]*[:：]", re.I)
_SUBTOTAL = r"sub-?totals?|小计|小計"
_TOTAL = (
    r"(grand )?totals?|totale|sum|summe|gesamt|итого|average|mean"
    r"|[合总總共] *[计計]|总和|總和|平均[值分数數]?"
)


@dataclass(frozen=True)
class Layout:
    header: list[str] | None  # One cell for each column.
    rows: NDArray[np.intp]  # The grid's rows of data.
    width: int


@dataclass(frozen=True)
class _Row:
    """A row near the top or bottom, and what it has in the columns that mostly hold numbers."""

    cells: list[str]
    numbers: int
    words: int
    is_plain_data: bool
    opens_with_word: bool


def find_layout(grid: Grid, header: bool | None, notes: list[Note]) -> Layout:
    edge = _edge_rows(grid)
    plain = [index for index, row in edge.items() if row.is_plain_data]
    extent = _commonest(grid.extents[plain])
    length = _commonest(grid.lengths[plain])

    first_full = next(index for index in plain if grid.extents[index] >= extent)

    first, is_header = _first_row(grid, edge, first_full, extent, header, notes)
    start = first + is_header
    while is_header and start < min(first_full, EDGE_ROWS) and _is_units(edge[start]):
        start += 1
    stop = _find_footnotes(grid, edge, max(plain[-1] + 1, len(grid) - EDGE_ROWS), length)
    above = [index for index in range(start) if index != first]
    _report_skipped(grid, above, range(stop, len(grid)), stop - start, notes)

    rows = _without_totals(grid, np.arange(start, stop), notes)
    if not len(rows):
        raise ValueError(_("The table has a header but no rows of data."))
    names = _align_header(grid, first, extent, notes) if is_header else None
    # Separators at the ends of rows make room for cells that no header names.
    width = max(len(names or []), min(length, int(grid.extents[rows].max())))
    check_shape(len(rows), width)
    return Layout(names and names + [""] * (width - len(names)), rows, width)


def _report_skipped(
    grid: Grid, above: Sequence[int], below: Sequence[int], kept: int, notes: list[Note]
) -> None:
    mostly_skipped = len(above) + len(below) > kept
    if mostly_skipped and grid.separator == SPACES and kept == 1:
        raise ValueError(_("This text is not a table: its lines don’t form columns of numbers."))
    for skipped, message in (
        (above, N_("Rows above the data were skipped ({count}), starting with “{text}”.")),
        (below, N_("Rows below the data were skipped ({count}), starting with “{text}”.")),
    ):
        if skipped:
            text = excerpt(grid.row(skipped[0]))
            is_many = mostly_skipped and len(skipped) > USUAL_TITLE_ROWS
            notes.append(Note(message, warning=is_many, count=len(skipped), text=text))


def _commonest(counts: NDArray[np.intp]) -> int:
    return int(np.bincount(counts).argmax())


def _edge_rows(grid: Grid) -> dict[int, _Row]:
    everything = range(len(grid))
    indices = sorted({*everything[:EDGE_ROWS], *everything[-EDGE_ROWS:]})
    rows = [grid.row(index) for index in indices]
    width = max(map(len, rows))
    cells = pa.array([cell for row in rows for cell in row + [""] * (width - len(row))])
    number = Numerals.of(cells).is_number.reshape(-1, width)
    word = ~is_gap(cells).reshape(-1, width) & ~number
    if not number.any():
        raise ValueError(
            _("The table has no numbers. K-means needs a column of them, written without units.")
        )

    # Only rows with numbers have a say, or the titles of a short table would outvote its data.
    voters = number.any(axis=1)
    surplus = number[voters].sum(axis=0) - word[voters].sum(axis=0)
    numeric = number.any(axis=0) & (surplus >= min(0, surplus[number.any(axis=0)].max()))
    numbers, words = number[:, numeric].sum(axis=1), word[:, numeric].sum(axis=1)
    filled = (number | word).sum(axis=1)
    plain = (numbers > 0) & (words == 0) & (2 * filled > np.median(filled[voters]))
    plain &= [not row[0].endswith((":", "：")) for row in rows]  # As in "Rows:, 150".
    if not plain.any():
        plain = numbers == numbers.max()
    opens_with_word = word[np.arange(len(rows)), (number | word).argmax(axis=1)]
    facts = zip(rows, numbers, words, plain, opens_with_word, strict=True)
    return {index: _Row(*row) for index, row in zip(indices, facts, strict=True)}


def _first_row(
    grid: Grid,
    edge: dict[int, _Row],
    first_full: int,
    extent: int,
    header: bool | None,
    notes: list[Note],
) -> tuple[int, bool]:
    """The table's first row below any titles, and whether it holds the column names."""
    above = range(min(first_full, EDGE_ROWS))
    wide = [index for index in above if 2 * len(edge[index].cells) >= extent + (extent == 2)]
    labels = [index for index in wide if edge[index].words >= max(1, edge[index].numbers)]
    paragraph = np.cumsum(np.diff(grid.lines[: len(above)], prepend=0) > 1)

    def likeness(index: int) -> tuple[int, ...]:
        cells = edge[index].cells
        # Between equals, a row of units follows the header; but where spaces separate cells or
        # there is one column, it is a title that looks like the header and comes before it.
        order = index if grid.separator == SPACES or extent == 1 else -index
        is_remark = cells[0].endswith((":", "："))
        misfit = abs(len(cells) - extent) if grid.separator == SPACES else len(cells) < extent
        return (
            not is_remark,
            paragraph[index],
            -misfit,
            len(set(cells) - {""}),
            edge[index].words,
            order,
        )

    with_numbers = next((index for index in wide if edge[index].numbers), first_full)
    first = max(labels, key=likeness, default=with_numbers)
    following = edge.get(first_full + 1)
    heads_years = following and _has_years(edge[first_full]) and not _has_years(following)
    if heads_years and (not labels or len(edge[first].cells) < extent):
        first, labels = first_full, [first_full]
    row = edge[first]
    if header is not None:
        return first, header
    if labels and not row.numbers:
        return first, True

    text = excerpt(row.cells)
    if labels:
        message = N_(
            "Row {row} (“{text}”) has numbers but was read as the header. If it is data, say so "
            "under “The first row holds”."
        )
        notes.append(Note(message, warning=True, row=grid.lines[first], text=text))
        return first, True
    message = N_(
        "Row {row} (“{text}”) was read as data. If it names the columns, say so under "
        "“The first row holds”."
    )
    counts_up = re.search(r"(^|,)(0,1,2|1,2,3)(,|$)", ",".join(row.cells)) is not None
    doubtful = bool(row.words) or counts_up
    notes.append(Note(message, warning=doubtful, row=grid.lines[first], text=text))
    return first, False


def _has_years(row: _Row) -> bool:
    """Whether the row reads like "Country, 2019, 2020"."""
    years = [int(cell) for cell in row.cells if re.fullmatch(r"(19|20)\d\d", cell)]
    in_order = sorted(set(years)) in (years, years[::-1])
    return len(years) >= max(2, row.numbers) and in_order


def _is_units(row: _Row) -> bool:
    """Whether a row below the header holds units or a ruled line, and no record."""
    is_rule = not "".join(row.cells).strip("-=: ")
    return is_rule or (
        row.words > 0 and row.words == sum(cell not in ("", "-") for cell in row.cells)
    )


def _align_header(grid: Grid, index: int, extent: int, notes: list[Note]) -> list[str]:
    names = grid.row(index)
    if names[0] == "#" and len(names) == extent + 1:  # As NumPy writes it.
        return names[1:]
    if grid.lengths[index] < extent or (grid.separator == SPACES and len(names) != extent):
        message = N_(
            "The header's names ({names}) are not as many as a row's cells ({cells}), so they may "
            "be over the wrong columns. Is there a separator inside a name or a number?"
        )
        notes.append(Note(message, warning=True, names=len(names), cells=extent))
        if len(names) == extent - 1:  # R gives its row labels no name.
            return ["", *names]
    return names


def _find_footnotes(grid: Grid, edge: dict[int, _Row], start: int, length: int) -> int:
    """The first footnote, given that no row from `start` on is plain data."""
    stop = len(grid)
    for index in reversed(range(start, len(grid))):
        row = edge[index]
        text = next(filter(None, row.cells))
        set_apart = grid.lengths[index] != length or grid.lines[index] > grid.lines[index - 1] + 1
        if row.opens_with_word and (_REMARK.match(text) or (set_apart and not row.numbers)):
            stop = index
        elif row.numbers:
            break
    return stop


def _without_totals(grid: Grid, rows: NDArray[np.intp], notes: list[Note]) -> NDArray[np.intp]:
    labels = grid.column(0, rows)
    labels = pc.if_else(pc.equal(labels, ""), grid.column(1, rows), labels)
    skip = matches(labels, f"(?:{_SUBTOTAL})[:：]?")
    # "Total" or "Average" amid the rows, or more than once, is a category like any other.
    totals = np.flatnonzero(matches(labels, f"(?:{_TOTAL})[:：]?"))
    at_the_end = np.array_equal(totals, np.arange(len(rows) - len(totals), len(rows)))
    if (at_the_end or list(totals) == [0]) and len(labels.take(totals).unique()) == len(totals):
        skip[totals] = True
    if skip.any():
        first = rows[skip][0]
        message = N_("Rows of totals were skipped ({count}), starting with row {row}: “{text}”.")
        text = excerpt(grid.row(first))
        notes.append(
            Note(message, warning=True, count=skip.sum(), row=grid.lines[first], text=text)
        )
    return rows[~skip]
