"""One sentence for each half-step, with that step's own numbers."""

import numpy as np

from kmeans.core import METHODS, Run, Step
from kmeans.core.arrays import Floats, Ints
from kmeans.i18n import _, ngettext
from kmeans.numbering import figure, shown
from kmeans.view.space import Space


def _length(value: float, space: Space, digits: int = 3) -> str:
    """A length in the space that is clustered, where it is not in the plot's units."""
    text = figure(value, digits)
    return _("{length} SD").format(length=text) if space.standardized else text


def sentence(step: Step, before: Step, moved: Floats, space: Space) -> str:
    if step.event:
        return _event(step, space)
    if before.inertia is None or step.inertia is None:
        message = ngettext(
            "The {n:,} point takes the color of its nearest center.",
            "Each of the {n:,} points takes the color of its nearest center.",
            len(step.switched),
        )
        return message.format(n=len(step.switched))
    drop = figure(max(before.inertia - step.inertia, 0), 3)
    if step.phase == "update" and not moved.any():
        return _("Every center is already at the mean of its points, so none moves.")
    if step.phase == "update":
        message = _(
            "Each center moves to the mean of its points. "
            "Center {center} moves farthest, by {distance}. J falls by {drop}."
        )
        center = shown(int(step.ids[moved.argmax()]))
        return message.format(center=center, distance=_length(moved.max(), space), drop=drop)
    if len(step.switched) == 0:
        return _("No point switches: each is already with its nearest center.")
    message = ngettext(
        "{count:,} point is now nearer to another center and switches. J falls by {drop}.",
        "{count:,} points are now nearer to another center and switch. J falls by {drop}.",
        len(step.switched),
    )
    return message.format(count=len(step.switched), drop=drop)


def _event(step: Step, space: Space) -> str:
    assert step.event
    event = step.event
    messages = {
        "drop": _(
            "Cluster {a} is too small: its size is {value}, below {limit}. "
            "It is dropped, and its points join the nearest other centers."
        ),
        "split": _(
            "Cluster {a} is too wide: its standard deviation along {column} is {value}, "
            "above {limit}. It splits into {a} and {kept}."
        ),
        "merge": _(
            "Centers {a} and {b} are too close: {value} apart, below {limit}. "
            "They merge into {kept}."
        ),
    }
    value, limit = (
        figure(number) if step.phase == "drop" else _length(number, space)
        for number in (event.value, event.limit)
    )
    return messages[step.phase].format(
        a=shown(event.before[0]),
        b=shown(event.before[-1]),
        kept=shown(event.after[-1]) if event.after else "",
        value=value,
        limit=limit,
        column=space.data.columns[event.axis or 0],
    )


def ending(run: Run, space: Space) -> tuple[str, str]:
    """The last step's heading and sentence."""
    rules = run.setup.rules
    reasons = {
        "unchanged": _("No point switches, so no center would move again. The run has converged."),
        "tol": _("No center coordinate moved more than {tol}, so the run stops."),
        "max_iter": ngettext(
            "The run stops at its limit of {limit} iteration. It has not converged.",
            "The run stops at its limit of {limit} iterations. It has not converged.",
            rules.max_iter,
        ),
        "cycle": _("Splits and merges have led back to the same clusters, so the run stops."),
    }
    reason = reasons[run.stop].format(tol=_length(rules.tol, space, 6), limit=rules.max_iter)
    message = ngettext(
        "Stopped after {count} iteration", "Stopped after {count} iterations", run.iterations
    )
    return message.format(count=run.iterations), reason


def warning(run: Run, step: Step) -> str:
    """Points out the clusters that have no points, and what becomes of their centers."""
    empty = np.flatnonzero(step.sizes == 0) if step.sizes is not None else np.arange(0)
    if len(empty) == 0:
        return ""
    if len(step.relocated):
        message = _("Empty: {clusters}. Such a center jumps to the point that is worst served.")
        return message.format(clusters=_listed(step.ids[step.relocated]))
    if "drop" in METHODS[run.setup.method].moves or run.setup.rules.empty == "relocate":
        message = _("Empty: {clusters}. No point is nearest to such a center.")
    else:
        message = _("Empty: {clusters}. With no points there is no mean, so such a center stays.")
    return message.format(clusters=_listed(step.ids[empty]))


def _listed(ids: Ints) -> str:
    message = ngettext("cluster {numbers}", "clusters {numbers}", len(ids))
    return message.format(numbers=", ".join(map(str, shown(ids))))
