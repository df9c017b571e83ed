from django.db import models
from django.utils import timezone

from access.db.append_only import AppendOnlyModel
from access.ids import RandomId
from access.models import Member
from access.viewer import Source
from care.models.base import HouseholdRecord, WithDueTime
from care.models.handovers import HandOver
from care.models.questions import Thread
from care.models.tasks import Task


class Entry(HouseholdRecord, WithDueTime, AppendOnlyModel):
    """Who did what, when and why. Notes and items are never named: they can be erased or hidden."""

    class Kind(models.TextChoices):
        ADDED = "added"
        REPORTED = "reported"
        REQUESTED = "requested"
        DONE = "done"
        CANCELLED = "cancelled"
        RESCHEDULED = "rescheduled"
        VERIFIED = "verified"
        DISPUTED = "disputed"
        APPROVED = "approved"
        BOUGHT = "bought"
        ARRIVED = "arrived"
        CAME_BACK = "came_back"
        HANDED_OVER = "handed_over"
        REFUSED = "refused"
        ASKED = "asked"
        ANSWERED = "answered"
        CEILING_SET = "ceiling_set"
        AVOIDED = "avoided"
        ALLOWED = "allowed"

    # The primary key gives the order, and counts other households' entries too: never show it.
    public_id = models.CharField(max_length=32, default=RandomId("entry"), editable=False)
    kind = models.CharField(max_length=16, choices=Kind)
    # Empty when a shared speaker was not told who was talking.
    actor = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    source = models.CharField(max_length=16, choices=Source)
    at = models.DateTimeField(default=timezone.now)
    what = models.TextField()
    why = models.TextField(blank=True)
    # Whose task it was afterwards.
    assignee = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    task = models.ForeignKey(Task, models.CASCADE, null=True, blank=True, related_name="entries")
    thread = models.ForeignKey(
        Thread, models.CASCADE, null=True, blank=True, related_name="entries"
    )
    hand_over = models.ForeignKey(
        HandOver, models.CASCADE, null=True, blank=True, related_name="entries"
    )

    class Meta:
        verbose_name_plural = "entries"
        indexes = [models.Index(fields=["household", "-at", "-id"], name="entries_newest_first")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.what}"
