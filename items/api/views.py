"""Items, their history, and reports on them."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Case, Exists, OuterRef, Prefetch, Q, When
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from access.viewer import Viewer, current_viewer
from items.api.base import ScopedView
from items.api.serializers import (
    BulkReceiptSerializer,
    BulkReportSerializer,
    EventSerializer,
    ItemDetailSerializer,
    ItemFilterSerializer,
    ItemSerializer,
    PastFilterSerializer,
    PastSerializer,
    ReceiptSerializer,
    ReportSerializer,
    problems,
)
from items.console.whereabouts import booking_notices
from items.drafts import refuse_unused
from items.language.names import fold
from items.language.quantities import Everything
from items.lookup.candidates import going_by
from items.lookup.search import called
from items.models import Alias, Event, Item
from items.replay import Kind
from items.selectors import lists
from items.selectors.indexed import items_among, one_of, visible_where
from items.selectors.lists import has_status
from items.selectors.places import within
from items.services.batches import AskToSweep
from items.services.calls import Receipt, once
from items.services.submit import Report, submit
from items.services.undo import Undone, undo, undo_batch
from items.state import Status

#: The answer once the item itself has been removed.
_NO_ITEM: dict[str, Any] = {"event": None, "item": None}


class ItemList(ScopedView):
    serializer_class = ItemSerializer

    @extend_schema(
        operation_id="list_items",
        parameters=[ItemFilterSerializer],
        responses={200: ItemSerializer(many=True), **problems(400)},
    )
    def get(self, request: Request) -> Response:
        """The items that the token may see, by name."""
        filters = self.validated(ItemFilterSerializer, request.query_params)
        # A place gives a few ids, which are quicker to look up than the household is to read.
        visible = visible_where(Item) if filters.get("location") else Item.objects.all()
        items = visible.order_by("key", "pk")
        if name := filters.get("name"):
            named = {one.item.pk for one in going_by([fold(name)])}
            items = items_among(named).order_by("key", "pk")
        elif words := filters.get("search"):
            ids = called(current_viewer(), words)
            ranks = (When(pk=pk, then=rank) for rank, pk in enumerate(ids))
            items = items_among(ids).order_by(Case(*ranks, default=len(ids)), "pk")
        if state := filters.get("state"):
            items = items.filter(has_status(current_viewer(), Status(state)))
        items = items.filter(*_narrowed(current_viewer(), filters))
        if filters["expiring"]:
            items = items.filter(use_by__isnull=False).order_by("use_by", "key", "pk")
        aliases = Prefetch("aliases", visible_where(Alias))
        return self.page_of(items.prefetch_related(aliases))


def _narrowed(viewer: Viewer, filters: dict[str, Any]) -> Iterator[Q]:
    if filters["overdue"]:
        yield lists.among(lists.overdue_loans())
    if place := filters.get("location"):
        yield Q(pk__in=one_of(within(viewer, place).ids))
    if owner := filters.get("owner_id"):
        yield Q(owner__in=viewer.roster.called(owner))
    if since := filters.get("since"):
        yield Q(pk__in=one_of(lists.changed_item_ids(viewer, since=since)))


class ItemDetail(ScopedView):
    serializer_class = ItemDetailSerializer

    @extend_schema(operation_id="read_item", responses={200: ItemDetailSerializer, **problems()})
    def get(self, request: Request, item_id: str) -> Response:
        """One item. A hidden one is a 404, like any unknown id."""
        return Response(self.get_serializer(self.get_item()).data)


class ItemPast(ScopedView):
    serializer_class = PastSerializer

    @extend_schema(
        operation_id="read_past",
        parameters=[PastFilterSerializer],
        responses={200: PastSerializer, **problems(400)},
    )
    def get(self, request: Request, item_id: str) -> Response:
        """Where an item was before, is most often left, and had been reported by a given time."""
        filters = self.validated(PastFilterSerializer, request.query_params)
        asked = {"item": self.get_item(), "at": filters.get("at")}
        return Response(self.get_serializer(asked).data)


class ItemEvents(ScopedView):
    serializer_class = EventSerializer

    @extend_schema(
        operation_id="list_events", responses={200: EventSerializer(many=True), **problems()}
    )
    def get(self, request: Request, item_id: str) -> Response:
        """An item's history, with what was recorded last at the top."""
        is_undone = Exists(Event.unscoped.filter(retracts=OuterRef("pk")))
        events = self.get_item().events.annotate(is_undone=is_undone)
        return self.page_of(events.order_by("-pk"))

    @extend_schema(
        operation_id="add_event",
        request=ReportSerializer,
        responses={
            201: ReceiptSerializer,
            200: ReceiptSerializer,
            **problems(400, 403, 409, 413, 415),
        },
    )
    def post(self, request: Request, item_id: str) -> Response:
        """Report on an item. The answer is 200 when the report added no event."""
        given = self.validated(ReportSerializer, request.data)
        with self.calling(given) as viewer:
            answer = once(
                viewer,
                given.get("operation_id"),
                ["api", item_id, given],
                write=lambda: self._save(viewer, given),
                receipt=lambda new: Receipt(new, [item_id]) if new["item"] else Receipt(None),
                again=lambda first: first or _NO_ITEM,
            )
        return Response(answer, status.HTTP_201_CREATED if answer["event"] else status.HTTP_200_OK)

    def _save(self, viewer: Viewer, given: dict[str, Any]) -> dict[str, Any]:
        item = self.get_item()
        if given["event_type"] != Kind.UNDONE:
            [saved] = submit(viewer, _report(given, item_id=item.pk)).reports
            return _saved_answer(viewer, saved.item, saved.event if saved.event.pk else None)
        _refuse_details(given)
        undone = undo(viewer, item=item)
        if undone.item_is_gone:
            return _NO_ITEM
        retraction = undone.retracted and undone.retracted.retraction
        return _saved_answer(viewer, undone.item, retraction) | _warnings(viewer, [undone])


