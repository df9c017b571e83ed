import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

import pytest

from tests.support.installation import Installation
from tests.support.ports import free_port


@pytest.fixture
def fresh():
    with Installation(migrated=False, DATABASE_URL="") as installation:
        yield installation


def complaint(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("arguments", "settings", "expected"),
    [
        (["serve", "--port", "70000"], {}, "--port: must be a whole number from 1 to 65535"),
        (["serve", "--workers", "0"], {}, "--workers: must be a whole number"),
        (["demo", "--host", "0.0.0.0"], {}, "unrecognized arguments: --host"),
        (["demo"], {"APP_ENV": "production"}, "DEMO_AUTH_ENABLED"),
        (["serve", "--host", "0.0.0.0"], {"DEMO_AUTH_ENABLED": "true"}, "loopback"),
        (["check_history"], {"LOG_LEVEL": "loud"}, "LOG_LEVEL must be one of"),
        (["serve"], {"CUSTODY_DATA_DIR": "/dev/null/data"}, "CUSTODY_DATA_DIR cannot be used"),
        (["sevre"], {}, "Did you mean serve?"),
        (["issue_token"], {}, "arguments are required"),
        (["runserver"], {}, "use `custody serve`"),
    ],
)
def test_a_mistake_gets_one_line(fresh, arguments, settings, expected):
    assert expected in complaint(fresh.run(*arguments, check=False, **settings))


def test_a_port_in_use_gets_one_line(fresh):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = fresh.run("demo", "--port", port, check=False)
    assert f"Port {port} is in use" in complaint(result)


def test_a_database_that_is_away_gets_one_line_without_its_password(fresh):
    url = f"postgres://sam:hunter2@127.0.0.1:{free_port()}/custody"
    line = complaint(fresh.run("serve", "--port", free_port(), check=False, DATABASE_URL=url))
    assert "DATABASE_URL" in line
    assert "refused" in line
    assert "hunter2" not in line


def test_a_damaged_database_gets_one_line_and_is_left_alone(fresh):
    fresh.data_dir.mkdir()
    database = fresh.data_dir / "custody.sqlite3"
    database.write_text("Not SQLite. " * 100)
    assert "not a database" in complaint(fresh.run("check_history", check=False))
    assert database.read_text() == "Not SQLite. " * 100


def test_help_leads_with_custodys_commands(fresh):
    own, _, others = fresh.run().stdout.partition("From Django")
    assert "\n  serve " in own
    assert "makemigrations" in others


def test_version(fresh):
    assert fresh.run("--version").stdout == f"{version('custody')}\n"


def test_a_reader_that_leaves_causes_no_traceback(fresh):
    with fresh.spawn("diffsettings", stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == ""


@pytest.mark.database
def test_commands_racing_on_an_empty_database_migrate_it_quietly():
    def create(name):
        return installation.run(
            "create_household", name, "--timezone=UTC", "--caregiver=Sam", "--json"
        )

    with Installation(migrated=False) as installation, ThreadPoolExecutor() as pool:
        results = list(pool.map(create, ["Ash", "Birch", "Cedar"]))
    assert len({json.loads(result.stdout)["household_id"] for result in results}) == 3
    assert {result.stderr for result in results} == {""}
