from datetime import datetime
from zoneinfo import ZoneInfo

from care.services.handovers import add_busy_time

LONDON = ZoneInfo("Europe/London")


def add(person, text, **arguments):
    reply = person.call("add_task", text=text, **arguments)
    assert reply.status == "ok", reply.speech
    return reply.data.task_id


def update(person, task, change, **arguments):
    return person.call("update_task", task=task, change=change, **arguments)


def note(person, text, **arguments):
    return person.call("add_note", text=text, **arguments).data.note_id


def search(person, query=None):
    return person.call("search_notes", query=query)


def briefing(person, topic=None, **arguments):
    return person.call("get_briefing", topic=topic, **arguments)


def busy(person, start, end, **options):
    """From and to times on London's clocks."""
    starts_at, ends_at = (datetime.fromisoformat(t).replace(tzinfo=LONDON) for t in (start, end))
    return add_busy_time(
        person.viewer(), member=person.member, starts_at=starts_at, ends_at=ends_at, **options
    )
