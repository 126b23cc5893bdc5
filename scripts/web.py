"""Writes the browser's generated files: web/types.js from messages.py, and the two bundles."""

import subprocess
import textwrap
from dataclasses import is_dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

import numpy as np

from kmeans.embed.assets import NOTEBOOK, PAGE
from kmeans.player import messages
from scripts.catalogs import ROOT

WEB = ROOT / "kmeans" / "player" / "web"
BUNDLES = {
    ROOT / "kmeans" / "embed" / PAGE: "page.js",
    ROOT / "kmeans" / "embed" / NOTEBOOK: "notebook.js",
}
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


def _type(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is np.ndarray:
        return f"{get_args(parts[1])[0].__name__.capitalize()}Array"
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if not parts:
        return _PLAIN.get(hint) or str(hint.__name__)
    names = [_type(part) for part in parts]
    forms = {list: "{0}[]", dict: "Record<{all}>", tuple: "[{all}]"}
    if origin in forms:
        return forms[origin].format(*names, all=", ".join(names))
    return " | ".join(names)


def types_js() -> str:
    lines = [
        "// What Python sends. `make web` writes this from messages.py, which explains the fields.",
        "",
    ]
    for name, shape in vars(messages).items():
        if is_typeddict(shape) or is_dataclass(shape):
            optional = getattr(shape, "__optional_keys__", ())
            fields = ", ".join(
                f"{key}{'?' * (key in optional)}: {_type(hint)}".replace(" ", "\0")
                for key, hint in get_type_hints(shape).items()
            )
            text = f"/** @typedef {{{{{fields}}}}}\0{name}\0*/"
            lines += textwrap.wrap(text, 100, subsequent_indent=" *   ")
    return "\n".join([*lines, "", "export {};", ""]).replace("\0", " ")


def bundle(entry: str) -> bytes:
    options = ["--bundle", "--minify", "--format=esm", "--target=safari16.4", "--log-level=error"]
    command = [ROOT / "node_modules" / ".bin" / "esbuild", WEB / "hosts" / entry, *options]
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout


def main() -> None:
    (WEB / "types.js").write_text(types_js(), "utf-8")
    for path, entry in BUNDLES.items():
        path.write_bytes(bundle(entry))


if __name__ == "__main__":
    main()
