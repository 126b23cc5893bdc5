"""Run by `workbook.py` as a process of its own: a spreadsheet comes in and one sheet goes out.

The argument is JSON: the sheet's name or null, and the limits. The output is a line of JSON, then
the sheet as CSV. It imports nothing of `kmeans`, so that it starts in a few hundredths of a second.
"""

import csv
import json
import sys
from io import BytesIO, TextIOWrapper
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)


def cell_text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    if not isinstance(value, float):
        return str(value)
    text = repr(value).removesuffix(".0")
    # The cell is a number for certain, but 1.234 could be taken for grouped thousands.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text


def first_with_numbers(book: CalamineWorkbook) -> CalamineSheet:
    """Pass over covers, instructions and hidden sheets."""
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            rows = islice(sheet.iter_rows(), 200) if sheet.height else []
            if sum(any(type(value) in (int, float) for value in row) for row in rows) > 1:
                return sheet
    return book.get_sheet_by_index(0, load_merged_cells=False)


def main() -> None:
    request = json.loads(sys.argv[1])
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
        if request["sheet"] is None:
            sheet = first_with_numbers(book)
        elif request["sheet"] in book.sheet_names:
            sheet = book.get_sheet_by_name(request["sheet"], load_merged_cells=False)
        else:
            print(json.dumps({"error": "no such sheet"}))
            return
    except PasswordError:
        print(json.dumps({"error": "password"}))
        return
    except CalamineError as error:
        print(json.dumps({"error": "too large" if "limit" in str(error) else "unreadable"}))
        return

    height, width = sheet.height, sheet.width
    if height > request["rows"] or width > request["columns"] or height * width > request["cells"]:
        print(json.dumps({"error": "shape", "shape": [height, width]}))
        return
    sheets = [about.name for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    print(json.dumps({"sheet": sheet.name, "sheets": sheets}), flush=True)
    if height:
        with TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="") as output:
            rows = (map(cell_text, row) for row in sheet.iter_rows(preserve_errors=True))
            csv.writer(output, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    main()
