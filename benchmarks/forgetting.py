"""Who waits when an item is forgotten in a large database: `python -m benchmarks.forgetting`."""

import argparse
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

from benchmarks.speed.home import Home
from benchmarks.speed.sites import POSTGRESQL, SQLITE, Shape, Site, custody, start_postgresql
from benchmarks.speed.wire import Call, Client, Tally

PLACE = "in the harpsichord"
PROMISED_SECONDS = 600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=[SQLITE, POSTGRESQL], action="append")
    parser.add_argument("--events", type=int, default=13, help="of each item that fills the file")
    options = parser.parse_args()
    # The household that forgets, its neighbour, and one that fills the file.
    shapes = (Shape(300), Shape(300), Shape(18_000, events_each=options.events))
    databases = options.database or [SQLITE, POSTGRESQL]
    if POSTGRESQL in databases:
        # Before any installation is made, so that it is the last to be cleared away.
        start_postgresql()
    for database in databases:
        with custody(database, *shapes) as site:
            measure(database, site)


def measure(database: str, site: Site) -> None:
    tally = Tally()
    with neighbour(site, tally, "idle"):
        time.sleep(3)
    with neighbour(site, tally, "forgetting"):
        for number in range(20):
            forget(site, tally, f"diary {number}")
    print(database)
    if database == SQLITE:
        measure_scrubs(site, tally)
    for label, times in tally.times.items():
        print(
            f"  {label}: {len(times)} calls, p50 {tally.p50(label):.0f}, most {max(times):.0f} ms"
        )
    if tally.failures:
        raise SystemExit(f"Wrong replies: {tally.failures}")


def measure_scrubs(site: Site, tally: Tally) -> None:
    installation = site.server.installation
    files = list(installation.data_dir.glob("custody.sqlite3*"))
    print(f"  file: {max(file.stat().st_size for file in files) / 1e6:.0f} MB")

    def is_done() -> bool:
        return not installation.query("SELECT 1 FROM access_owedscrub")

    def require_gone() -> None:
        if any(PLACE.encode() in file.read_bytes() for file in files):
            raise SystemExit("The forgotten place is still in the files.")

    print(f"  left alone, scrubbed after {seconds_until(is_done):.0f} s")
    require_gone()
    with neighbour(site, tally, "overdue scrub"):
        forget(site, tally, "journal")
        # In place of waiting five minutes for a quiet moment that never comes.
        installation.query("UPDATE access_owedscrub SET since = '2020-01-01 00:00'")
        print(f"  never quiet, scrubbed {seconds_until(is_done):.0f} s after it fell due")
    require_gone()


def forget(site: Site, tally: Tally, name: str) -> None:
    with closing(Client(site.server.port, tally)) as client:

        def call(label: str, tool: str, status: str, **arguments: object) -> None:
            token, named = site.homes[0].token, {"item_name": name, **arguments}
            client.send(Call(label, token, lambda reply: reply["status"] == status, tool, named))

        call("first report", "record_item_event", "ok", event_type="placed", location=PLACE)
        call("asking to forget", "forget_item", "confirmation_required")
        call("forgetting", "forget_item", "completed", confirmed=True)


@contextmanager
def neighbour(site: Site, tally: Tally, phase: str) -> Iterator[None]:
    """Another household asks on one connection and reports on another, 20 times a second."""
    stopping = Event()

    def repeat(act: Callable[[Home, Client, str], None], index: int, label: str) -> None:
        home = homes[index]
        with closing(Client(site.server.port, tally)) as client:
            while not stopping.wait(0.05):
                act(home, client, f"{phase}, neighbour's {label}")

    homes = [site.homes[1].share(index, of=2) for index in range(2)]
    with ThreadPoolExecutor() as threads:
        running = [
            threads.submit(repeat, Home.locate, 0, "question"),
            threads.submit(repeat, Home.record, 1, "report"),
        ]
        try:
            yield
        finally:
            stopping.set()
    for thread in running:
        thread.result()
    site.homes[1].places.update(homes[1].places)


def seconds_until(is_done: Callable[[], bool]) -> float:
    started = time.monotonic()
    while not is_done():
        if time.monotonic() - started > PROMISED_SECONDS:
            raise SystemExit("No scrub succeeded within ten minutes.")
        time.sleep(0.5)
    return time.monotonic() - started


if __name__ == "__main__":
    main()
