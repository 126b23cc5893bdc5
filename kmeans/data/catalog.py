"""The built-in data, by the ids that links use."""

import csv
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kmeans.data import generators
from kmeans.data.dataset import Dataset
from kmeans.data.generators import Generated, Recipe
from kmeans.i18n import N_, _

SAMPLE_FOLDER = Path(__file__).parent / "samples"
SIMULATED = N_("Simulated data.")
MAX_POINTS = 100_000


@dataclass(frozen=True)
class Entry:
    title: str
    k: int  # suggested
    generate: Callable[[Recipe], Generated] | None = (
        None  # None: real data, read from SAMPLE_FOLDER
    )
    n: int = 300  # suggested
    columns: tuple[str, ...] = ("x", "y")
    groups: tuple[str, ...] = ()
    standardize: bool = False
    credit: str | None = None


CATALOG = {
    "textbook": Entry(N_("Textbook example"), 3, generators.textbook, n=100),
    "uniform": Entry(N_("Uniform noise"), 3, generators.uniform),
    "blobs": Entry(N_("Blobs"), 5, generators.blobs),
    "grid": Entry(N_("Nine blobs"), 9, generators.grid, n=450),
    "rings": Entry(N_("Rings"), 2, generators.rings),
    "moons": Entry(N_("Moons"), 2, generators.moons),
    "cigars": Entry(N_("Cigars"), 2, generators.cigars, n=200),
    "unequal": Entry(N_("Unequal blobs"), 3, generators.unequal),
    "outlier": Entry(N_("One outlier"), 2, generators.outlier, n=101),
    "height-weight": Entry(
        N_("Height and weight"),
        3,
        generators.height_weight,
        n=150,
        columns=(N_("Height (cm)"), N_("Weight (kg)")),
        groups=(N_("Children"), N_("Women"), N_("Men")),
        credit=SIMULATED,
    ),
    "meters": Entry(
        N_("Heights in meters"),
        2,
        generators.meters,
        n=200,
        columns=(N_("Height (m)"), N_("Weight (kg)")),
        groups=(N_("Short"), N_("Tall")),
        credit=SIMULATED,
    ),
    "millimeters": Entry(
        N_("Heights in millimeters"),
        2,
        generators.millimeters,
        n=200,
        columns=(N_("Height (mm)"), N_("Weight (kg)")),
        groups=(N_("Short"), N_("Tall")),
        credit=SIMULATED,
    ),
    "customers": Entry(
        N_("Customers"),
        4,
        generators.customers,
        columns=(N_("Time of day (hour)"), N_("Amount spent")),
        groups=(N_("Breakfast"), N_("Lunch"), N_("Weekly shop"), N_("Late snack")),
        standardize=True,
        credit=SIMULATED,
    ),
    "insects": Entry(
        N_("Insects"),
        2,
        generators.insects,
        n=200,
        columns=(N_("Weight (mg)"), N_("Body length (mm)"), N_("Head size (mm)")),
        groups=(N_("Subspecies A"), N_("Subspecies B")),
        standardize=True,
        credit=SIMULATED,
    ),
    "faithful": Entry(
        N_("Old Faithful geyser"),
        2,
        columns=(N_("Eruption (minutes)"), N_("Wait (minutes)")),
        standardize=True,
        credit=N_("Data: Azzalini and Bowman (1990), as in R."),
    ),
    "penguins": Entry(
        N_("Penguins"),
        3,
        columns=(
            N_("Bill length (mm)"),
            N_("Bill depth (mm)"),
            N_("Flipper length (mm)"),
            N_("Body mass (g)"),
        ),
        groups=(N_("Adélie"), N_("Chinstrap"), N_("Gentoo")),
        standardize=True,
        credit=N_("Data: Kristen Gorman and Palmer Station LTER (CC0)."),
    ),
    "iris": Entry(
        N_("Iris"),
        3,
        columns=(
            N_("Sepal length (cm)"),
            N_("Sepal width (cm)"),
            N_("Petal length (cm)"),
            N_("Petal width (cm)"),
        ),
        groups=(N_("Setosa"), N_("Versicolor"), N_("Virginica")),
        credit=N_("Data: Edgar Anderson and R. A. Fisher (1936)."),
    ),
    "wine": Entry(
        N_("Wine"),
        3,
        columns=(
            N_("Alcohol"),
            N_("Malic acid"),
            N_("Ash"),
            N_("Alkalinity of ash"),
            N_("Magnesium"),
            N_("Total phenols"),
            N_("Flavonoids"),
            N_("Nonflavonoid phenols"),
            N_("Proanthocyanins"),
            N_("Color intensity"),
            N_("Hue"),
            N_("OD280/OD315"),
            N_("Proline"),
        ),
        groups=(N_("Cultivar A"), N_("Cultivar B"), N_("Cultivar C")),
        standardize=True,
        credit=N_("Data: M. Forina and others, from the UCI repository."),
    ),
}


def load_dataset(
    name: str, n: int | None = None, seed: int = 0, blobs: int = 5, spread: float = 1.0
) -> Dataset:
    """Built-in data by id. Real data has one size and no seed, and ignores the other arguments."""
    if name not in CATALOG:
        message = _("There is no data named {name}. Choose from: {names}.")
        raise ValueError(message.format(name=name, names=", ".join(CATALOG)))
    entry = CATALOG[name]
    if entry.generate is None:
        X, groups = _read_sample(name, len(entry.columns))
    elif n is not None and not 1 <= n <= MAX_POINTS:
        raise ValueError(_("N must be between 1 and {limit:,}.").format(limit=MAX_POINTS))
    else:
        X, groups = entry.generate(Recipe(n or entry.n, seed, blobs, spread))
    return Dataset(X, entry.columns, groups, entry.groups, entry.standardize, credit=entry.credit)


def _read_sample(name: str, measures: int) -> Generated:
    """The measures come first; a further column holds the groups, in alphabetical order."""
    lines = (SAMPLE_FOLDER / f"{name}.csv").read_text(encoding="utf-8").splitlines()
    cells = np.array(list(csv.reader(lines[1:])))
    has_groups = cells.shape[1] > measures
    groups = np.unique(cells[:, measures], return_inverse=True)[1] if has_groups else None
    return cells[:, :measures].astype(float), groups
