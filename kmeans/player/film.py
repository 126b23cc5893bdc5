"""A film is all that the player needs: it is made from a run, and a plane to show it on."""

import numpy as np

from kmeans.core import Progress, Run, match_clusters, squared_distances
from kmeans.core.arrays import Bytes, Floats, Ints
from kmeans.core.progress import silent
from kmeans.i18n import _
from kmeans.numbering import shown
from kmeans.player import words
from kmeans.player.frames import Agreement, add_regions, centers_frame, recolor, step_frames
from kmeans.player.messages import Film, Frame, Opening, Scatter, Style, Track, View
from kmeans.player.prelude import prelude
from kmeans.view.axes import plane_layout
from kmeans.view.looks import LOOKS, STAR
from kmeans.view.plane import Plane

STYLE: Style = {"looks": LOOKS, "star": STAR}
USUAL_VIEW: View = {"step": 0, "truth": False, "spokes": False, "point": None}
# Up to this many numbers of the points travel with a run. Past it, Python is asked for a point's.
LIVE_DISTANCES = 40_000


def run_film(run: Run, plane: Plane, progress: Progress = silent) -> Film:
    agreement = Agreement(plane)
    built = [frame | {"agreement": agreement.of(None)} for frame in prelude(run, plane)]
    frames = built + step_frames(run, plane, agreement, progress)
    track: Track = {"title": "", "first": 1 - len(built), "frames": frames}
    return _film(plane, [track], plane.box(run.setup.start), run.labels) | {
        "outline": words.outline(run),
        "formulas": words.formulas(run),
        "sources": words.sources(run),
    }


def pair_film(runs: list[Run], films: list[Film], plane: Plane) -> Film:
    """Two runs and their films on one timeline, the second in the colors of the first."""
    tracks: list[Track] = []
    for run, film in zip(runs, films, strict=True):
        colors = match_clusters(run.labels, runs[0].labels, len(run.centers)).astype(np.uint8)
        frames = [_recolored(frame, colors) for frame in played(film["tracks"][0])]
        title = _("Seed {seed}").format(seed=run.setup.seed)
        tracks.append({"title": title, "first": 0, "frames": frames})
    box = plane.box(*(run.setup.start for run in runs))
    return _film(plane, tracks, box, runs[0].labels) | {"mode": "pair"}


def still_film(plane: Plane, centers: Floats, labels: Ints) -> Film:
    """One finished clustering, with nothing to step through."""
    sentence = _("The points in the colors of their clusters, with the centers as stars.")
    frame, box = (
        centers_frame(plane, centers, np.arange(len(centers)), sentence),
        plane.box(centers),
    )
    recolor(frame, plane, labels, np.arange(len(labels)))
    frame["agreement"] = Agreement(plane).of(labels)
    add_regions(plane, box, [(frame, centers)])
    return _film(plane, [{"title": "", "first": 0, "frames": [frame]}], box, labels) | {
        "mode": "still"
    }


def played(track: Track) -> list[Frame]:
    """The frames from step 0."""
    return track["frames"][-track["first"] :]


def opened(film: Film, asked: Opening) -> Film:
    """Opening as near to that view as it can."""
    first, last = film["span"]
    opening = film["opening"] | asked
    opening["step"] = min(max(opening.get("step", 0), first), last)
    if opening.get("point", 0) >= len(film["scatter"]["x"]):
        del opening["point"]
    return film | {"opening": opening}


def excerpt(film: Film, opening: Opening, until: int | None) -> Film:
    """Part of a run as a lesson sets it up: from its opening view to a step."""
    span = opening.get("step", 0), film["span"][1] if until is None else until
    usual: View = {**USUAL_VIEW, **opening}
    return film | {
        "usual": usual,
        "opening": {"truth": False, "spokes": False, **opening},
        "span": span,
    }


def probed(film: Film, run: Run, plane: Plane, limit: int = LIVE_DISTANCES) -> Film:
    """With the values and distances of all points where they fit, or else of the picked one."""
    (track,), point = film["tracks"], film["opening"].get("point")
    layouts = sum(len(frame["ids"]) for frame in played(track) if frame["phase"] != "assign")
    if len(plane.rows) * (len(plane.table_columns) + layouts) <= limit:
        rows, point = plane.rows, 0
    elif point is None:
        return film
    else:
        rows = plane.rows[[point]]
    frames = track["frames"][: -track["first"]]
    for frame, step in zip(played(track), run.steps, strict=True):
        if step.phase != "assign":
            distances = squared_distances(run.X[rows], step.centers)
        frames.append(frame | {"distances": distances})
    values = plane.space.data.X[rows][:, plane.table_columns]
    return film | {
        "tracks": [track | {"frames": frames}],
        "probe": {"first": point, "values": values},
    }


def _recolored(frame: Frame, colors: Bytes) -> Frame:
    frame = frame.copy()
    frame["ids"] = colors[frame["ids"]].tolist()
    if "switchedTo" in frame:
        frame["switchedTo"] = colors[frame["switchedTo"]]
    if "regions" in frame:
        frame["regions"] = frame["regions"] | {"ids": frame["ids"]}
    return frame


def _film(plane: Plane, tracks: list[Track], box: list[float], labels: Ints) -> Film:
    space, columns = plane.space, plane.table_columns
    steps = max(len(played(track)) for track in tracks)
    return {
        "id": "",
        "mode": "run",
        "opening": {"step": 0},
        "usual": USUAL_VIEW,
        "span": (tracks[0]["first"], steps - 1),
        "steps": steps,
        "tracks": tracks,
        "scatter": _scatter(plane, box, labels),
        "style": STYLE,
        "columns": [space.data.columns[column] for column in columns],
        "scales": [float(np.ptp(space.data.X[:, column])) for column in columns],
        "divisors": space.scale[columns] if space.standardized else None,
        "stripColumns": min(len(plane.rows), words.STRIP_COLUMNS),
        "outline": [],
        "formulas": {},
        "sources": {},
        "text": words.player_text(plane),
    }


def _scatter(plane: Plane, box: list[float], labels: Ints) -> Scatter:
    data, (x, y) = plane.space.data, plane.points.T
    numbers = shown(data.source_rows[plane.rows]).astype(np.uint32)
    layout = plane_layout(plane, box)
    scatter: Scatter = {"x": x, "y": y, "numbers": numbers, "layout": layout, "note": plane.note}
    if data.groups is None:
        return scatter
    # A true group wears the color of the cluster that ends up most like it.
    colors = match_clusters(data.groups, labels, int(max(data.groups.max(), labels.max())) + 1)
    legend = list(zip(colors.tolist(), data.group_names, strict=False))
    ids = colors[data.groups[plane.rows]].astype(np.uint8)
    return scatter | {"truth": {"ids": ids, "legend": legend}}
