"""What the digest and the calendar say about items."""

from collections.abc import Callable, Iterator
from datetime import datetime
from operator import attrgetter
from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery

from access.ids import keyed_hash
from access.updates.parts import MOST_LINES, DueDate, Topic
from access.viewer import Viewer
from items.models import Event, Item, OpenLoan
from items.moments import Precision
from items.replay import NEWS, WHEREABOUTS, Kind
from items.selectors import lists
from items.state import Loan, Reader, State, Status
from items.wording import written
from items.wording.loans import who_has
from items.wording.text import clauses
from items.wording.text import gettext as _
from items.wording.whereabouts import use_by_clause


def went_missing(viewer: Viewer, since: datetime, until: datetime) -> Topic:
    return _missing(_("Went missing"), viewer, Q(pk__in=_losses(since, until)))


def still_missing(viewer: Viewer, since: datetime, until: datetime) -> Topic:
    return _missing(_("Still missing"), viewer, ~Q(pk__in=_losses(since, until)))


def _losses(since: datetime, until: datetime) -> QuerySet[Event, Any]:
    return _reports(since, until).filter(kind=Kind.MARKED_MISSING).values("item")


def _missing(heading: str, viewer: Viewer, which: Q) -> Topic:
    def detail(item: Item) -> str:
        report = item.state.missing_part.missing
        assert report is not None
        return _("reported missing by %(who)s", who=written.person(viewer, report.by))

    items = Item.objects.filter(which, is_missing=True).order_by("key", "pk")
    return _topic(heading, viewer, items, detail, attrgetter("missing_part"))


def turned_up(viewer: Viewer, since: datetime, until: datetime) -> Topic:
    def detail(item: Item) -> str:
        if loan := item.state.loan:
            return _loan_words(viewer, loan)
        place = item.state.current_place(Reader())
        if place is None:
            return _("found")
        return _("last reported %(place)s", place=written.place_words(viewer, place))

    then = OuterRef("occurred_at")
    is_earlier = Q(occurred_at__lt=then) | Q(occurred_at=then, pk__lt=OuterRef("pk"))
    earlier = Event.objects.filter(
        is_earlier, item=OuterRef("item"), kind__in=WHEREABOUTS, retraction=None
    ).order_by("-occurred_at", "-pk")
    news = _reports(since, until).filter(kind__in=NEWS)
    finds = news.alias(before=Subquery(earlier.values("kind")[:1])).filter(
        before=Kind.MARKED_MISSING.value
    )
    items = Item.objects.filter(pk__in=finds.values("item"))
    here = items.filter(is_missing=False).exclude(status=Status.GONE)
    return _topic(_("Turned up"), viewer, here.order_by("key", "pk"), detail)


def overdue(viewer: Viewer, since: datetime, until: datetime) -> Topic:
    def line(row: OpenLoan) -> str:
        assert row.loan.due is not None
        due = _("due back %(due)s", due=written.time_words(row.loan.due))
        title = written.item_title(viewer, row.item, row.holding)
        return f"{title}: {clauses(_loan_words(viewer, row.loan), due)}"

    rows = lists.overdue_loans()
    return Topic(_("Overdue"), [line(row) for row in rows[:MOST_LINES]], rows.count())


def expiring(viewer: Viewer, since: datetime, until: datetime) -> Topic:
    def detail(item: Item) -> str:
        return use_by_clause(written.voice_of(viewer), item.use_by)

    return _topic(_("Use soon"), viewer, lists.expiring_soon(), detail, attrgetter("expiring_part"))


def due_dates(viewer: Viewer) -> Iterator[DueDate]:
    for row in lists.loans().filter(due_at__isnull=False):
        item, loan = row.item, row.loan
        if loan.due:
            what = clauses(written.item_title(viewer, item, row.holding), _loan_words(viewer, loan))
            title = _("Due back: %(thing)s", thing=what)
            is_all_day = loan.due.precision == Precision.DAY
            # A calendar tells its entries apart by this, and a thing may have several loans.
            whose = row.position if loan.holder.withheld else loan.holder
            key = keyed_hash(item.pk, whose, loan.due)[:24] if item.state.parts else item.pk
            yield DueDate(key, title, loan.due.at, is_all_day, written.item_url(item))


def _reports(since: datetime, until: datetime) -> QuerySet[Event]:
    return Event.objects.filter(recorded_at__gte=since, recorded_at__lt=until, retraction=None)


def _loan_words(viewer: Viewer, loan: Loan) -> str:
    return who_has(written.voice_of(viewer), loan)


def _topic(
    heading: str,
    viewer: Viewer,
    items: QuerySet[Item],
    detail: Callable[[Item], str],
    part: Callable[[State], State | None] = lambda state: None,
) -> Topic:
    lines = [
        f"{written.item_title(viewer, item, part(item.state))}: {detail(item)}"
        for item in items[:MOST_LINES]
    ]
    return Topic(heading, lines, items.count())
