"""A few points typed by hand, which need not be one to a line."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np

from kmeans.core.arrays import Floats
from kmeans.i18n import _

LONGEST = 200_000
_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_LABEL = re.compile(r"\b[A-Za-z]\d{0,3} ?=? ?(?=\()")  # As in A(1,1) or x2 = (4,2).
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")


class Typed(NamedTuple):
    X: Floats  # (N, d)
    names: list[str] | None  # if every point has one


def read_points(text: str, dimensions: int | None = None) -> Typed:
    """Reads "A(1,1) B(1,3)", "[[1, 1], [1, 3]]", "1,1; 1,3", "1,1 1,3", or one point to a line.

    A lone row of three or more numbers is points on a line, unless `dimensions` says otherwise.
    """
    rows = _rows(text, None, dimensions)
    is_even = rows and len(set(map(len, rows))) == 1
    X = np.char.replace(rows, ",", ".").astype(float) if rows and is_even else np.array(np.nan)
    if not np.isfinite(X).all():
        raise ValueError(_("Write points as numbers, as many for each, like this: (1, 2) (3, 4)"))
    names = [label.strip("= ") for label in _LABEL.findall(_plain(text))]
    return Typed(X, names if len(names) == len(X) else None)


def typed_cells(text: str, decimal: str | None) -> list[list[str]] | None:
    """The coordinates of each point, or None if the text is better read as a table."""
    if len(text) > LONGEST:
        return None
    lines = [line.strip() for line in _plain(text).split("\n") if line.strip()]
    is_table = (
        len(lines) > 1 and not _bracketed(_plain(text)) and not _mixes_commas_and_spaces(lines)
    )
    return None if is_table else _rows(text, decimal, None)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("、", ",").strip()


def _bracketed(text: str) -> list[str]:
    outside = _BRACKETED.sub("", _LABEL.sub("", text))
    return [] if outside.strip("()[]{},;. \t\n") else _BRACKETED.findall(text)


def _rows(text: str, decimal: str | None, dimensions: int | None) -> list[list[str]] | None:
    text = _plain(text)
    if not (groups := _bracketed(text)):
        if mark := next((mark for mark in "\n;" if mark in text), None):
            groups = text.split(mark)
        else:
            groups = text.split() if re.search(r"\d,[-+.\d]+,?\s", text) else [text]
    points = [_coordinates(group, decimal) for group in groups if group.strip()]
    if not all(point and all(_is_number(value) for value in point) for point in points):
        return None
    if len(points) == 1 and (dimensions == 1 if dimensions else len(points[0]) > 2):
        return [[value] for value in points[0]]
    return points


def _mixes_commas_and_spaces(lines: list[str]) -> bool:
    """Whether lines such as "1,1" and "1 3" alternate, which no table does."""
    lengths = {len(_coordinates(line, None)) for line in lines}
    by_commas = any(len(line.split()) == 1 for line in lines)
    by_spaces = any("," not in line and " " in line for line in lines)
    return by_commas and by_spaces and len(lengths) == 1


def _coordinates(group: str, decimal: str | None) -> list[str]:
    # In (1,5; 2) and (1,5, 2) a comma between digits is a decimal mark.
    has_decimal_commas = decimal == "," or ";" in group
    separators = r"[\s;]+|,(?!\d)" if has_decimal_commas else r"[\s,]+"
    return [value for value in re.split(separators, group) if value]


def _is_number(value: str) -> bool:
    return re.fullmatch(_NUMBER, value.replace(",", ".")) is not None
