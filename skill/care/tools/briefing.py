"""What is open, what has changed, and the replies that wait."""

from datetime import datetime, timedelta
from functools import partial
from itertools import accumulate
from typing import Literal

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from access.errors import Invalid
from access.viewer import Viewer
from care.limits import checked_since
from care.models import Entry, Note, Task, Thread, UnheardAnswer
from care.schedule import is_today
from care.selectors.briefing import Briefing, Happening, Loop, Urgency, briefing_for, changes_for
from care.selectors.handovers import moves_in, shift_of
from care.selectors.questions import last_answer, waiting_threads
from care.selectors.suggestions import Suggestion, own_suggestions
from care.services.handovers import mark_briefed
from care.services.questions import hear_next_answer
from care.services.suggestions import mark_suggestion_heard
from care.wording import briefing as wording
from care.wording import changes, questions, things
from care.wording.notes import in_parts
from care.wording.written import cited_in
from items.models import Event
from items.moments import Moment
from items.replay import Kind
from items.selectors import lists
from items.state import Loan
from items.wording.text import paragraph
from items.wording.voice import Voice
from items.wording.written import thing_of
from skill.care.tools.presenters import (
    PAGE_FIELDS,
    WRITING_FIELDS,
    CareData,
    answer_data,
    answer_of,
    care_reply,
    change_of,
    full_voice,
    fullest_page,
    job_of,
    line_by_line,
    note_line,
    passage_of,
)
from skill.replies import Reply
from skill.tools.base import Arguments, Text, Tool
from skill.tools.pages import Offset, window

_RECENTLY = timedelta(days=7)
_MOST_IN_A_SHIFT = 200


# With no operation_id: a reply kept for retries would outlive an item that it names.
class BriefingArguments(Arguments):
    topic: Literal["open", "changes", "replies", "questions"] = "open"
    """open (default): what needs attention. replies: answers to their questions. questions: how
    many wait, and who answers."""
    since: Text | None = None
    """For changes: ISO 8601. Default: a week ago."""
    offset: Offset = 0


def get_briefing(viewer: Viewer, arguments: BriefingArguments) -> Reply:
    if arguments.since and arguments.topic != "changes":
        raise Invalid(_("A starting time is only for changes. Ask what has changed since then."))
    if arguments.offset and arguments.topic == "replies":
        raise Invalid(_("Replies come one at a time. Just ask for replies again."))
    since = checked_since(viewer, arguments.since) if arguments.since else None
    match arguments.topic:
        case "open":
            return _open_loops(viewer, arguments.offset)
        case "changes":
            return _changes(viewer, since or timezone.now() - _RECENTLY, arguments.offset)
        case "replies":
            return _next_reply(viewer)
        case "questions":
            count, has_model = waiting_threads().count(), bool(settings.MODEL_URL)
            phrase = partial(questions.who_answers, waiting=count, has_model=has_model)
            return care_reply(viewer, phrase, count=count)


