"""A short Python program that repeats a run. Every value in it is written with `repr`."""

from kmeans.data.catalog import CATALOG
from kmeans.experiment.runs import run_of
from kmeans.experiment.settings import DEFAULT, RULES, Settings, differences
from kmeans.experiment.sources import is_own
from kmeans.experiment.space import space_of
from kmeans.i18n import _


def script(settings: Settings) -> bytes:
    space = space_of(settings)
    start = f"init={settings.init!r}, seed={settings.seed}"
    lines = ["import kmeans", *(_own(settings) if is_own(settings) else _built_in(settings))]
    if space.standardized:
        lines.append("X, mean, scale = kmeans.core.standardize(X)")
    if settings.start:
        centers = [list(center) for center in settings.start]
        lines.append(
            f"start = ({centers} - mean) / scale" if space.standardized else f"start = {centers}"
        )
        start = "init=start"
    unusual = differences(settings, DEFAULT, (*RULES, "method"))
    options = "".join(f", {name}={getattr(settings, name)!r}" for name in unusual)
    lines += [
        f"run = kmeans.fit(X, {settings.k}, {start}{options})",
        f'print("J =", run.inertia)  # {run_of(settings).inertia!r}',
    ]
    return "\n".join([*lines, ""]).encode()


def _built_in(settings: Settings) -> list[str]:
    s = settings
    size = f", n={s.n}, seed={s.data_seed}" if CATALOG[s.data].generate else ""
    shape = f", blobs={s.blobs}, spread={s.spread}" if s.data == "blobs" else ""
    columns = f"[:, {list(s.columns)}]" if s.columns else ""
    load = f"X = load_dataset({s.data!r}{size}{shape}).X{columns}"
    return ["from kmeans.data import load_dataset", "", load]


def _own(settings: Settings) -> list[str]:
    if settings.data == "upload" and settings.upload:
        remark = ["# " + _("Run this in the folder that holds your file.")]
        source = repr(settings.upload.name)
    else:
        remark, source = [], f"{settings.table!r}.encode()"
    given = settings.pick(("sheet", "header", "decimal"))
    options = "".join(f", {name}={value!r}" for name, value in given.items() if value is not None)
    return [
        "from kmeans.data import read_table",
        "",
        *remark,
        f"table = read_table({source}{options})",
        f"X, rows = table.points({space_of(settings).data.columns!r})",
    ]
