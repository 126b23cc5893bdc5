"""From the bytes of a text file to a grid."""

import re
from collections import Counter
from io import BytesIO
from itertools import islice

import chardet
import clevercsv
import pyarrow as pa

from kmeans.data.limits import check_lines
from kmeans.data.points import typed_cells
from kmeans.data.tables.grid import SPACES, Grid, split_cells
from kmeans.data.tables.notes import Note
from kmeans.data.tables.numerals import Decimal, is_written_with
from kmeans.i18n import N_, _

SEPARATORS = ",;\t|，；"
SAMPLE_LINES = 60
SAMPLE_LENGTH = 1_000_000
DETECTOR_LINE_LENGTH = 300  # CleverCSV is slow, and the start of a line shows its separator.
_DOCUMENT = re.compile(r'\s*(<(!doctype|\?xml|html|table|meta|svg)|\[?\s*\{\s*"|\{\\rtf)', re.I)
_WIDE_GAP = re.compile(r"[ \t]{2,}|\t")
_COMMA_NUMBER = r"[-+]?\d[\d. \xa0\u202f]*(?:,\d[\d.]*)+"
_SPACED_NUMBER = r"-?\d{1,3}(?: \d{3})*"
_SPACED_THOUSANDS = re.compile(rf"{_SPACED_NUMBER}(?:,{_SPACED_NUMBER})+")
_COMMA_CELL = re.compile(
    rf"(?<=[;\t|]) *{_COMMA_NUMBER} *(?=[;\t|]|$)|^{_COMMA_NUMBER} *(?=[;\t|])"
)


def read_text(data: bytes, decimal: Decimal | None, notes: list[Note]) -> Grid:
    text = _decode(data, notes).replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    if _DOCUMENT.match(text[:1000]):
        raise ValueError(
            _("This is a web page or a document, not a table. Save it as CSV or xlsx.")
        )
    if points := typed_cells(text, decimal):
        return Grid(pa.array(points), ",")

    sample = list(islice(filter(str.strip, text[:SAMPLE_LENGTH].split("\n")), SAMPLE_LINES))
    if declared := re.match(r'"?sep=(.)"?\n', text):  # A first line meant for Excel.
        text, separator = text[declared.end() - 1 :], declared[1]
    elif _is_one_column(sample, decimal, notes):
        separator = "\t"
    elif _has_spaced_thousands(sample, decimal, notes):
        separator = ","
    else:
        separator = _separator(sample)
    if separator == SPACES:
        text = text.replace("\u3000", "  ")  # The wide space of Chinese keyboards.
        if _has_spaces_in_cells(sample):
            text = "\n".join(_WIDE_GAP.sub("\t", line.strip()) for line in text.split("\n"))
            return Grid(split_cells(text, "\t"), SPACES)
    return Grid(split_cells(text, separator), separator)


def _decode(data: bytes, notes: list[Note]) -> str:
    check_lines(data.count(b"\n"))
    # Lines of digits would drown out the few words that show the encoding.
    words = b"".join(line for line in BytesIO(data) if not line.isascii()) or data
    encoding = chardet.detect(words, max_bytes=len(words) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise ValueError(_("This file is not a table. Use CSV, TSV, plain text, xlsx, xls or ods."))
    if not data.isascii() and not encoding.lower().startswith("utf"):
        message = N_(
            "The text was read as {encoding}. If letters look wrong, save the file as CSV UTF-8."
        )
        notes.append(Note(message, encoding=encoding))
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        message = _("The text is damaged or cut short. Save the file again as CSV UTF-8.")
        raise ValueError(message) from error


def _is_one_column(sample: list[str], decimal: Decimal | None, notes: list[Note]) -> bool:
    """Whether each line holds one number, although some have a comma or a space in them."""
    if len(sample) < 2:
        return False
    first, rest = sample[0].strip(), [line.strip() for line in sample[1:]]
    marks: list[Decimal] = [decimal] if decimal else [".", ","]
    marked = [line for line in rest if "," in line]
    if not marked or (" " in first and any(" " in line for line in marked)):
        return False
    if not all(any(is_written_with(mark, line) for mark in marks) for line in marked):
        return False
    if "," not in first or (decimal == "," and is_written_with(",", first)):
        message = N_(
            "“{value}” was read as one number. If it is two, put a name for each column in the "
            "first row, or a space after each comma."
        )
        notes.append(Note(message, warning=decimal is None, value=marked[0]))
        return True
    if decimal is None and is_written_with(",", first):
        message = N_(
            "“{value}” was read as two numbers. If it is one, set the decimal mark to comma."
        )
        notes.append(Note(message, value=first))
    return False


def _has_spaced_thousands(sample: list[str], decimal: Decimal | None, notes: list[Note]) -> bool:
    """Whether "1 234,2 345" is two whole numbers, rather than three with a decimal comma."""
    rows = [line.strip() for line in sample if not re.search(r"[^\d\s,.+-]", line)]
    names = [line for line in sample if line.strip() not in rows]
    commas = {row.count(",") for row in rows}
    spaced = [row for row in rows if " " in row]
    if decimal == "," or len(commas) != 1 or not spaced:
        return False
    if not all(_SPACED_THOUSANDS.fullmatch(row) for row in spaced):
        return False
    if decimal == "." or any(name.count(",") in commas for name in names):
        return True
    message = N_(
        "“{value}” was split at its spaces. If commas separate the columns, set the decimal mark "
        "to point."
    )
    notes.append(Note(message, warning=True, value=spaced[0]))
    return False


def _separator(sample: list[str]) -> str:
    lines = [_without_commas_in_numbers(line[:DETECTOR_LINE_LENGTH]) for line in sample]
    # A mark that only a title or a footnote has separates nothing.
    rows = [line for line in lines if re.search(r"\d", line)]
    candidates = [mark for mark in SEPARATORS if 2 * sum(mark in row for row in rows) >= len(rows)]
    if len(candidates) > 1:
        dialect = clevercsv.Detector().detect("\n".join(lines), delimiters=candidates)
        if dialect and dialect.delimiter:
            return dialect.delimiter
    if candidates:
        return candidates[0]
    return SPACES if 2 * sum(len(row.split()) > 1 for row in rows) >= len(rows) else "\t"


def _without_commas_in_numbers(line: str) -> str:
    """Hide the commas of "1,5;2,5" and "1,5 2,5", which the detector would take for separators."""
    words = line.split()
    numbers = [word for word in words if is_written_with(".", word) or is_written_with(",", word)]
    is_aligned = len(numbers) > 1 or _WIDE_GAP.search(line.strip())
    if is_aligned and "".join(numbers).count(",") == line.count(","):
        return line.replace(",", "")
    return _COMMA_CELL.sub("0", line)


def _has_spaces_in_cells(sample: list[str]) -> bool:
    """Whether more lines agree on their length when only wide gaps separate cells."""
    if not sample:
        return False
    by_gaps = Counter(len(_WIDE_GAP.split(line.strip())) for line in sample)
    by_spaces = Counter(len(line.split()) for line in sample)
    [(length, agreeing)] = by_gaps.most_common(1)
    return length > 1 and agreeing > max(by_spaces.values())
