"""The API's shapes. The names are those of the MCP tools."""

from collections.abc import Iterable
from functools import cached_property, partial
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from access.viewer import Source, Viewer
from items.amounts import MAX_QUANTITY, MAX_UNIT_LENGTH
from items.categories import Category
from items.drafts import TIME_REFUSALS
from items.lookup.containers import Layout
from items.models import Event, Item, Visibility
from items.moments import Moment, UnusableTime, parse_occurred
from items.replay import REPORTS, Kind
from items.rights import reader_of
from items.selectors import past
from items.selectors.places import impersonal
from items.selectors.whereabouts import layout_for, traced
from items.services.access_requests import MAX_CHOSEN
from items.state import Evidence, Place, Status
from items.stays import Stay, stay_of
from items.wording.values import Values
from items.wording.whereabouts import Whereabouts

MAX_PAST = 50


def _text(help_text: str | None = None) -> serializers.CharField:
    return serializers.CharField(allow_null=True, help_text=help_text)


def _optional(help_text: str) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_null=True, max_length=200, help_text=help_text
    )


def _choice(values: Iterable[Any], *, allow_null: bool = False) -> serializers.ChoiceField:
    return serializers.ChoiceField([str(value) for value in values], allow_null=allow_null)


class ViewersSerializer(serializers.Serializer[Any]):
    """Words people, places and times as the viewer should read them."""

    @property
    def viewer(self) -> Viewer:
        viewer: Viewer = self.context["viewer"]
        return viewer

    @cached_property
    def words(self) -> Values:
        viewer = self.viewer
        return Values(viewer.roster.names, viewer.household.zone, partial(impersonal, viewer))


def _number(help_text: str) -> serializers.FloatField:
    """A whole number is still sent as an integer."""
    return serializers.FloatField(allow_null=True, help_text=help_text)


class HoldingSerializer(ViewersSerializer):
    """So many of a thing in one place, or with one borrower."""

    quantity = _number("Null if they were never counted.")
    state = _choice(Status)
    location = _text()
    location_is_assumed = serializers.BooleanField()
    reported_by = _text()
    reported_at = serializers.DateTimeField(allow_null=True)
    holder = _text()
    holder_said_by = _text()
    due_at = serializers.DateTimeField(allow_null=True)
    lender = _text()
    use_by = serializers.DateField(allow_null=True)
    out_of_service = serializers.BooleanField()

    def to_representation(self, instance: Whereabouts) -> dict[str, Any]:
        values = self.words.whereabouts(instance)
        return {name: values[name] for name in self.fields.keys()}  # noqa: SIM118


class ItemSerializer(ViewersSerializer):
    id = serializers.CharField()
    name = serializers.CharField()
    aliases = serializers.ListField(child=serializers.CharField())
    owner = _text("Null for a household item.")
    visibility = _choice(Visibility)
    category = _choice(Category)
    notes = serializers.CharField(allow_blank=True)
    state = _choice(Status)
    location = _text("The last reported place.")
    location_is_assumed = serializers.BooleanField()
    home_location = _text()
    reported_by = _text("Null for a file's report, or an unnamed one at a shared speaker.")
    reported_at = serializers.DateTimeField(allow_null=True)
    evidence = _choice(Evidence, allow_null=True)
    stale = serializers.BooleanField(help_text="Whether the report is over 30 days old.")
    holder_said_by = _text("Who said that the holder has it, if it was not the holder.")
    holder = _text()
    due_at = serializers.DateTimeField(allow_null=True)
    lender = _text("Who outside the household it was borrowed from.")
    quantity = _number("How many there are in all, as last reported.")
    available = _number("How many are not lent, missing or out of service.")
    unit = _text("What the quantities measure. Null for a plain count.")
    use_by = serializers.DateField(allow_null=True, help_text="The first of its holdings' dates.")
    out_of_service = serializers.BooleanField(help_text="Whether all of it is.")
    note = _text("What somebody said about the thing itself, in a report.")
    holdings = HoldingSerializer(many=True, help_text="Empty if it is gone.")

    @cached_property
    def _holding(self) -> HoldingSerializer:
        return HoldingSerializer(context=self.context)

    @cached_property
    def _layout(self) -> Layout:
        """With the containers of a whole page of items read at once."""
        page = self.parent.instance if isinstance(self.parent, serializers.ListSerializer) else None
        return layout_for(self.viewer, page or ())

    def to_representation(self, instance: Item) -> dict[str, Any]:
        state, reader = instance.state, reader_of(self.viewer, instance)
        now = traced(self._layout, instance)
        return {
            "id": instance.pk,
            "name": instance.name,
            "aliases": sorted(alias.name for alias in instance.aliases.all()),
            "owner": self.words.person(instance.owner_id),
            "visibility": instance.visibility,
            "category": instance.category,
            "notes": instance.notes_for(self.viewer),
            **self.words.whereabouts(now),
            "note": self.words.place(state.note.seen_by(reader)),
            "holdings": [] if state.gone else [*map(self._holding.to_representation, now.parts)],
        }


