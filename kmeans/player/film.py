"""Everything that the player needs to show a run. web/types.js describes each field."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

import numpy as np

from kmeans.core import Run, match_clusters, squared_distances
from kmeans.core.arrays import Floats, Ints
from kmeans.data.catalog import CATALOG
from kmeans.experiment.memory import remembered
from kmeans.experiment.plane import Plane, plane_of
from kmeans.experiment.runs import isodata_of, run_of
from kmeans.experiment.settings import RUN, THRESHOLDS, VIEW, Settings
from kmeans.figures.cloud import cloud_layout
from kmeans.figures.style import LOOKS, STAR
from kmeans.i18n import _, language
from kmeans.numbering import shown
from kmeans.player import words
from kmeans.player.frames import (
    Frame,
    Truth,
    add_regions,
    centers_frame,
    recoloring,
    run_frames,
    table_columns,
)
from kmeans.player.prelude import prelude

Film = dict[str, Any]
STYLE = {"looks": LOOKS, "star": STAR}
USUAL_VIEW = {"step": 0, "truth": False, "spokes": False, "point": None}
# Up to this many squared distances travel with a run. Past it, the server is asked for a point's.
LIVE_DISTANCES = 40_000


@dataclass(frozen=True, eq=False)
class Track:
    title: str
    first: int  # the step of frames[0]
    frames: list[Frame]


def run_film(settings: Settings, adaptive: bool = False, distances: int = LIVE_DISTANCES) -> Film:
    """The settings' run; with `adaptive`, its ISODATA run."""
    plane, run = plane_of(settings), _run(settings, adaptive)
    track = _track(settings, adaptive, language.get())
    probe, track = _probe(track, run, plane, settings.point, distances)
    film = _film(settings, [track], plane.box(run.steps[0].centers), run.labels, adaptive)
    film["scatter"]["draggable"] = plane.is_whole
    return film | {"probe": probe}


def excerpt(film: Film, opening: Settings, until: int | None) -> Film:
    """Part of a run as a lesson sets it up: from its opening view to a step, with no dragging."""
    usual = USUAL_VIEW | _view(opening)
    first, last = opening.step or 0, film["span"][1] if until is None else until
    step = min(max(film["opening"]["step"], first), last)
    return film | {
        "usual": usual,
        "opening": usual | film["opening"] | {"step": step},
        "span": [first, last],
        "scatter": film["scatter"] | {"draggable": False},
    }


def _view(settings: Settings) -> dict[str, Any]:
    return {name: value for name in VIEW if (value := getattr(settings, name)) is not None}


def pair_film(settings: Settings, seeds: tuple[int, int]) -> Film:
    """Two starts on one timeline, the second in the colors of the first."""
    pair = [replace(settings, seed=seed, start=None) for seed in seeds]
    runs = [run_of(each) for each in pair]
    tracks = []
    for each, run in zip(pair, runs, strict=True):
        title = _("Seed {seed}").format(seed=each.seed)
        track = _track(each, False, language.get())
        colors = match_clusters(run.labels, runs[0].labels, settings.k).astype(np.uint8)
        tracks.append(
            Track(title, 0, [_recolored(f, colors) for f in track.frames[-track.first :]])
        )
    box = plane_of(settings).box(*(run.steps[0].centers for run in runs))
    film = _film(settings, tracks, box, runs[0].labels, adaptive=False)
    return film | {"id": f"{film['id']} {seeds}", "mode": "pair"}


def still_film(settings: Settings, centers: Floats, labels: Ints) -> Film:
    """One finished clustering, with nothing to step through."""
    plane, ids = plane_of(settings), np.arange(len(centers))
    box = plane.box(centers)
    frame = centers_frame(plane, centers, ids)
    frame |= recoloring(plane, labels, ids, np.arange(len(labels)))
    frame["agreement"] = Truth(plane).agreement(labels)
    frame["sentence"] = _("The points in the colors of their clusters, with the centers as stars.")
    add_regions(plane, box, [(frame, centers)])
    film = _film(replace(settings, step=0), [Track("", 0, [frame])], box, labels, adaptive=False)
    return film | {"mode": "still"}


def _run(settings: Settings, adaptive: bool) -> Run:
    return isodata_of(settings) if adaptive else run_of(settings)


@remembered(*RUN, *THRESHOLDS, "axes")
def _track(settings: Settings, adaptive: bool, _language: str) -> Track:
    plane, run = plane_of(settings), _run(settings, adaptive)
    start = run.steps[0].centers
    first, *rest = run_frames(run, settings, plane, plane.box(start), adaptive)
    opening = [first | frame for frame in prelude(settings, plane, start)]
    return Track("", 1 - len(opening), opening + rest)


