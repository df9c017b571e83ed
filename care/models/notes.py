from datetime import datetime
from typing import Any

from django.db import models
from django.utils import timezone

from access.ids import RandomId
from access.migrations._defaults import new_salt
from access.models import Member
from access.scope import ScopedModel
from care.language.words import index_of
from care.models.base import Addressed, Restorable


class Note(Addressed, Restorable):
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
    created_by = models.ForeignKey(Member, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    edited_by = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    edited_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        indexes = [
            models.Index(fields=["household", "-id"], name="notes_newest_first"),
            models.Index(fields=["household", "created_at", "id"], name="notes_by_time"),
            models.Index(
                fields=["household"], condition=models.Q(reach=""), name="notes_to_narrow"
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(is_private=False) | ~models.Q(author=None),
                name="private_note_has_author",
            )
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.words = index_of(self.text)
        super().save(*args, **kwargs)

    @property
    def worded_by_id(self) -> str | None:
        """An edited note is its editor's word, not its first writer's."""
        return self.edited_by_id or self.author_id

    @property
    def worded_at(self) -> datetime:
        return self.edited_at or self.created_at

    @property
    def has_imported_words(self) -> bool:
        """False once somebody here has edited it, and so made it their own word."""
        return self.imported_at is not None and self.worded_at <= self.imported_at


class NoteSalt(ScopedModel):
    """The secret behind a note's latest seal. It is erased with the wording that it sealed."""

    note = models.OneToOneField(Note, models.CASCADE, primary_key=True, related_name="+")
    salt = models.CharField(max_length=32, default=new_salt)

    def __str__(self) -> str:
        return "A note's salt"

    @classmethod
    def visible(cls) -> models.Q:
        return models.Q(note__in=Note.objects.all())
