"""A few points typed by hand, which need not be one to a line."""

import re
import unicodedata

from kmeans.data.tables.numerals import Decimal

LONGEST = 200_000
_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_LABEL = re.compile(r"\b[A-Za-z]\d{0,3} ?=? ?(?=\()")  # As in A(1,1) or x2 = (4,2).
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")


def typed_points(text: str, decimal: Decimal | None) -> list[list[str]] | None:
    """The coordinates of each point, or None if the text is better read as a table.

    Reads "(1,1) (1,3)" and "[[1, 1], [1, 3]]" on any number of lines, and "1,1; 1,3", "1,1 1,3"
    and the one-dimensional "0, 1, 10" on one line, where a table would have a single row.
    """
    if len(text) > LONGEST:
        return None
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("、", ",").strip()
    outside = _BRACKETED.sub("", _LABEL.sub("", text))
    if outside != text and not outside.strip("()[]{},;. \t\n"):
        groups = _BRACKETED.findall(text)
    elif "\n" in text:
        groups = [line.strip() for line in text.split("\n") if line.strip()]
        if not _mixes_commas_and_spaces(groups):
            return None
    elif ";" in text:
        groups = text.split(";")
    elif re.search(r"\d,[-+.\d]+,?\s", text):
        groups = text.split()
    else:
        groups = [text]

    points = [_coordinates(group, decimal) for group in groups if group.strip()]
    if not all(point and all(_is_number(value) for value in point) for point in points):
        return None
    if len(points) == 1 and len(points[0]) > 2:
        return [[value] for value in points[0]]
    return points


def _mixes_commas_and_spaces(lines: list[str]) -> bool:
    """Whether lines such as "1,1" and "1 3" alternate, which no table does."""
    lengths = {len(_coordinates(line, None)) for line in lines}
    by_commas = any(len(line.split()) == 1 for line in lines)
    by_spaces = any("," not in line and " " in line for line in lines)
    return by_commas and by_spaces and len(lengths) == 1


def _coordinates(group: str, decimal: Decimal | None) -> list[str]:
    # In (1,5; 2) and (1,5, 2) a comma between digits is a decimal mark.
    has_decimal_commas = decimal == "," or ";" in group
    separators = r"[\s;]+|,(?!\d)" if has_decimal_commas else r"[\s,]+"
    return [value for value in re.split(separators, group) if value]


def _is_number(value: str) -> bool:
    return re.fullmatch(_NUMBER, value.replace(",", ".")) is not None
