"""Tasks, their hand-overs, and the guards on what is bought."""

from decimal import Decimal

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from access.ids import opaque_id
from access.models import Household, Member
from access.scope import ScopedModel, ViewerValue
from access.text import MAX_TEXT_LENGTH
from care.limits import MAX_LABEL_LENGTH
from care.models.base import Addressed, HouseholdRecord, Restorable, WithDueTime
from care.recurrence import Recurrence


class Repeats(models.TextChoices):
    DAILY = "daily", _("Daily")
    WEEKLY = "weekly", _("Weekly")
    MONTHLY = "monthly", _("Monthly")


class Task(Addressed, WithDueTime):
    """An open loop: something to do, something wrong, or something to buy."""

    class Kind(models.TextChoices):
        CHORE = "chore", _("Chore")
        PROBLEM = "problem", _("Problem")
        PURCHASE = "purchase", _("Purchase")

    class Status(models.TextChoices):
        OPEN = "open", _("Open")
        REPORTED = "reported", _("Reported")
        VERIFIED = "verified", _("Verified")
        DISPUTED = "disputed", _("Disputed")
        AWAITING_APPROVAL = "awaiting_approval", _("Awaiting approval")
        APPROVED = "approved", _("Approved")
        BOUGHT = "bought", _("Bought")
        ARRIVED = "arrived", _("Arrived")
        DONE = "done", _("Done")
        CANCELLED = "cancelled", _("Cancelled")

    CLOSED = (Status.ARRIVED, Status.DONE, Status.CANCELLED)

    id = opaque_id("task")
    kind = models.CharField(max_length=16, choices=Kind)
    status = models.CharField(max_length=24, choices=Status)
    text = models.CharField(max_length=MAX_TEXT_LENGTH)
    # Empty when it is the whole household's.
    assignee = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    is_urgent = models.BooleanField("urgent", default=False)
    # These four are read and set together, as ``recurrence``.
    repeats = models.CharField(max_length=8, choices=Repeats, blank=True)
    every = models.PositiveSmallIntegerField(default=1)
    weekdays = models.JSONField(default=list, blank=True)
    week_of_month = models.SmallIntegerField(null=True, blank=True)
    # The time that repeats are counted from, which moving one turn leaves alone.
    repeats_from = models.DateTimeField(null=True, blank=True, editable=False)
    # Where this turn stood in its series, if it was moved alone.
    moved_from = models.DateTimeField(null=True, blank=True, editable=False)
    # The turn whose closing brought this one, and whether reopening that took this one back.
    follows = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="next_turns", editable=False
    )
    is_withdrawn = models.BooleanField(default=False, editable=False)
    # Who has a repeating chore back, for its turns after the time that it was handed over for.
    returns_to = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    returns_after = models.DateTimeField(null=True, blank=True, editable=False)
    price = models.DecimalField(max_digits=9, decimal_places=2, null=True, blank=True)
    problem = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="purchases"
    )

    # Who first wrote it, or its series. Unlike the reporter, they never change.
    author = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    # Adding it was undone. The history's chain needs the row, but nobody sees it.
    is_taken_back = models.BooleanField(default=False, editable=False)
    # Who is credited, which may be a claim, and whose link or login it came through.
    reporter = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    created_by = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    closed_at = models.DateTimeField(null=True, blank=True, editable=False)
    # Counts changes, so that a confirmation can tell that the task changed since its question.
    revision = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        indexes = [
            models.Index(fields=["household", "closed_at", "kind"], name="open_tasks"),
            models.Index(
                fields=["household"], condition=models.Q(reach=""), name="tasks_to_narrow"
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind="chore", status__in=["open", "done", "cancelled"])
                | models.Q(
                    kind="problem",
                    status__in=["reported", "verified", "disputed", "done", "cancelled"],
                )
                | models.Q(
                    kind="purchase",
                    status__in=["awaiting_approval", "approved", "bought", "arrived", "cancelled"],
                ),
                name="task_status_fits_kind",
            ),
            models.CheckConstraint(
                condition=models.Q(status__in=["arrived", "done", "cancelled"])
                ^ models.Q(closed_at=None),
                name="closed_task_has_time",
            ),
            models.CheckConstraint(
                condition=models.Q(repeats="")
                | models.Q(kind="chore", due_at__isnull=False, repeats_from__isnull=False),
                name="only_dated_chores_repeat",
            ),
            models.CheckConstraint(
                condition=models.Q(kind="purchase") | models.Q(price=None, problem=None),
                name="only_purchases_cost",
            ),
            models.CheckConstraint(condition=models.Q(price__gt=0), name="price_is_positive"),
        ]

    def __str__(self) -> str:
        return self.text

    @classmethod
    def visible(cls) -> models.Q:
        return super().visible() & models.Q(is_taken_back=False)

    @classmethod
    def addressed_to_viewer(cls) -> models.Q:
        return models.Q(assignee=ViewerValue("listener_id"))

    @property
    def addressee_ids(self) -> set[str]:
        return {self.assignee_id} if self.assignee_id else set()

    @property
    def is_open(self) -> bool:
        return self.closed_at is None

    @property
    def recurrence(self) -> Recurrence | None:
        if not self.repeats:
            return None
        return Recurrence(str(self.repeats), self.every, tuple(self.weekdays), self.week_of_month)

    @recurrence.setter
    def recurrence(self, rule: Recurrence | None) -> None:
        rule = rule or Recurrence("")
        self.repeats, self.every = rule.repeats, rule.every
        self.weekdays, self.week_of_month = list(rule.weekdays), rule.week_of_month

    @property
    def owner_id(self) -> str | None:
        """Whose people would call it: "Sam's chore", "Nora's problem"."""
        return self.assignee_id or (None if self.kind == self.Kind.CHORE else self.reporter_id)


