"""The frames up to step 0: the data alone, then the start as it is built."""

import numpy as np

from kmeans.core import INITS, Run, explain_start
from kmeans.i18n import _, ngettext
from kmeans.numbering import shown
from kmeans.player.frames import centers_frame
from kmeans.player.messages import Frame
from kmeans.view.plane import Plane


def prelude(run: Run, plane: Plane) -> list[Frame]:
    """The last of these frames is step 0."""
    setup, k = run.setup, len(run.setup.start)

    def frame(count: int, action: str, sentence: str) -> Frame:
        stars = centers_frame(plane, setup.start[:count], np.arange(count), sentence)
        return stars | {"action": action}

    message = ngettext(
        "{n:,} point without a label.",
        "{n:,} points without labels. Which of them belong together?",
        len(run.X),
    )
    alone = frame(0, "", message.format(n=len(run.X))) | {"phase": "data", "heading": _("The data")}
    if setup.init is None:
        message = ngettext(
            "The run starts from {k} placed center. No point has a cluster yet.",
            "The run starts from {k} placed centers. No point has a cluster yet.",
            k,
        )
        return [alone, frame(k, _("Place centers"), message.format(k=k))]

    init = INITS[setup.init]
    ready = _(init.summary).format(seed=setup.seed)
    if setup.weights is not None:  # which the story of each draw leaves out
        return [alone, frame(k, _("Place centers"), ready)]
    start = explain_start(run.X, k, setup.init, setup.seed)
    if start.dealt is not None:
        dealt = start.dealt[plane.rows].astype(np.uint8)
        dealing = _("The points are dealt to the clusters at random, like cards.")
        averaging = _("Each center starts at the mean of the points that it was dealt.")
        return [
            alone,
            frame(0, _("Deal points"), dealing) | {"dealt": dealt},
            frame(k, _("Place centers"), averaging) | {"dealt": dealt},
            frame(k, _("Forget the deal"), ready),
        ]
    frames = [alone]
    for count in range(1, k):
        outlook = _(init.outlook).format(last=count, next=shown(count))
        frames.append(frame(count, _("Place center {number}").format(number=count), outlook))
        if start.chances is not None:
            chances = start.chances[count, plane.rows]
            # A marker's area, not its width, stands for the chance.
            frames[-1]["weights"] = (255 * np.sqrt(chances / (chances.max() or 1))).astype(np.uint8)
        elif init.shows == "next" and start.chosen is not None:
            for drawn in np.flatnonzero(plane.rows == start.chosen[count]):
                frames[-1]["marked"] = int(drawn)
    return [*frames, frame(k, _("Place center {number}").format(number=k), ready)]
