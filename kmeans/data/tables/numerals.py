"""Numbers as people write them: 1,234.5 or 1.234,5 or (12) or −3 % or $40."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Decimal = Literal[".", ","]

_EXPONENT = r"(?:[eE][-+]?\d+)?"
_SPACED = r"[1-9]\d{0,2}(?:[ '’]\d{3})+"
# 12,34,567 is how India groups digits.
_COMMA_GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}"
_POINT_GROUPED = r"[1-9]\d{0,2}(?:\.\d{3})+"
WITH_POINT = rf"[-+]?(?:(?:\d+|{_COMMA_GROUPED}|{_SPACED})(?:\.\d*)?|\.\d+){_EXPONENT}"
WITH_COMMA = rf"[-+]?(?:(?:\d+|{_POINT_GROUPED}|{_SPACED})(?:,\d+)?|,\d+){_EXPONENT}"
_SYMBOL = r"[$€£¥₩₹%]"
_GAP = r"|[-–—.?/]+|na|n/a|n\.a\.|#n/a|<na>|nan|null|none|[-+]?(?:inf|infinity|∞)"
_GLANCE = 200


def matches(cells: pa.StringArray, pattern: str) -> NDArray[np.bool_]:
    """Which cells match as a whole, in any letter case."""
    found = pc.match_substring_regex(cells, f"^(?:{pattern})$", ignore_case=True)
    return np.asarray(found.to_numpy(zero_copy_only=False))


def is_gap(cells: pa.StringArray) -> NDArray[np.bool_]:
    """Which cells are empty or say that they have no value."""
    return matches(cells, _GAP)


@dataclass(frozen=True)
class Numerals:
    """Cells, and under which decimal mark each is a number. 1,234 is one under both."""

    cells: pa.StringArray
    bare: pa.StringArray  # Without currency or percent signs, and with the minus in front.
    with_point: NDArray[np.bool_]
    with_comma: NDArray[np.bool_]

    @classmethod
    def of(cls, cells: pa.StringArray) -> "Numerals":
        bare = cells
        point, comma = matches(bare, WITH_POINT), matches(bare, WITH_COMMA)
        if (odd := ~(point | comma)).any():
            stripped = _strip(cells.filter(odd))
            bare = pc.replace_with_mask(cells, odd, stripped)
            point[odd], comma[odd] = matches(stripped, WITH_POINT), matches(stripped, WITH_COMMA)
        return cls(cells, bare, point, comma)

    @property
    def is_number(self) -> NDArray[np.bool_]:
        return self.with_point | self.with_comma

    def marks(self) -> set[Decimal]:
        """The decimal marks that some cell leaves no doubt about."""
        proofs: dict[Decimal, NDArray[np.bool_]] = {
            ".": self.with_point & ~self.with_comma,
            ",": self.with_comma & ~self.with_point,
        }
        return {mark for mark, proof in proofs.items() if proof.any()}

    def first_ambiguous(self) -> str | None:
        """The first number whose value depends on the decimal mark."""
        either = self.bare.filter(self.with_point & self.with_comma)
        marked = either.filter(pc.or_(_contains(either, ","), _contains(either, ".")))
        return str(marked[0].as_py()) if len(marked) else None

    def values(self, decimal: Decimal) -> NDArray[np.float64]:
        """NaN where there is no number. `decimal` settles only the ambiguous cells."""
        plain = self._with_decimal_points(self.bare, decimal)
        for spacer in " '’":
            plain = pc.replace_substring(plain, spacer, "")
        numbers = pc.if_else(self.is_number, plain, None).cast(pa.float64())
        return np.array(numbers.to_numpy(zero_copy_only=False))

    def respelled(self, decimal: Decimal) -> pa.StringArray:
        """The cells as written, except that numbers have a decimal point and no grouping mark."""
        return pc.if_else(
            self.is_number, self._with_decimal_points(self.cells, decimal), self.cells
        )

    def _with_decimal_points(self, cells: pa.StringArray, decimal: Decimal) -> pa.StringArray:
        uses_comma = self.with_comma if decimal == "," else self.with_comma & ~self.with_point
        from_comma = pc.replace_substring(pc.replace_substring(cells, ".", ""), ",", ".")
        return pc.if_else(uses_comma, from_comma, pc.replace_substring(cells, ",", ""))


def plain_numbers(cells: pa.StringArray) -> tuple[NDArray[np.float64], set[Decimal]] | None:
    """The values and decimal marks of a column that Arrow reads by itself and without doubt.

    Most columns are such, and this is five times faster than `Numerals`.
    """
    try:
        numbers = pc.if_else(pc.equal(cells, ""), None, cells).cast(pa.float64())
    except pa.ArrowInvalid:
        return None
    marks = Numerals.of(cells[:_GLANCE]).marks()
    if not marks and pc.any(_contains(cells, ".")).as_py():
        return None
    return np.array(numbers.to_numpy(zero_copy_only=False)), marks


def is_written_with(decimal: Decimal, text: str) -> bool:
    return re.fullmatch(WITH_POINT if decimal == "." else WITH_COMMA, text) is not None


def _contains(cells: pa.StringArray, mark: str) -> pa.BooleanArray:
    return pc.match_substring(cells, mark)


def _strip(cells: pa.StringArray) -> pa.StringArray:
    # NFKC mends full-width digits and no-break spaces, but would also turn 10² into 102.
    cells = pc.utf8_normalize(pc.replace_substring_regex(cells, r"\p{No}", "?"), "NFKC")
    for pattern, replacement in (
        ("[−–]", "-"),
        (rf"^([-+(]?){_SYMBOL} ?| ?{_SYMBOL}$", r"\1"),
        (r"^\((.+)\)$|^(.+)-$", r"-\1\2"),  # Negative numbers as accountants write them.
    ):
        cells = pc.replace_substring_regex(cells, pattern, replacement)
    return cells
