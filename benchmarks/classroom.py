"""A class on one server, over loopback: answer times under load, and memory over many reruns.

The visitors speak Streamlit's protocol directly, as 60 browsers would not fit on the machine.
"""

import asyncio
import random
import sys
from contextlib import AsyncExitStack, suppress
from time import perf_counter

import numpy as np
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.timing import milliseconds, print_table
from scripts.harness import Server, serving

VISITORS, PAUSE_SECONDS, MOVES = 60, 3.0, 12
SOAK_RERUNS, SOAK_VISITORS, SOAK_MARKS = 10_000, 10, 10
SLIDERS = {"Seed": (0, 100), "Data seed": (0, 100), "Clusters k": (2, 12)}
STEPPING = [("", "data=textbook"), ("", "data=blobs&n=2000"), ("", "data=grid")]
MIXED = [*STEPPING, ("random-starts", "data=grid"), ("choose-k", "data=blobs")]
HUGE = ("random-starts", "data=uniform&n=100000&k=20&starts=5000")


class Visitor:
    def __init__(self, socket: ClientConnection, page: str, query: str) -> None:
        self.socket, self.page, self.query = socket, page, query
        self.sliders: dict[str, str] = {}
        self.errors = 0

    async def rerun(self, dice: random.Random | None = None) -> float:
        """Loads the page or, given dice, moves a slider. Returns the seconds until the answer."""
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.query_string = self.page, self.query
        if dice:
            label = dice.choice(sorted(self.sliders))
            moved = request.rerun_script.widget_states.widgets.add(id=self.sliders[label])
            moved.double_array_value.data.append(dice.randint(*SLIDERS[label]))
        start, drawn = perf_counter(), 0
        await self.socket.send(request.SerializeToString())
        async for data in self.socket:
            assert isinstance(data, bytes)
            message = ForwardMsg.FromString(data)
            element = message.delta.new_element
            if element.slider.label in SLIDERS:
                self.sliders[element.slider.label] = element.slider.id
            if message.HasField("page_info_changed"):
                self.query = message.page_info_changed.query_string
            drawn += element.HasField("bidi_component")
            self.errors += element.HasField("exception") or '"failure"' in element.html.body
            if message.HasField("script_finished"):
                break
        self.errors += drawn < 2  # the header's controls, and at least one plot
        return perf_counter() - start


async def _arrive(stack: AsyncExitStack, server: Server, link: tuple[str, str]) -> Visitor:
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    return Visitor(
        await stack.enter_async_context(connect(address, max_size=None, proxy=None)), *link
    )


async def _attend(visitor: Visitor, seed: int) -> list[float]:
    dice = random.Random(seed)
    await asyncio.sleep(dice.uniform(0, PAUSE_SECONDS))
    times = []
    for _ in range(MOVES):
        times.append(await visitor.rerun(dice))
        await asyncio.sleep(PAUSE_SECONDS - times[-1])
    return times


async def _overreach(visitor: Visitor) -> None:
    for seed in range(1000):
        await visitor.rerun(random.Random(seed) if seed else None)


async def _lesson(server: Server, name: str, links: list[tuple[str, str]], huge: int) -> list[str]:
    async with AsyncExitStack() as stack:
        visitors = [await _arrive(stack, server, links[i % len(links)]) for i in range(VISITORS)]
        for visitor in visitors:
            await visitor.rerun()
        alone = np.median(
            [await visitor.rerun(random.Random(-i)) for i, visitor in enumerate(visitors)]
        )
        hogs = [
            asyncio.create_task(_overreach(await _arrive(stack, server, HUGE))) for _ in range(huge)
        ]
        times = await asyncio.gather(*map(_attend, visitors, range(VISITORS)))
        for hog in hogs:
            hog.cancel()
            with suppress(asyncio.CancelledError):
                await hog
    median, slow = np.percentile(times, [50, 95])
    errors = sum(visitor.errors for visitor in visitors)
    return [name, *map(milliseconds, (alone, median, slow)), f"{median / alone:.1f}×", str(errors)]


async def _soak(server: Server) -> list[str]:
    async def work(visitor: Visitor, dice: random.Random) -> None:
        for _ in range(SOAK_RERUNS // SOAK_MARKS // SOAK_VISITORS):
            await visitor.rerun(dice)

    marks, dice = [], random.Random(0)
    for _ in range(SOAK_MARKS):
        # New visitors each time, so that those who left have to be cleaned up.
        async with AsyncExitStack() as stack:
            links = [dice.choice(STEPPING) for _ in range(SOAK_VISITORS)]
            visitors = [await _arrive(stack, server, link) for link in links]
            await asyncio.gather(*(visitor.rerun() for visitor in visitors))
            await asyncio.gather(*(work(visitor, dice) for visitor in visitors))
        marks.append(f"{psutil.Process(server.pid).memory_info().rss / 1e6:.0f}")
    return ["Memory, MB", *marks]


def _on_fresh_server(name: str, links: list[tuple[str, str]], huge: int) -> list[str]:
    with serving() as server:
        return asyncio.run(_lesson(server, name, links, huge))


def main() -> None:
    lessons = [
        ("Step through", STEPPING, 0),
        ("The same, while 3 more ask for the largest restarts", STEPPING, 3),
        ("Two in five on Random starts or Choose k", MIXED, 0),
    ]
    header = [f"{VISITORS} visitors", "One at a time", "Median", "p95", "Slowed by", "Errors"]
    print_table(header, (_on_fresh_server(*lesson) for lesson in lessons))
    if "--no-soak" not in sys.argv:
        print()
        step = SOAK_RERUNS // SOAK_MARKS
        with serving() as server:
            counts = [f"{count:,}" for count in range(step, SOAK_RERUNS + 1, step)]
            print_table(["Reruns", *counts], [asyncio.run(_soak(server))])


if __name__ == "__main__":
    main()
