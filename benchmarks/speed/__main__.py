"""Time Custody beside its baselines, and print Markdown. Exits with 1 if any reply was wrong."""

import argparse
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks.speed import care, latency, load, report, sites
from benchmarks.speed.effort import FULL, QUICK, Effort
from benchmarks.speed.sites import DATABASES
from tests.support.postgres import find_programs

SECTIONS = {
    "calls": latency.calls,
    "items": latency.items,
    "history": latency.history,
    "households": latency.households,
    "care": care.care,
    "throughput": load.throughput,
    "memory": load.memory,
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--databases", nargs="+", choices=DATABASES, default=list(DATABASES))
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, help="default: all")
    parser.add_argument(
        "--quick", action="store_true", help="fewer rounds, and by default only the calls section"
    )
    options = parser.parse_args()
    options.sections = options.sections or (["calls"] if options.quick else list(SECTIONS))
    if "postgresql" in options.databases and not find_programs():
        parser.error("PostgreSQL's server is not installed; install it, or use --databases sqlite")
    if set(options.sections) == {"households"} and "postgresql" not in options.databases:
        parser.error("the households section needs PostgreSQL")
    return options


def measure(
    sections: list[str], databases: list[str], effort: Effort
) -> dict[str, list[report.Row]]:
    results: dict[str, list[report.Row]] = {database: [] for database in databases}
    for name in sections:
        started = time.monotonic()
        section = partial(SECTIONS[name], effort=effort)
        with ThreadPoolExecutor() as threads:
            # Memory is not timed, so its long runs can share the machine.
            each = threads.map if name == "memory" else map
            for database, rows in zip(results, each(section, results), strict=True):
                results[database] += rows
        print(f"{name}: {time.monotonic() - started:.0f} s", file=sys.stderr)
    return results


def main() -> int:
    options = parse_options()
    # The servers are in sessions of their own, so they stop only if this process unwinds.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    databases = [DATABASES[name] for name in options.databases]
    load_before, started = os.getloadavg()[0], time.monotonic()
    version = sites.start_postgresql() if sites.POSTGRESQL in databases else ""
    results = measure(options.sections, databases, QUICK if options.quick else FULL)
    print(report.machine(version))
    print(
        f"A {'quick' if options.quick else 'full'} run of {time.monotonic() - started:.0f} s; "
        f"load average {load_before:.2f} before it and {os.getloadavg()[0]:.2f} after."
    )
    for database, rows in results.items():
        if rows:
            print(f"\n### {database}\n\n{report.table(rows)}")
    return int(any(row.errors for rows in results.values() for row in rows))


if __name__ == "__main__":
    sys.exit(main())
