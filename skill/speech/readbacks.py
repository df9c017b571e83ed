"""What a saved report sounds like when it is read back."""

from dataclasses import dataclass

from items.replay import SIGHTINGS, Fact, Kind
from items.state import Loan, Place, Reader, State
from skill.speech.answers import OFFER_SEARCH, whereabouts
from skill.speech.voice import Thing, Trim, Voice, Words


@dataclass(frozen=True)
class Saved:
    thing: Thing
    fact: Fact
    before: State
    after: State
    reader: Reader
    alias: str = ""
    is_backdated: bool = False
    is_superseded: bool = False
    is_new_secret: bool = False


def saved(voice: Voice, report: Saved, *, opener: str = "Got it.") -> list[str]:
    words, fact = voice.thing(report.thing), report.fact
    if report.is_superseded:
        return _superseded(voice, words, report)
    if fact.kind in SIGHTINGS or (fact.kind == Kind.CHECKED_IN and fact.place):
        sentences = [voice.hint(opener), _sighting(voice, words, report)]
        sentences.append(_effect_on_loan(voice, words, report))
    elif fact.kind == Kind.CHECKED_OUT and report.after.loan:
        sentences = [voice.hint("Okay."), *_lent(voice, words, report, report.after.loan)]
    elif fact.kind == Kind.CHECKED_IN:
        sentences = [voice.hint("Okay."), *_returned(voice, words, report)]
    elif fact.kind == Kind.MARKED_MISSING:
        sentences = [f"I've marked {words.object} as missing.", voice.hint(OFFER_SEARCH)]
    elif fact.kind == Kind.HOME_SET and fact.place:
        usually = "usually" if voice.is_bare else f"{words.subject} {words.be} usually kept"
        sentences = [voice.hint(opener), f"{usually} {voice.place(fact.place, just_said=True)}."]
    else:
        alias = "by that name" if voice.trim >= Trim.TIME else f'as "{report.alias}"'
        sentences = [voice.hint(opener), f"I'll also know {words.object} {alias}."]
    if report.is_new_secret:
        sentences.insert(
            -1 if sentences[-1].endswith("?") else len(sentences), _secret(voice, words)
        )
    return sentences


def undone(voice: Voice, thing: Thing, state: State, reader: Reader) -> list[str]:
    opener = "Undone." if voice.trim >= Trim.HINTS else "Okay, I've taken that back."
    return [opener, *whereabouts(voice, thing, state, reader)]


def undone_and_gone(voice: Voice, thing: Thing) -> list[str]:
    opener = "Undone." if voice.trim >= Trim.HINTS else "Okay, I've taken that back."
    return [opener, f"I no longer have a record of {voice.thing(thing).object}."]


def nothing_to_undo(voice: Voice, thing: Thing) -> list[str]:
    return [
        f"there's nothing more to undo for {voice.thing(thing).object}.",
        voice.hint("If something's wrong, tell me what's right."),
    ]


def _secret(voice: Voice, words: Words) -> str:
    return voice.hint(f"I'll keep {words.them} private.")


def _sighting(voice: Voice, words: Words, report: Saved) -> str:
    fact = report.fact
    assert fact.place is not None
    where = voice.place(fact.place, just_said=True)
    if voice.is_bare:
        return f"saved: {where}."
    if report.is_backdated:
        return f"{words.subject} {words.was} {where} {voice.past(fact.report.when)}."
    if fact.kind == Kind.FOUND:
        remember = voice.hint("I'll remember that")
        return f"{remember} {words.subject} {words.be} now {where}."
    is_return = fact.kind == Kind.CHECKED_IN and report.before.loan
    adverb = "back" if is_return else "now" if fact.kind == Kind.MOVED else ""
    return f"{words.subject} {words.be} {adverb} {where}."


def _effect_on_loan(voice: Voice, words: Words, report: Saved) -> str:
    loan = report.before.loan
    if loan is None:
        return ""
    if voice.is_bare:
        return "Still on loan." if report.after.loan else "Loan ended."
    who = voice.holder(loan.holder, said_by=loan.report.by)
    if voice.listener.is_gentle:
        still = "still" if report.after.loan else "no longer"
        return f"{who} {still} {voice.has(loan.holder)} {words.them}."
    if report.after.loan:
        return f"{words.it_is} still on loan to {who}."
    return f"That ends the loan to {who}."


def _lent(voice: Voice, words: Words, report: Saved, loan: Loan) -> list[str]:
    who = voice.holder(loan.holder, said_by=loan.report.by)
    has, earlier = voice.has(loan.holder), report.before.loan
    where = voice.place(loan.place, just_said=True) if loan.place and report.fact.place else ""
    if voice.is_bare and where:
        return [f"with {who}, {where}."]
    due = f", due back {voice.due(loan.due)}" if loan.due and not voice.is_bare else ""
    if earlier is None:
        recorded = voice.hint("I've recorded that")
        return [f"{recorded} {who} {has} {words.object} {where}{due}."]
    if earlier.holder == loan.holder:
        return [f"{who} still {has} {words.object}{due}."]
    giver = voice.holder(earlier.holder, said_by=earlier.report.by)
    passed = f"{words.agree('has', 'have')} passed from {giver} to {who}"
    return [f"{words.subject} {passed}{f', {where}' if where else ''}{due}."]


def _returned(voice: Voice, words: Words, report: Saved) -> list[str]:
    back = "Back." if voice.is_bare else f"{words.subject} {words.be} back."
    place = report.after.current_place(report.reader)
    if place is None:
        return [back, f"where {words.be} {words.it} now?"]
    assuming = "assumed" if voice.is_bare else f"I'm assuming {words.it_is}"
    return [back, f"{assuming} {voice.place(place)}."]


def _superseded(voice: Voice, words: Words, report: Saved) -> list[str]:
    state, fact = report.after, report.fact
    current = _current(voice, words, state, state.current_place(report.reader))
    if voice.trim >= Trim.LISTS:
        subject = "" if voice.trim >= Trim.NAME else f"for {words.object}"
        return [f"{'' if voice.is_bare else 'noted, but'} a newer report {subject} {current}."]
    if fact.kind == Kind.CHECKED_OUT:
        past = f"with {voice.holder(fact.holder, said_by=fact.report.by)}"
    elif fact.place:
        past = voice.place(fact.place, just_said=True)
    else:
        past = "missing" if fact.kind == Kind.MARKED_MISSING else "back"
    when = voice.past(fact.report.when)
    noted = f"I've noted that {words.subject} {words.was}" if voice.trim < Trim.HINTS else ""
    noted = noted or f"{words.subject} {words.was}"
    return [f"{noted} {past} {when}, but a newer report {current}."]


def _current(voice: Voice, words: Words, state: State, place: Place | None) -> str:
    says = "says" if voice.is_bare else f"says {words.it_is}"
    if state.missing:
        return f"{says} missing"
    if state.loan and not place:
        return f"{says} with {voice.holder(state.loan.holder, said_by=state.loan.report.by)}"
    if place and not (state.place_is_assumed and not state.loan):
        return f"{says} {voice.place(place)}"
    return f"{says} back"
