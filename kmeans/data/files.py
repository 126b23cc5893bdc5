"""A file, however it is handed over."""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from kmeans.i18n import _

File = str | PathLike[str] | bytes | BinaryIO


def read_bytes(source: File, at_most: int = -1) -> bytes:
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as file:
            return read_bytes(file, at_most)
    data = source.read(at_most) if hasattr(source, "read") else source
    data = data.encode() if isinstance(data, str) else data
    if not isinstance(data, bytes | bytearray | memoryview):
        raise ValueError(_("Give a path, bytes or an open file."))
    if not data:
        raise ValueError(_("The file is empty."))
    return bytes(data)