class ItemDetailSerializer(ItemSerializer):
    container = _text("The item that its place names.")
    container_location = _text()
    container_holder = _text()

    def to_representation(self, instance: Item) -> dict[str, Any]:
        place = instance.state.current_place(reader_of(self.viewer, instance))
        chain = self._layout.around(instance, place) if place else []
        container = super().to_representation(chain[0]) if chain else {}
        return {
            **super().to_representation(instance),
            "container": container.get("name"),
            "container_location": container.get("location"),
            "container_holder": container.get("holder"),
        }


class EventSerializer(ViewersSerializer):
    id = serializers.CharField()
    event_type = _choice(Kind)
    location = _text()
    holder = _text()
    due_at = serializers.DateTimeField(allow_null=True)
    lender = _text()
    quantity = _number("How many it was about. For counted, how many there were.")
    unit = _text()
    use_by = serializers.DateField(allow_null=True)
    note = _text()
    other_name = _text("The alias added, the name before a renaming, or the item merged in.")
    visibility = _choice(Visibility, allow_null=True)
    reported_by = _text()
    channel = _choice(Source)
    evidence = _choice(Evidence)
    occurred_at = serializers.DateTimeField(allow_null=True, help_text="Null for an undated row.")
    recorded_at = serializers.DateTimeField()
    undone = serializers.BooleanField()

    def to_representation(self, instance: Event) -> dict[str, Any]:
        fact = instance.as_fact()
        by = fact.report.by
        return {
            "id": instance.public_id,
            "event_type": instance.kind,
            "location": self.words.place(fact.place),
            "holder": self.words.holder(fact.holder, said_by=by),
            "due_at": self.words.time(instance.due),
            "lender": self.words.place(Place(instance.lender, by)),
            "quantity": instance.amount,
            "unit": instance.unit or None,
            "use_by": instance.use_by and instance.use_by.isoformat(),
            "note": self.words.place(Place(instance.note, by)),
            "other_name": instance.other_name or None,
            "visibility": instance.new_visibility or None,
            "reported_by": self.words.person(by),
            "channel": instance.source,
            "evidence": instance.evidence,
            "occurred_at": self.words.time(instance.when),
            "recorded_at": self.words.time(Moment(instance.recorded_at)),
            "undone": getattr(instance, "is_undone", False),
        }


class StaySerializer(ViewersSerializer):
    location = _text()
    holder = _text()
    reported_by = _text()
    reported_at = serializers.DateTimeField(allow_null=True)

    def to_representation(self, instance: Stay | None) -> dict[str, Any]:
        return self.words.stay(instance)


class ThenSerializer(StaySerializer):
    state = _choice(Status)


class UsualPlaceSerializer(serializers.Serializer[Any]):
    location = serializers.CharField()
    count = serializers.IntegerField()


class PastSerializer(ViewersSerializer):
    before = StaySerializer(many=True, help_text="Earlier places and borrowers, newest first.")
    usual = UsualPlaceSerializer(many=True, help_text="The most often reported first.")
    at = ThenSerializer(allow_null=True, help_text="What had been reported by the time asked.")

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        item, stay = instance["item"], self.words.stay
        then = None
        if at := instance["at"]:
            state, reader = past.state_at(self.viewer, item, at.at), reader_of(self.viewer, item)
            then = {"state": state.status_for(reader), **stay(stay_of(state, reader))}
        return {
            "before": [stay(one) for one in past.earlier_stays(self.viewer, item, MAX_PAST)],
            "usual": [
                {"location": self.words.place(place), "count": count}
                for place, count in past.usual_places(item)[:MAX_PAST]
            ],
            "at": then,
        }


class PastFilterSerializer(ViewersSerializer):
    at = serializers.CharField(
        required=False, max_length=200, help_text="An ISO 8601 time, or a date for that day's end."
    )

    def validate_at(self, text: str) -> Moment:
        try:
            return parse_occurred(text, now=timezone.now(), zone=self.viewer.household.zone)
        except UnusableTime as problem:
            raise serializers.ValidationError(TIME_REFUSALS[problem.reason]) from None


class ItemFilterSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(required=False, max_length=200, help_text="Its name or alias.")
    search = serializers.CharField(
        required=False,
        max_length=200,
        help_text="Instead of name: any words for a thing. The likeliest items come first.",
    )
    state = serializers.ChoiceField([status.value for status in Status], required=False)
    overdue = serializers.BooleanField(default=False, help_text="Only loans that are overdue.")
    expiring = serializers.BooleanField(
        default=False, help_text="Only what has a use-by date, the soonest first."
    )
    location = serializers.CharField(
        required=False, max_length=200, help_text="A place, with what is in the containers there."
    )
    owner_id = serializers.CharField(
        required=False, max_length=200, help_text="A member's id or name."
    )
    since = serializers.DateTimeField(
        required=False, help_text="Only what was lost, found, lent, returned or moved since then."
    )


class RequestSerializer(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        # Ignoring "private" or a misspelt "holder" would store something other than was meant.
        if isinstance(data, dict) and (unknown := data.keys() - self.fields.keys()):
            raise serializers.ValidationError({name: ["No such field."] for name in unknown})
        return super().to_internal_value(data)


class ReportSerializer(RequestSerializer):
    event_type = _choice(
        kind
        for kind in Kind
        if kind in REPORTS - {Kind.COUNTED, Kind.NOTED, Kind.LOAN_EXTENDED} or kind == Kind.UNDONE
    )
    location = _optional("Needed for placed, moved, found and home_set.")
    holder_id = _optional(
        "For checked_out: a name or member id. Leave out for the reporter, or to extend a loan."
        " For checked_in: who brought it back."
    )
    occurred_at = _optional("An ISO 8601 date or time, in the household's zone with no offset.")
    due_at = _optional("For checked_out: an ISO 8601 date or time.")
    alias = _optional("For alias_added.")
    quantity = serializers.FloatField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_QUANTITY,
        help_text="How many were moved, lent, used or added. For placed, how many there are.",
    )
    unit = serializers.CharField(
        required=False, allow_null=True, max_length=MAX_UNIT_LENGTH, help_text="Such as kg."
    )
    from_location = _optional("Where those came from, for a thing that is in several places.")
    use_by = _optional("An ISO 8601 date. With placed, it needs no location.")
    note = _optional("About the thing itself. With placed, it needs no location.")
    lender = _optional("For checked_out: who outside the household it was borrowed from.")
    private = serializers.BooleanField(
        required=False, help_text="True to keep the item from a member whom the report names."
    )
    hidden_from = serializers.ListField(
        child=serializers.CharField(max_length=200),
        required=False,
        max_length=MAX_CHOSEN,
        help_text="Hides the item from these members, by name or id, before the report is saved.",
    )
    confirmed = serializers.BooleanField(
        required=False, help_text="True to say yes to the question that this request just got."
    )
    speaker_name = _optional("Who is reporting. It grants nothing, and can lower the rights.")
    operation_id = _optional("Makes a retry within 24 hours harmless.")


class BulkReportSerializer(RequestSerializer):
    event_type = _choice([Kind.MOVED, Kind.CHECKED_IN, Kind.CHECKED_OUT, Kind.UNDONE])
    from_location = _optional("For moved: the place that everything was moved from.")
    location = _optional("Needed for moved; optional for checked_in.")
    holder_id = _optional("For checked_in and checked_out: the borrower's name or member id.")
    due_at = _optional("For checked_out: when all of their loans are now due.")
    occurred_at = _optional("An ISO 8601 date or time, in the household's zone with no offset.")
    confirmed = serializers.BooleanField(
        required=False, help_text="True on the second request, within five minutes of the first."
    )
    speaker_name = _optional("Who is reporting. It grants nothing, and can lower the rights.")
    operation_id = _optional("Makes a retry of the request that saved harmless, for 24 hours.")


class _WarningSerializer(serializers.Serializer[Any]):
    warnings = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="After a return is taken back: the bookings that others have made since.",
    )


class BulkReceiptSerializer(_WarningSerializer):
    saved = serializers.BooleanField()
    count = serializers.IntegerField()
    item_ids = serializers.ListField(child=serializers.CharField())


class ReceiptSerializer(_WarningSerializer):
    event = EventSerializer(allow_null=True, help_text="Null if no event was added.")
    item = ItemSerializer(allow_null=True, help_text="Null if the item is gone.")


class ProblemSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()
    wanted = serializers.CharField(required=False, help_text="For a question: the field it wants.")
    options = serializers.ListField(child=serializers.CharField(), required=False)
    if_no = serializers.DictField(
        required=False, help_text="The fields to add if the answer is no."
    )

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # A serializer has an attribute of this name already.
        errors = serializers.DictField(required=False, help_text="Messages by field.")
        return {**super().get_fields(), "errors": errors}


def problems(*codes: int) -> dict[int, type[ProblemSerializer]]:
    return dict.fromkeys((401, 404, 429, 503, *codes), ProblemSerializer)
