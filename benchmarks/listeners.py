"""Time questions and reports with and without 200 listeners, and how soon a listener is told."""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing

from benchmarks.speed import sites
from benchmarks.speed.home import Home
from benchmarks.speed.wire import Client, Tally
from tests.support.client import ModernClient
from tests.support.server import Server

LISTENERS = 200
URIS = [f"custody://{name}" for name in ("loans", "changes", "briefing", "hand-over")]
TOLD_WITHIN_MS = 2000
WORST_RATIO = 1.1


def time_until_told(client: Client, home: Home, stream: Iterator[object]) -> float:
    home.record(client, "Report that is told")
    saved = time.perf_counter()
    next(stream)
    return (time.perf_counter() - saved) * 1000


def measure(database: str, calls: int) -> tuple[Tally, list[float]]:
    """Each listener has a household of its own, which is the most work for a poll."""
    tally = Tally()
    shapes = [sites.Shape(200), *[sites.Shape(2)] * (LISTENERS - 1)]
    with (
        sites.custody(database, *shapes, with_care=True) as site,
        Server(site.server.installation) as unheard,
        ExitStack() as stack,
    ):
        streams = []
        for home in site.homes:
            modern = stack.enter_context(ModernClient(site.server.mcp_url, home.token))
            streams.append(stack.enter_context(modern.listen(*URIS)))
        alone = stack.enter_context(closing(Client(unheard.port, tally)))
        beside = stack.enter_context(closing(Client(site.server.port, tally)))
        busy = site.homes[0]
        for label, call in (("Question", busy.locate), ("Report", busy.record)):
            for _ in range(calls):
                call(alone, f"{label} alone")
                call(beside, f"{label} beside")
        told = zip(site.homes[1:11], streams[1:11], strict=True)
        return tally, [time_until_told(alone, home, stream) for home, stream in told]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.listeners", description=__doc__)
    choices = list(sites.DATABASES)
    parser.add_argument("--databases", nargs="+", choices=choices, default=choices)
    parser.add_argument("--calls", type=int, default=2000)
    options = parser.parse_args()
    if "postgresql" in options.databases:
        sites.start_postgresql()
    is_met = True
    for database in map(sites.DATABASES.__getitem__, options.databases):
        tally, delays = measure(database, options.calls)
        print(f"\n| {database} | No listeners | {LISTENERS} listeners | Ratio |\n|---|---|---|---|")
        for label in ("Question", "Report"):
            for name, figure in (("median", tally.p50), ("p99", tally.p99)):
                alone, beside = figure(f"{label} alone"), figure(f"{label} beside")
                print(
                    f"| {label}, {name} | {alone:.2f} ms | {beside:.2f} ms | {beside / alone:.2f} |"
                )
        print(f"\nThe slowest listener was told in {max(delays):.0f} ms. Errors: {tally.errors()}.")
        ratio = tally.p50("Question beside") / tally.p50("Question alone")
        is_met &= ratio <= WORST_RATIO and max(delays) < TOLD_WITHIN_MS and not tally.errors()
    print(f"Load average {os.getloadavg()[0]:.1f}.")
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
