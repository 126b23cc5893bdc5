"""From the bytes of an xlsx, xls or ods file to a grid.

Calamine lays a sheet out as a full rectangle, up to 3 GB for one far-away cell, and aborts the
process if memory runs out. So it works in a process of its own, which is stopped if it grows too
large for the size of the file.
"""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import psutil

from kmeans.data import limits
from kmeans.data.tables.grid import Grid, split_cells
from kmeans.i18n import N_, _

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
BASE_MEMORY = 250 * limits.MEGABYTE
MEMORY_PER_BYTE = 100
MAX_MEMORY = 2_000 * limits.MEGABYTE
MAX_SECONDS = 120
_SCRIPT = Path(__file__).with_name("workbook_process.py")
_ERRORS = {
    "no such sheet": N_("The file has no sheet named “{sheet}”."),
    "password": N_("The spreadsheet is protected by a password. Save a copy without one."),
    "too large": N_(
        "The spreadsheet is too large once unpacked. Look for a stray cell far from the table, or "
        "save the table as CSV."
    ),
    "unreadable": N_(
        "This file can’t be opened as a spreadsheet. It is damaged, cut short, too large once "
        "unpacked, or another kind of file. Save the table as CSV or xlsx."
    ),
}


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_START, XLS_START))


def read_workbook(data: bytes, sheet: str | None) -> tuple[Grid, str, list[str]]:
    """The grid of one sheet, its name, and the names of all sheets."""
    if data.startswith(ZIP_START) and _unpacked_size(data) > limits.MAX_UNPACKED_BYTES:
        raise ValueError(_(_ERRORS["too large"]))
    first_line, _newline, text = _convert(data, sheet).decode().partition("\n")
    answer = json.loads(first_line)
    if "shape" in answer:
        limits.check_shape(*answer["shape"])
    if "error" in answer:
        raise ValueError(_(_ERRORS[answer["error"]]).format(sheet=sheet))
    rows = split_cells(text.replace("\r", "").replace("\0", ""), ",")
    return Grid(rows, separator=None), answer["sheet"], answer["sheets"]


def _unpacked_size(data: bytes) -> int:
    try:
        return sum(member.file_size for member in ZipFile(BytesIO(data)).infolist())
    except (BadZipFile, NotImplementedError, UnicodeDecodeError) as error:
        raise ValueError(_(_ERRORS["unreadable"])) from error


def _convert(data: bytes, sheet: str | None) -> bytes:
    request = {
        "sheet": sheet,
        "rows": limits.MAX_LINES,
        "columns": limits.MAX_COLUMNS,
        "cells": limits.MAX_CELLS,
    }
    allowance = min(BASE_MEMORY + MEMORY_PER_BYTE * len(data), MAX_MEMORY)
    deadline = time.monotonic() + MAX_SECONDS
    # -P keeps the script's folder off the import path.
    command = [sys.executable, "-P", str(_SCRIPT), json.dumps(request)]
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process,
        ThreadPoolExecutor(1) as pool,
    ):
        exchange = pool.submit(process.communicate, data)
        while wait([exchange], timeout=0.01).not_done:
            if _memory(process.pid) > allowance or time.monotonic() > deadline:
                process.kill()
                raise ValueError(_(_ERRORS["too large"]))
    if process.returncode:
        raise ValueError(_(_ERRORS["unreadable"]))
    return exchange.result()[0]


def _memory(pid: int) -> int:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        # On Windows a virtual environment's python.exe only launches the real one.
        children = process.children() if sys.platform == "win32" else []
        return sum(each.memory_info().rss for each in (process, *children))
    return 0