def _recolored(frame: Frame, colors: Any) -> Frame:
    ids = colors[frame["ids"]].tolist()
    frame = frame | {"ids": ids}
    if "switchedTo" in frame:
        frame["switchedTo"] = colors[frame["switchedTo"]]
    if "regions" in frame:
        frame["regions"] = frame["regions"] | {"ids": ids}
    return frame


def _probe(
    track: Track, run: Run, plane: Plane, point: int | None, limit: int
) -> tuple[dict[str, Any] | None, Track]:
    """The values and squared distances of all points where they fit, or else of the picked one."""
    built, played = track.frames[: -track.first], track.frames[-track.first :]
    columns = table_columns(plane)
    each = len(columns) + sum(len(f["ids"]) for f in played if f["phase"] != "assign")
    has_all = len(plane.rows) * each <= limit
    if not has_all and (point is None or point >= len(plane.rows)):
        return None, track
    rows = plane.rows if has_all else plane.rows[[point or 0]]
    frames: list[Frame] = []
    for frame, step in zip(played, run.steps, strict=True):
        if step.phase != "assign":
            table = squared_distances(plane.space.Z[rows], step.centers)
        frames.append(frame | {"distances": table})
    probe = {"first": 0 if has_all else point, "values": plane.space.data.X[rows][:, columns]}
    return probe, replace(track, frames=built + frames)


def _film(
    settings: Settings, tracks: list[Track], box: list[float], labels: Ints, adaptive: bool
) -> Film:
    plane = plane_of(settings)
    data, columns = plane.space.data, table_columns(plane)
    steps = max(track.first + len(track.frames) for track in tracks)
    opening = _view(settings)
    opening["step"] = min(max(settings.step or 0, tracks[0].first), steps - 1)
    if opening.get("point", 0) >= len(plane.rows):
        del opening["point"]
    identity = repr((settings.key((*RUN, *THRESHOLDS)), adaptive))
    return {
        "id": sha256(identity.encode()).hexdigest()[:16],
        "mode": "run",
        "opening": opening,
        "usual": USUAL_VIEW,
        "span": [tracks[0].first, steps - 1],
        "steps": steps,
        "tracks": tracks,
        "scatter": _cloud(settings, plane, box, labels),
        "style": STYLE,
        "columns": [data.columns[column] for column in columns],
        "scales": [float(np.ptp(data.X[:, column])) for column in columns],
        "divisors": plane.space.scale[columns] if plane.space.standardized else None,
        "stripColumns": min(len(plane.rows), words.STRIP_COLUMNS),
        "probe": None,
        "outline": words.outline(adaptive),
        "formulas": words.formulas(settings),
        "sources": words.sources(settings),
        "text": words.player_text(plane),
    }


def _cloud(settings: Settings, plane: Plane, box: list[float], labels: Ints) -> dict[str, Any]:
    data = plane.space.data
    x, y = plane.points.T
    cloud = {
        "x": x,
        "y": y,
        "numbers": shown(data.source_rows[plane.rows]),
        "layout": cloud_layout(plane, box),
        "note": plot_note(settings),
        "draggable": False,
    }
    if data.groups is None:
        return cloud
    # A true group wears the color of the cluster that ends up most like it.
    colors = match_clusters(data.groups, labels, int(max(data.groups.max(), labels.max())) + 1)
    legend = [{"id": i, "name": name} for i, name in zip(colors, data.group_names, strict=False)]
    ids = colors[data.groups[plane.rows]].astype(np.uint8)
    return cloud | {"truth": {"ids": ids, "legend": legend}}


def plot_note(settings: Settings) -> str:
    """What a reader of the plot has to know that it does not show."""
    plane = plane_of(settings)
    count, d = plane.space.Z.shape
    notes = []
    if not plane.is_whole:
        notes.append(_("A projection: the clustering uses all {count} columns.").format(count=d))
    if len(plane.rows) < count:
        message = _("A sample of {shown:,} is drawn; all {n:,} rows are clustered.")
        notes.append(message.format(shown=len(plane.rows), n=count))
    if plane.space.standardized:
        notes.append(_("Distances are in standard deviations (SD)."))
    if settings.data in CATALOG and (credit := CATALOG[settings.data].credit):
        notes.append(_(credit))
    return " ".join(notes)
