"""Timing that holds up on a busy machine, and a table to print it in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object], at_least: float = 0.0) -> float:
    """The time of one call. Short work is repeated for `at_least` seconds and averaged."""
    start, calls = perf_counter(), 0
    while True:
        work()
        calls += 1
        elapsed = perf_counter() - start
        if elapsed >= at_least:
            return elapsed / calls


def median_turns(turns: Mapping[str, Callable[[], float]], rounds: int = 5) -> dict[str, float]:
    """The median of what each contender measures. They take turns, so a slow spell hits all."""
    times = [{name: turn() for name, turn in turns.items()} for _ in range(rounds)]
    return {name: median(each[name] for each in times) for name in turns}


def interleaved_medians(
    contenders: Mapping[str, Callable[[], object]], rounds: int = 5, at_least: float = 0.02
) -> dict[str, float]:
    """`median_turns` for contenders whose whole call is to be timed."""
    turns = {name: partial(seconds, work, at_least) for name, work in contenders.items()}
    return median_turns(turns, rounds)


def milliseconds(duration: float) -> str:
    """A duration in seconds as text, to about three digits."""
    value = duration * 1000
    return f"{value:,.0f} ms" if value >= 100 else f"{value:.3g} ms"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is known."""
    print("| " + " | ".join(header) + " |")
    print("|" + "---|" * len(header), flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
