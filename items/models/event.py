"""An item's history: its events, the checkpoints of their replay, and its other records."""

from datetime import datetime

from django.db import models
from pydantic import TypeAdapter

from access.db.append_only import AppendOnlyModel
from access.ids import RandomId
from access.models import MAX_NAME_LENGTH, Household, Link, Member
from access.scope import ScopedModel, ViewerValue
from access.text import MAX_TEXT_LENGTH
from access.viewer import Source
from items.amounts import MAX_UNIT_LENGTH, Quantity, tidy
from items.holdings import Spot
from items.models.derived import (
    HouseholdOfItemField,
    LanguageField,
    NameWordsField,
    WrittenKeyField,
)
from items.models.item import STATE_JSON, Item, ItemRecord, Visibility, choices_of, stored
from items.moments import Moment, Precision
from items.replay import Fact, Kind
from items.state import Evidence, Holder, Place, Reader, Report, State, kept_language

SPOTS_JSON = TypeAdapter(tuple[Spot, ...])


class Standing(models.TextChoices):
    """What the reporter was to the item when they spoke; a replay must not depend on today's."""

    CLAIMED = "claimed"
    MEMBER = "member"
    CONFIDANT = "confidant"


class Event(ItemRecord, AppendOnlyModel):
    # The primary key gives the order of recording. Its gaps betray hidden events: never show it.
    public_id = models.CharField(max_length=32, default=RandomId("event"), editable=False)
    item = models.ForeignKey(Item, models.CASCADE, related_name="events", db_index=False)
    # Repeated so that a household's latest events are the end of one index.
    household_id = HouseholdOfItemField(max_length=32, default="", editable=False)
    kind = models.CharField(max_length=16, choices=choices_of(Kind))
    standing = models.CharField(max_length=16, choices=Standing)
    source = models.CharField(max_length=16, choices=Source)
    link = models.ForeignKey(Link, models.CASCADE, null=True, related_name="+", db_index=False)
    evidence = models.CharField(
        max_length=16, choices=choices_of(Evidence), default=Evidence.REPORTED.value
    )
    occurred_at = models.DateTimeField()
    occurred_precision = models.CharField(
        max_length=8, choices=choices_of(Precision), default=Precision.MINUTE.value
    )
    recorded_at = models.DateTimeField()

    # Of all its words. For a renaming or a merge, that is the language of the other name.
    language = LanguageField(max_length=8, default="en", editable=False)
    # Text, as a bare place of the full length still gains its preposition.
    location = models.TextField(blank=True)
    # What the location was taken to mean, so that a replay needs no word list.
    location_meaning = models.TextField(blank=True, editable=False)
    location_path = models.TextField(blank=True, editable=False)
    holder = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    holder_name = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)
    due_precision = models.CharField(max_length=8, choices=choices_of(Precision), blank=True)
    lender = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    # ``Fact`` says what these mean.
    quantity = models.FloatField(null=True, blank=True)
    unit = models.CharField(max_length=MAX_UNIT_LENGTH, blank=True)
    sources = models.JSONField(null=True, editable=False)
    use_by = models.DateField(null=True, blank=True)
    note = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    outcome = models.JSONField(null=True, editable=False)
    # A return with no loan and no place, which was taken to mean the item's home.
    goes_home = models.BooleanField(default=False)
    # A loan of a borrowed thing, after which it is on this reporter's word that its holder has it.
    passes_on = models.BooleanField(default=False, editable=False)
    # Shared by the reports that one request made, which are taken back together.
    batch = models.CharField(max_length=32, blank=True, editable=False)
    # The alias taught, the name before a renaming, or the name of the item merged in.
    other_name = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    new_visibility = models.CharField(max_length=16, choices=Visibility, blank=True)
    # For a change of access: what ``sharing.restore_access`` needs to take it back.
    access_before = models.JSONField(null=True, editable=False)
    # For an event restored from an export: the name of whoever reported it there.
    first_told_by = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, editable=False)
    created_item = models.BooleanField(default=False)
    retracts = models.OneToOneField(
        "self", models.CASCADE, null=True, blank=True, related_name="retraction"
    )

    class Meta:
        indexes = [
            models.Index(fields=["item", "-id"], name="events_newest_first"),
            models.Index(fields=["item", "occurred_at", "id"], name="events_in_order"),
            models.Index(
                fields=["item"], name="hidden_events", condition=models.Q(made_while_hidden=True)
            ),
            # Not on the field, where PostgreSQL would get a second index, for LIKE.
            models.Index(fields=["link"], name="events_by_link"),
            models.Index(fields=["household_id", "occurred_at", "id"], name="events_by_time"),
            models.Index(fields=["household_id", "recorded_at", "id"], name="events_by_recording"),
            *(
                models.Index(
                    fields=["household_id", field, "occurred_at", "id"],
                    name=f"events_by_{field}",
                    condition=models.Q(holder__isnull=False) if field == "holder" else None,
                )
                for field in ("kind", "reporter", "holder")
            ),
        ]

    def __str__(self) -> str:
        return self.get_kind_display()

    @classmethod
    def confided(cls) -> models.Q:
        return super().confided() & models.Q(pk__gt=models.F("item__earlier_secrets_through"))

    @classmethod
    def stands(cls) -> models.Q:
        """As ``retraction=None``, whose join keeps PostgreSQL from stopping after a few rows."""
        return ~models.Q(models.Exists(cls.unscoped.filter(retracts=models.OuterRef("pk"))))

    @property
    def when(self) -> Moment:
        return Moment(self.occurred_at, Precision(self.occurred_precision))

    @property
    def due(self) -> Moment | None:
        return Moment(self.due_at, Precision(self.due_precision)) if self.due_at else None

    @property
    def amount(self) -> Quantity | None:
        return None if self.quantity is None else tidy(self.quantity)

    @property
    def is_backdated(self) -> bool:
        return self.occurred_at < self.recorded_at

    @property
    def first_teller(self) -> str:
        """``first_told_by``, if the current viewer may know it."""
        return "" if self.item.veil else self.first_told_by

    def as_fact(self) -> Fact:
        """Without the names that the household keeps from the current viewer."""
        fact, veil = self.stored_fact(), self.item.veil
        return veil.fact(fact) if veil else fact

    def stored_fact(self) -> Fact:
        """With every name, for a replay."""
        read = (self.location_meaning, self.location_path, kept_language(self.language))
        place = Place(self.location, self.reporter_id, *read)
        return Fact(
            id=self.pk,
            kind=Kind(self.kind),
            report=Report(self.reporter_id, self.when, Evidence(self.evidence)),
            reader=Reader(
                member_id=None if self.standing == Standing.CLAIMED else self.reporter_id,
                is_confidant=self.standing == Standing.CONFIDANT,
            ),
            made_while_hidden=self.made_while_hidden,
            place=place if self.location else None,
            holder=Holder(self.holder_id, self.holder_name, self.language),
            due=self.due,
            makes_shared=self.new_visibility == Visibility.SHARED,
            quantity=self.amount,
            unit=self.unit,
            sources=SPOTS_JSON.validate_python(self.sources) if self.sources else (),
            use_by=self.use_by,
            note=self.note,
            outcome=STATE_JSON.validate_python(self.outcome) if self.outcome else None,
            lender=self.lender,
            goes_home=self.goes_home,
            passes_on=self.passes_on,
        )


