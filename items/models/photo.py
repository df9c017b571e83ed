from base64 import b64encode

from django.db import models
from django.utils import timezone

from access.ids import RandomId, opaque_id
from access.models import Household
from access.scope import ScopedModel
from access.text import MAX_TEXT_LENGTH
from items.models.item import Item, ItemRecord


class Photo(ScopedModel):
    """Of an item or a place. It is seen, and erased, with the things that it was taken of."""

    id = opaque_id("photo")
    household = models.ForeignKey(Household, models.CASCADE, related_name="+", db_index=False)
    # Kept by an export, so that importing the file twice adds the photo once.
    origin = models.CharField(max_length=32, default=RandomId("shot"))
    taken_at = models.DateTimeField(default=timezone.now)
    description = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    # In words that mean the same to everybody. Empty for an item's photo.
    place = models.TextField(blank=True)
    # The key of that place's innermost step.
    place_key = models.TextField(blank=True)
    # The batch that last renamed the place, and the name to go back to if that is undone.
    renamed_in = models.CharField(max_length=32, blank=True)
    former_place = models.TextField(blank=True)
    # Last, so that SQLite reads the other columns without passing through it.
    jpeg = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["household", "place_key"], name="photo_by_place")]

    def __str__(self) -> str:
        return self.description

    @property
    def as_url(self) -> str:
        """For a client that cannot sign in to fetch it."""
        return f"data:image/jpeg;base64,{b64encode(self.jpeg).decode()}"

    @classmethod
    def visible(cls) -> models.Q:
        subjects = PhotoSubject.objects.filter(photo=models.OuterRef("pk"))
        return super().visible() & models.Q(models.Exists(subjects))


class PhotoSubject(ItemRecord):
    """The item that a photo shows, or one of those that were in its place when it was taken."""

    photo = models.ForeignKey(Photo, models.CASCADE, related_name="+")
    item = models.ForeignKey(Item, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.photo_id
