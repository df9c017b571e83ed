"""Time `custody import_items` on files at the row limit, and measure its peak memory.

Usage: python -m benchmarks.importing [--rows N]
It uses SQLite, or PostgreSQL if DATABASE_URL is set. It needs a Unix-like system.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from openpyxl import Workbook

from tests.support.installation import Installation

MAX_SECONDS = 30
MAX_MEGABYTES = 300

COLOURS = ("red", "blue", "green", "black", "steel", "oak", "small", "large")
THINGS = ("drill", "lamp", "charger", "kettle", "ladder", "folder", "jacket", "torch", "clamp")
ROOMS = ("garage", "kitchen", "attic", "study", "shed", "cellar")


def spreadsheet_rows(count: int) -> Iterator[list[str]]:
    """Every row has a place, a home and another name, and one in ten is on loan."""
    chance = random.Random(1)
    yield ["Item", "Location", "Home", "Owner", "Also called", "Holder", "Due", "Notes"]
    for number in range(1, count + 1):
        thing, room = chance.choice(THINGS), chance.choice(ROOMS)
        yield [
            f"{chance.choice(COLOURS)} {thing} {number}",
            f"in box {chance.randrange(500)} in the {room}",
            f"{room} shelf {chance.randrange(20)}",
            chance.choice(["", "Alex", "Sam"]),
            f"old {thing} {number}",
            *(["Pat", "2030-01-31"] if number % 10 == 0 else ["", ""]),
            f"Bought in {chance.randrange(1990, 2025)}",
        ]


def write_files(folder: Path, count: int) -> list[Path]:
    text, workbook = folder / "items.csv", folder / "items.xlsx"
    with text.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(spreadsheet_rows(count))
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in spreadsheet_rows(count):
        sheet.append(row)
    book.save(workbook)
    return [text, workbook]


def measure(label: str, installation: Installation, *arguments: object) -> bool:
    started = time.perf_counter()
    process = installation.spawn(*arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.perf_counter() - started
    megabytes = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    processor = usage.ru_utime + usage.ru_stime
    print(f"{label:24}{seconds:6.1f} s ({processor:.1f} s of processor){megabytes:6.0f} MB")
    return process.returncode == 0 and seconds < MAX_SECONDS and megabytes < MAX_MEGABYTES


def move(installation: Installation, member: tuple[str, str]) -> bool:
    """The JSON export, which holds the history too, into a new household."""
    export = installation.folder / "items.json"
    text = installation.run("export_items", *member, "--format", "json").stdout
    export.write_text(text, encoding="utf-8")
    household = installation.create_household("--caregiver", "Alex", "--member", "Sam")
    newcomer = ("--member", household["members"]["Alex"]["member_id"])
    return measure("items.json, with history", installation, "import_items", export, *newcomer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=20_000)
    rows = parser.parse_args().rows
    results = []
    with Installation() as scratch:
        for file in write_files(scratch.folder, rows):
            with Installation() as installation:
                household = installation.create_household("--caregiver", "Alex", "--member", "Sam")
                member = ("--member", household["members"]["Alex"]["member_id"])
                for run in ("first", "second"):
                    label = f"{file.name}, {run} run"
                    results.append(measure(label, installation, "import_items", file, *member))
                if file.suffix == ".csv":
                    results.append(measure("export", installation, "export_items", *member))
                    results.append(move(installation, member))
                    print(installation.run("check_history").stdout, end="")
    if not all(results):
        sys.exit(f"A run failed, or took over {MAX_SECONDS} s or {MAX_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
