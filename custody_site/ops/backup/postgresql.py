"""PostgreSQL's own programs, given the connection that Custody itself uses."""

import os
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from django.core.management.base import CommandError
from django.db import connection
from psycopg import pq
from psycopg.conninfo import make_conninfo

from custody_site.ops.backup.programs import Program, find_program

# Anyone on the machine can read a command line. And a long copy may stall for longer than a call.
_NOT_PASSED = {"password", "sslpassword", "tcp_user_timeout"}
# The roles of the old server need not exist on the new one.
_AS_SQL = ("--file=-", "--no-owner", "--no-privileges", "--no-comments")
_STRICTLY = ("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1")
_NOT_MADE = "No backup was made"
_NOT_RESTORED = "Nothing was restored"


def dump(path: Path) -> int:
    """Returns pg_dump's version, which the pg_restore that reads the file must have reached."""
    program = find_program("pg_dump", at_least=connection.get_database_version()[0])
    with _running(program, *_target(), "--format=custom", f"--file={path}", failure=_NOT_MADE):
        return program.version


def load(path: Path, *, dumped_by: int) -> None:
    """Into a database whose tables, if it has any, are empty. All of it is one transaction.

    Through psql, since pg_restore by itself cannot load a server older than it is.
    """
    pg_restore = find_program("pg_restore", at_least=dumped_by)
    psql = find_program("psql", at_least=pg_restore.version)
    with (
        _running(psql, *_target(), *_STRICTLY, failure=_NOT_RESTORED, stdin=PIPE) as loading,
        closing(_script(pg_restore, path)) as script,
    ):
        assert loading.stdin
        loading.stdin.writelines(script)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def _script(pg_restore: Program, path: Path) -> Generator[bytes, None, None]:
    yield b"BEGIN;\n"
    if tables := connection.introspection.table_names():
        yield f"DROP TABLE {', '.join(map(connection.ops.quote_name, tables))};\n".encode()
    has_timeout = connection.get_database_version() >= (17,)
    source = str(path.absolute())
    with _running(pg_restore, *_AS_SQL, source, failure=_NOT_RESTORED, stdout=PIPE) as reading:
        assert reading.stdout
        for line in reading.stdout:
            if has_timeout or not line.startswith(b"SET transaction_timeout ="):
                yield line
    yield b"COMMIT;\n"


def _target() -> tuple[str, str]:
    given = connection.get_connection_params()
    passed = {option.keyword.decode() for option in pq.Conninfo.get_defaults()} - _NOT_PASSED
    target = make_conninfo(**{name: given[name] for name in given.keys() & passed})
    return "--no-password", f"--dbname={target}"


@contextmanager
def _running(
    program: Program, *arguments: str, failure: str, stdin: int = DEVNULL, stdout: int = DEVNULL
) -> Iterator[Popen[bytes]]:
    """Waits for the program as the block ends, and raises its complaint if it failed."""
    password = connection.get_connection_params().get("password")
    env = {**os.environ, **({"PGPASSWORD": str(password)} if password else {})}
    with tempfile.TemporaryFile("w+", errors="replace") as errors:
        command = [str(program.path), *arguments]
        process = Popen(command, env=env, stdin=stdin, stdout=stdout, stderr=errors)
        # A program that fails stops reading. Its own reason is the one to give.
        with suppress(BrokenPipeError), process:
            yield process
        if process.returncode:
            errors.seek(0)
            # Later lines can quote rows.
            reason = errors.readline().strip() or f"{program.path.name} was stopped"
            raise CommandError(f"{failure}: {reason}")
