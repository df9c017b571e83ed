"""Ways to drive a server: turns of one client, or many clients at once."""

import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

from benchmarks.speed.sites import Site
from benchmarks.speed.wire import Client, Tally

CALLS_A_TURN = 10

#: Makes one call, or one short conversation, and files its time under the label.
Action = Callable[[Client, str], None]


def interleave(contenders: dict[str, tuple[Site, Action]], rounds: int) -> Tally:
    """Each round gives every contender a turn, in a new order, so that all share any noise."""
    warm_up, tally = Tally(), Tally()
    chance = Random(1)
    for into in [warm_up] * 2 + [tally] * rounds:
        for label in chance.sample(list(contenders), len(contenders)):
            site, action = contenders[label]
            with closing(Client(site.server.port, into)) as client:
                client.connect()
                for _ in range(CALLS_A_TURN):
                    action(client, label)
    tally.failures += warm_up.failures
    show_failures(tally)
    return tally


def together(
    site: Site, actions: Sequence[Action], tally: Tally, *, calls_each: int, seconds: float
) -> float:
    """Run a client for each action until either limit, and give the seconds that it took."""
    started = time.perf_counter()

    def repeat(action: Action) -> None:
        with closing(Client(site.server.port, tally)) as client:
            for _ in range(calls_each):
                if time.perf_counter() - started > seconds:
                    return
                action(client, "call")

    with ThreadPoolExecutor(len(actions)) as threads:
        list(threads.map(repeat, actions))
    return time.perf_counter() - started


def show_failures(tally: Tally) -> None:
    for label, problem in dict(tally.failures).items():
        print(f"  {tally.errors(label)} wrong in {label!r}, such as {problem}", file=sys.stderr)
