"""From the settings to the data: built in, typed or uploaded."""

from dataclasses import replace

import numpy as np
import pandas as pd

from kmeans.core import standardize
from kmeans.data.catalog import CATALOG, load_dataset
from kmeans.data.dataset import Dataset
from kmeans.data.tables import Table, read_table
from kmeans.experiment.memory import remembered
from kmeans.experiment.settings import TABLE, Settings
from kmeans.i18n import _, ngettext
from kmeans.view.looks import MAX_K

# Columns are standardized by default when one spreads this many times as far as another…
UNLIKE_SPREAD = 2
# …but plain coordinates share a unit, so only a gross difference counts there.
UNLIKE_COORDINATES = 10
COORDINATE_NAMES = (["x", "y"], ["x1", "x2"])


def is_own(settings: Settings) -> bool:
    return settings.data not in CATALOG


@remembered(*TABLE)
def own_table(settings: Settings) -> Table:
    if settings.data == "typed":
        content = settings.table.encode()
    elif settings.upload and settings.upload.content is not None:
        content = settings.upload.content
    else:
        raise ValueError(_("The table is not on the server. Upload it again."))
    return read_table(
        content, sheet=settings.sheet, header=settings.header, decimal=settings.decimal
    )


def dataset(settings: Settings) -> Dataset:
    if is_own(settings):
        return _from_table(own_table(settings), settings)
    whole = _built_in(settings)
    names = _pick(list(whole.column_keys), settings.columns)
    chosen = [whole.column_keys.index(name) for name in names]
    return replace(whole, X=whole.X[:, chosen], column_keys=tuple(names))


def cells(settings: Settings) -> pd.DataFrame:
    """Every row and column as it was given, for the preview and the export."""
    if is_own(settings):
        return own_table(settings).cells
    whole = _built_in(settings)
    frame = pd.DataFrame(whole.X, columns=whole.columns)
    if whole.groups is not None:
        frame[_("True group")] = np.array(whole.group_names)[whole.groups]
    return frame


def number_columns(settings: Settings) -> dict[int, str]:
    """The columns that can be clustered, by the index that `Settings.columns` uses."""
    if not is_own(settings):
        return dict(enumerate(map(_, CATALOG[settings.data].columns)))
    table = own_table(settings)
    numeric = set(table.numeric)
    return {index: name for index, name in enumerate(table.frame.columns) if name in numeric}


@remembered(*TABLE)
def group_columns(settings: Settings) -> dict[int, str]:
    """The columns of the visitor's table that have few enough values to be the true groups."""
    columns = enumerate(own_table(settings).cells.items())
    return {
        index: str(name)
        for index, (name, column) in columns
        if column.iloc[:200].nunique() <= MAX_K and 2 <= column.nunique() <= MAX_K
    }


def _built_in(settings: Settings) -> Dataset:
    s = settings
    return load_dataset(s.data, s.n, s.data_seed, s.blobs, s.spread)


def _pick(names: list[str], indices: tuple[int, ...] | None) -> list[str]:
    if indices is None:
        return names
    if not indices:
        raise ValueError(_("Choose at least one column of numbers."))
    if max(indices) >= len(names):
        message = ngettext(
            "The data has only {count} column.", "The data has only {count} columns.", len(names)
        )
        raise ValueError(message.format(count=len(names)))
    return [names[index] for index in indices]


def _from_table(table: Table, settings: Settings) -> Dataset:
    truth = None if settings.groups is None else group_columns(settings).get(settings.groups)
    if settings.groups is not None and truth is None:
        message = _("A column of true groups needs 2 to {limit} different values.")
        raise ValueError(message.format(limit=MAX_K))
    if settings.columns is None:
        names = [name for name in table.features if name != truth] or table.numeric
    else:
        names = _pick(list(table.frame.columns), settings.columns)
    X, rows = table.points(names)
    data = Dataset(X, tuple(names), standardize=_scales_differ(X, names), rows=rows)
    if truth is None:
        return data
    groups, labels = pd.factorize(table.cells[truth].iloc[rows], sort=True)
    return replace(data, groups=groups, group_keys=tuple(label or "?" for label in labels))


def _scales_differ(X: np.ndarray, names: list[str]) -> bool:
    spreads = standardize(X)[2][X.min(axis=0) < X.max(axis=0)]
    are_coordinates = [name.lower() for name in names] in COORDINATE_NAMES
    limit = UNLIKE_COORDINATES if are_coordinates else UNLIKE_SPREAD
    return len(spreads) > 1 and bool(spreads.max() / limit > spreads.min())
