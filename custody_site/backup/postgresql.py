"""pg_dump and pg_restore, given the connection that Custody itself uses."""

import os
import subprocess
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection
from psycopg import pq
from psycopg.conninfo import make_conninfo

from custody_site.backup.programs import Program, find_program

# Anyone on the machine can read a command line. And a long copy may stall for longer than a call.
_NOT_PASSED = {"password", "sslpassword", "tcp_user_timeout"}


def dump(path: Path) -> int:
    """Returns pg_dump's version, which the pg_restore that reads the file must have reached."""
    program = find_program("pg_dump", at_least=connection.get_database_version()[0])
    _run(program, "--format=custom", f"--file={path}", failure="No backup was made")
    return program.version


def load(path: Path, *, dumped_by: int) -> None:
    """Into a database whose tables, if it has any, are empty."""
    program = find_program("pg_restore", at_least=dumped_by)
    with connection.cursor() as cursor:
        if tables := connection.introspection.table_names(cursor):
            cursor.execute(f"DROP TABLE {', '.join(map(connection.ops.quote_name, tables))}")
        # The roles of the old server need not exist on this one.
        options = ["--single-transaction", "--no-owner", "--no-privileges", "--no-comments"]
        _run(program, *options, str(path.absolute()), failure="Nothing was restored")
        cursor.execute("ANALYZE")


def _run(program: Program, *arguments: str, failure: str) -> None:
    given = connection.get_connection_params()
    passed = {option.keyword.decode() for option in pq.Conninfo.get_defaults()} - _NOT_PASSED
    target = make_conninfo(**{name: given[name] for name in given.keys() & passed})
    password = {"PGPASSWORD": str(given["password"])} if "password" in given else {}
    result = subprocess.run(
        [program.path, "--no-password", f"--dbname={target}", *arguments],
        env={**os.environ, **password},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if result.returncode:
        # Later lines can quote rows.
        reason = result.stderr.partition("\n")[0] or f"{program.path.name} was stopped"
        raise CommandError(f"{failure}: {reason}")
