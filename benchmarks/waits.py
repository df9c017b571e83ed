"""Time what others wait while one household imports, and when many people open pages at once.

It prints Markdown, and exits with 1 if any reply was wrong.
"""

import argparse
import csv
import io
import re
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial

import httpx

from benchmarks.importing import spreadsheet_rows
from benchmarks.speed import report, sites
from benchmarks.speed.home import Home
from benchmarks.speed.report import Row
from benchmarks.speed.rounds import show_failures
from benchmarks.speed.sites import DATABASES, Shape, Site, custody
from benchmarks.speed.wire import Call, Client, Json, Tally
from tests.support.sessions import signed_in

MOST_SLOWDOWN = 5
MOST_MS = 500
MOST_MS_TO_BE_TOLD = 2000
REPORTERS = 4
CROWD = 50
PAUSE_SECONDS = 0.05

QUESTION, PAGE, REPORT = "question", "home page", "report"

Importer = Callable[[Site, Home, str], bool]


def by_command(site: Site, home: Home, text: str) -> bool:
    done = site.server.run("import_items", "-", "--member", home.member_id, input=text)
    return "Imported" in done.stdout


def by_console(site: Site, home: Home, text: str) -> bool:
    """The upload and its preview, and then the import itself."""
    with closing(signed_in(site.server, home.member_id)) as browser:
        file = {"file": ("items.csv", text.encode())}
        preview = browser.post("/console/import/", files=file, timeout=300).text
        form = dict(re.findall(r'name="(content|confirm)" value="([^"]*)"', preview))
        return (
            "Your file is imported" in browser.post("/console/import/", data=form, timeout=300).text
        )


def during_import(database: str, name: str, run: Importer, rows: int, seconds: float) -> list[Row]:
    file = io.StringIO()
    csv.writer(file).writerows(spreadsheet_rows(rows))
    idle, busy, own = Tally(), Tally(), Tally()
    refusals: list[Json] = []
    with (
        custody(database, Shape(200), Shape(200)) as site,
        closing(signed_in(site.server, site.homes[1].member_id)) as browser,
    ):
        importer, neighbour = site.homes
        reporters = [partial(_report, importer, refusals)] * REPORTERS
        # Every thread of the server opens its connection before anything is timed.
        with (
            _neighbour_at_work(site, neighbour, browser, Tally(), database),
            _repeating(site, Tally(), reporters),
        ):
            time.sleep(1)
        with _neighbour_at_work(site, neighbour, browser, idle, database):
            time.sleep(seconds)
        with (
            _neighbour_at_work(site, neighbour, browser, busy, database),
            _repeating(site, own, reporters, pause=0.5),
        ):
            is_imported = run(site, importer, file.getvalue())
    for tally in (idle, busy, own):
        show_failures(tally)
    title = f"Import from the {name}"
    labels = [QUESTION, PAGE, *([REPORT] if database == sites.POSTGRESQL else [])]
    slowest = max(own.all_times(), default=float("nan"))
    told = Row(
        f"{title}: its own household's reports, slowest",
        result=f"{slowest:.0f} ms",
        baseline=f"{len(refusals)} were told of the import",
        ratio="",
        target=f"< {MOST_MS_TO_BE_TOLD} ms",
        is_within_target=slowest < MOST_MS_TO_BE_TOLD and bool(refusals),
        errors=own.errors() + (not is_imported),
    )
    return [*(_slowdown(title, label, idle, busy) for label in labels), told]


def crowd(database: str, rounds: int) -> list[Row]:
    pages, health = Tally(), Tally()
    with (
        custody(database, Shape(200)) as site,
        closing(signed_in(site.server, site.homes[0].member_id)) as browser,
        _repeating(site, health, [lambda _: _open(site.server.http, "/health", health)]),
        ThreadPoolExecutor(CROWD) as people,
    ):
        for _ in range(rounds):
            list(people.map(lambda _: _open(browser, "/console/", pages), range(CROWD)))
    return [
        Row(
            f"{CROWD} people at once: {what}, slowest",
            result=f"{max(tally.all_times(), default=float('nan')):.0f} ms",
            baseline=f"{len(tally.all_times())} answered 200",
            ratio="",
            target="no error",
            is_within_target=bool(tally.all_times()),
            errors=tally.errors(),
        )
        for what, tally in ((PAGE, pages), ("/health", health))
    ]


