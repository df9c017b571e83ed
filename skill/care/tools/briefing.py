from datetime import datetime, timedelta
from functools import partial
from typing import Literal

from django.utils import timezone

from access.viewer import Viewer
from care.limits import checked_since
from care.models import Task, Thread, UnheardAnswer
from care.selectors.briefing import Briefing, Loop, Urgency, briefing_for, changes_since
from care.services.handovers import mark_briefed
from care.services.questions import hear_next_answer
from skill.care.speech import briefing as wording
from skill.care.speech import changes, questions
from skill.care.tools.presenters import CareData, care_reply, change_of, credit, full_voice, job_of
from skill.replies import Reply
from skill.tools.base import Arguments, Text, Tool
from skill.tools.presenters import thing_of

_RECENTLY = timedelta(days=7)


# With no operation_id: a reply kept for retries would outlive an item that it names.
class BriefingArguments(Arguments):
    topic: Literal["open", "changes", "replies"] = "open"
    """open, the default: what needs attention. changes: what changed and why. replies: the next
    answer to the speaker's questions that they have not heard."""
    since: Text | None = None
    """For changes: an ISO 8601 date or time to start from. Leave out for the last week."""


def get_briefing(viewer: Viewer, arguments: BriefingArguments) -> Reply:
    since = checked_since(viewer, arguments.since) if arguments.since else None
    match arguments.topic:
        case "open":
            return _open_loops(viewer)
        case "changes":
            return _changes(viewer, since or timezone.now() - _RECENTLY)
        case "replies":
            return _next_reply(viewer)


def _open_loops(viewer: Viewer) -> Reply:
    briefing = briefing_for(viewer)
    mark_briefed(viewer, briefing.hand_overs)
    loops = [_line(loop, briefing.openings) for loop in briefing.most_urgent]
    lines, held = [line for _, line in loops], _held(briefing)
    subjects, whole = [loop.subject for loop in briefing.most_urgent], full_voice(viewer)
    return care_reply(
        viewer,
        partial(wording.open_loops, count=briefing.count, lines=lines, held=held),
        lines=[(pk, line(whole)) for pk, line in loops],
        count=briefing.count,
        task_id=next((one.pk for one in subjects if isinstance(one, Task)), None),
        thread_id=briefing.first_thread_id,
        items=[item.name for item in briefing.still_held] or None,
        holder=", ".join(viewer.roster.names[pk] for pk in held.holder_ids) if held else None,
    )


def _line(loop: Loop, openings: dict[str, str]) -> tuple[str, wording.Line]:
    match loop.subject:
        case Task() as task:
            return task.pk, partial(wording.task, job=job_of(task))
        case Thread() as thread:
            line = partial(
                wording.question,
                text=thread.question,
                opening=openings[thread.pk],
                asker_id=thread.asker_id,
            )
            return thread.pk, line
        case UnheardAnswer(answer=answer):
            return answer.thread_id, partial(wording.reply, author_id=answer.author_id)
        case item:
            about = wording.missing if loop.urgency == Urgency.MISSING_ITEM else wording.overdue
            return item.pk, partial(about, thing=thing_of(item))


def _held(briefing: Briefing) -> wording.Held | None:
    items = briefing.still_held
    holder_ids = list(dict.fromkeys(item.holder_id for item in items if item.holder_id))
    things = [thing_of(item) for item in items]
    return wording.Held(holder_ids, things, briefing.held_count) if items else None


def _changes(viewer: Viewer, since: datetime) -> Reply:
    entries, count = changes_since(since)
    newest, whole = [change_of(entry) for entry in entries], full_voice(viewer)
    return care_reply(
        viewer,
        partial(changes.summary, changes=newest, count=count),
        lines=[(change.id, changes.explained(whole, change)) for change in newest],
        count=count,
    )


def _next_reply(viewer: Viewer) -> Reply:
    unheard, more = hear_next_answer(viewer)
    if unheard is None:
        return care_reply(viewer, lambda voice: ["There are no new replies."], lines=[], count=0)
    answer = unheard.answer
    phrase = partial(
        questions.reply,
        question=unheard.question.text,
        answer=answer.text,
        author_id=answer.author_id,
    )
    return care_reply(
        viewer,
        partial(phrase, more=more),
        next_action=TOOL.name if more else None,
        lines=[(answer.thread_id, phrase(full_voice(viewer), more=0)[0])],
        thread_id=answer.thread_id,
        text=answer.text,
        count=more + 1,
        **credit(viewer, answer.author_id, answer.at),
    )


# Not read-only: a reply, once given, counts as heard.
TOOL = Tool(
    name="get_briefing",
    title="Hear what is open, changed or answered",
    description=(
        'Call when someone asks "what do I need to know?", "what changed, and why?" or "any '
        'replies?". open gives a count and the three most urgent of their tasks, missing items, '
        "overdue loans, questions and approvals. Each reply is given once, so always speak it. Do "
        "not call unasked, or for where one thing is (use locate_item)."
    ),
    arguments=BriefingArguments,
    run=get_briefing,
    data=CareData,
)
