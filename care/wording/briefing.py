"""What is open: a count, the most urgent, and what the last carer still has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from care.wording import things
from care.wording.quotes import quoted
from care.wording.tasks import Job
from items.moments import Moment
from items.wording import lists
from items.wording.text import all_of, clauses, gettext_lazy, ngettext, paragraph, sentence
from items.wording.text import gettext as _
from items.wording.voice import Thing, Voice

#: One open loop, as the words that stand for it in a list.
Line = Callable[[Voice], str]

_STATES = {
    "reported": gettext_lazy("reported"),
    "verified": gettext_lazy("verified"),
    "disputed": gettext_lazy("disputed"),
    "awaiting_approval": gettext_lazy("awaiting approval"),
    "approved": gettext_lazy("to buy"),
    "bought": gettext_lazy("yet to arrive"),
}


@dataclass(frozen=True)
class Held:
    """Things on loan to those who handed over: the first few, and how many in all."""

    holder_ids: Sequence[str]
    things: Sequence[Thing]
    count: int
    #: Whose word it is, where it is not the holder's own.
    said_by: Sequence[str | None]


class Page(NamedTuple):
    """The lines to be said now, and where they stand in the whole briefing."""

    loops: Sequence[Line]
    #: Whole sentences about the shift that was handed over, which follow the open loops.
    news: Sequence[Line]
    offset: int
    open_count: int
    news_count: int


def open_loops(voice: Voice, page: Page, held: Held | None) -> list[str]:
    opening = _opening(voice, page)
    end = page.offset + len(page.loops) + len(page.news)
    # At the start, the count has already told of more things that are open.
    if page.offset or page.news:
        rest = lists.more(page.open_count + page.news_count - end)
    else:
        rest = _("Shift news follows.") if page.news_count else ""
    after = [still_held(voice, held) if held else "", rest]
    inner = voice.with_room_for(opening, *after)
    return [opening, *(line(inner) for line in page.news), *after]


def _opening(voice: Voice, page: Page) -> str:
    said = "; ".join(line(voice) for line in page.loops)
    if not said and page.news and (page.offset or voice.is_short):
        return ""
    if not said:
        return _("That's all.") if page.offset else _("Nothing is open.")
    if page.offset:
        return _("Next: %(lines)s.", lines=said)
    total = ngettext("%(count)s thing is open", "%(count)s things are open", page.open_count)
    if len(page.loops) < page.open_count:
        return paragraph([sentence(total), _("First: %(lines)s.", lines=said)])
    return f"{total}: {said}."


def still_held(voice: Voice, held: Held) -> str:
    is_named = held.count == len(held.things) and not voice.is_short
    claim = ngettext(
        "%(who)s still has %(object)s",
        "%(who)s still have %(object)s",
        len(held.holder_ids),
        who=all_of(map(voice.person, held.holder_ids)),
        object=all_of(map(voice.name, held.things)) if is_named else lists.things(held.count),
    )
    sayers = all_of(map(voice.person, held.said_by))
    return sentence(claim, _("%(who)s said", who=sayers) if sayers else "")


def task(voice: Voice, job: Job, *, was_moved: bool) -> str:
    is_anothers = job.assignee_id and not voice.is_listener(job.assignee_id)
    says_whose = job.is_urgent and is_anothers and not voice.is_bare
    return clauses(
        _("urgent") if job.is_urgent else "",
        quoted(voice, job.text),
        _("for %(who)s", who=voice.person(job.assignee_id)) if says_whose else "",
        str(_STATES.get(job.status, "")),
        _due(voice, job.due, was_moved=was_moved) if job.due and not voice.is_bare else "",
    )


def missing(voice: Voice, thing: Thing) -> str:
    return clauses(things.name(voice, thing), _("missing"))


def overdue(voice: Voice, thing: Thing) -> str:
    return clauses(things.name(voice, thing), _("overdue"))


def question(voice: Voice, text: str, opening: str, asker_id: str | None) -> str:
    words = {
        "who": voice.person(asker_id),
        "words": quoted(voice, text),
        "question": quoted(voice, opening),
    }
    is_first = text == opening or voice.is_short
    if asker_id is None:
        if is_first:
            return _("a question, %(words)s", **words)
        return _("a follow-up to %(question)s, %(words)s", **words)
    if voice.is_listener(asker_id):
        if is_first:
            return _("your question, %(words)s", **words)
        return _("your follow-up to %(question)s, %(words)s", **words)
    if is_first:
        return _("%(who)s's question, %(words)s", **words)
    return _("%(who)s's follow-up to %(question)s, %(words)s", **words)


def reply(voice: Voice, author_id: str | None) -> str:
    return _("a reply from %(who)s", who=voice.person(author_id))


def suggestion(voice: Voice) -> str:
    return _("a reply from the language model")


def _due(voice: Voice, due: Moment, *, was_moved: bool) -> str:
    when = voice.due(due)
    if was_moved:
        return _("moved to %(time)s", time=when.bare)
    return (
        _("was due %(due)s", due=when)
        if due.at < voice.listener.now
        else _("due %(due)s", due=when)
    )
