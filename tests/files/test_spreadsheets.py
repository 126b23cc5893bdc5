import csv
import io

import numpy as np
import pandas as pd
import pytest

from kmeans.data.tables import read_table
from kmeans.exports.spreadsheets import csv_bytes, labeled_rows


def parsed(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_excel_is_told_the_encoding():
    assert csv_bytes(pd.DataFrame({"身高": [1.5]})) == "\ufeff身高\r\n1.5\r\n".encode()


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-1+2", "@SUM(A1)", "\t=1", " =1", "＝1", "-e1"])
def test_no_cell_or_name_becomes_a_formula(text):
    assert parsed(csv_bytes(pd.DataFrame({text: [text]}))) == [["'" + text]] * 2


def test_no_formula_follows_a_semicolon():
    assert parsed(csv_bytes(pd.DataFrame({"a": ["b;=1"]})))[1] == ["b;'=1"]


def test_numbers_stay_exact_numbers():
    values = [-0.1 - 0.2, -1e-300, 1e22, np.nan]
    frame = pd.DataFrame({"a": values, "b": ["-3", "+4.5", "-5e-3", None], 7: [-1, 2, 3, 4]})
    table = read_table(csv_bytes(frame), header=True)
    np.testing.assert_array_equal(table.frame["a"], values)
    np.testing.assert_array_equal(table.frame["b"], [-3, 4.5, -0.005, np.nan])
    assert table.frame["7"].tolist() == [-1, 2, 3, 4]


def test_every_row_is_exported_in_order_with_its_cluster():
    table = read_table(b'id,x,Cluster\n0001,1,"a, ""b"""\n0002,NA,\n0003,9.50,c\n')
    _points, rows = table.points(["x"])
    assert parsed(labeled_rows(table.cells, rows, np.array([255, 0], np.uint8))) == [
        ["id", "x", "Cluster", "Cluster (2)"],
        ["0001", "1", 'a, "b"', "256"],
        ["0002", "NA", "", ""],
        ["0003", "9.50", "c", "1"],
    ]
    assert list(table.cells) == ["id", "x", "Cluster"]


def test_the_chosen_decimal_mark_carries_into_the_export():
    table = read_table("a;b\n1.234;-1,234 €\n5.678;5,678 €\n".encode(), decimal=",")
    exported = read_table(labeled_rows(table.cells, [0, 1], [0, 1]))
    assert exported.points(["a", "b"])[0].tolist() == [[1234, -1.234], [5678, 5.678]]
    assert not exported.notes