def _open_loops(viewer: Viewer, offset: int) -> Reply:
    end = window(offset).stop
    briefing = briefing_for(viewer, most=end)
    listed, moves = briefing.most_urgent[offset:], moves_in(*briefing.hand_overs)
    loops = [_line(loop, briefing.openings, moves) for loop in listed]
    all_news = _shift_news(briefing)
    news = all_news[max(offset - briefing.count, 0) : max(end - briefing.count, 0)]
    held, count = None if offset else _held(briefing), briefing.count + len(all_news)

    def phrase(voice: Voice, size: int) -> list[str]:
        lines = [line for _pk, line in (loops + news)[:size]]
        page = wording.Page(
            lines[: len(loops)], lines[len(loops) :], offset, briefing.count, len(all_news)
        )
        return wording.open_loops(voice, page, held)

    page = fullest_page(
        viewer, phrase, sizes=line_by_line(loops + news), offset=offset, count=count
    )
    # A shift stays in the briefing until it has been heard to the end, or has grown old.
    long_ago = timezone.now() - _RECENTLY
    heard = (h for h in briefing.hand_overs if page.next_offset is None or h.until < long_ago)
    mark_briefed(viewer, heard)
    whole = full_voice(viewer)
    lines = [(pk, line(whole)) for pk, line in loops + news]
    moved_ids = {
        pk
        for (pk, _words), one in zip(loops, listed, strict=True)
        if _was_moved(one.subject, moves)
    }
    return care_reply(
        viewer,
        page.phrase,
        lines=lines,
        moved_ids=moved_ids,
        count=briefing.count,
        offset=offset or None,
        next_offset=page.next_offset,
        task_id=next((one.subject.pk for one in listed if isinstance(one.subject, Task)), None),
        thread_id=briefing.first_thread_id,
        items=[item.name for item in briefing.still_held] if held else None,
        holder=", ".join(viewer.roster.names[pk] for pk in held.holder_ids) if held else None,
    )


def _line(
    loop: Loop, openings: dict[str, str], moves: dict[str, datetime]
) -> tuple[str, wording.Line]:
    match loop.subject:
        case Task() as task:
            was_moved = _was_moved(task, moves)
            return task.pk, partial(wording.task, job=job_of(task), was_moved=was_moved)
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
        case Suggestion(answer=suggested):
            return suggested.question.thread_id, wording.suggestion
        case item:
            about = wording.missing if loop.urgency == Urgency.MISSING_ITEM else wording.overdue
            return item.pk, partial(about, thing=thing_of(item))


def _was_moved(subject: object, moves: dict[str, datetime]) -> bool:
    return isinstance(subject, Task) and subject.pk in moves and moves[subject.pk] == subject.due_at


def _shift_news(briefing: Briefing) -> list[tuple[str, wording.Line]]:
    """Less what is told already: what is missing or overdue, and what the giver still has."""
    if not briefing.hand_overs:
        return []
    shift = shift_of(*briefing.hand_overs)
    notes = list(shift.notes[:_MOST_IN_A_SHIFT])
    news = [(note.public_id, part) for note in notes for part in in_parts(passage_of(note))]
    lent = shift.lent.exclude(lists.among(lists.overdue_loans()))
    for item in lent.exclude(pk__in=[one.pk for one in briefing.still_held])[:_MOST_IN_A_SHIFT]:
        for loan in item.state.loans:
            news.append((item.pk, partial(things.lent, thing=thing_of(item), loan=loan)))
    return news


def _held(briefing: Briefing) -> wording.Held | None:
    items = briefing.still_held
    givers = {one.giver_id for one in briefing.hand_overs}
    held = [loan for item in items for loan in item.state.loans if loan.holder.member_id in givers]
    holder_ids = list(dict.fromkeys(filter(None, (loan.holder.member_id for loan in held))))
    things = [thing_of(item) for item in items]
    loans = [loan for loan in held if loan.is_hearsay]
    said_by = list(dict.fromkeys(loan.said_by for loan in loans))
    return wording.Held(holder_ids, things, briefing.held_count, said_by) if items else None


def _next_reply(viewer: Viewer) -> Reply:
    unheard, more = hear_next_answer(viewer)
    suggested = own_suggestions(viewer)
    new = [one for one in suggested if not one.answer.is_heard]
    if unheard is None and new:
        mark_suggestion_heard(viewer, new[0].answer)
        return _suggested(viewer, new[0], count=len(new))
    if unheard is None:
        return _last_reply(viewer, [one for one in suggested if one.answer.text])
    more += len(new)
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
        count=more + 1,
        **answer_data(viewer, answer),
    )


