from typing import Any

from django.db import models
from django.utils import timezone

from access.ids import RandomId
from access.models import Member
from access.scope import ViewerValue
from care.models.base import HouseholdRecord
from care.words import indexed_words


class Note(HouseholdRecord):
    """On SQLite, a migration that remakes this table must make its index's triggers again."""

    # The full-text index needs an integer key, whose gaps betray private notes: never show it.
    public_id = models.CharField(
        max_length=32, default=RandomId("note"), unique=True, editable=False
    )
    text = models.TextField()
    # What the index reads, so that both databases fold a word alike.
    words = models.TextField(editable=False)
    # Who is credited; empty when a shared speaker was not told who was talking.
    author = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    is_private = models.BooleanField("private", default=False)
    created_by = models.ForeignKey(Member, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    edited_by = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    edited_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        indexes = [models.Index(fields=["household", "-id"], name="notes_newest_first")]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(is_private=False) | ~models.Q(author=None),
                name="private_note_has_author",
            )
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.words = " ".join(indexed_words(self.text))
        super().save(*args, **kwargs)

    @classmethod
    def visible(cls) -> models.Q:
        return super().visible() & (
            models.Q(is_private=False) | models.Q(author__in=ViewerValue("confiding_ids"))
        )
