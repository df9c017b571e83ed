"""The sections that keep a server busy."""

from collections.abc import Sequence
from itertools import cycle

import psutil

from benchmarks.speed.effort import Effort
from benchmarks.speed.home import Home
from benchmarks.speed.report import Row
from benchmarks.speed.rounds import Action, show_failures, together
from benchmarks.speed.sites import Shape, Site, custody, stock
from benchmarks.speed.wire import Tally

CLIENTS = 32
LEAST_SPEED_UP = 2
MOST_P99_MS = 500

MEMORY_CLIENTS = 2
MEMORY_SAMPLES = 10
MOST_MEGABYTES = 170
MOST_GROWTH_MEGABYTES = 5


def throughput(database: str, effort: Effort) -> list[Row]:
    """Writers to one household take turns, so all clients in one is the worst case."""
    return [
        *_under_load(database, effort, "a household each", [Shape(200, events_each=1)] * CLIENTS),
        *_under_load(database, effort, "one household", [Shape(2_000)]),
    ]


def _under_load(database: str, effort: Effort, title: str, shapes: list[Shape]) -> list[Row]:
    with custody(database, *shapes, workers=2) as site, stock(site, workers=2) as baseline:
        mixed = [
            _in_turn([*[home.locate] * 4, home.record], start=index)
            for index, home in enumerate(_one_for_each_client(site))
        ]
        reads: list[Action] = [home.locate_on_stock for home in _one_for_each_client(baseline)]
        ours, theirs = Tally(), Tally()
        sides = [(site, mixed, ours), (baseline, reads, theirs)]
        for server, actions, tally in sides:
            together(server, actions, tally, calls_each=5, seconds=10)
            tally.times.clear()
        seconds = {ours: 0.0, theirs: 0.0}
        for _ in range(effort.load_rounds):
            sides.reverse()
            for server, actions, tally in sides:
                seconds[tally] += together(
                    server, actions, tally, calls_each=10_000, seconds=effort.load_seconds
                )
    for tally in seconds:
        show_failures(tally)
    rate, stock_rate = (len(tally.all_times()) / took for tally, took in seconds.items())
    p99, stock_p99 = ours.p99("call"), theirs.p99("call")
    ratio = rate / stock_rate if stock_rate else float("nan")
    return [
        Row(
            f"{CLIENTS} clients, {title}, calls a second",
            result=f"{rate:.0f}",
            baseline=f"stock: {stock_rate:.0f}",
            ratio=f"{ratio:.2f}",
            target=f"≥ {LEAST_SPEED_UP} ×",
            is_within_target=ratio >= LEAST_SPEED_UP,
            errors=ours.errors() + theirs.errors(),
        ),
        Row(
            f"{CLIENTS} clients, {title}, p99",
            result=f"{p99:.0f} ms",
            baseline=f"stock: {stock_p99:.0f} ms",
            ratio=f"{p99 / stock_p99:.2f}",
            target=f"< {MOST_P99_MS} ms",
            is_within_target=p99 < MOST_P99_MS,
            errors=ours.errors(),
        ),
    ]


def memory(database: str, effort: Effort) -> list[Row]:
    """One worker's resident memory, read after each tenth of the calls."""
    tally, megabytes = Tally(), []
    calls_each = effort.memory_calls // (MEMORY_SAMPLES * MEMORY_CLIENTS)
    with custody(database, Shape(200)) as site:
        homes = [site.homes[0].share(index, of=MEMORY_CLIENTS) for index in range(MEMORY_CLIENTS)]
        actions = [
            _in_turn(
                [*[home.locate] * 18, home.locate_near, home.locate_absent] + [home.record] * 5
            )
            for home in homes
        ]
        (worker,) = psutil.Process(site.server.process.pid).children()
        for _ in range(MEMORY_SAMPLES):
            together(site, actions, tally, calls_each=calls_each, seconds=120)
            megabytes.append(worker.memory_info().rss / 1e6)
    show_failures(tally)
    calls = len(tally.all_times())
    peak, growth = max(megabytes), megabytes[-1] - megabytes[0]
    return [
        Row(
            f"Worker memory, most in {calls:,} calls",
            result=f"{peak:.1f} MB",
            baseline="",
            ratio="",
            target=f"< {MOST_MEGABYTES} MB",
            is_within_target=peak < MOST_MEGABYTES,
            errors=tally.errors(),
        ),
        Row(
            f"Worker memory, growth over {calls:,} calls",
            result=f"{growth:+.1f} MB",
            baseline=f"after a tenth: {megabytes[0]:.1f} MB",
            ratio=f"{megabytes[-1] / megabytes[0]:.2f}",
            target=f"< {MOST_GROWTH_MEGABYTES} MB",
            is_within_target=growth < MOST_GROWTH_MEGABYTES,
            errors=tally.errors(),
        ),
    ]


def _one_for_each_client(site: Site) -> list[Home]:
    sharing = CLIENTS // len(site.homes)
    return [home.share(index, of=sharing) for home in site.homes for index in range(sharing)]


def _in_turn(actions: Sequence[Action], start: int = 0) -> Action:
    start %= len(actions)
    turns = cycle([*actions[start:], *actions[:start]])
    return lambda client, label: next(turns)(client, label)
