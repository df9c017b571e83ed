"""Answers to "where is it?", "what's in there?" and "what has Sam got?"."""

from collections.abc import Sequence

from items.state import Evidence, Holder, Loan, Place, Reader, Report, State
from skill.speech.times import Style
from skill.speech.voice import Thing, Trim, Voice, Words, counted, listed

OFFER_SEARCH = "Shall we look together?"


def whereabouts(voice: Voice, thing: Thing, state: State, reader: Reader) -> list[str]:
    words = voice.thing(thing)
    place = state.current_place(reader)
    if state.missing:
        return _missing(voice, words, state, state.missing, place)
    if state.loan:
        return _on_loan(voice, words, state, state.loan)
    if place and state.sighting:
        if state.place_is_assumed:
            answer = _assumed(voice, words, place, state.sighting)
        else:
            answer = _reported(voice, thing, place, state.sighting)
        return [answer, *_doubts(voice, words, state)]
    if home := state.home.seen_by(reader):
        return _usually(voice, words, home)
    return [
        f"no place has been reported for {words.object}.",
        voice.hint(f"You can tell me where {words.it} {words.be}."),
    ]


def things_at(voice: Voice, place: Place, count: int, some: Sequence[Thing]) -> list[str]:
    where = voice.place(place, just_said=True)
    if count == 0:
        return [f"nothing is reported {where}."]
    verb = "" if voice.is_bare else "was last" if count == 1 else "were last"
    return [
        f"{counted(count, 'thing', 'things')} {verb} reported {where}{_some(voice, count, some)}."
    ]


def things_held(voice: Voice, holder: Holder, count: int, some: Sequence[Thing]) -> list[str]:
    who = voice.holder(holder, said_by=voice.listener.member_id)
    if count == 0:
        return [f"I have no record of anything on loan to {who}."]
    things = counted(count, "thing", "things")
    return [f"{who} {voice.has(holder)} {things} on loan{_some(voice, count, some)}."]


def _some(voice: Voice, count: int, some: Sequence[Thing]) -> str:
    if voice.trim >= Trim.LISTS:
        return ""
    names = listed([voice.full_name(thing) for thing in some])
    return f", including {names}" if count > len(some) else f": {names}"


def _when(voice: Voice, report: Report, style: Style = Style.NATURAL) -> str:
    listener = voice.listener
    days = {moment.astimezone(listener.zone).date() for moment in (report.when.at, listener.now)}
    # A file's row is nobody's report of today.
    if report.evidence == Evidence.IMPORTED and len(days) == 1:
        return ""
    return voice.past(report.when, style)


def _reported(voice: Voice, thing: Thing, place: Place, report: Report) -> str:
    words, where, when = voice.thing(thing), voice.place(place), _when(voice, report)
    is_imported = report.evidence == Evidence.IMPORTED
    if voice.is_bare:
        return f"{'imported report:' if is_imported else 'last reported'} {where}."
    passive = f"{words.subject} {words.was} last reported {where} {when}"
    if is_imported:
        return f"according to an imported list, {passive}."
    # "Alex last reported Alex's wallet" would say the name twice.
    is_owners = report.by == thing.owner_id and not voice.is_listener(report.by)
    if report.by is None or is_owners or voice.trim >= Trim.REPORTER:
        return f"{passive}."
    return f"{voice.person(report.by)} last reported {words.object} {where} {when}."


def _assumed(voice: Voice, words: Words, place: Place, report: Report) -> str:
    if voice.is_bare:
        return f"assumed {voice.place(place)}."
    return (
        f"{words.subject} {words.was} reported back {_when(voice, report)}, "
        f"so I'm assuming {words.it_is} {voice.place(place)}."
    )


def _doubts(voice: Voice, words: Words, state: State) -> list[str]:
    is_stale = state.sighting is not None and state.sighting.is_stale(voice.listener.now)
    if voice.is_bare:
        return ["Old report." * is_stale, "Already checked." * state.is_disputed]
    if state.is_disputed:
        old = "That's an old report, and the" if is_stale else "That"
        return [f"{old} place has already been checked.", voice.hint(OFFER_SEARCH)]
    if is_stale:
        return [f"That's an old report{voice.hint(f', so {words.it} may have moved')}."]
    return []


def _usually(voice: Voice, words: Words, home: Place) -> list[str]:
    if voice.is_bare:
        return [f"usually {voice.place(home)}."]
    return [
        f"{words.subject} {words.be} usually {voice.place(home)}.",
        voice.hint(f"Nobody has reported where {words.it} {words.be} now."),
    ]


def _missing(
    voice: Voice, words: Words, state: State, missing: Report, place: Place | None
) -> list[str]:
    sentences = [
        "Missing."
        if voice.is_bare
        else f"{words.subject} {words.was} reported missing {_when(voice, missing)}."
    ]
    if state.loan and not (place and voice.is_bare):
        who = voice.holder(state.loan.holder, said_by=state.loan.report.by)
        sentences.append(f"{who} had {words.them} last.")
    if place:
        how = "assumed to be" if state.place_is_assumed and not state.loan else "last reported"
        subject = "" if voice.trim >= Trim.REPORTER else f"{words.it} {words.was}"
        checked = ", already checked" if state.is_disputed else ""
        sentences.append(f"{subject} {how} {voice.place(place)}{checked}.")
    return [*sentences, voice.hint(OFFER_SEARCH)]


def _on_loan(voice: Voice, words: Words, state: State, loan: Loan) -> list[str]:
    who = voice.holder(loan.holder, said_by=loan.report.by)
    is_overdue = loan.is_overdue(voice.listener.now)
    when = _when(voice, loan.report, Style.EXACT)
    has_it = f"{who} {voice.has(loan.holder)} {words.object}"
    if voice.is_bare:
        sentences = [f"with {who}{', overdue' * is_overdue}."]
    elif loan.report.evidence == Evidence.IMPORTED:
        sentences = [f"according to an imported list, {has_it}."]
    elif voice.listener.is_gentle:
        sentences = [f"{has_it}, as reported {when}."]
    else:
        sentences = [f"{who} checked {words.object} out {when}."]
        if words.object not in ("it", "them"):
            sentences = [f"{who} checked out {words.object} {when}."]
    if loan.due and not voice.is_bare:
        sentences.append(_due(voice, words, voice.due(loan.due), is_overdue=is_overdue))
    if loan.place:
        subject = "" if voice.trim >= Trim.REPORTER else f"{words.it} {words.was}"
        checked = ", already checked" if state.is_disputed else ""
        last = "" if voice.is_bare else "last"
        sentences.append(f"{subject} {last} reported {voice.place(loan.place)}{checked}.")
    return sentences


def _due(voice: Voice, words: Words, due: str, *, is_overdue: bool) -> str:
    if not is_overdue:
        return f"{words.it_is} due back {due}."
    if voice.listener.is_gentle:
        return f"{words.it} {words.was} expected back {due}."
    if voice.trim >= Trim.REPORTER:
        return f"{words.it_is} overdue."
    return f"{words.it} {words.was} due back {due}, so {words.it_is} overdue."
