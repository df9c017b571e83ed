"""Finding PostgreSQL's client programs, which many systems keep off PATH."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from django.core.management.base import CommandError

USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "opt/homebrew/opt/libpq/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


class Program(NamedTuple):
    version: int
    path: Path


def find_program(name: str, *, at_least: int) -> Program:
    """The oldest that will do, since a newer one can write SQL that the server does not know."""
    paths = [Path(on_path)] if (on_path := shutil.which(name)) else []
    paths += [path for folder in USUAL_FOLDERS for path in Path("/").glob(f"{folder}/{name}")]
    found = [Program(version, path) for path in paths if (version := _version(path))]
    if usable := [program for program in found if program.version >= at_least]:
        return min(usable, key=lambda program: program.version)
    problem = f"is version {max(found).version}, which is too old" if found else "was not found"
    raise CommandError(
        f"{name} {problem}. Install PostgreSQL {at_least}'s client programs "
        f"(on Debian, postgresql-client-{at_least}), or add their folder to PATH."
    )


def _version(path: Path) -> int | None:
    try:
        printed = subprocess.run([path, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return None
    number = re.search(r"\d+", printed)
    return int(number[0]) if number else None
