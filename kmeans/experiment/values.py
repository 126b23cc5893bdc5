"""The values that a setting can take, and their text in a link."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from kmeans.core.checks import LARGEST_VALUE
from kmeans.data.limits import MAX_COLUMNS
from kmeans.data.points import read_points
from kmeans.experiment.uploads import MARK_LENGTH, Upload
from kmeans.i18n import _
from kmeans.view.looks import MAX_K

Centers = tuple[tuple[float, ...], ...]
# Common proxies refuse an address of more than 8,000 characters.
MAX_PACKED_TABLE = 6_000
MAX_TABLE_BYTES = 100_000


@dataclass(frozen=True)
class Values:
    read: Callable[[str], Any]  # raises ValueError for text that can't be used
    write: Callable[[Any], str] = str
    span: tuple[float, float] = (0, 0)  # of a number
    titles: Mapping[Any, str] = field(default_factory=dict)  # of choices, untranslated


def number(low: float, high: float) -> Values:
    """Whole numbers, if `low` is one."""

    def read(text: str) -> float:
        if not low <= (value := type(low)(text)) <= high:
            raise ValueError(text)
        return value

    return Values(read, span=(low, high))


def choice(options: Iterable[str]) -> Values:
    by_lowercase = {option.lower(): option for option in options}

    def read(text: str) -> str:
        if text.lower() not in by_lowercase:
            raise ValueError(text)
        return by_lowercase[text.lower()]

    return Values(read, titles=options if isinstance(options, Mapping) else {})


def read_centers(text: str, dimensions: int | None = None) -> Centers:
    """`x,y;x,y` as in a link, or in any way that points are typed."""
    with suppress(ValueError):
        X = read_points(text, dimensions or text.split(";")[0].count(",") + 1).X
        if len(X) <= MAX_K and abs(X).max() <= LARGEST_VALUE:
            return tuple(map(tuple, X.tolist()))
    message = _("Write 1 to {limit} centers as numbers, like this: 1, 2; 3, 4")
    raise ValueError(message.format(limit=MAX_K))


def write_centers(centers: Centers) -> str:
    return ";".join(",".join(repr(value).removesuffix(".0") for value in row) for row in centers)


def _pack_table(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def _unpack_table(packed: str) -> str:
    unpacker = zlib.decompressobj()
    with suppress(zlib.error):
        text = unpacker.decompress(urlsafe_b64decode(packed + "=="), MAX_TABLE_BYTES)
    if not unpacker.eof:
        raise ValueError(packed)
    return text.decode()


def fits_in_link(table: str) -> bool:
    return len(table.encode()) < MAX_TABLE_BYTES and len(_pack_table(table)) <= MAX_PACKED_TABLE


def _marked(mark: str) -> Upload:
    if not re.fullmatch(f"[0-9a-f]{{{MARK_LENGTH}}}", mark):
        raise ValueError(mark)
    return Upload.missing(mark)


TEXT = Values(str)
FLAG = Values(lambda text: choice("01").read(text) == "1", lambda flag: str(int(flag)))
SEED = number(0, 2 * 10**9)
LENGTH = number(0.0, LARGEST_VALUE)
COLUMN = number(0, MAX_COLUMNS)
INDICES = Values(
    lambda text: tuple(dict.fromkeys(map(COLUMN.read, text.split(",")))),
    lambda indices: ",".join(map(str, indices)),
)
CENTERS = Values(read_centers, write_centers)
PACKED = Values(_unpack_table, _pack_table)
FILE = Values(_marked, lambda upload: upload.mark)
