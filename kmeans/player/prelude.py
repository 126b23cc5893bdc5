"""The frames up to step 0: the data alone, then the start as it is built."""

import numpy as np

from kmeans.core import Start, explain_start
from kmeans.core.arrays import Floats
from kmeans.experiment.plane import Plane
from kmeans.experiment.settings import Settings
from kmeans.i18n import _, ngettext
from kmeans.numbering import shown
from kmeans.player.frames import Frame, centers_frame


def prelude(settings: Settings, plane: Plane, centers: Floats) -> list[Frame]:
    """The last of these frames is step 0."""

    def frame(count: int, action: str, sentence: str) -> Frame:
        words = {"heading": _("The start"), "action": action, "sentence": sentence}
        return centers_frame(plane, centers[:count], np.arange(count)) | words | {"phase": "init"}

    k = len(centers)
    message = ngettext(
        "{n:,} point without a label.",
        "{n:,} points without labels. Which of them belong together?",
        len(plane.space.Z),
    )
    alone = frame(0, "", message.format(n=len(plane.space.Z)))
    alone |= {"phase": "data", "heading": _("The data")}
    if settings.start:
        message = ngettext(
            "The run starts from {k} placed center. No point has a cluster yet.",
            "The run starts from {k} placed centers. No point has a cluster yet.",
            k,
        )
        return [alone, frame(k, _("Place centers"), message.format(k=k))]

    start = explain_start(plane.space.Z, k, settings.init, settings.seed)
    ready = _summary(settings.init).format(seed=settings.seed)
    if start.dealt is not None:
        dealt = {"dealt": start.dealt[plane.rows].astype(np.uint8)}
        dealing = _("The points are dealt to the clusters at random, like cards.")
        averaging = _("Each center starts at the mean of the points that it was dealt.")
        return [
            alone,
            frame(0, _("Deal points"), dealing) | dealt,
            frame(k, _("Place centers"), averaging) | dealt,
            frame(k, _("Forget the deal"), ready),
        ]
    frames = [alone]
    for count in range(1, k + 1):
        action = _("Place center {number}").format(number=count)
        if count == k:
            frames.append(frame(k, action, ready))
        else:
            outlook = _outlook(settings.init).format(last=count, next=shown(count))
            frames.append(frame(count, action, outlook) | _next_draw(settings, plane, start, count))
    return frames


def _next_draw(settings: Settings, plane: Plane, start: Start, center: int) -> Frame:
    if start.chances is not None:
        chances = start.chances[center, plane.rows]
        # A marker's area, not its width, stands for the chance.
        return {"weights": (255 * np.sqrt(chances / (chances.max() or 1))).astype(np.uint8)}
    if settings.init == "farthest" and start.chosen is not None:
        drawn = np.flatnonzero(plane.rows == start.chosen[center])
        return {"marked": drawn[0]} if len(drawn) else {}
    return {}


def _outlook(init: str) -> str:
    return {
        "positions": _("Center {last} lands anywhere in the box around the data. So will {next}."),
        "points": _("Center {last} is a data point, picked at random. So will {next} be."),
        "farthest": _(
            "Center {last} is placed. The circled point is the farthest from all centers so far, "
            "and will be center {next}."
        ),
        "plusplus": _(
            "Center {last} is placed. The larger a point, the likelier it is to be center {next}: "
            "its chance is in proportion to its squared distance."
        ),
        "greedy": _(
            "Center {last} is placed. Larger points are likelier candidates for center {next}, "
            "and the candidate that lowers J most wins."
        ),
    }[init]


def _summary(init: str) -> str:
    return {
        "partition": _("Seed {seed}: each center is the mean of a random share of the points."),
        "positions": _("Seed {seed}: the centers start at random spots in the data's box."),
        "points": _("Seed {seed}: the centers start on data points picked at random."),
        "farthest": _("Seed {seed}: after a random first center, each is as far away as can be."),
        "plusplus": _("Seed {seed}: the centers were drawn one by one, favoring far points."),
        "greedy": _("Seed {seed}: each center is the best of a few candidates, favoring far ones."),
    }[init]
