import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pandas as pd
import pytest
import xlwt

from kmeans.data import limits, read_table


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def xls(sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for r, row in enumerate(rows):
            for c, value in enumerate(row):
                sheet.write(r, c, value)
    return saved(book)


def ods(sheets):
    file = BytesIO()
    with pd.ExcelWriter(file, engine="odf") as writer:
        for name, rows in sheets.items():
            pd.DataFrame(dict(enumerate(row)) for row in rows).to_excel(
                writer, sheet_name=name, header=False, index=False
            )
    return file.getvalue()


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


SHEETS = {
    "Cover": [["Class of"], [2024]],
    "成绩": [["Marks"], [], ["code", "x", "y"], ["0001", 1.234, 20], ["0002", 5.678, "1,5"]],
    "Other": [["z"], [7], [9]],
    "Blank": [],
}


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_the_first_sheet_with_data_is_read_unless_one_is_chosen(write):
    data = write(SHEETS)
    table = read_table(data)
    assert (table.sheet, table.sheets) == ("成绩", list(SHEETS))
    assert table.points(table.features)[0].tolist() == [[1.234, 20], [5.678, 1.5]]
    assert table.cells["code"].tolist() == ["0001", "0002"]
    assert not any(note.warning for note in table.notes)
    assert read_table(data, sheet="Other").frame["z"].tolist() == [7, 9]
    with pytest.raises(ValueError, match="empty"):
        read_table(data, sheet="Blank")
    with pytest.raises(ValueError, match="no sheet named “Nope”"):
        read_table(data, sheet="Nope")


def test_the_decimal_mark_applies_to_text_cells_only():
    data = xlsx({"a": [["x", "y"], [1.234, "1.234"], [5.678, "5.678"]]})
    assert "“y” is ambiguous" in str(read_table(data).notes[0])
    assert read_table(data, decimal=",").frame.iloc[0].tolist() == [1.234, 1234]


def test_dates_truth_values_and_errors_are_not_numbers():
    day = datetime.date(2024, 1, 2)
    rows = [[], [], ["day", "ok", "x"], [day, True, 1], [day, False, "#DIV/0!"], [day, True, 3]]
    table = read_table(xlsx({"a": rows}))
    assert table.numeric == ["x"]
    assert "“#DIV/0!” in row 5" in str(table.notes[0])


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_truncated_workbook_is_refused(write):
    data = write(SHEETS)
    with pytest.raises(ValueError, match="cut short"):
        read_table(data[: len(data) // 3])


def test_another_kind_of_archive_is_refused():
    with pytest.raises(ValueError, match="another kind of file"):
        read_table(zipped({"word/document.xml": "<document/>"}))


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("XFD1048576", "stray cell"), ("ALL90000", "stray cell"), ("ALM2", "more columns")],
)
def test_a_far_away_cell_is_refused(cell, cause):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[cell] = 1
    with pytest.raises(ValueError, match=cause):
        read_table(saved(book))


@pytest.mark.parametrize(("rows", "columns"), [(90_000, 1_000), (1_000_000, 16_000)])
def test_huge_repeats_are_refused(rows, columns):
    content = (
        '<office:document-content><table:table table:name="a">'
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" office:value="1"/>'
        "</table:table-row></table:table></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    data = zipped({"mimetype": mimetype, "META-INF/manifest.xml": "<a/>", "content.xml": content})
    with pytest.raises(ValueError, match="too large once unpacked"):
        read_table(data)


def test_a_file_that_unpacks_huge_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1_000)
    with pytest.raises(ValueError, match="spreadsheet is too large once unpacked"):
        read_table(xlsx(SHEETS))
