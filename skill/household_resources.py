"""The resources that show the caller's household. Reading one changes nothing."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone, translation

import care
from access.models import Link
from access.scope import viewing_as
from access.viewer import Viewer, viewer_for_link
from care.models import HandOver, Note, Task, Thread, UnheardAnswer
from care.schedule import end_of_day
from care.selectors.briefing import Loop, briefing_for
from care.selectors.handovers import hand_overs_to, shift_of, tasks_passed
from care.selectors.suggestions import Suggestion
from items.models import Event, Item
from items.moments import Moment
from items.replay import SIGHTINGS, Kind
from items.selectors import lists
from items.selectors.indexed import visible_where
from items.state import State
from skill import tools
from skill.care.tools.presenters import audience_data, credit, task_data
from skill.replies import MAX_ENTRIES
from skill.tools.presenters import values_of, whereabouts_for

Json = dict[str, Any]

HOUSEHOLD_SCHEME = "custody://"
_HOLDING_FIELDS = (
    *("state", "holder", "holder_said_by", "lender", "due_at", "quantity", "unit"),
    *("reported_by", "reported_at"),
)
_CHANGES = (
    *SIGHTINGS,
    *(Kind.CHECKED_OUT, Kind.LOAN_EXTENDED, Kind.CHECKED_IN, Kind.MARKED_MISSING),
    *(Kind.COUNTED, Kind.ADDED, Kind.USED, Kind.GONE),
)
_MOST_GIVEN = 5


@dataclass(frozen=True)
class HouseholdResource:
    """JSON with times in ISO 8601: words such as "a minute ago" would keep changing it."""

    name: str
    description: str
    content: Callable[[Viewer], Json]
    #: It is offered along with this tool, which can tell the same.
    tool: str
    mime_type = "application/json"
    meta = None

    @property
    def uri(self) -> str:
        return HOUSEHOLD_SCHEME + self.name

    def read(self, viewer: Viewer) -> str:
        return json.dumps(self.content(viewer), ensure_ascii=False)


def household_resources() -> dict[str, HouseholdResource]:
    enabled = tools.enabled_tools()
    return {one.uri: one for one in _OF_A_HOUSEHOLD if one.tool in enabled}


@contextmanager
def reading_through(link: Link) -> Iterator[Viewer]:
    with viewing_as(viewer_for_link(link)) as viewer, translation.override(viewer.language):
        yield viewer


def next_change_by_the_clock(viewer: Viewer) -> datetime:
    """When a resource can next differ with no write.

    A listener must hear of that on time. If it heard at the next write, it would learn of the write
    even if that was hidden.
    """
    now = timezone.now()
    times = [end_of_day(now, viewer.household.zone) + timedelta(seconds=1)]
    due = lists.loans().filter(due_at__gte=now).values_list("due_at", flat=True).first()
    times += [due] if due else []
    if care.is_on():
        times += HandOver.objects.filter(until__gte=now).values_list("until", flat=True)
    return min(times)


def _loans(viewer: Viewer) -> Json:
    loans = lists.loans()
    listed = [_holding(viewer, row.item, row.holding) for row in loans[:MAX_ENTRIES]]
    return {"count": loans.count(), "loans": listed}


def _holding(viewer: Viewer, item: Item, holding: State) -> Json:
    now = whereabouts_for(viewer, item, holding)
    values = values_of(viewer).whereabouts(now)
    return _present(
        **_item(viewer, item),
        **{name: values[name] for name in _HOLDING_FIELDS},
        overdue=any(loan.is_overdue(now.now) for loan in holding.loans) or None,
    )


def _item(viewer: Viewer, item: Item) -> Json:
    owner = viewer.roster.names.get(item.owner_id or "")
    return {"item_id": item.pk, "item_name": item.name, "owner": owner}


def _changes(viewer: Viewer) -> Json:
    today = timezone.localtime(timezone=viewer.household.zone)
    since = today.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=7)
    events = visible_where(Event, household_id=viewer.household_id, occurred_at__gte=since)
    events = events.filter(kind__in=_CHANGES, retraction=None).order_by("-occurred_at", "-pk")
    newest = lists.events_among(list(events.values_list("pk", flat=True)[:MAX_ENTRIES]))
    return {"changes": [_change(viewer, event) for event in newest]}


def _change(viewer: Viewer, event: Event) -> Json:
    values, fact = values_of(viewer), event.as_fact()
    return _present(
        **_item(viewer, event.item),
        event_type=fact.kind,
        location=values.place(fact.place),
        holder=values.holder(fact.holder, said_by=fact.report.by),
        quantity=fact.quantity,
        unit=fact.unit or None,
        **values.provenance(fact.report),
    )


def _briefing(viewer: Viewer) -> Json:
    briefing = briefing_for(viewer, most=MAX_ENTRIES)
    loops = [
        _present(why=loop.urgency.name.lower(), **_subject(viewer, loop))
        for loop in briefing.most_urgent
    ]
    return {"count": briefing.count, "open": loops}


def _subject(viewer: Viewer, loop: Loop) -> Json:
    names = viewer.roster.names
    match loop.subject:
        case Task() as task:
            return task_data(viewer, task)
        case Thread() as thread:
            asker = names.get(thread.asker_id or "")
            return {"thread_id": thread.pk, "text": thread.question, "asked_by": asker}
        case UnheardAnswer(answer=answer):
            # Its words are left to get_briefing, which marks it as heard.
            return {"thread_id": answer.thread_id, "answered_by": names.get(answer.author_id or "")}
        case Suggestion(answer=suggested):
            return {"thread_id": suggested.question.thread_id, "from_language_model": True}
        case item:
            return _holding(viewer, item, item.state)


def _hand_overs(viewer: Viewer) -> Json:
    given = HandOver.objects.filter(giver=viewer.speaker_id, until__gte=timezone.now())
    both = [*hand_overs_to(viewer.speaker_id), *given.order_by("-at")[:_MOST_GIVEN]]
    return {"hand_overs": [_hand_over(viewer, one) for one in both]}


def _hand_over(viewer: Viewer, hand_over: HandOver) -> Json:
    shift, names = shift_of(hand_over), viewer.roster.names
    tasks = tasks_passed(hand_over).order_by("created_at", "pk")[:MAX_ENTRIES]
    things = dict.fromkeys([*shift.missing[:MAX_ENTRIES], *shift.lent[:MAX_ENTRIES]])
    return {
        "from": names[hand_over.giver_id],
        "to": names[hand_over.receiver_id],
        "until": values_of(viewer).time(Moment(hand_over.until)),
        "tasks": [_present(**task_data(viewer, task)) for task in tasks],
        "notes": [_note(viewer, note) for note in shift.notes[:MAX_ENTRIES]],
        "things": [_holding(viewer, item, item.state) for item in things],
    }


def _note(viewer: Viewer, note: Note) -> Json:
    return _present(
        text=note.text,
        evidence="imported" if note.has_imported_words else None,
        **credit(viewer, note.worded_by_id, note.worded_at),
        **audience_data(viewer, note.audience),
    )


def _present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


_OF_A_HOUSEHOLD = (
    HouseholdResource(
        "loans", "What is reported lent or borrowed, soonest due first.", _loans, "locate_item"
    ),
    HouseholdResource(
        "changes", "The last week's reports about things, newest first.", _changes, "locate_item"
    ),
    HouseholdResource(
        "briefing", "What needs attention, most urgent first.", _briefing, "get_briefing"
    ),
    HouseholdResource(
        "hand-over", "The shifts that you took or gave.", _hand_overs, "get_briefing"
    ),
)
