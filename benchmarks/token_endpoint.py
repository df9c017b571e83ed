"""Time each grant at the token endpoint of a real server, from the client's side.

Usage: python -m benchmarks.token_endpoint [--requests N]
It uses PostgreSQL if DATABASE_URL is set, and fails if a 95th percentile misses the target.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator
from itertools import islice

from httpx import Response

from tests.access.oauth.flow import App, tokens_in
from tests.access.oauth.live import linking_server

TARGET_MS = 100
WARM_UP = 10


def service_tokens(app: App) -> Iterator[Response]:
    while True:
        yield app.service()


def code_exchanges(app: App) -> Iterator[Response]:
    while True:
        yield app.exchange(app.code())


def refreshes(app: App) -> Iterator[Response]:
    tokens = app.link()
    while True:
        yield (response := app.refresh(tokens))
        tokens = tokens_in(response)


def milliseconds(responses: Iterator[Response], count: int) -> list[float]:
    timed = islice(responses, WARM_UP, WARM_UP + count)
    return [response.raise_for_status().elapsed.total_seconds() * 1000 for response in timed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=200)
    count = parser.parse_args().requests
    slowest = 0.0
    with linking_server() as server:
        confidential, public = server.apps["confidential"], server.apps["public"]
        grants = {
            "Service token": service_tokens(confidential),
            "Code exchange": code_exchanges(confidential),
            "Refresh, confidential": refreshes(confidential),
            "Refresh, public": refreshes(public),
        }
        for name, responses in grants.items():
            times = milliseconds(responses, count)
            p95 = statistics.quantiles(times, n=20)[-1]
            slowest = max(slowest, p95)
            print(f"{name:<22} median {statistics.median(times):5.1f} ms   p95 {p95:5.1f} ms")
    print(f"Target, under {TARGET_MS} ms: {'met' if slowest < TARGET_MS else 'missed'}")
    return int(slowest >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
