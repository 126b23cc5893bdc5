"""Random tables, written in random spellings, read back and exported."""

import csv
import io
import random
from contextlib import suppress

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from kmeans.data.tables import read_table
from kmeans.exports.spreadsheets import labeled_rows

NAMES = {
    "utf-8": ["größe", "体重", "Score (1-100)", "a, b", "pay $"],
    "utf-8-sig": ["height", "weight", "Annual income", "x", "y"],
    "utf-16": ["身高", "体重", "age", "收入", "z"],
    "gbk": ["身高", "体重", "年龄", "收入", "分数"],
    "big5": ["身高", "體重", "年齡", "收入", "分數"],
}
MARKS = [(".", ""), (".", ","), (".", "'"), (",", ""), (",", "."), (",", " ")]


def spell(number, decimal, grouping):
    return f"{number:,.2f}".translate({ord("."): decimal, ord(","): grouping})


def random_file(seed):
    """A file's bytes, and the names and values of its number columns."""
    pick, draw = random.Random(seed), np.random.default_rng(seed)
    height, width = pick.choice([4, 7, 30, 260]), pick.randint(2, 5)
    X = (draw.normal(size=(height, width)) * 10.0 ** draw.integers(0, 7, width)).round(2)
    encoding = pick.choice(list(NAMES))
    marks = pick.choice(MARKS)
    names = NAMES[encoding][:width] if pick.random() < 0.8 else None
    rows = [[spell(number, *marks) for number in point] for point in X]
    if pick.random() < 0.4:
        row, column = pick.randrange(0 if names else 1, height), pick.randrange(width)
        rows[row][column], X[row, column] = pick.choice(["", "NA", "absent", "-"]), np.nan

    header = names
    if names and pick.random() < 0.5:
        header = ["ID", "name", *names]
        people = ["Ann Lee", "O'Neil", 'Bo "B" Li', "Lee, Ann", "two\nlines"]
        rows = [[f"{n:04}", pick.choice(people), *row] for n, row in enumerate(rows)]
    if pick.random() < 0.3:
        rows.insert(pick.randrange(height), pick.choice([[], [""] * width]))
    above = pick.choice([[], [["Class survey"]], [["Report 7"], ["Year: 2024"], []]])
    below = pick.choice([[], [[], ["Measured by the class"]], [["Source: table 3, page 12"]]])

    text = io.StringIO()
    csv.writer(
        text,
        delimiter=pick.choice(",;\t|"),
        lineterminator=pick.choice(["\n", "\r\n"]),
        quoting=pick.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ).writerows([*above, *([header] if header else []), *rows, *below])
    return text.getvalue().encode(encoding), names or [f"x{n + 1}" for n in range(width)], X


@pytest.mark.parametrize("seed", range(250))
def test_every_spelling_reads_back_and_exports(seed):
    data, names, X = random_file(seed)
    table = read_table(data)
    assert table.features == names
    assert_array_equal(table.frame[names], X)

    _points, rows = table.points(names)
    exported = read_table(labeled_rows(table.cells, rows, rows % 3))
    assert_array_equal(exported.frame[names], X)
    assert_array_equal(exported.frame["Cluster"][rows], rows % 3 + 1)


@pytest.mark.parametrize("seed", range(10))
def test_any_text_gives_a_table_or_a_message(seed):
    pick = random.Random(seed)
    pieces = [*',,;\t  \n\n\n"().-#', "1", "23", "4.5", "1,234", "x", "NA", "Total", "2020", "中"]
    tables = 0
    for _attempt in range(60):
        text = "".join(pick.choices(pieces, k=pick.randint(1, 30)))
        options = {"header": pick.choice([None, True, False]), "decimal": pick.choice([None, ","])}
        with suppress(Refusal):
            table = read_or_refuse(text.encode(), **options)
            assert table.frame.shape == table.cells.shape
            assert all(map(str, table.notes))
            tables += 1
    assert tables


class Refusal(Exception):
    pass


def read_or_refuse(data, **options):
    """Only the reader's own messages count as refusals, not a library's ValueError."""
    try:
        return read_table(data, **options)
    except ValueError as error:
        if str(error).startswith(("The ", "This ", "No column", "A quotation")):
            raise Refusal from error
        raise
