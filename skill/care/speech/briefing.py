"""What is open: a count, the most urgent, and what the last carer still has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from items.moments import Moment
from skill.care.speech import times
from skill.care.speech.quotes import quoted
from skill.care.speech.tasks import Job
from skill.speech.voice import Thing, Trim, Voice, counted, listed

#: One open loop, as the words that stand for it in a list.
Line = Callable[[Voice], str]

_STATES = {
    "reported": "reported",
    "verified": "verified",
    "disputed": "disputed",
    "awaiting_approval": "awaiting approval",
    "approved": "to buy",
    "bought": "yet to arrive",
}


@dataclass(frozen=True)
class Held:
    """Things on loan to those who handed over: the first few, and how many in all."""

    holder_ids: Sequence[str]
    things: Sequence[Thing]
    count: int


def open_loops(voice: Voice, count: int, lines: Sequence[Line], held: Held | None) -> list[str]:
    after = still_held(voice, held) if held else ""
    spoken = [] if voice.is_squeezed else [line(voice) for line in lines]
    room = voice.listener.max_words - len(after.split())
    # The list shortens only as far as it must, and before anybody's words are cut.
    while voice.trim >= Trim.LISTS and spoken[1:] and len(_list(count, spoken).split()) > room:
        spoken.pop()
    return [_list(count, spoken), after]


def _list(count: int, spoken: Sequence[str]) -> str:
    total = f"{counted(count, 'thing is', 'things are')} open" if count else "Nothing is open"
    first = ". First" if len(spoken) < count else ""
    return f"{total}{first}: {'; '.join(spoken)}." if spoken else f"{total}."


def still_held(voice: Voice, held: Held) -> str:
    people = [voice.person(pk) for pk in held.holder_ids]
    is_named = held.count == len(held.things) and voice.trim < (
        Trim.TIME if held.count == 1 else Trim.NAME
    )
    things = listed([voice.full_name(thing) for thing in held.things])
    what = things if is_named else counted(held.count, "thing", "things")
    return f"{listed(people)} still {'have' if len(people) > 1 else 'has'} {what}."


def task(voice: Voice, job: Job) -> str:
    parts = [quoted(voice, job.text), _STATES.get(job.status, "")]
    if job.due and voice.trim < Trim.REPORTER:
        parts.append(_due(voice, job.due))
    return ", ".join(filter(None, parts))


def missing(voice: Voice, thing: Thing) -> str:
    return f"{_name(voice, thing)}, missing"


def overdue(voice: Voice, thing: Thing) -> str:
    return f"{_name(voice, thing)}, overdue"


def question(voice: Voice, text: str, opening: str, asker_id: str | None) -> str:
    whose = voice.whose(asker_id) if asker_id else "a"
    if voice.trim >= Trim.LISTS:
        return f"{whose} question"
    if text == opening:
        return f"{whose} question, {quoted(voice, text)}"
    return f"{whose} follow-up to {quoted(voice, opening)}, {quoted(voice, text)}"


def reply(voice: Voice, author_id: str | None) -> str:
    return f"a reply from {voice.person(author_id)}"


def _name(voice: Voice, thing: Thing) -> str:
    return "an item" if voice.is_bare else voice.full_name(thing)


def _due(voice: Voice, due: Moment) -> str:
    return f"{'was due' if due.at < voice.listener.now else 'due'} {times.due(voice, due)}"
