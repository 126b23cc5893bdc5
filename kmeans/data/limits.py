"""How large a table may be."""

from kmeans.i18n import _

MEGABYTE = 2**20
MAX_BYTES = 50 * MEGABYTE
MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000
# About what fits in MAX_BYTES of CSV, so this binds only spreadsheets and ragged text.
MAX_CELLS = 25_000_000
MAX_UNPACKED_BYTES = 1_000 * MEGABYTE
# Checked before the rows of data are known: room for titles and an empty line after every row.
MAX_LINES = 2 * MAX_ROWS + 1_000


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        message = _("The file is larger than the limit of {limit} MB.")
        raise ValueError(message.format(limit=MAX_BYTES // MEGABYTE))


def check_lines(lines: int) -> None:
    if lines > MAX_LINES:
        check_shape(rows=lines)


def check_shape(rows: int = 1, columns: int = 1) -> None:
    if rows > MAX_ROWS:
        message = _("The table has more rows than the limit of {limit}.")
        raise ValueError(message.format(limit=f"{MAX_ROWS:,}"))
    if columns > MAX_COLUMNS:
        message = _("The table has more columns than the limit of {limit}.")
        raise ValueError(message.format(limit=f"{MAX_COLUMNS:,}"))
    if rows * columns > MAX_CELLS:
        message = _("The table has more cells than the limit of {limit}.")
        raise ValueError(message.format(limit=f"{MAX_CELLS:,}"))
