"""A kit has no row of its own. It is its parts, so it is absent to whoever can see none of them."""

from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from access.ids import opaque_id
from access.models import Household, Member
from access.scope import ScopedModel, ViewerValue
from access.text import MAX_TEXT_LENGTH
from items.amounts import Quantity, tidy
from items.models import Event, Item
from items.models.item import choices_of
from items.models.pending import LinkMemory
from items.moments import Moment, Precision
from items.state import Holder, Loan, Report
from planning.timetable import end_of


class When(models.TextChoices):
    RAIN = "rain", _("Only in rain")
    COLD = "cold", _("Only in the cold")
    DARK = "dark", _("Only in the dark")


class Arrangement(ScopedModel):
    """Something that a member has arranged about an item."""

    # The item's, repeated so that a list reads one household's index entries.
    household = models.ForeignKey(Household, models.CASCADE, related_name="+", db_index=False)
    item = models.ForeignKey(Item, models.CASCADE, related_name="+")
    #: Empty for all of it.
    quantity = models.FloatField(null=True)
    made_by = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    #: The item's owner, if it was hidden then. Sharing it does not reveal what was said before.
    secret_of = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    #: The row is kept a while longer, for undo.
    withdrawn_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    @property
    def amount(self) -> Quantity | None:
        return None if self.quantity is None else tidy(self.quantity)


class Part(Arrangement):
    id = opaque_id("part")
    kit_name = models.CharField(max_length=MAX_TEXT_LENGTH)
    kit_key = models.TextField()
    when = models.CharField(max_length=8, choices=When, blank=True)

    class Meta:
        indexes = [models.Index(fields=["household", "kit_key"], name="part_by_kit")]

    def __str__(self) -> str:
        return self.kit_name

    @classmethod
    def visible(cls) -> models.Q:
        is_open = (
            models.Q(secret_of=None)
            | models.Q(made_by=ViewerValue("member_id"))
            | models.Q(secret_of__in=ViewerValue("confiding_ids"))
        )
        # A part that was added in secret shows to others only in a kit that they know of anyway.
        known = cls.unscoped.filter(
            Item.visible("item__") & is_open,
            household=models.OuterRef("household"),
            kit_key=models.OuterRef("kit_key"),
            withdrawn_at=None,
        )
        return Item.visible("item__") & (is_open | models.Q(models.Exists(known)))


class Booking(Arrangement):
    #: How long after its start a booking waits to be collected, unless it ends sooner.
    PATIENCE = timedelta(hours=24)
    #: So that a slip in the year does not keep a thing from everybody.
    MAX_DAYS = 90

    id = opaque_id("booking")
    holder = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    holder_name = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    starts_at = models.DateTimeField()
    due_at = models.DateTimeField()
    due_precision = models.CharField(max_length=8, choices=choices_of(Precision))
    lapses_at = models.DateTimeField()
    #: The loan that it became. If that is undone, the booking stands again.
    collection = models.ForeignKey(Event, models.CASCADE, null=True, related_name="+")

    class Meta:
        indexes = [
            models.Index(fields=["item", "lapses_at"], name="booking_by_item"),
            models.Index(fields=["household", "lapses_at"], name="booking_by_household"),
        ]

    def __str__(self) -> str:
        return self.pk

    @classmethod
    def visible(cls) -> models.Q:
        return Item.visible("item__")

    @property
    def due(self) -> Moment:
        return Moment(self.due_at, Precision(self.due_precision))

    @property
    def collect_from(self) -> datetime:
        return self.starts_at - timedelta(hours=24)

    @property
    def ends_at(self) -> datetime:
        return end_of(self.due)

    @property
    def loan(self) -> Loan:
        """The loan that it would become."""
        holder = Holder(self.holder_id, self.holder_name)
        return Loan(holder, Report(self.made_by_id, Moment(self.made_at)), self.due)


class Outing(LinkMemory):
    """One person's plan for getting ready, on one device."""

    LIFETIME = timedelta(hours=6)

    # Whose rights it was made with, and who was talking.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    speaker = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    #: A ``planning.plans.Plan``, which has items' ids but not their names.
    plan = models.JSONField()


class Preferences(ScopedModel):
    household = models.OneToOneField(Household, models.CASCADE, primary_key=True, related_name="+")
    town = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)

    # The rest is filled in by ``planning.forecast``.
    asked_at = models.DateTimeField(null=True)
    fetched_at = models.DateTimeField(null=True)
    #: The place that the town was taken for.
    found = models.TextField(blank=True)
    #: The conditions of each hour, by the Unix time at which it starts.
    hours = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return self.town
