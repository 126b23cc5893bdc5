"""Tables as people save or type them.

Bytes become a `Grid` of cell texts (`text`, `workbook`). `layout` finds the header and the
rows of data in it, `numerals` reads the numbers and `features` picks the columns to cluster.
"""

from kmeans.data.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from kmeans.data.tables.notes import Note
from kmeans.data.tables.reader import read_table
from kmeans.data.tables.table import Table

__all__ = ["MAX_BYTES", "MAX_CELLS", "MAX_COLUMNS", "MAX_ROWS", "Note", "Table", "read_table"]
