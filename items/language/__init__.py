"""Reads names, places and numbers. The modules here are mechanics, and hold no language's words.

A language is a folder named for its code, such as ``en``. Each of its modules is one *part*: word
lists, patterns and the few functions that are grammar. Code elsewhere reaches a part through the
active language, and does so inside a function, because the language differs from call to call:

    if word in active_language().places.ROOMS: ...

To add a part, write ``en/<part>.py``. Mypy cannot see into a part, so a test checks that every
language has each name that the code asks of it. Cache a result that depends on the language with
``cached_by_language``. Nothing in this package uses the database.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache, wraps
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.utils.translation import get_language

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

ENGLISH = "en"
_FOLDER = Path(__file__).parent
_held: ContextVar["Language | None"] = ContextVar("held_language", default=None)


class Language:
    """One language's parts and word lists. Each is loaded when it is first used."""

    def __init__(self, code: str) -> None:
        self.code = code

    def __getattr__(self, part: str) -> ModuleType:
        if part.startswith("_"):
            raise AttributeError(part)
        module = import_module(f"{__name__}.{self.code}.{part}")
        setattr(self, part, module)
        return module

    def read(self, *files: str) -> str:
        """The text of files in its ``data`` folder. Stored keys never depend on them."""
        folder = _FOLDER / self.code / "data"
        return "\n".join((folder / name).read_text(encoding="utf-8") for name in files)

    @cached_property
    def dictionary(self) -> frozenset[str]:
        return word_set(self.read("dictionary.txt", "household.txt"))

    def homophones(self, word: str) -> frozenset[str]:
        return self._homophones.get(word, frozenset())

    @cached_property
    def _homophones(self) -> dict[str, frozenset[str]]:
        alike: dict[str, frozenset[str]] = {}
        for line in self.read("homophones.txt", "variants.txt").splitlines():
            group = word_set(line)
            for word in group:
                alike[word] = alike.get(word, frozenset()) | group - {word}
        return alike


def active_language() -> Language:
    """Django's active language. A script that has no settings gets English."""
    return _held.get() or language_for(get_language() if settings.configured else None)


def active_code() -> str:
    return active_language().code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Read words that were said in this language. Messages stay in Django's active one."""
    token = _held.set(language_for(code))
    try:
        yield
    finally:
        _held.reset(token)


@contextmanager
def language_held() -> Iterator[None]:
    """Asking Django for it each time takes a tenth of a report, and a fifth of an import."""
    token = _held.set(active_language())
    try:
        yield
    finally:
        _held.reset(token)


@lru_cache(maxsize=64)
def language_for(locale: str | None) -> Language:
    """The language of a locale such as "en-gb", or English if it has no folder."""
    code = (locale or ENGLISH).partition("-")[0].lower()
    has_folder = code.isalpha() and (_FOLDER / code).is_dir()
    return _language(code if has_folder else ENGLISH)


@cache
def _language(code: str) -> Language:
    return Language(code)


def cached_by_language(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """As ``lru_cache``, but one language's results are never given to another."""

    @cache
    def cache_for(language: Language) -> Callable[..., _Result]:
        return lru_cache(maxsize=4096)(function)

    @wraps(function)
    def cached(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        return cache_for(active_language())(*args, **kwargs)

    return cached


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def word_map(pairs: str) -> dict[str, str]:
    """Read "a:x b,c:y" as {"a": "x", "b": "y", "c": "y"}."""
    entries = (pair.split(":") for pair in pairs.split())
    return {word: value for words, value in entries for word in words.split(",")}
