"""Columns that repeat part of a row in a form that an index can serve.

The fields here fill themselves whenever their row is saved, in bulk too.
"""

from typing import Any

from django.db import models

from access.folding import fold_person
from items.language import ENGLISH, active_code
from items.language.names import written_key

# PostgreSQL refuses an index entry of more than about 2,700 bytes.
_MAX_INDEXED_BYTES = 2400


def indexable(words: str) -> str:
    """Only text that folding has lengthened many times over is cut."""
    return words.encode()[:_MAX_INDEXED_BYTES].decode(errors="ignore")


def searchable(text: str) -> str:
    """Words without case, accents or punctuation, in any script, to be searched for parts."""
    return indexable(fold_person(text))


def note_words(notes: str) -> str:
    return indexable(" ".join(dict.fromkeys(fold_person(notes).split())))


class _SelfFilling(models.Field):  # type: ignore[type-arg]
    def deconstruct(self) -> Any:
        """Migrations get Django's plain field, so that they never import this module."""
        name, _, arguments, options = super().deconstruct()
        return name, f"django.db.models.{self.get_internal_type()}", arguments, options


class NameWordsField(_SelfFilling, models.TextField):  # type: ignore[type-arg]
    """The searchable form of the row's name. Both databases then match it alike."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, words := searchable(model_instance.name))
        return words


class LanguageField(_SelfFilling, models.CharField):  # type: ignore[type-arg]
    """What a row's words were said in. A new row gets the speaker's."""

    def get_default(self) -> str:
        return active_code()


class WrittenKeyField(_SelfFilling, models.TextField):  # type: ignore[type-arg]
    """What finds a name by its very words, whatever the language of whoever says them."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = written_key(model_instance.name) if model_instance.language != ENGLISH else ""
        setattr(model_instance, self.attname, key)
        return key


class NoteWordsField(_SelfFilling, models.TextField):  # type: ignore[type-arg]
    """Each searchable word of the row's notes, once."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, words := note_words(model_instance.notes))
        return words


class HouseholdOfItemField(_SelfFilling, models.CharField):  # type: ignore[type-arg]
    """Not a foreign key: the item's own already guards it, and deletes the row in its turn."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        household_id: str = getattr(model_instance, self.attname)
        household_id = household_id or model_instance.item.household_id
        setattr(model_instance, self.attname, household_id)
        return household_id
