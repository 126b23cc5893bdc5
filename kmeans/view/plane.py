"""The flat view of a space that the plots show."""

from dataclasses import dataclass

import numpy as np

from kmeans.core import principal_axes, regions
from kmeans.core.arrays import Floats, Ints
from kmeans.data.catalog import MAX_POINTS
from kmeans.i18n import _
from kmeans.numbering import percent, shown
from kmeans.view.space import Space, sample_rows

PADDING = 0.06
MAX_TABLE_COLUMNS = 64


@dataclass(frozen=True, eq=False)
class Plane:
    space: Space
    rows: Ints  # the points that are drawn
    columns: tuple[int, ...]  # the one or two that are the axes; none for principal components
    basis: Floats  # (2, d): xy = Z @ basis.T + shift
    shift: Floats
    ratio: float  # on screen, a unit of y is this many units of x long
    shares: Floats | None  # of the variance, along the principal components
    anchors: tuple[tuple[float, float], ...] = ()  # spots that stay in view besides the points

    @property
    def is_whole(self) -> bool:
        """Whether nothing is lost, so that nearest on screen is nearest."""
        return len(self.space.mean) <= 2

    @property
    def points(self) -> Floats:
        return self.project(self.space.Z[self.rows])

    @property
    def titles(self) -> list[str]:
        if self.shares is None:
            return [*(self.space.data.columns[column] for column in self.columns), ""][:2]
        title = _("Principal component {number} ({share} of the variance)")
        return [title.format(number=shown(i), share=percent(self.shares[i])) for i in range(2)]

    @property
    def table_columns(self) -> list[int]:
        """Those of the μ table: the plotted ones first."""
        columns = dict.fromkeys([*self.columns, *range(len(self.space.mean))])
        return list(columns)[:MAX_TABLE_COLUMNS]

    @property
    def note(self) -> str:
        """What a reader of the plot has to know that it does not show."""
        (count, d), credit = self.space.Z.shape, self.space.data.credit
        sampled = _("A sample of {shown:,} is drawn; all {n:,} rows are clustered.")
        notes = [
            d > 2 and _("A projection: the clustering uses all {count} columns.").format(count=d),
            len(self.rows) < count and sampled.format(shown=len(self.rows), n=count),
            self.space.standardized and _("Distances are in standard deviations (SD)."),
            credit and _(credit),
        ]
        return " ".join(note for note in notes if note)

    def project(self, points: Floats) -> Floats:
        return points @ self.basis.T + self.shift

    def box(self, *centers: Floats, is_tight: bool = False) -> list[float]:
        """Left, right, bottom and top of the points and these centers, with a margin."""
        spots = np.vstack([self.points, *map(self.project, centers)]).T.copy()
        low, high = spots.min(axis=1), spots.max(axis=1)
        on_screen = np.array([1, self.ratio])
        margin = PADDING * (((high - low) * on_screen).max() or 1) / on_screen
        corners = np.vstack([low - margin, high + margin, *(() if is_tight else self.anchors)])
        return [float(pick(axis)) for axis in corners.T for pick in (np.min, np.max)]

    def regions(self, layouts: list[Floats], box: list[float]) -> list[list[Floats]]:
        """For each layout of centers, the cell of each center, reaching well beyond the box."""
        left, right, bottom, top = box
        middle = np.array([left + right, bottom + top]) / 2
        on_screen = np.array([1, self.ratio])
        unit = on_screen / max(right - left, (top - bottom) * self.ratio)
        spots = [(self.project(layout) - middle) * unit for layout in layouts]
        reach = (-4, 4, -4, 4)
        if len(set(map(len, spots))) == 1:
            found = regions(spots, reach)
        else:
            found = [regions(layout, reach) for layout in spots]
        return [[cell / unit + middle for cell in cells] for cells in found]


def make_plane(space: Space, axes: tuple[int, ...] | None = None) -> Plane:
    """With more than two columns: the two `axes`, or else the principal components."""
    count, d = space.Z.shape
    rows = sample_rows(count, MAX_POINTS)
    if d > 2 and axes is None:
        mean, basis, shares = principal_axes(space.Z)
        return Plane(space, rows, (), basis, -basis @ mean, 1.0, shares)

    columns = axes if d > 2 and axes else tuple(range(d))
    basis, shift = np.zeros((2, d)), np.zeros(2)
    for axis, column in enumerate(columns):
        basis[axis, column], shift[axis] = space.scale[column], space.mean[column]
    ratio = float(space.scale[columns[0]] / space.scale[columns[-1]])
    return Plane(space, rows, columns, basis, shift, ratio, None)