def _suggested(viewer: Viewer, suggestion: Suggestion, *, count: int) -> Reply:
    """``count`` is how many replies are new. Even in the data, its words have their label."""
    answer, question = suggestion.answer, suggestion.answer.question
    when = None if is_today(answer.at, viewer.household.zone) else Moment(answer.at)

    def phrase(voice: Voice, more: int = max(count - 1, 0)) -> list[str]:
        if not answer.text:
            return questions.not_suggested(
                voice, question=question.text, has_failed=answer.has_failed, more=more
            )
        cited = cited_in(suggestion)
        return questions.suggested(
            voice, question=question.text, text=answer.text, cited=cited, when=when, more=more
        )

    return care_reply(
        viewer,
        phrase,
        next_action=TOOL.name if count > 1 else None,
        lines=[(question.thread_id, paragraph(phrase(full_voice(viewer), 0)))],
        count=count,
        thread_id=question.thread_id,
    )


def _last_reply(viewer: Viewer, suggested: list[Suggestion]) -> Reply:
    """For somebody who has forgotten it."""
    last = last_answer(viewer)
    if suggested and not (last and last[1].at > suggested[-1].answer.at):
        return _suggested(viewer, suggested[-1], count=0)
    if last:
        question, answer = last
        phrase = partial(
            questions.again,
            lead=_("No new replies."),
            question=question.text,
            answer=answer_of(answer),
        )
        return care_reply(viewer, phrase, lines=[], count=0, **answer_data(viewer, answer))
    return care_reply(viewer, lambda voice: [_("There are no new replies.")], lines=[], count=0)


def _changes(viewer: Viewer, since: datetime, offset: int) -> Reply:
    found = changes_for(viewer, since, most=window(offset).stop)
    rows, whole = found.first[offset:], full_voice(viewer)
    told = [_told(row) for row in rows]
    page = fullest_page(
        viewer,
        lambda voice, size: changes.summary(voice, told[:size], offset=offset, count=found.count),
        sizes=list(accumulate(map(len, changes.occasions(told)))),
        offset=offset,
        count=found.count,
    )
    return care_reply(
        viewer,
        page.phrase,
        lines=[
            (getattr(row, "public_id", row.pk), changes.in_full(whole, line))
            for row, line in zip(rows, told, strict=True)
        ],
        moved_ids={
            row.public_id
            for row in rows
            if isinstance(row, Entry) and row.hand_over_id and row.kind == Entry.Kind.RESCHEDULED
        },
        count=found.count,
        offset=offset or None,
        next_offset=page.next_offset,
    )


def _told(row: Happening) -> changes.Told:
    match row:
        case Entry():
            return change_of(row)
        case Note():
            return note_line(row)
        case Event():
            return _about_a_thing(row)
        case search:
            return partial(
                things.searched,
                thing=thing_of(search.sought),
                when=Moment(search.started_at),
                by=search.searcher_id,
                status=search.status,
            )


def _about_a_thing(event: Event) -> changes.Told:
    fact = event.as_fact()
    thing, when, by = thing_of(event.item), event.when, fact.report.by
    match event.kind:
        case Kind.MARKED_MISSING:
            is_back = not event.item.is_missing
            return partial(things.lost, thing=thing, when=when, has_turned_up=is_back)
        case Kind.FOUND:
            return partial(things.found, thing=thing, when=when, by=by)
        case Kind.CHECKED_OUT:
            return partial(things.lent, thing=thing, loan=Loan(fact.holder, fact.report))
        case _:
            return partial(things.returned, thing=thing, when=when, by=by)


# Not read-only: a reply, once given, counts as heard.
TOOL = Tool(
    name="get_briefing",
    title="Hear what is open, changed or answered",
    description=(
        'Call for "what do I need to know?", "what changed?" or "any replies?". A reply is new '
        "only once, so always speak it. Do not call unasked, or for where one thing is."
    ),
    arguments=BriefingArguments,
    run=get_briefing,
    data=CareData,
    returns=(*PAGE_FIELDS, *WRITING_FIELDS, "moves", "task_id", "thread_id", "items", "holder"),
)
