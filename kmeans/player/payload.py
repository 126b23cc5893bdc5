"""Packs a value for the browser: a length, JSON, then the NumPy arrays that the JSON points to."""

import json
from typing import Any

import numpy as np

from kmeans.player.messages import Arrival, Payload

_ALIGNMENT = 8


def pack(kind: str, payload: Payload, arrival: Arrival | None = None) -> bytes:
    """`kind` names the widget that draws it. An array that is used twice travels once."""
    buffer = bytearray()
    pointers: dict[int, dict[str, object]] = {}

    def encode(value: Any) -> object:
        if isinstance(value, np.generic):
            return value.item()
        if not isinstance(value, np.ndarray):
            return vars(value)
        if id(value) not in pointers:
            array = value.astype(np.int32) if value.dtype == np.int64 else value
            pointers[id(value)] = {
                "$array": array.dtype.name,
                "at": len(buffer),
                "length": array.size,
            }
            buffer.extend(array.tobytes())
            buffer.extend(bytes(-len(buffer) % _ALIGNMENT))
        return pointers[id(value)]

    text = json.dumps(
        {"kind": kind, "payload": payload, "arrival": arrival},
        default=encode,
        allow_nan=False,
        ensure_ascii=False,
        separators=(",", ":"),
    ).encode()
    return len(text).to_bytes(4, "little") + text + buffer
