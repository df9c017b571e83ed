"""Reads the words of notes, tasks and questions, on the frame that ``items.language`` describes.

The modules here are mechanics. A language is a folder, reached through ``care_language``.
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple

from items.language import active_language, cached_by_language


class CareLanguage(NamedTuple):
    words: ModuleType
    repeats: ModuleType


@cached_by_language
def care_language() -> CareLanguage:
    folder = f"{__name__}.{active_language().code}"
    folder = folder if find_spec(folder) else f"{__name__}.en"
    return CareLanguage(*(import_module(f"{folder}.{part}") for part in CareLanguage._fields))
