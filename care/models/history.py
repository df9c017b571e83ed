from typing import Any

from django.db import models, transaction
from django.utils import timezone

from access.db.append_only import AppendOnly, AppendOnlyModel
from access.ids import RandomId
from access.models import Household, Member
from access.scope import ScopedModel
from access.viewer import Source
from care import chain, reasons
from care.models.base import Addressed, WithDueTime
from care.models.questions import Thread
from care.models.tasks import HandOver, Task


class ChainHead(ScopedModel):
    """Where a household's history ends, so that the loss of its last entries shows."""

    household = models.OneToOneField(Household, models.CASCADE, primary_key=True, related_name="+")
    length = models.PositiveIntegerField(default=0)
    last_id = models.CharField(max_length=32, blank=True)
    last_hash = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return self.last_hash


class Entry(Addressed, WithDueTime, AppendOnlyModel):
    """Who did what, when and why. Notes and items are never named: they can be erased or hidden."""

    WRITER = "actor"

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
        SHIFT_PASSED = "shift_passed", "Handed over a shift"
        REFUSED = "refused"
        ASKED = "asked"
        ANSWERED = "answered"
        CEILING_SET = "ceiling_set"
        AVOIDED = "avoided"
        ALLOWED = "allowed"
        REOPENED = "reopened"
        WITHDRAWN = "withdrawn"
        REASSIGNED = "reassigned"
        REWORDED = "reworded"
        UNDONE = "undone"
        NOTE_SEALED = "note_sealed"
        NOTE_ERASED = "note_erased"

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
    # The public id of the note that ``what`` is the seal of. No key, since it outlasts the note.
    note_id = models.CharField(max_length=32, blank=True, editable=False)

    # The chain runs through the seals of hidden notes too: never show these to a member.
    position = models.PositiveIntegerField(null=True, editable=False)
    previous_id = models.CharField(max_length=32, blank=True, editable=False)
    previous_hash = models.CharField(max_length=64, blank=True, editable=False)
    hash = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        verbose_name_plural = "entries"
        indexes = [models.Index(fields=["household", "-at", "-id"], name="entries_newest_first")]
        constraints = [
            models.UniqueConstraint(fields=["household", "position"], name="entries_in_one_chain")
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.what}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Joins the household's chain, so the caller must hold the household's lock."""
        if not self._state.adding:
            raise AppendOnly
        with transaction.atomic(savepoint=False):
            head, _ = ChainHead.unscoped.get_or_create(household_id=self.household_id)
            chain.link(self, head)
            super().save(*args, **kwargs)
            head.save()

    @property
    def subject(self) -> str:
        """``what``, for a reader."""
        is_shift = self.kind == self.Kind.SHIFT_PASSED
        return reasons.translated(self.what, reasons.THE_SHIFT) if is_shift else self.what

    @property
    def reason(self) -> str:
        """``why``, for a reader."""
        own: dict[str, str | None] = {
            self.Kind.RESCHEDULED: reasons.WAS_BUSY if self.hand_over_id else None,
            self.Kind.HANDED_OVER: reasons.TOOK_OVER,
            self.Kind.REQUESTED: reasons.WAS_VERIFIED,
            self.Kind.REFUSED: reasons.IS_AVOIDED,
            self.Kind.REWORDED: reasons.SAID_BEFORE,
            self.Kind.CAME_BACK: reasons.REPEATS,
        }
        message = own.get(self.kind)
        return reasons.translated(self.why, message) if message else self.why

    @classmethod
    def visible(cls) -> models.Q:
        def in_sight(name: str, model: type[Addressed]) -> models.Q:
            subject = model.objects.filter(pk=models.OuterRef(name))
            return models.Q((name, None)) | models.Q(models.Exists(subject))

        # Seals are for ``check_history``. People read the notes themselves.
        is_no_seal = models.Q(note_id="")
        return super().visible() & is_no_seal & in_sight("task", Task) & in_sight("thread", Thread)
