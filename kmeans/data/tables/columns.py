"""Which columns hold numbers, and what those numbers are."""

import re
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans.data.tables.notes import Note, excerpt
from kmeans.data.tables.numerals import Decimal, Numerals, is_gap, matches, plain_numbers
from kmeans.i18n import N_

TEXT_SAMPLE = 5_000
_WITH_UNIT = r"[-+]?\d[\d.,]* ?[\pL°℃]+"
# Only units of measure, because "2班" or "3rd" is a label.
_MEASURE = re.compile(
    r"\d ?([mck]?m|[mk]?g|m?l|in|ft|lbs?|oz|m?s|min|h|°[cf]?|℃"
    r"|厘米|公分|毫米|米|公尺|公里|千克|公斤|克|斤|元|万元|萬元|岁|歲|分|秒|分钟|分鐘|小时|小時)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Column:
    cells: pa.StringArray
    values: NDArray[np.float64] | None = None  # None for a column of text.


def read_columns(
    texts: dict[str, pa.StringArray],
    lines: NDArray[np.intp],
    separator: str | None,
    decimal: Decimal | None,
    notes: list[Note],
) -> dict[str, Column]:
    columns = {name: Column(cells) for name, cells in texts.items()}
    marks: set[Decimal] = set()
    written: dict[str, Numerals] = {}
    for name, cells in texts.items():
        if plain := plain_numbers(cells):
            values, plain_marks = plain
            marks |= plain_marks
            if not np.isnan(values).all():
                columns[name] = Column(cells, values)
            continue
        bare = _without_unit(cells)
        if _is_text(name, bare, notes):
            continue
        if _holds_numbers(name, numerals := replace(Numerals.of(bare), cells=cells), lines, notes):
            marks |= numerals.marks()
            written[name] = numerals

    # A spreadsheet's number cells say nothing about how its text cells were typed.
    settled = _decimal_marks(written, marks if separator else set(), separator, decimal, notes)
    for name, mark in settled.items():
        columns[name] = Column(written[name].respelled(mark), written[name].values(mark))
    if with_commas := [name for name in written if "," in written[name].marks()]:
        message = N_("Commas were read as decimal marks in: {columns}.")
        notes.append(Note(message, columns=excerpt(with_commas)))
    return columns


def _without_unit(cells: pa.StringArray) -> pa.StringArray:
    """170cm becomes 170, if every number in the column has that same unit."""
    numbers = cells.filter(pc.match_substring_regex(cells, r"\d"))
    found = _MEASURE.search(numbers[0].as_py()) if len(numbers) else None
    if found and matches(numbers, rf".*\d ?{found[1]}").all():
        return pc.replace_substring_regex(cells, rf"(?i)(\d) ?{found[1]}$", r"\1")
    return cells


def _is_text(name: str, cells: pa.StringArray, notes: list[Note]) -> bool:
    """Whether a spread of the filled cells has no number, which spares reading them all."""
    filled = cells.filter(pc.not_equal(cells, ""))
    sample = filled[:: 1 + len(filled) // TEXT_SAMPLE]
    if Numerals.of(sample).is_number.any():
        return False
    if matches(sample, _WITH_UNIT).all():
        message = N_(
            "Column “{column}” was read as text because of cells like “{value}”. To cluster it, "
            "move the unit to the header."
        )
        first = sample[0].as_py()
        is_measure = _MEASURE.search(first) is not None
        notes.append(Note(message, warning=is_measure, column=name, value=excerpt([first])))
    return True


def _holds_numbers(
    name: str, numerals: Numerals, lines: NDArray[np.intp], notes: list[Note]
) -> bool:
    others = np.flatnonzero(~numerals.is_number)
    words = others[~is_gap(numerals.cells.take(others))]
    # Distinct words, as one word such as "absent" can fill much of a column of marks.
    if numerals.is_number.sum() < max(1, len(numerals.cells.take(words).unique())):
        return False
    if len(words):
        message = N_(
            "Column “{column}” has cells that are not numbers ({count}), starting with “{value}” "
            "in row {row}. They count as gaps."
        )
        value, row = excerpt([numerals.cells[words[0]].as_py()]), lines[words[0]]
        notes.append(
            Note(message, warning=True, column=name, count=len(words), value=value, row=row)
        )
    return True


def _decimal_marks(
    written: dict[str, Numerals],
    file_marks: set[Decimal],
    separator: str | None,
    chosen: Decimal | None,
    notes: list[Note],
) -> dict[str, Decimal]:
    """Settle numbers such as 1,234: by choice, else by their column, else by the file."""
    settled: dict[str, Decimal] = {}
    doubts: dict[str, str] = {}
    for name, numerals in written.items():
        marks = {chosen} if chosen else numerals.marks() or file_marks
        settled[name] = min(marks) if len(marks) == 1 else "."
        example = numerals.first_ambiguous() if len(marks) != 1 else None
        # Those who separate cells with commas write 1.234 for a little more than one.
        if example and not (separator == "," and "." in example and not marks):
            doubts[name] = example
    if not doubts:
        return settled

    name, example = next(iter(doubts.items()))
    if separator == ";" and any("," in value for value in doubts.values()):
        settled.update(dict.fromkeys(doubts, ","))
    message = N_(
        "“{value}” in column “{column}” is ambiguous: its mark may separate decimals or thousands. "
        "It was read as {number}. If that is wrong, set the decimal mark. This affects: {columns}."
    )
    number = f"{Numerals.of(pa.array([example])).values(settled[name])[0]:g}"
    columns = excerpt(doubts)
    notes.append(
        Note(message, warning=True, value=example, column=name, number=number, columns=columns)
    )
    return settled
