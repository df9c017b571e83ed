"""The `custody` command: Django's commands, with one-line errors and no separate migrate step."""

import difflib
import gc
import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib.metadata import version
from typing import Any, NoReturn

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import get_commands, load_command_class
from django.core.management.base import (
    BaseCommand,
    CommandError,
    CommandParser,
    handle_default_options,
)
from django.db import Error as DatabaseFault

from access.errors import Busy
from custody_site.database import close_database, migrate_quietly

OWN_APPS = frozenset({"access", "care", "custody_site", "items", "lostmode", "planning", "skill"})
# Their commands work on tables. One that does not says `migrates_first = False`.
_APPS_WITH_TABLES = OWN_APPS | {"django.contrib.auth", "django.contrib.sessions", "oauth2_provider"}
_SERVING_COMMANDS = ("demo", "home_assistant", "serve")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "custody_site.settings")
    try:
        _dispatch(sys.argv[1:])
    except CommandError as error:
        _fail(str(error).removeprefix("Error: "), error.returncode)
    except (Busy, ImproperlyConfigured) as error:
        _fail(str(error))
    except DatabaseFault as error:
        reason = str(error).partition("\n")[0]
        _fail(f"Cannot use the database (see DATABASE_URL and CUSTODY_DATA_DIR): {reason}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _fail(message: str, status: int = 1) -> NoReturn:
    if "--traceback" in sys.argv:
        raise
    print(f"custody: {message}", file=sys.stderr)
    sys.exit(status)


def _dispatch(arguments: list[str]) -> None:
    match arguments:
        case ["--version" | "version"]:
            print(version("custody"))
        case [] | ["help" | "--help" | "-h"]:
            _print_help()
        case ["help", name]:
            _run(name, ["--help"])
        case ["runserver", *_]:
            raise CommandError(
                "runserver cannot serve /mcp; use `custody serve` or `custody demo`."
            )
        case [name, *rest]:
            _run(name, rest)


def _run(name: str, arguments: list[str]) -> None:
    with long_lived_objects():
        _configure(name, arguments)
        django.setup()
        app = _app_of(name)
        command = load_command_class(app, name)
    options = _parse(command, name, arguments)
    if name not in _SERVING_COMMANDS:
        # At Python's default of 700, a fifth of the time to migrate goes on collecting garbage.
        gc.set_threshold(20_000)
        if app in OWN_APPS and name != "migrate":
            # Django's checks import every view, which is half of a short command's time.
            options["skip_checks"] = True
    try:
        with _tables_for(app, command):
            command.execute(*options.pop("args", ()), **options)
            sys.stdout.flush()
    finally:
        close_database()


@contextmanager
def _tables_for(app: str, command: BaseCommand) -> Iterator[None]:
    if not getattr(command, "migrates_first", app in _APPS_WITH_TABLES):
        yield
        return
    migrate_quietly()
    # It imports models, so Django must be set up first.
    from custody_site.ops.housekeeping import answering, owed_scrubs

    with owed_scrubs(), answering() if hasattr(command, "takes_questions") else nullcontext():
        yield


def _configure(name: str, arguments: list[str]) -> None:
    """Apply the flags that settings depend on, before settings load."""
    parser = CommandParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--settings")
    parser.add_argument("--pythonpath")
    handle_default_options(parser.parse_known_args(arguments)[0])
    if name in _SERVING_COMMANDS:
        command: Any = load_command_class("custody_site", name)
        exported = command.environment(_parse(command, name, arguments))
        os.environ.update({key: str(value) for key, value in exported.items() if value})


def _parse(command: BaseCommand, name: str, arguments: list[str]) -> dict[str, Any]:
    return vars(command.create_parser("custody", name).parse_args(arguments))


def _app_of(name: str) -> str:
    if name not in get_commands():
        close = difflib.get_close_matches(name, get_commands(), n=1)
        hint = f"Did you mean {close[0]}?" if close else "`custody help` lists them."
        raise CommandError(f"There is no command {name!r}. {hint}")
    return get_commands()[name]


def _print_help() -> None:
    django.setup()
    commands = sorted(get_commands().items())
    print("Usage: custody COMMAND [--help]\n")
    own = [(name, app) for name, app in commands if app in OWN_APPS]
    width = max(len(name) for name, _ in own)
    for name, app in own:
        print(f"  {name:{width}}  {load_command_class(app, name).help}")
    others = ", ".join(
        name for name, app in commands if app not in OWN_APPS and name != "runserver"
    )
    print("", textwrap.fill(f"From Django and its libraries: {others}.", 100), sep="\n")
    print(f"\nData folder: {settings.DATA_DIR}")


@contextmanager
def long_lived_objects() -> Iterator[None]:
    """Keeps the garbage collector off what the block loads, now and for good.

    Walking the imported modules again and again slows the start, pauses requests, and makes each
    forked worker copy pages that it could have shared.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
