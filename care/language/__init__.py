"""Reads the words of notes, tasks and questions, on the frame that ``items.language`` describes.

The modules here are mechanics. A language is a folder of lists and patterns, which are matched
against words without case or accents. One that has no folder is read as English.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple

from items.language import ENGLISH, active_code


class CareLanguage(NamedTuple):
    words: ModuleType
    repeats: ModuleType


def care_language(code: str = "") -> CareLanguage:
    """By default, the active one."""
    return _folder(code or active_code())


@cache
def _folder(code: str) -> CareLanguage:
    folder = f"{__name__}.{code if find_spec(f'{__name__}.{code}') else ENGLISH}"
    return CareLanguage(*(import_module(f"{folder}.{part}") for part in CareLanguage._fields))
