"""Throwaway databases, filled with households, and the servers in front of them."""

import atexit
import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

import psycopg

from benchmarks.speed.home import Home
from tests.support.installation import Installation
from tests.support.ports import is_listening
from tests.support.postgres import Postgres
from tests.support.server import Server

SQLITE, POSTGRESQL = "SQLite", "PostgreSQL"
DATABASES = {"sqlite": SQLITE, "postgresql": POSTGRESQL}

_SETTINGS = {"PYTHONPATH": Path(__file__).parents[2], "MCP_RATE_LIMIT": 0}


@dataclass(frozen=True)
class Shape:
    """The size of a household."""

    items: int
    events_each: int = 3
    events_of_first: int = 0


@dataclass(frozen=True)
class Site:
    server: Server
    homes: list[Home]


class _DurablePostgres(Postgres):
    def start(self) -> None:
        """With PostgreSQL's own defaults: the tests' server does not wait for the disk."""
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "-o", options)


class _StockServer(Server):
    def _is_healthy(self) -> bool:
        # It has no /health, and a GET would hang its one view.
        if self.process.poll() is not None:
            raise RuntimeError(f"The stock server exited:\n{self.log}")
        return bool(is_listening(self.port))


def start_postgresql() -> str:
    """Start the server on which PostgreSQL sites are made, and give its version."""
    running = ExitStack()
    # It must outlive the installations' template database, which is dropped at exit.
    atexit.register(running.close)
    os.environ["DATABASE_URL"] = url = running.enter_context(_DurablePostgres()).url
    with psycopg.connect(url) as connection:
        return (connection.info.parameter_status("server_version") or "").partition(" ")[0]


@contextmanager
def custody(
    database: str, *shapes: Shape, copies: int = 0, workers: int = 1, with_care: bool = False
) -> Iterator[Site]:
    toolsets = "core,care" if with_care else "core"
    choice = {"DATABASE_URL": ""} if database == SQLITE else {}
    with Installation(MCP_TOOLSETS=toolsets, **_SETTINGS, **choice) as installation:
        arguments = f"{[asdict(shape) for shape in shapes]}, {copies}, {with_care}"
        script = f"from benchmarks.speed.seeding import seed; seed({arguments})"
        seeded = installation.run("shell", "--no-imports", "--command", script).stdout
        with Server(installation, workers=workers) as server:
            yield Site(server, [Home(**home) for home in json.loads(seeded)])


@contextmanager
def stock(site: Site, *, workers: int = 1) -> Iterator[Site]:
    """The stock baseline, on the same database. A household's id is its token there."""
    program = [sys.executable, "-m", "benchmarks.speed.stock"]
    homes = [Home(home.id, home.id, home.places) for home in site.homes]
    settings = site.server.installation.settings
    with (
        Installation(migrated=False, program=program, **settings) as installation,
        _StockServer(installation, workers=workers) as server,
    ):
        yield Site(server, homes)
