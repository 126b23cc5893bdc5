"""CSV that a spreadsheet opens as it was meant."""

from codecs import BOM_UTF8

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from kmeans.i18n import _
from kmeans.numbering import shown

_FORMULA = r"^\s*[-+=@＝＋－＠]"
# A sign before nothing but a number, as in -3, -$1 200 or -5 %, is not a formula.
_SIGNED_NUMBER = r"^[-+＋－][$€£¥₩₹]?([\p{Nd}\p{Zs}.．'’]+([eE][-+]?\d+)?)?[$€£¥₩₹%]?$"


def csv_bytes(frame: pd.DataFrame) -> bytes:
    """The columns of `frame`, without its index."""
    names = _fields(pa.array([str(name) for name in frame.columns], pa.string()))
    columns = [_fields(_texts(column)) for _name, column in frame.items()]
    lines = [
        ",".join(names.to_pylist()),
        *pc.binary_join_element_wise(*columns, ",").to_pylist(),
        "",
    ]
    # Without the byte order mark Excel reads the file in the system's own code page.
    return BOM_UTF8 + "\r\n".join(lines).encode()


def labeled_rows(cells: pd.DataFrame, rows: ArrayLike, labels: ArrayLike) -> bytes:
    """All of `cells` with a column of clusters: `labels` for `rows`, and blank for the others."""
    clusters = np.full(len(cells), np.nan)
    clusters[np.asarray(rows)] = shown(np.asarray(labels, dtype=np.intp))
    stem = _("Cluster")
    name, copy = stem, 1
    while name in cells.columns:
        copy += 1
        name = f"{stem} ({copy})"
    labeled = cells.copy(deep=False)
    labeled[name] = pd.array(clusters, dtype="Int64")
    return csv_bytes(labeled)


def _texts(column: pd.Series) -> pa.StringArray:
    # Arrow writes numbers ten times faster than pandas, and as exactly.
    values = column if column.dtype.kind in "iuf" else column.astype("str")
    return pa.array(values, from_pandas=True).cast(pa.string()).fill_null("")


def _fields(texts: pa.StringArray) -> pa.StringArray:
    """Put an apostrophe before would-be formulas, and quotes around cells that need them."""
    is_formula = pc.and_not(
        pc.match_substring_regex(texts, _FORMULA), pc.match_substring_regex(texts, _SIGNED_NUMBER)
    )
    texts = pc.if_else(is_formula, pc.binary_join_element_wise("'", texts, ""), texts)
    # Where the decimal mark is a comma, Excel starts a new cell at each semicolon.
    texts = pc.replace_substring_regex(texts, r";([-+=@])", r";'\1")
    quoted = pc.binary_join_element_wise('"', pc.replace_substring(texts, '"', '""'), '"', "")
    return pc.if_else(pc.match_substring_regex(texts, r'[",;\t\r\n]'), quoted, texts)
