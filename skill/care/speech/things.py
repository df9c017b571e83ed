"""News of things, in a sentence each."""

from items.moments import Moment
from items.state import Holder
from skill.speech.voice import Thing, Trim, Voice

_OUTCOMES = {
    "found": ", and found {them}",
    "exhausted": ", and didn't find {them}",
    "cancelled": ", then stopped",
}


def name(voice: Voice, thing: Thing) -> str:
    return "an item" if voice.is_squeezed else voice.full_name(thing)


def lost(voice: Voice, thing: Thing, when: Moment, *, has_turned_up: bool) -> str:
    since = ", and turned up again" if has_turned_up else ""
    return f"{name(voice, thing)} went missing {_when(voice, when)}{since}."


def found(voice: Voice, thing: Thing, when: Moment, *, by: str | None) -> str:
    return f"{voice.person(by)} found {name(voice, thing)} {_when(voice, when)}."


def lent(voice: Voice, thing: Thing, when: Moment, *, holder: Holder, by: str | None) -> str:
    who = voice.holder(holder, said_by=by)
    return f"{who} borrowed {name(voice, thing)} {_when(voice, when)}."


def returned(voice: Voice, thing: Thing, when: Moment) -> str:
    return f"{name(voice, thing)} came back {_when(voice, when)}."


def searched(voice: Voice, thing: Thing, when: Moment, *, by: str | None, status: str) -> str:
    outcome = _OUTCOMES.get(status, "").format(them=voice.thing(thing).them)
    return f"{voice.person(by)} looked for {name(voice, thing)} {_when(voice, when)}{outcome}."


def _when(voice: Voice, when: Moment) -> str:
    return voice.past(when) if voice.trim < Trim.TIME else ""
