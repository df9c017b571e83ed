"""The words of spreadsheets in all languages, since a file need not be in its importer's."""

import re
from functools import cache, reduce
from typing import Any

from django.conf import settings

from items.language import ENGLISH, Language, active_language, language_for


class SheetWords:
    """Where languages disagree, the importer's own comes first, and then English."""

    def __init__(self, language: Language) -> None:
        self._codes = dict.fromkeys([language.code, ENGLISH, *dict(settings.LANGUAGES)])

    def __getattr__(self, name: str) -> Any:
        words = reduce(_joined, (getattr(language_for(code).sheets, name) for code in self._codes))
        setattr(self, name, words)
        return words


_words_for = cache(SheetWords)


def sheet_words() -> SheetWords:
    return _words_for(active_language())


def _joined(first: Any, second: Any) -> Any:
    match first:
        case frozenset():
            return first | second
        case str():
            return f"{first},{second}"
        case re.Pattern():
            return re.compile(f"{first.pattern}|{second.pattern}", re.IGNORECASE)
        case dict():
            return second | first | {k: _joined(first[k], second[k]) for k in first if k in second}
    return first
