"""Progress reports. A caller cancels the work by raising from its callback."""

from collections.abc import Callable

Progress = Callable[[float], object]


def silent(fraction: float) -> None:
    """Stands in where the caller gave no callback."""


def portion(progress: Progress | None, start: float, end: float) -> Progress:
    """The callback for a part of the work that takes the whole from `start` to `end`."""
    if progress is None or progress is silent:
        return silent
    return lambda fraction: progress(min(end, start + fraction * (end - start)))
