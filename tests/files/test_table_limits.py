import gzip

import pytest

from kmeans.data.photos import SAMPLE_PHOTO
from kmeans.data.tables import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, read_table

REFUSED = {
    "no bytes": (lambda: b"", "empty"),
    "blank": (lambda: b" \n\n,,\n", "empty"),
    "header only": (lambda: b"x,y\n", "no numbers"),
    "prose": (lambda: b"Dear class,\nread chapter 9 by Monday.\nThanks\n", "not a table"),
    "photo": (SAMPLE_PHOTO.read_bytes, "not a table"),
    "gzip": (lambda: gzip.compress(str([*range(500)]).encode(), mtime=0), "not a table"),
    "web page": (lambda: b"<!DOCTYPE html>\n<p>1, 2</p>", "not a table"),
    "json": (lambda: b'[{"x": 1, "y": 2},\n{"x": 3, "y": 4}]', "not a table"),
    "open quote": (lambda: b'x,y\n1,2\n3,"4\n5,6\n', "never closed"),
    "half a character": (lambda: "甲,x\n乙,1\n丙".encode()[:-1], "cut short"),
    "bytes": (lambda: b"1" * (MAX_BYTES + 1), "50 MB"),
    "rows": (lambda: b"x\n" + b"1\n" * (MAX_ROWS + 1), "more rows"),
    "empty lines": (lambda: b"\n" * MAX_BYTES, "more rows"),
    "columns": (lambda: (b"1," * MAX_COLUMNS + b"1\n") * 2, "more columns"),
    "one long line": (lambda: b"1," * 5_000_000, "more columns"),
    "ragged": (lambda: (b"1," * 999 + b"1\n") * 150 + b"1\n" * 100_000, "more cells"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(case):
    make, cause = REFUSED[case]
    with pytest.raises(ValueError, match=cause):
        read_table(make())


def test_the_limits_themselves_are_allowed():
    assert len(read_table(b"x\n" + b"1\n" * MAX_ROWS).frame) == MAX_ROWS
    assert len(read_table((b"1," * MAX_COLUMNS + b"\n") * 2).numeric) == MAX_COLUMNS
