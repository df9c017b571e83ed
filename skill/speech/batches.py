"""Read-backs of one request about several things."""

from collections.abc import Sequence

from items.replay import SIGHTINGS, Kind
from items.state import Holder, Place
from skill.speech.readbacks import Saved
from skill.speech.voice import Thing, Trim, Voice, counted, listed


def several_saved(voice: Voice, reports: Sequence[Saved]) -> list[str]:
    things = _names(voice, [report.thing for report in reports])
    sentences = [voice.hint("Got it."), _what_was_saved(voice, things, reports)]
    superseded = sum(report.is_superseded for report in reports)
    if superseded:
        sentences.append(f"{counted(superseded, 'has', 'have')} a newer report.")
    is_sighting = reports[0].fact.kind in SIGHTINGS
    if is_sighting and (lent := sum(report.after.loan is not None for report in reports)):
        sentences.append(f"{counted(lent, 'is', 'are')} still on loan.")
    if secret := sum(report.is_new_secret for report in reports):
        sentences.append(f"{counted(secret, 'is', 'are')} private.")
    return sentences


def ask_to_move(voice: Voice, count: int, source: Place, destination: Place) -> list[str]:
    there = "" if voice.trim >= Trim.NAME else voice.place(source, just_said=True)
    now = "as moved" if voice.is_squeezed else f"as now {voice.place(destination, just_said=True)}"
    if voice.is_bare:
        return [f"record {_things(count)} {now}?"]
    are, them = ("is", "it") if count == 1 else ("are", "them")
    return [f"{_things(count)} {are} reported {there or 'there'}.", f"shall I record {them} {now}?"]


def ask_to_return(voice: Voice, count: int, holder: Holder) -> list[str]:
    if voice.is_bare:
        return [f"record {_things(count)} as returned?"]
    who = voice.holder(holder, said_by=voice.listener.member_id)
    them = {1: "it", 2: "both"}.get(count, "them all")
    return [
        f"{who} {voice.has(holder)} {_things(count)} on loan.",
        f"shall I record {them} as returned?",
    ]


def swept(voice: Voice, count: int, destination: Place | None, *, is_return: bool) -> list[str]:
    where = voice.place(destination, just_said=True) if destination else ""
    how = f"{'is' if count == 1 else 'are'} {'back' if is_return else 'now'}"
    return [voice.hint("Done."), f"{_things(count)} {how} {where}."]


def nothing_to_sweep(voice: Voice, where: Place | Holder) -> list[str]:
    if isinstance(where, Place):
        what = f"reported {voice.place(where, just_said=True)}"
    else:
        what = f"on loan to {voice.holder(where, said_by=voice.listener.member_id)}"
    return [f"nothing is {what}.", voice.hint("So I haven't changed anything.")]


def several_undone(voice: Voice, things: Sequence[Thing]) -> list[str]:
    if not things:
        return ["there's nothing more to undo."]
    return [voice.hint("Okay."), f"I've taken that back for {_names(voice, things)}."]


def _what_was_saved(voice: Voice, things: str, reports: Sequence[Saved]) -> str:
    fact = reports[0].fact
    where = voice.place(fact.place, just_said=True) if fact.place else ""
    if fact.kind == Kind.HOME_SET:
        return f"{things} are usually kept {where}."
    if fact.kind in SIGHTINGS:
        if reports[0].is_backdated:
            return f"{things} were {where} {voice.past(fact.report.when)}."
        return f"{things} are {where}."
    if fact.kind == Kind.CHECKED_IN:
        if all(report.after.gone for report in reports):
            return f"{things} have been given back."
        return f"{things} are back {where}."
    if fact.kind in (Kind.CHECKED_OUT, Kind.LOAN_EXTENDED):
        return _lent(voice, things, reports)
    if fact.kind == Kind.MARKED_MISSING:
        return f"I've marked {things} as missing."
    if all(report.after.gone for report in reports):
        return f"I've marked {things} as gone."
    return f"I've updated what's left of {things}."


def _lent(voice: Voice, things: str, reports: Sequence[Saved]) -> str:
    fact = reports[0].fact
    due = f"due back {voice.due(fact.due)}" if fact.due else ""
    if any(report.fact.kind == Kind.LOAN_EXTENDED for report in reports):
        return f"{things} are {due}."
    due = f", {due}" if due and not voice.is_bare else ""
    if fact.lender:
        lender = voice.holder(Holder(name=fact.lender), said_by=fact.report.by)
        return f"{things} are borrowed from {lender}{due}."
    who = voice.holder(fact.holder, said_by=fact.report.by)
    return f"{who} {voice.has(fact.holder)} {things}{due}."


def _names(voice: Voice, things: Sequence[Thing]) -> str:
    if voice.trim >= Trim.LISTS:
        return _things(len(things))
    return listed([voice.full_name(thing) for thing in things])


def _things(count: int) -> str:
    return counted(count, "thing", "things")
