"""A data folder and a database of its own, on which to run real `custody` commands."""

import atexit
import contextlib
import json
import os
import secrets
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from filelock import FileLock

from tests.support import ROOT

CUSTODY = [sys.executable, str(ROOT / "manage.py")]
_TEMPLATES_VARIABLE = "CUSTODY_TEST_TEMPLATES"


class Installation:
    """Keyword arguments are settings. It uses PostgreSQL if the tests' DATABASE_URL is set.

    Pass `DATABASE_URL=""` to insist on SQLite, or another URL to use that database as it is.
    """

    def __init__(self, *, migrated=True, program=CUSTODY, **settings):
        self.program = program
        self.folder = Path(tempfile.mkdtemp(prefix="custody-"))
        self.data_dir = self.folder / "data"
        self.settings = {"CUSTODY_DATA_DIR": self.data_dir, **settings}
        self.database = None
        if os.environ.get("DATABASE_URL") and "DATABASE_URL" not in settings:
            self._create_postgres_database(postgres_template() if migrated else "template0")
        elif migrated and not settings.get("DATABASE_URL"):
            shutil.copytree(sqlite_template(), self.data_dir)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        if self.database:
            _administer(f"DROP DATABASE {self.database} WITH (FORCE)")
        shutil.rmtree(self.folder)

    def run(self, *arguments, check=True, input="", **settings):
        """Run a command to its end; the result has `stdout`, `stderr` and `returncode`."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with self.spawn(*arguments, settings=settings, **pipes) as process:
            try:
                stdout, stderr = process.communicate(input, timeout=120)
            finally:
                process.kill()
        assert not check or process.returncode == 0, stderr
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    def create_household(self, *flags, name="Test household", timezone="UTC"):
        """What `create_household --tokens --json` prints."""
        arguments = [name, "--timezone", timezone, *flags, "--tokens", "--json"]
        return json.loads(self.run("create_household", *arguments).stdout)

    @property
    def postgres_url(self):
        return self.settings.get("DATABASE_URL")

    def connect(self):
        """A plain connection to its database, in autocommit, for a `with` block."""
        if self.postgres_url:
            return psycopg.connect(self.postgres_url, autocommit=True)
        path = self.data_dir / "custody.sqlite3"
        return contextlib.closing(sqlite3.connect(path, isolation_level=None, timeout=30))

    def query(self, statement):
        with self.connect() as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def spawn(self, *arguments, settings=None, **popen_arguments):
        environment = {**os.environ, **self.settings, **(settings or {})}
        for name in ("DJANGO_SETTINGS_MODULE", "CUSTODY_ENV_FILE", "PYTHONDONTWRITEBYTECODE"):
            environment.pop(name, None)
        return subprocess.Popen(
            [*self.program, *map(str, arguments)],
            env={name: str(value) for name, value in environment.items()},
            cwd=self.folder,
            encoding="utf-8",
            **popen_arguments,
        )

    def _create_postgres_database(self, template):
        self.database = f"custody_test_{secrets.token_hex(6)}"
        _administer(f"CREATE DATABASE {self.database} TEMPLATE {template}")
        url = urlsplit(os.environ["DATABASE_URL"])
        self.settings["DATABASE_URL"] = url._replace(path=f"/{self.database}").geturl()


def templates_folder():
    """Made on first use, and shared with the processes that this one starts afterwards."""
    if _TEMPLATES_VARIABLE not in os.environ:
        os.environ[_TEMPLATES_VARIABLE] = tempfile.mkdtemp(prefix="custody_templates_")
        atexit.register(_remove_templates)
    return Path(os.environ[_TEMPLATES_VARIABLE])


def sqlite_template():
    """A data folder that was migrated once; copying it is much quicker than migrating again."""
    data_dir = templates_folder() / "sqlite"
    with FileLock(f"{data_dir}.lock"):
        if not data_dir.exists():
            with _freshly_migrated(DATABASE_URL="") as installation:
                installation.data_dir.rename(data_dir)
    return data_dir


def postgres_template():
    """The name of a database that was migrated once."""
    name, made = templates_folder().name, templates_folder() / "postgres"
    with FileLock(f"{made}.lock"):
        if not made.exists():
            with _freshly_migrated() as installation:
                _administer(f"CREATE DATABASE {name} TEMPLATE {installation.database}")
            made.touch()
    return name


@contextlib.contextmanager
def _freshly_migrated(**settings):
    with Installation(migrated=False, **settings) as installation:
        installation.run("migrate", "--skip-checks", PYTHONWARNINGS="error")
        yield installation


def _remove_templates():
    folder = templates_folder()
    if (folder / "postgres").exists():
        _administer(f"DROP DATABASE {folder.name}")
    shutil.rmtree(folder)


def _administer(statement):
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as connection:
        connection.execute(statement)