class BusyTime(HouseholdRecord):
    """When a member cannot take a task. A weekly one keeps its time on the household's clock."""

    id = opaque_id("busy")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    label = models.CharField(max_length=MAX_LABEL_LENGTH, blank=True)
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    is_weekly = models.BooleanField("every week", default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(ends_at__gt=models.F("starts_at")), name="busy_time_has_length"
            )
        ]

    def __str__(self) -> str:
        return self.label or str(_("Busy"))


class HandOver(Addressed, Restorable):
    """One line of the hand-over log. Its entries say which tasks passed, and which were moved."""

    WRITER = "giver"

    id = opaque_id("handover")
    giver = models.ForeignKey(Member, models.CASCADE, related_name="+")
    receiver = models.ForeignKey(Member, models.CASCADE, related_name="+")
    # When the giver's shift began. Empty in a hand-over that passed on tasks alone.
    since = models.DateTimeField(null=True, blank=True)
    until = models.DateTimeField()
    at = models.DateTimeField(default=timezone.now)
    # Whether the receiver has heard a briefing to its end since.
    is_briefed = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = "hand-over"
        constraints = [
            models.CheckConstraint(
                condition=~models.Q(giver=models.F("receiver")), name="hand_over_is_to_another"
            )
        ]

    def __str__(self) -> str:
        return f"{self.giver} to {self.receiver}"

    @classmethod
    def addressed_to_viewer(cls) -> models.Q:
        return models.Q(receiver=ViewerValue("listener_id"))

    @property
    def addressee_ids(self) -> set[str]:
        return {self.receiver_id}


class Ceiling(ScopedModel):
    """The most that one purchase may cost without a caregiver's approval."""

    DEFAULT = Decimal("25.00")

    household = models.OneToOneField(Household, models.CASCADE, primary_key=True, related_name="+")
    amount = models.DecimalField(max_digits=9, decimal_places=2)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(amount__gte=0), name="ceiling_not_negative")
        ]

    def __str__(self) -> str:
        return str(self.amount)


class AvoidedThing(HouseholdRecord):
    """One line of the avoid list."""

    id = opaque_id("avoid")
    name = models.CharField(max_length=MAX_LABEL_LENGTH)
    reason = models.CharField(max_length=MAX_LABEL_LENGTH * 2)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["household", "name"], name="avoided_once")]

    def __str__(self) -> str:
        return self.name
