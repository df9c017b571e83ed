from django.db import models

from access.models import Household
from access.text import MAX_TEXT_LENGTH
from items.models.base import ItemRecord
from items.models.derived import NameWordsField
from items.models.event import Event
from items.models.item import Item


class Alias(ItemRecord):
    item = models.ForeignKey(Item, models.CASCADE, related_name="aliases")
    # The item's, repeated so that a look-up by name reads one household's index entries.
    household = models.ForeignKey(Household, models.CASCADE, related_name="+", db_index=False)
    name = models.CharField(max_length=MAX_TEXT_LENGTH)
    key = models.TextField(editable=False)
    heads = models.TextField(editable=False)
    name_words = NameWordsField(default="", editable=False)
    # Undoing the event that taught a name takes the name back.
    taught_by = models.ForeignKey(Event, models.CASCADE, related_name="+")

    class Meta:
        verbose_name = "other name"
        indexes = [
            models.Index(fields=["household", "key"], name="alias_by_name"),
            models.Index(fields=["household", "heads"], name="alias_by_heads"),
            models.Index(fields=["household", "name_words", "id"], name="alias_by_name_words"),
        ]

    def __str__(self) -> str:
        return self.name


class ListedPlace(ItemRecord):
    """A place that the household wants checked when this item is lost."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="listed_places")
    location = models.TextField()

    class Meta:
        verbose_name = "place to check"

    def __str__(self) -> str:
        return self.location
