"""Reads names, places and numbers. The modules here are mechanics, and hold no language's words.

A language is a folder named for its code, such as ``es``, with a lexicon and a YAML file for each
*part*. Code reaches a part through the active language, and does so inside a function, because
the language differs from call to call:

    if word in active_language().places.PREPOSITIONS: ...

Cache a result that depends on the language with ``cached_by_language``. Nothing in this package
uses the database.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache, wraps
from importlib import import_module
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.utils.translation import get_language

from items.language.files import load_words

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

ENGLISH = "en"
_FOLDER = Path(__file__).parent
_held: ContextVar["Language | None"] = ContextVar("held_language", default=None)


class Part:
    """Each name comes from the first of its sources that has it."""

    def __init__(self, name: str, folders: Sequence[str]) -> None:
        self._name, self._folders = name, folders

    def __getattr__(self, name: str) -> Any:
        for folder in self._folders:
            if name in (names := _names_in(folder, self._name)):
                setattr(self, name, names[name])
                return names[name]
        raise AttributeError(f"{self._name}.{name}")


@cache
def _names_in(folder: str, part: str) -> dict[str, Any]:
    path = _FOLDER / folder / part
    data, code = path.with_suffix(".yaml"), path.with_suffix(".py")
    names = load_words(data) if data.exists() else {}
    return names | (vars(import_module(f"{__name__}.{folder}.{part}")) if code.exists() else {})


class Language:
    """One language's parts and word lists. Each is loaded when it is first used."""

    def __init__(self, code: str) -> None:
        self.code = code

    def __getattr__(self, name: str) -> Part:
        """What its folder leaves out is general to all but English, or else is as in English."""
        if name.startswith("_"):
            raise AttributeError(name)
        part = Part(name, [ENGLISH] if self.code == ENGLISH else [self.code, "general", ENGLISH])
        setattr(self, name, part)
        return part

    def read(self, *files: str, folder: str = "data") -> str:
        """The text of those of the files that it has."""
        paths = (_FOLDER / self.code / folder / name for name in files)
        return "\n".join(path.read_text(encoding="utf-8") for path in paths if path.exists())

    @cached_property
    def dictionary(self) -> frozenset[str]:
        listed = word_set(self.read("dictionary.txt", "household.txt"))
        return listed or self.grammar.words_of(self)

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
    with speaking(active_code()):
        yield


@lru_cache(maxsize=64)
def language_for(locale: str | None) -> Language:
    """The language of a locale such as "en-gb", or English if it has no folder."""
    code = (locale or ENGLISH).partition("-")[0].lower()
    has_folder = code.isalpha() and (_FOLDER / code / "lexicon.txt").exists()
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