class Checkpoint(ScopedModel):
    """An item's state part of the way through its history, so that a replay can start there.

    It is only a shortcut. Any can be deleted, but those that are kept must be kept true.
    """

    item = models.ForeignKey(Item, models.CASCADE, related_name="checkpoints", db_index=False)
    # The last event that it counts.
    occurred_at = models.DateTimeField()
    event_number = models.BigIntegerField()
    state_json = models.JSONField()
    # The same, without the events that were made while the item was hidden.
    open_state_json = models.JSONField()

    class Meta:
        indexes = [
            models.Index(
                fields=["item", "occurred_at", "event_number"], name="checkpoints_in_order"
            )
        ]

    def __str__(self) -> str:
        return f"Checkpoint at {self.occurred_at:%Y-%m-%d}"

    @classmethod
    def visible(cls) -> models.Q:
        return Item.visible("item__") & models.Q(item__owner__in=ViewerValue("confiding_ids"))

    @property
    def position(self) -> tuple[datetime, int]:
        return self.occurred_at, self.event_number

    @property
    def later_events(self) -> models.Q:
        is_tied = models.Q(occurred_at=self.occurred_at, pk__lte=self.event_number)
        return models.Q(occurred_at__gte=self.occurred_at) & ~is_tied

    @property
    def states(self) -> tuple[State, State]:
        """After all events, and after the open ones."""
        return (
            STATE_JSON.validate_python(self.state_json),
            STATE_JSON.validate_python(self.open_state_json),
        )

    @states.setter
    def states(self, states: tuple[State, State]) -> None:
        self.state_json, self.open_state_json = map(stored, states)


class Alias(ItemRecord):
    item = models.ForeignKey(Item, models.CASCADE, related_name="aliases")
    # The item's, repeated so that a look-up by name reads one household's index entries.
    household = models.ForeignKey(Household, models.CASCADE, related_name="+", db_index=False)
    name = models.CharField(max_length=MAX_TEXT_LENGTH)
    key = models.TextField(editable=False)
    heads = models.TextField(editable=False)
    name_words = NameWordsField(default="", editable=False)
    language = LanguageField(max_length=8, default="en", editable=False)
    written_key = WrittenKeyField(default="", editable=False)
    # Undoing the event that taught a name takes the name back.
    taught_by = models.ForeignKey(Event, models.CASCADE, related_name="+")

    class Meta:
        verbose_name = "other name"
        indexes = [
            models.Index(fields=["household", "key"], name="alias_by_name"),
            models.Index(fields=["household", "heads"], name="alias_by_heads"),
            models.Index(
                fields=["household", "written_key"],
                name="alias_by_written_key",
                condition=~models.Q(written_key=""),
            ),
            models.Index(fields=["household", "name_words", "id"], name="alias_by_name_words"),
        ]

    def __str__(self) -> str:
        return self.name


class ListedPlace(ItemRecord):
    """A place that the household wants checked when this item is lost."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="listed_places")
    location = models.TextField()
    language = LanguageField(max_length=8, default="en", editable=False)

    class Meta:
        verbose_name = "place to check"

    def __str__(self) -> str:
        return self.location

    @property
    def place(self) -> Place:
        return Place(self.location, self.reporter_id, language=self.language)
