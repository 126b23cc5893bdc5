"""Settings to a link's query and back."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from kmeans.data.catalog import CATALOG
from kmeans.experiment.pages import PAGES
from kmeans.experiment.settings import DEFAULT, FIELDS, TEXTBOOK, Settings, in_use, named, suggested

_ALWAYS = ("data", "n", "data_seed", "k", "init", "seed")


def read_link(query: Mapping[str, str], page: str = "") -> tuple[Settings, list[str]]:
    """The settings, and the `name=value` pairs that could not be used."""
    values: dict[str, Any] = {}
    refused = []
    for name, text in query.items():
        try:
            values |= {name: FIELDS[name].values.read(text)} if name in FIELDS else {}
        except ValueError:
            refused.append(f"{name}={text[:40]}")
    if page != FIELDS["method"].group:
        values.pop("method", None)
    if page == "random-starts" and not values.keys() & {"data", "k", "start"}:
        # On the textbook data nearly every start ends well, which would teach the opposite lesson.
        values |= {"data": "grid", "n": CATALOG["grid"].n}
    data = values.get("data", TEXTBOOK.data)
    if data == TEXTBOOK.data and not values.keys() & {"k", "init", "seed"}:
        base = TEXTBOOK
    else:
        base = suggested(data) if data in CATALOG else DEFAULT
    if "start" in values:
        if values.get("k", len(values["start"])) != len(values["start"]):
            refused.append(f"k={values['k']}")
        values["k"] = len(values["start"])
    return replace(base, **values), refused


def write_link(settings: Settings, page: str) -> dict[str, str]:
    """The query for a page, without the view. The textbook run needs no words at all."""
    experiment = in_use(settings) if PAGES[page].has_experiment else ()
    # Without a word about the data, the Random starts page would choose its own.
    if settings.pick(experiment) == TEXTBOOK.pick(experiment) and page != "random-starts":
        experiment = ()
    own = named(page, "everywhere", *(["tabs"] if PAGES[page].tabs else []))
    return write_fields(settings, [*experiment, *own])


def write_fields(settings: Settings, names: Iterable[str]) -> dict[str, str]:
    return {
        name: FIELDS[name].values.write(value)
        for name, value in settings.pick(names).items()
        if name in _ALWAYS or value != getattr(DEFAULT, name)
    }


def address(root: str, settings: Settings, page: str) -> str:
    query = urlencode(write_link(settings, page), safe=",")
    return f"{root.rstrip('/')}/{page}?{query}".rstrip("?")