class BulkReports(ScopedView):
    serializer_class = BulkReceiptSerializer

    @extend_schema(
        operation_id="report_on_everything",
        request=BulkReportSerializer,
        responses={
            201: BulkReceiptSerializer,
            200: BulkReceiptSerializer,
            **problems(400, 403, 409, 413, 415),
        },
    )
    def post(self, request: Request) -> Response:
        """Move everything in a place, return or extend all that somebody has, or undo that.

        The first request to make such a change saves nothing, and lists what a second would change.
        """
        given = self.validated(BulkReportSerializer, request.data)
        try:
            with self.calling(given) as viewer:
                answer = once(
                    viewer,
                    given.get("operation_id"),
                    ["api", "everything", given],
                    write=lambda: self._save(viewer, given),
                    receipt=_listing_receipt,
                    again=lambda first: first or _listing([], saved=False),
                )
        except AskToSweep as question:
            answer = _listing(question.sweep.items, saved=False)
        return Response(answer, status.HTTP_201_CREATED if answer["saved"] else status.HTTP_200_OK)

    def _save(self, viewer: Viewer, given: dict[str, Any]) -> dict[str, Any]:
        if given["event_type"] == Kind.UNDONE:
            _refuse_details(given)
            undone = undo_batch(viewer)
            listing = _listing([one.item for one in undone], saved=bool(undone))
            return listing | _warnings(viewer, undone)
        items = [
            one.item for one in submit(viewer, _report(given, everything=Everything())).reports
        ]
        return _listing(items, saved=bool(items))


def _warnings(viewer: Viewer, undone: Iterable[Undone]) -> dict[str, Any]:
    events = (one.retracted for one in undone if not one.item_is_gone)
    warnings = [
        notice
        for event in events
        if event and event.kind == Kind.CHECKED_IN
        for notice in booking_notices(viewer, event.item, event.recorded_at)
    ]
    return {"warnings": warnings} if warnings else {}


def _listing(items: list[Item], *, saved: bool) -> dict[str, Any]:
    return {"saved": saved, "count": len(items), "item_ids": [item.pk for item in items]}


def _listing_receipt(listing: dict[str, Any]) -> Receipt | None:
    """What to keep for a retry. The ids are left out once an undo has removed any of the items."""
    ids = listing["item_ids"]
    is_all_there = items_among(ids).count() == len(ids)
    return Receipt(listing if is_all_there else None, ids) if listing["saved"] else None


def _report(given: dict[str, Any], **about: Any) -> Report:
    said = {name: given[name] for name in given.keys() - {"confirmed", "speaker_name"}}
    return Report(**said, **about)


def _refuse_details(undoing: dict[str, Any]) -> None:
    """An undo takes no place, time or other detail of a report."""
    needed = ("event_type", "confirmed", "speaker_name", "operation_id")
    refuse_unused(**{name: value for name, value in undoing.items() if name not in needed})


def _saved_answer(viewer: Viewer, item: Item, event: Event | None) -> dict[str, Any]:
    return dict(ReceiptSerializer({"event": event, "item": item}, context={"viewer": viewer}).data)
