"""Short-lived rows that carry a conversation from one call to the next."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from access.models import Link, Member
from access.scope import ScopedModel, ViewerValue
from items.models.item import Item


class LinkMemory(ScopedModel):
    LIFETIME: timedelta

    link = models.ForeignKey(Link, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @classmethod
    def visible(cls) -> models.Q:
        return models.Q(link=ViewerValue("link_id"))

    @classmethod
    def fresh(cls) -> models.Q:
        return models.Q(created_at__gte=timezone.now() - cls.LIFETIME)

    @property
    def is_expired(self) -> bool:
        return timezone.now() - self.created_at > self.LIFETIME


class OpenQuestion(LinkMemory):
    """A question that this link was asked, and may answer once."""

    LIFETIME = timedelta(minutes=5)

    key = models.CharField(max_length=64)
    # What it rested on. Only a question that offers an item for a near name keeps any words here.
    basis = models.JSONField(default=dict)
    item = models.ForeignKey(Item, models.CASCADE, null=True, related_name="+")
    wants_consent = models.BooleanField(default=False, db_default=False)
    # Set if it was put straight to the person. Only an answer that brings this back counts.
    ticket = models.CharField(max_length=32, blank=True, default="", db_default="")


class LastChange(LinkMemory):
    """A link's newest change that is not an item's event, kept for undo. It holds only ids."""

    LIFETIME = timedelta(minutes=15)

    speaker = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+", db_index=False)
    kind = models.CharField(max_length=32)
    subject = models.JSONField(default=dict)
    # The link's newest event at the time. Clocks differ, so this tells which of the two came last.
    after_event = models.BigIntegerField(default=0)


class Operation(LinkMemory):
    """An ``operation_id`` used up by a committed write. It outlives the item, so has no text."""

    LIFETIME = timedelta(hours=24)

    id_hash = models.CharField(max_length=64)
    arguments_hash = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["link", "id_hash"], name="operation_used_once")
        ]


class StoredReply(ScopedModel):
    """The first answer to an operation. It goes with the item that it names."""

    operation = models.OneToOneField(Operation, models.CASCADE, related_name="+")
    item = models.ForeignKey(Item, models.CASCADE, null=True, related_name="+")
    reply = models.JSONField()

    @classmethod
    def visible(cls) -> models.Q:
        return models.Q(operation__link=ViewerValue("link_id")) & (
            models.Q(item=None) | Item.visible("item__")
        )
