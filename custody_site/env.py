"""Typed settings from the environment. An error names the setting, and never repeats its value."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import parse_stream

T = TypeVar("T")
Parser = Callable[[str], T]


class BadSetting(ImproperlyConfigured):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name} {problem}.")


@contextmanager
def blaming_for_files(name: str) -> Iterator[None]:
    """Report trouble with a file as a fault in the setting that names it."""
    try:
        yield
    except OSError as error:
        raise BadSetting(name, f"cannot be used: {error.strerror} ({error.filename})") from None


def load_file() -> None:
    """Fill in, from `.env` or CUSTODY_ENV_FILE, what the environment leaves unset."""
    chosen = os.environ.get("CUSTODY_ENV_FILE")
    path = Path(chosen or ".env").expanduser()
    if chosen or path.is_file():
        with blaming_for_files("CUSTODY_ENV_FILE"):
            values = _read_file(path)
        for name, value in values.items():
            if not os.environ.get(name):
                os.environ[name] = value


def _read_file(path: Path) -> dict[str, str]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        if "\0" in text:
            raise UnicodeError
    except UnicodeError:
        raise BadSetting(str(path), "must be saved as UTF-8") from None
    # Not dotenv_values, which skips a broken line, so that a typo could turn production mode off.
    lines = list(parse_stream(io.StringIO(text)))
    for line in lines:
        if line.error or (line.key and line.value is None):
            # The parser counts the blank lines before a line as part of it.
            source, number = line.original
            number += source.removesuffix(source.lstrip()).count("\n")
            raise BadSetting(str(path), f"must have NAME=value on line {number}")
    return {line.key: line.value for line in lines if line.key and line.value}


def read(name: str, parse: Parser[T], default: T) -> T:
    """An empty value counts as unset, as in a copy of `.env.example`."""
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except ValueError as error:
        raise BadSetting(name, str(error)) from None


def boolean(text: str) -> bool:
    if text.lower() in ("true", "yes", "on", "1"):
        return True
    if text.lower() in ("false", "no", "off", "0"):
        return False
    raise ValueError("must be true or false")


def bearer_token(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        raise ValueError("has a character that no key has")
    return text


def integer(low: int, high: int) -> Parser[int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise ValueError(f"must be a whole number from {low} to {high}")
        return int(text)

    return parse


def one_of(*choices: str) -> Parser[str]:
    def parse(text: str) -> str:
        for choice in choices:
            if choice.lower() == text.lower():
                return choice
        raise ValueError(f"must be one of: {', '.join(choices)}")

    return parse


def list_of(parse: Parser[T]) -> Parser[list[T]]:
    return lambda text: [parse(part) for part in text.replace(",", " ").split()]
