"""Settings to a link's query and back. One table drives both directions."""

import math
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

from kmeans.core import INITS
from kmeans.data.catalog import CATALOG, MAX_POINTS
from kmeans.data.tables import MAX_COLUMNS
from kmeans.experiment.pages import PAGES
from kmeans.experiment.settings import (
    EXPERIMENT,
    MAX_K,
    TEXTBOOK,
    VIEW,
    Centers,
    Settings,
    suggested,
)
from kmeans.experiment.uploads import MARK_LENGTH, Upload
from kmeans.i18n import LANGUAGES, _

MAX_SEED = 10**9
MAX_STARTS = 5_000
HIGHEST_MAX_ITER = 1_000
MAX_COORDINATE = 1e100
# Common proxies refuse an address of more than 8,000 characters.
MAX_PACKED_TABLE = 6_000
MAX_TABLE_BYTES = 100_000


@dataclass(frozen=True)
class Codec:
    read: Callable[[str], Any]  # raises ValueError for text that can't be used
    write: Callable[[Any], str] = str


def _number(kind: Callable[[str], float], low: float, high: float) -> Codec:
    def read(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            raise ValueError(text)
        return value

    return Codec(read)


def _choice(options: Iterable[str]) -> Codec:
    by_lowercase = {option.lower(): option for option in options}

    def read(text: str) -> str:
        if text.lower() not in by_lowercase:
            raise ValueError(text)
        return by_lowercase[text.lower()]

    return Codec(read)


def _indices(text: str) -> tuple[int, ...]:
    return tuple(dict.fromkeys(_COLUMN.read(part) for part in text.split(",")))


def read_centers(text: str) -> Centers:
    """`x,y;x,y` as in a link, or as people type it: with spaces, brackets or Chinese commas."""
    groups = re.split(r"[;；\n)）\]]", text.replace("−", "-"))
    cells = [cells for group in groups if (cells := re.findall(r"[^\s,，(（\[]+", group))]
    try:
        centers = tuple(tuple(map(float, row)) for row in cells)
    except ValueError:
        centers = ()
    in_range = all(abs(value) <= MAX_COORDINATE for center in centers for value in center)
    if not (in_range and len(centers) <= MAX_K and len(set(map(len, centers))) == 1):
        message = _("Write 1 to {limit} centers as numbers, like this: 1, 2; 3, 4")
        raise ValueError(message.format(limit=MAX_K))
    return centers


def write_centers(centers: Centers) -> str:
    return ";".join(",".join(repr(value).removesuffix(".0") for value in row) for row in centers)


def _pack_table(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def _unpack_table(packed: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(packed + "=="), MAX_TABLE_BYTES)
    except zlib.error as error:
        raise ValueError(packed) from error
    if not unpacker.eof:
        raise ValueError(packed)
    return text.decode()


def fits_in_link(table: str) -> bool:
    return len(table.encode()) < MAX_TABLE_BYTES and len(_pack_table(table)) <= MAX_PACKED_TABLE


def _marked(mark: str) -> Upload:
    if not re.fullmatch(f"[0-9a-f]{{{MARK_LENGTH}}}", mark):
        raise ValueError(mark)
    return Upload.missing(mark)


_UPLOAD = Codec(_marked, lambda upload: upload.mark)
_FLAG = Codec(lambda text: _choice("01").read(text) == "1", lambda flag: str(int(flag)))
# Restarts count up from the seed, so a link may go past the end of the slider.
_SEED = _number(int, 0, 2 * MAX_SEED)
_COLUMN = _number(int, 0, MAX_COLUMNS)
_INDICES = Codec(_indices, lambda indices: ",".join(map(str, indices)))
_LENGTH = _number(float, 0, MAX_COORDINATE)

CODECS: dict[str, Codec] = {
    "data": _choice([*CATALOG, "typed", "upload"]),
    "n": _number(int, 10, MAX_POINTS),
    "data_seed": _SEED,
    "blobs": _number(int, 1, MAX_K),
    "spread": _number(float, 0.1, 4),
    "table": Codec(_unpack_table, _pack_table),
    "upload": _UPLOAD,
    "sheet": Codec(str),
    "header": _FLAG,
    "decimal": _choice(".,"),
    "columns": _INDICES,
    "groups": _COLUMN,
    "standardize": _FLAG,
    "k": _number(int, 1, MAX_K),
    "init": _choice(INITS),
    "seed": _SEED,
    "start": Codec(read_centers, write_centers),
    "empty": _choice(["keep", "relocate"]),
    "tol": _LENGTH,
    "max_iter": _number(int, 1, HIGHEST_MAX_ITER),
    "axes": _INDICES,
    "step": _number(int, -MAX_K, math.inf),
    "truth": _FLAG,
    "spokes": _FLAG,
    "point": _number(int, 0, MAX_POINTS - 1),
    "tab": _choice(["outcomes", "best", "inits", "pair", "map", "curves", "isodata"]),
    "starts": _number(int, 2, MAX_STARTS),
    "versus": _SEED,
    "moving": _number(int, 0, MAX_K - 1),
    "max_k": _number(int, 3, MAX_K),
    "min_size": _number(int, 0, 10**6),
    "max_std": _LENGTH,
    "min_distance": _LENGTH,
    "photo": _UPLOAD,
    "colors": _number(int, 2, 64),
    "iteration": _number(int, 0, HIGHEST_MAX_ITER),
    "scene": Codec(str),
    "answer": _FLAG,
    "present": _FLAG,
    "lang": _choice(LANGUAGES),
}

_ALWAYS = ("data", "n", "data_seed", "k", "init", "seed")


def read_link(query: Mapping[str, str], page: str = "") -> tuple[Settings, list[str]]:
    """The settings, and the `name=value` pairs that could not be used."""
    values: dict[str, Any] = {}
    refused = []
    for name, text in query.items():
        try:
            values |= {name: CODECS[name].read(text)} if name in CODECS else {}
        except ValueError:
            refused.append(f"{name}={text[:40]}")
    if page == "random-starts" and not values.keys() & {"data", "k", "start"}:
        # On the textbook data nearly every start ends well, which would teach the opposite lesson.
        values |= {"data": "grid", "n": CATALOG["grid"].n}
    data = values.get("data", TEXTBOOK.data)
    if data == TEXTBOOK.data and not values.keys() & {"k", "init", "seed"}:
        base = TEXTBOOK
    else:
        base = suggested(data) if data in CATALOG else Settings()
    if "start" in values:
        if values.get("k", len(values["start"])) != len(values["start"]):
            refused.append(f"k={values['k']}")
        values["k"] = len(values["start"])
    return replace(base, **values), refused


def write_link(settings: Settings, page: str) -> dict[str, str]:
    """The query for a page, without the view. The textbook run needs no words at all."""
    default = Settings()
    # The visitor's own data stays out of the link while other data is in use.
    spare = {"table": settings.data != "typed", "upload": settings.data != "upload"}
    experiment = [name for name in EXPERIMENT if PAGES[page].has_experiment and not spare.get(name)]
    is_textbook = all(getattr(settings, name) == getattr(TEXTBOOK, name) for name in experiment)
    # Without a word about the data, the Random starts page would choose its own.
    if is_textbook and page != "random-starts":
        experiment = []
    return {
        name: CODECS[name].write(getattr(settings, name))
        for name in (*experiment, *PAGES[page].fields, "present", "lang")
        if name in _ALWAYS or getattr(settings, name) != getattr(default, name)
    }


def write_view(settings: Settings) -> dict[str, str]:
    values = {name: getattr(settings, name) for name in VIEW}
    return {name: CODECS[name].write(value) for name, value in values.items() if value is not None}


def address(root: str, settings: Settings, page: str) -> str:
    query = urlencode(write_link(settings, page), safe=",")
    return f"{root.rstrip('/')}/{page}?{query}".rstrip("?")
