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
    if step.phase == "swap":
        return _swap(step)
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


def _swap(step: Step) -> str:
    assert step.event
    (moved, split), gain, cost = map(shown, step.event.before), step.event.value, step.event.limit
    message = _(
        "Stuck, so center {moved} jumps to cluster {split}. Leaving its own points costs {cost}; "
        "splitting cluster {split} gains {gain}."
    )
    return message.format(moved=moved, split=split, cost=figure(cost, 4), gain=figure(gain, 4))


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
    digits = next((d for d in range(3, 16) if figure(event.value, d) != figure(event.limit, d)), 16)
    value, limit = (
        figure(number) if step.phase == "drop" else _length(number, space, digits)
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
        "max_steps": _(
            "The run stops here, to keep the server free for others. It has not converged."
        ),
        "cycle": _("Splits and merges have led back to the same clusters, so the run stops."),
    }
    reason = reasons[run.stop].format(tol=_length(rules.tol, space, 6), limit=rules.max_iter)
    if run.stop == "unchanged" and run.steps[-1].skipped:
        reason = _("Nothing changes any more, although not every cluster meets the thresholds.")
    elif run.converged and "swap" in METHODS[run.setup.method].moves:
        reason = _swaps_ending(run)
    message = ngettext(
        "Stopped after {count} iteration", "Stopped after {count} iterations", run.iterations
    )
    return message.format(count=run.iterations), reason


def _swaps_ending(run: Run) -> str:
    if run.steps[-1].iteration == run.setup.rules.max_iter:
        return _("The run is stuck, and has no iterations left for a swap.")
    swaps = sum(step.phase == "swap" for step in run.steps)
    message = ngettext(
        "After {count} swap, the run ends: no further swap was found that lowers J.",
        "After {count} swaps, the run ends: no further swap was found that lowers J.",
        swaps,
    )
    return (
        message.format(count=swaps) if swaps else _("No swap helps: none was found that lowers J.")
    )


def _skipped(step: Step) -> str:
    messages = {
        "max_clusters": _("Too wide but not split, as k is at its limit of {k}: {clusters}."),
        "min_size": _(
            "Too wide but not split, as a half would be small enough to drop: {clusters}."
        ),
    }
    ids = {
        why: np.array(sorted(i for i, reason in step.skipped if reason == why)) for why in messages
    }
    return " ".join(
        messages[why].format(k=len(step.ids), clusters=_listed(each))
        for why, each in ids.items()
        if len(each)
    )


def warning(run: Run, step: Step) -> str:
    return " ".join(filter(None, [_skipped(step), _empty(run, step)]))


def _empty(run: Run, step: Step) -> str:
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
