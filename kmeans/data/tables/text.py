"""From the bytes of a text file to a grid."""

import re
from collections import Counter
from io import BytesIO

import chardet
import clevercsv
import pyarrow as pa

from kmeans.data.tables.grid import SPACES, Grid, split_cells
from kmeans.data.tables.limits import check_lines
from kmeans.data.tables.notes import Note
from kmeans.data.tables.numerals import Decimal, is_written_with
from kmeans.data.tables.typed import typed_points
from kmeans.i18n import N_, _

SEPARATORS = ",;\t|，；"
SAMPLE_LINES = 60
SAMPLE_LINE_LENGTH = 300
_WIDE_GAP = re.compile(r"[ \t]{2,}|\t")
_COMMA_NUMBER = r"[-+]?\d[\d. \xa0\u202f]*(?:,\d[\d.]*)+"


def read_text(data: bytes, decimal: Decimal | None, notes: list[Note]) -> Grid:
    text = _decode(data, notes).replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    if re.match(r"\s*(<[?!a-zA-Z][^\n,;\t]*>|\[?\s*\{\s*\"|\{\\rtf)", text[:1000]):
        raise ValueError(
            _("This is a web page or a document, not a table. Save it as CSV or xlsx.")
        )
    if points := typed_points(text, decimal):
        return Grid(pa.array(points), ",")

    sample = _sample(text)
    if declared := re.match(r'"?sep=(.)"?\n', text):  # A first line meant for Excel.
        text, separator = text[declared.end() - 1 :], declared[1]
    elif _is_one_column(sample, decimal, notes):
        separator = "\t"
    else:
        separator = _separator(sample)
    if separator == SPACES and _has_spaces_in_cells(sample):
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


def _sample(text: str) -> list[str]:
    lines = (line[0] for line in re.finditer(r"[^\n]+", text) if not line[0].isspace())
    return [
        line[:SAMPLE_LINE_LENGTH] for _index, line in zip(range(SAMPLE_LINES), lines, strict=False)
    ]


def _is_one_column(sample: list[str], decimal: Decimal | None, notes: list[Note]) -> bool:
    """Whether each line holds one number, although some have a comma or a space in them."""
    if len(sample) < 2:
        return False
    first, rest = sample[0].strip(), [line.strip() for line in sample[1:]]
    marks: list[Decimal] = [decimal] if decimal else [".", ","]
    marked = [line for line in rest if "," in line]
    if not marked or not all(" " not in line for line in marked):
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


def _separator(sample: list[str]) -> str:
    # The commas in "1,5;2,5" and "1,5 2,5" belong to the numbers, so hide them from the detector.
    in_cell = re.compile(
        rf"(?<=[;\t|]) *{_COMMA_NUMBER} *(?=[;\t|]|$)|^{_COMMA_NUMBER} *(?=[;\t|])"
    )
    spaced = re.compile(r"\s*[-+]?[\d.]+(,\d+)?(\s+[-+]?[\d.]+(,\d+)?)+\s*")
    lines = [
        line.replace(",", ".") if spaced.fullmatch(line) else in_cell.sub("0", line)
        for line in sample
    ]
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


def _has_spaces_in_cells(sample: list[str]) -> bool:
    """Whether more lines agree on their length when only wide gaps separate cells."""
    by_gaps = Counter(len(_WIDE_GAP.split(line.strip())) for line in sample)
    by_spaces = Counter(len(line.split()) for line in sample)
    [(length, agreeing)] = by_gaps.most_common(1)
    return length > 1 and agreeing > max(by_spaces.values())
