"""The table of results, and the machine that they came from."""

import os
import platform
import sqlite3
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import psutil

from benchmarks.speed.wire import Tally

_PACKAGES = ("Django", "django-mcp-server", "mcp", "gunicorn", "uvicorn", "psycopg")


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    baseline: str
    ratio: str
    target: str
    is_within_target: bool
    errors: int

    @property
    def is_met(self) -> bool:
        return self.is_within_target and not self.errors


def compare(tally: Tally, measure: str, label: str, baseline: str, *, at_most: float) -> Row:
    """One p50 against another."""
    ours, theirs = tally.p50(label), tally.p50(baseline)
    return Row(
        measure,
        result=f"{ours:.2f} ms",
        baseline=f"{baseline}: {theirs:.2f} ms",
        ratio=f"{ours / theirs:.2f}",
        target=f"≤ {at_most:g} ×",
        is_within_target=ours / theirs <= at_most,
        errors=tally.errors(label, baseline),
    )


def table(rows: list[Row]) -> str:
    lines = [["Measure", "Custody", "Baseline", "Ratio", "Target", "Errors", "Verdict"]]
    lines.append(["---"] * len(lines[0]))
    for row in rows:
        cells = [row.measure, row.result, row.baseline, row.ratio, row.target, str(row.errors)]
        lines.append([*cells, "met" if row.is_met else "**missed**"])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def machine(postgresql_version: str) -> str:
    memory = psutil.virtual_memory().total / 2**30
    versions = [
        f"Python {platform.python_version()}",
        *(f"{package} {version(package)}" for package in _PACKAGES),
        f"SQLite {sqlite3.sqlite_version}",
        *([f"PostgreSQL {postgresql_version}"] if postgresql_version else []),
    ]
    hardware = f"{_processor()}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()}"
    return f"{hardware}.\n{', '.join(versions)}."


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())