@contextmanager
def _neighbour_at_work(
    site: Site, home: Home, browser: httpx.Client, tally: Tally, database: str
) -> Iterator[None]:
    """One person, who asks, opens a page and reports in turn, so never waits for themselves."""

    def act(client: Client) -> None:
        for _ in range(3):
            home.locate(client, QUESTION)
            time.sleep(PAUSE_SECONDS / 5)
        _open(browser, "/console/", tally)
        # On SQLite every household's reports are told of the import.
        if database == sites.POSTGRESQL:
            home.record(client, REPORT)

    with _repeating(site, tally, [act]):
        yield


@contextmanager
def _repeating(
    site: Site,
    tally: Tally,
    actions: Sequence[Callable[[Client], None]],
    pause: float = PAUSE_SECONDS,
) -> Iterator[None]:
    over = threading.Event()

    def repeat(action: Callable[[Client], None]) -> None:
        with closing(Client(site.server.port, tally)) as client:
            while not over.wait(pause):
                action(client)

    with ThreadPoolExecutor(len(actions)) as threads:
        running = threads.map(repeat, actions)
        try:
            yield
        finally:
            over.set()
        list(running)


def _open(browser: httpx.Client, path: str, tally: Tally) -> None:
    started = time.perf_counter()
    status = browser.get(path).status_code
    if status == httpx.codes.OK:
        tally.times[PAGE].append((time.perf_counter() - started) * 1000)
    else:
        tally.failures.append((PAGE, f"{path} answered {status}"))


def _report(home: Home, told: list[Json], client: Client) -> None:
    def is_right(reply: Json) -> bool:
        return bool(reply["status"] == "ok" or "An import is running" in reply["speech"])

    arguments = {"item_name": home.any_name(), "event_type": "placed", "location": "in the hall"}
    reply = client.send(Call(REPORT, home.token, is_right, "record_item_event", arguments))
    if reply and reply["status"] != "ok":
        told.append(reply)


def _slowdown(title: str, label: str, idle: Tally, busy: Tally) -> Row:
    usual, p99 = idle.p99(label), busy.p99(label)
    slowest = max(busy.times[label], default=float("nan"))
    return Row(
        f"{title}: another household's {label}, p99",
        result=f"{p99:.0f} ms (slowest {slowest:.0f})",
        baseline=f"idle: {usual:.0f} ms",
        ratio=f"{p99 / usual:.2f}",
        target=f"≤ {MOST_SLOWDOWN} ×, all < {MOST_MS} ms",
        is_within_target=p99 / usual <= MOST_SLOWDOWN and slowest < MOST_MS,
        errors=idle.errors(label) + busy.errors(label),
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.waits", description=__doc__)
    parser.add_argument("--databases", nargs="+", choices=DATABASES, default=list(DATABASES))
    parser.add_argument("--quick", action="store_true", help="2,000 rows, and shorter spells")
    options = parser.parse_args()
    rows, seconds, rounds = (2_000, 2, 1) if options.quick else (20_000, 15, 3)
    # The servers are in sessions of their own, so they stop only if this process unwinds.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(report.machine(sites.start_postgresql() if "postgresql" in options.databases else ""))
    errors = 0
    for database in map(DATABASES.__getitem__, options.databases):
        results = [
            *during_import(database, "command", by_command, rows, seconds),
            *during_import(database, "console", by_console, rows, seconds),
            *crowd(database, rounds),
        ]
        print(f"\n### {database}\n\n{report.table(results)}", flush=True)
        errors += sum(row.errors for row in results)
    return int(errors > 0)


if __name__ == "__main__":
    sys.exit(main())
