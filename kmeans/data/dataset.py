"""Points ready to cluster, with the names that go with them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kmeans.i18n import _
from kmeans.numbering import shown


@dataclass(frozen=True, eq=False)
class Dataset:
    X: NDArray[np.float64]  # (N, d), in the data's own units
    column_keys: tuple[str, ...]
    groups: NDArray[np.intp] | None = None  # (N,), the true groups
    group_keys: tuple[str, ...] = ()
    standardize: bool = False  # the default that suits this data
    rows: NDArray[np.intp] | None = None  # (N,), the rows of a visitor's table that X holds
    credit: str | None = None

    @property
    def source_rows(self) -> NDArray[np.intp]:
        return np.arange(len(self.X)) if self.rows is None else self.rows

    @property
    def columns(self) -> list[str]:
        return self._named(self.column_keys)

    @property
    def group_names(self) -> list[str]:
        if self.groups is None or self.group_keys:
            return self._named(self.group_keys)
        count = int(self.groups.max()) + 1
        return [_("Group {number}").format(number=shown(group)) for group in range(count)]

    def _named(self, keys: tuple[str, ...]) -> list[str]:
        """Our names are translated; a visitor's never are."""
        return [_(key) for key in keys] if self.rows is None else list(keys)
