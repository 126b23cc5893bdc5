"""Which number columns are worth clustering by default."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans.data.tables.columns import Column
from kmeans.data.tables.notes import Note, excerpt
from kmeans.data.tables.numerals import matches
from kmeans.i18n import N_

# Both are searched in a name's words, in lower case.
_ID_NAME = re.compile(
    r"^id\b|\bid$|^(zip|zip code|postcode|postal code|phone|phone number|row ?names?|unnamed 0)$"
    r"|^(date|timestamp|日期)$"
    r"|[编編学學序工账帳证證单單卡座考][号號]|[代编編号號][码碼]|^(邮编|郵遞區號|电话|電話|手机号?)$"
)
# These can also name a measurement, so the values must all differ too.
_LIKELY_ID_NAME = re.compile(
    r"^(#|№|index|idx|row|key|obs|serial)$|\b(no|nr|number|code)$"
    r"|(?<!ac)(?<!pa)(?<!qu)(?<!lip)(?<!flu)(?<!sol)(?<!hum)(?<!\bm)(?<!\bb)(?<!gr)id$"
)
SHORTEST_ROW_COUNT = 10


def default_features(
    columns: dict[str, Column], header: list[str] | None, notes: list[Note]
) -> list[str]:
    """`header` has each column's name as the file gives it, which may be empty."""
    numeric = {name: column.values for name, column in columns.items() if column.values is not None}
    given = dict(zip(columns, header or [], strict=False))
    # Bare pairs are points in the plane, even if they happen to lie on a line.
    are_points = header is None and len(columns) == 2
    ids, constant, sparse = [], [], []
    for name, values in numeric.items():
        known = values[np.isfinite(values)]
        # Counting 1, 2, 3 is not enough: it could be the x of an x, y table, or a short series.
        may_count_rows = name == next(iter(columns)) and (
            given.get(name) == "" or (len(numeric) > 2 and len(values) >= SHORTEST_ROW_COUNT)
        )
        if 2 * len(known) < len(values):
            sparse.append(name)
        elif _is_id(given.get(name, ""), columns[name].cells, known, may_count_rows):
            ids.append(name)
        elif len(known) > 1 and known.min() == known.max() and not are_points:
            constant.append(name)
    for names, message in (
        (ids, N_("These columns look like IDs or dates and are not chosen by default: {columns}.")),
        (constant, N_("These columns never vary and are not chosen by default: {columns}.")),
        (sparse, N_("These columns are mostly gaps and are not chosen by default: {columns}.")),
    ):
        if names:
            notes.append(Note(message, columns=excerpt(names)))
    return [name for name in numeric if name not in {*ids, *constant, *sparse}]


def _is_id(
    name: str, cells: pa.StringArray, values: NDArray[np.float64], may_count_rows: bool
) -> bool:
    if (values != np.floor(values)).any():
        return False
    words = " ".join(re.findall(r"[^\W_]+|[#№]", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()
    if _ID_NAME.search(words):
        return True
    if may_count_rows and values[0] in (0, 1) and (np.diff(values) == 1).all():
        return True
    # Codes such as 0001, and card numbers too long for any measurement, all have one length.
    is_code = len(pc.binary_length(cells).unique()) == 1 and matches(cells, r"0\d\d+|\d{15,}").any()
    return bool(is_code or _LIKELY_ID_NAME.search(words)) and len(np.unique(values)) == len(values)
