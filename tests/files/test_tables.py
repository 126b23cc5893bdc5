"""Text tables, one case a rule."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import kmeans
from kmeans.data.tables import read_table
from kmeans.i18n import language

NAN = np.nan


def read(text, **options):
    return read_table(text.encode(), **options)


def points(table):
    return table.points(table.features)[0].tolist()


def warnings(table):
    return " ".join(str(note) for note in table.notes if note.warning)


def test_only_gaps_in_the_chosen_columns_leave_a_row_out():
    table = read("x,y,note\n1,1,\n2,NA,a\n3,1,b\n9,9,c\n11,9,\n")
    X, rows = table.points(table.features)
    assert rows.tolist() == [0, 2, 3, 4]
    assert kmeans.fit(X, 2).inertia == pytest.approx(4)
    assert table.points(["x"])[1].tolist() == [0, 1, 2, 3, 4]
    assert not warnings(table)


def test_infinity_is_a_gap():
    assert points(read("x,y\n1,2\ninf,3\n4,1e999\n5,6\n")) == [[1, 2], [5, 6]]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [([], "at least one"), (["x", "y"], "Every row has a gap"), (["name"], "“name”")],
)
def test_points_says_why_there_are_none(columns, cause):
    with pytest.raises(ValueError, match=cause):
        read("name,x,y\na,1,\nb,,2\n").points(columns)


def test_a_stray_word_is_reported():
    table = read("姓名,语文,数学\n甲,90,88\n乙,缺考,70\n丙,60,58\n")
    assert table.features == ["语文", "数学"]
    assert_array_equal(table.frame["语文"], [90, NAN, 60])
    assert "“语文” has cells that are not numbers (1), starting with “缺考” in row 3" in warnings(
        table
    )


@pytest.mark.parametrize("first", ["甲,缺考,70", "甲,缺考,缺考", "甲,缺考,病假", "甲,,", "甲,5,"])
def test_a_faulty_first_record_is_neither_header_nor_title(first):
    table = read(f"姓名,语文,数学\n{first}\n乙,90,88\n丙,60,58\n丁,61,59\n")
    assert list(table.frame) == ["姓名", "语文", "数学"]
    assert table.frame["姓名"].tolist() == ["甲", "乙", "丙", "丁"]


@pytest.mark.parametrize("rows", [3, 3000])
@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("身高,体重", "gbk"),
        ("身高,體重", "big5"),
        ("Größe,Gewicht", "cp1252"),
        ("Рост,Вес", "cp1251"),
        *(("身高,体重", name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
    ],
)
def test_encodings(header, encoding, rows):
    body = "".join(f"{150 + row % 41}.5,{40 + row % 37}\r\n" for row in range(rows))
    table = read_table(f"{header}\r\n{body}".encode(encoding))
    assert list(table.frame) == header.split(",")
    assert len(table.frame) == rows


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1.5,2\n3,4000.5\n",
        "x;y\r1,5;2\r3;4.000,5",
        "x\ty\n1,5\t2\n3\t4 000,5\n",
        '"x","y"\n"1.5","2"\n"3","4,000.5"\n',
        '"x" "y"\n1.5 2\n3 4000.5\n',
        "x，y\n１.５，2\n3，4000.5\n",
        "x\u3000y\n1.5\u30002\n3\u30004000.5\n",
        "    x        y\n  1.5        2\n    3  4,000.5\n",
        "x y\n1,5 2\n3 4000,5\n",
        "# x y\n1.5e0 2\n3 4.0005E+03\n",
        "x, y\n$1.50, 2%\n$3, 4000.5 %\n",
        "sep=;\nx;y\n1.5;2\n3;4000.5\n",
        "| x | y |\n|---|--:|\n| 1.5 | 2 |\n| 3 | 4000.5 |\n",
        ",,\n,x,y,\n\n,1.5,2,\n,,,\n,3,4000.5,\n",
        "Survey of 2024\nRows:,2\nx,y\n1.5,2\n3,4000.5\nSource: our class, 2024\n",
        "Two words\nx y\n1.5 2\n3 4000.5\n* measured twice\n",
        "Results, first term\nx;y\n1,5;2\n3;4000,5\n",
        "x,y\ncm,kg\n1.5,2\n3,4000.5\n",
        "size,size\nx,y\n1.5,2\n3,4000.5\n",
    ],
)
def test_spellings_of_one_table(text):
    table = read(text)
    assert list(table.frame) == ["x", "y"]
    assert table.frame.to_numpy().tolist() == [[1.5, 2], [3, 4000.5]]
    assert not warnings(table)


def test_aligned_cells_may_hold_spaces():
    table = read("Home town    Mean age\nNew York     31,5\nOslo         40\n")
    assert table.frame.to_dict("list") == {
        "Home town": ["New York", "Oslo"],
        "Mean age": [31.5, 40],
    }


@pytest.mark.parametrize("written", ["-1234.5", "−1234.5", "(1,234.5)", "1.234,5-", "-$1'234.50"])
def test_negative_numbers(written):
    assert points(read(f"x\ty\n{written}\t1\n2\t3\n"))[0] == [-1234.5, 1]


@pytest.mark.parametrize("written", ["10²", "1.2.3", "12 34", "2024-01-02", "1/2", "<5", "0x1F"])
def test_what_only_resembles_a_number_is_reported(written):
    table = read(f"x\ty\n1\t1\n{written}\t2\n2\t3\n")
    assert points(table) == [[1, 1], [2, 3]]
    assert written in warnings(table)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 1\n1 3", [[1, 1], [1, 3]]),
        ("1,1\n1,3", [[1, 1], [1, 3]]),
        ("(1,1) (1,3) (4,2)", [[1, 1], [1, 3], [4, 2]]),
        ("(1, 1), (1, 3),\n(4.5, -2)", [[1, 1], [1, 3], [4.5, -2]]),
        ("（1，1）、（1，3）", [[1, 1], [1, 3]]),
        ("[[1, 1], [1, 3]]", [[1, 1], [1, 3]]),
        ("(1,5; 1) (2; 3,5)", [[1.5, 1], [2, 3.5]]),
        ("1,1; 1,3; 4,2", [[1, 1], [1, 3], [4, 2]]),
        ("1,1 1,3 4,2", [[1, 1], [1, 3], [4, 2]]),
        ("(1.234, 5.678) (2.345, 6.789)", [[1.234, 5.678], [2.345, 6.789]]),
        ("A(1,1)\nx2 = (1,3)", [[1, 1], [1, 3]]),
        ("1 1\n1,3\n4，2", [[1, 1], [1, 3], [4, 2]]),
        ("0, 1, 10, 11", [[0], [1], [10], [11]]),
        ("0\n1\n10\n11", [[0], [1], [10], [11]]),
        ("Total income\n5\n7.5", [[5], [7.5]]),
        ("3 4", [[3, 4]]),
    ],
)
def test_typed_points(text, expected):
    table = read(text)
    assert points(table) == expected
    assert not warnings(table)


@pytest.mark.parametrize(
    ("text", "value", "by_point", "by_comma"),
    [
        ("pay\tage\n1,234\t30\n2,500\t40\n", "1,234", 1234, 1.234),
        ("pay;age\n1.234;30\n2.500;40\n", "1.234", 1.234, 1234),
        ("pay;age\n1,234;30\n2,500;40\n", "1,234", 1234, 1.234),
        ('pay,age\n"1,234",30\n"2,500",40\n', "1,234", 1234, 1.234),
        ("pay\n1,234\n2,500\n", "1,234", 1234, 1.234),
        ("pay;a;b\n1.234;0.5;0,5\n2.500;1.5;1,5\n", "1.234", 1.234, 1234),
    ],
)
def test_an_ambiguous_number_is_named_and_the_option_settles_it(text, value, by_point, by_comma):
    table = read(text)
    assert f"“{value}” in column “pay” is ambiguous" in warnings(table)
    assert f"read as {table.frame['pay'][0]:g}." in warnings(table)
    for decimal, expected in ((".", by_point), (",", by_comma)):
        table = read(text, decimal=decimal)
        assert table.frame["pay"][0] == expected
        assert not warnings(table)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pay;age\n1.234;30,5\n2.500;40\n", 1234),
        ("pay;age\n1,234;30.5\n2,500;40\n", 1234),
        ("pay;age\n1,234;30\n0,500;40\n", 1.234),
        ("pay,age\n1.234,30\n2.500,40\n", 1.234),
        ("pay;age\n" + "1.234;30\n" * 500 + "1.234.567;40\n", 1234),
    ],
)
def test_the_rest_of_the_file_settles_a_number(text, expected):
    table = read(text)
    assert table.frame["pay"][0] == expected
    assert not warnings(table)


@pytest.mark.parametrize(
    "text",
    ["h,w,n\n170cm,60 kg,1\n180.5 CM,71 kg,2\n", "h;w;n\n170厘米;60斤;1\n180,5厘米;71斤;2\n"],
)
def test_a_column_with_one_unit_is_read_and_keeps_it_for_the_export(text):
    table = read(text)
    assert points(table) == [[170, 60, 1], [180.5, 71, 2]]
    assert table.cells["h"][0] in ("170cm", "170厘米")


def test_mixed_units_are_pointed_out():
    table = read("height,age\n170cm,20\n1.8 m,30\n")
    assert table.numeric == ["age"]
    assert "“170cm”" in warnings(table)


def test_one_column_of_decimal_commas():
    assert points(read("x\n1 234,5\n2,5")) == [[1234.5], [2.5]]
    assert points(read("x\n1,5\n2\n3,25")) == [[1.5], [2], [3.25]]
    assert points(read("1,5\n3,25", decimal=",")) == [[1.5], [3.25]]
    assert "set the decimal mark to comma" in str(read("1,5\n3,25").notes[0])


@pytest.mark.parametrize("title", ["", "Output, by country\n"])
def test_years_as_column_names(title):
    text = f"{title}country,2019,2020\nA,1.5,2.5\nB,3.5,4.5\n"
    assert read(text).features == ["2019", "2020"]
    assert "The first row holds" in warnings(read(text))
    assert not warnings(read(text, header=True))
    assert points(read(text, header=False))[0] == [2019, 2020]


def test_numbered_columns_are_pointed_out():
    text = "0,1,2\n5.5,6.5,7.5\n1.5,2.5,3.5\n"
    assert "The first row holds" in warnings(read(text))
    assert read(text, header=True).features == ["0", "1", "2"]


def test_names_are_made_unique():
    table = read("a,a,a (2),,x4\n1,2,3,4,5\n6,7,8,9,0\n")
    assert list(table.frame) == ["a", "a (3)", "a (2)", "x4 (2)", "x4"]


def test_row_labels_written_by_r():
    assert read('"x" "y"\n"1" 5.5 6\n"2" 7.5 9\n').features == ["x", "y"]


@pytest.mark.parametrize(
    ("text", "features"),
    [
        ("学号,分数\n100,1\n200,9\n300,1\n400,9\n", ["分数"]),
        ("CustomerID,age\n7,20\n3,30\n7,20\n", ["age"]),
        ("CUSTOMERID,age\n7,20\n3,30\n", ["age"]),
        ("member,age\n0001,20\n0042,30\n", ["age"]),
        ("date,age\n45293,20\n45325,30\n", ["age"]),
        (",x\n0,5\n1,7\n", ["x"]),
        ("year,age\n2024,20\n2024,30\n", ["age"]),
        ("age,bonus\n20,\n30,\n40,5\n", ["age"]),
        ("case,a,b\n" + "".join(f"{n},{n % 3},{n % 5}\n" for n in range(1, 30)), ["a", "b"]),
        ("x,y\n" + "".join(f"{n},{n % 3}\n" for n in range(1, 30)), ["x", "y"]),
        ("age,height,rooms\n1,100,1\n2,110,2\n3,120,3\n", ["age", "height", "rooms"]),
        ("paid,acid,Number of rooms\n1,4,7\n2,5,8\n", ["paid", "acid", "Number of rooms"]),
    ],
)
def test_default_columns(text, features):
    table = read(text)
    assert table.features == features
    assert table.numeric == list(table.frame)


@pytest.mark.parametrize(
    "rows",
    [
        "a,1,2\nb,3,4\nTotal,4,6",
        "合计,4,6\na,1,2\nb,3,4",
        "a,1,2\nSubtotal,1,2\nb,3,4\nSUM:,4,6\nAverage,2,3\n\nCounted by us",
    ],
)
def test_totals_are_skipped(rows):
    table = read(f"name,x,y\n{rows}\n")
    assert points(table) == [[1, 2], [3, 4]]
    assert "totals were skipped" in warnings(table)


def test_average_can_be_a_category():
    assert len(read("grade,x\nGood,1\nAverage,2\nBad,3\nAverage,4\n").frame) == 4


def test_an_unlabeled_total_is_pointed_out():
    table = read("name,x,y\na,1,2\nb,3,4\nc,5,6\nd,7,9\nEveryone,16,21\n")
    assert "Row 6 (“Everyone, 16, 21”) is the sum" in warnings(table)


@pytest.mark.parametrize("text", ["x,y\n1,2\n1,234.5,6\n7,8\n", "x y\n1 2\n  5\n7 8\n"])
def test_shifted_cells_are_never_clustered(text):
    table = read(text)
    assert table.points(["x"])[0].tolist() == [[1], [7]]
    assert "wrong number of cells (1)" in warnings(table)


def test_a_last_line_cut_short_is_reported():
    assert "cut short" in warnings(read("x,y,z\n1,2,3\n4,5,6\n7,8"))


def test_unquoted_decimal_commas_are_reported():
    assert "names (2) are not as many as a row's cells (4)" in warnings(
        read("x,y\n1,5,2,5\n3,5,4,5\n")
    )


def test_notes_are_translated_when_shown(monkeypatch):
    [note] = pickle.loads(pickle.dumps(read("id,x\n1,5\n2,7\n"))).notes
    monkeypatch.setattr("kmeans.data.tables.notes._", lambda _text: language.get() + " {columns}")
    token = language.set("zh-Hans")
    try:
        assert str(note) == "zh-Hans id"
    finally:
        language.reset(token)


def test_a_path_is_read_by_its_content(tmp_path):
    path = tmp_path / "scores.xlsx"
    path.write_text("x,y\n1,2\n3,4\n")
    assert points(read_table(path)) == points(read_table(str(path))) == [[1, 2], [3, 4]]


def test_a_header_settles_whether_spaces_group_thousands_between_commas():
    rows = "1 234,2 345\n3 456,567\n12 000,5 000\n"
    wanted = [[1234, 2345], [3456, 567], [12000, 5000]]
    assert points(read("a,b\n" + rows)) == points(read(rows, decimal=".")) == wanted
    assert "split at its spaces" in warnings(read(rows))
    assert points(read("a b\n150,5 120,3\n151,5 110,2\n")) == [[150.5, 120.3], [151.5, 110.2]]
