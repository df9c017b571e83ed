"""What a saved report sounds like when it is read back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf

from items.holdings import Spot, count_of
from items.moments import Precision
from items.replay import DATED, SERVICE, SIGHTINGS, Fact, Kind, part_changed
from items.state import Departure, Loan, Place, Reader, State
from items.wording.answers import whereabouts
from items.wording.loans import borrowed, due_back, given_back, has, who_has, with_borrower
from items.wording.privacy import can_still_find, hidden_from
from items.wording.text import clauses, ngettext, pgettext, sentence
from items.wording.text import gettext as _
from items.wording.voice import Noun, Thing, Voice, amount_words, with_asides
from items.wording.whereabouts import (
    Divided,
    Whereabouts,
    none_left,
    offer_search,
    use_by_clause,
    whereabouts_of,
)


@dataclass(frozen=True)
class Saved:
    thing: Thing
    fact: Fact
    before: State
    after: State
    reader: Reader
    #: For a thing in several parts: each of them, followed through its containers.
    now: Whereabouts | None = field(default=None, kw_only=True)
    alias: str = ""
    is_backdated: bool = False
    is_superseded: bool = False
    is_new_secret: bool = False
    is_hidden: bool = False
    #: Whom it was just hidden from, if it is not from everybody.
    hidden_from_ids: Sequence[str] = ()
    #: Those for whom it is a present, and who can find it.
    recipient_ids: Sequence[str] = ()


def saved(voice: Voice, report: Saved, *, opener: str = "") -> list[str]:
    it, fact = voice.noun(report.thing), report.fact
    if report.is_superseded:
        return _superseded(voice, it, report)
    part = of_its_part(report)
    sentences, secrecy = _news(voice, part, opener), _secrecy(voice, it, report)
    use_by = use_by_clause(voice, fact.use_by)
    for aside in (
        _held_in_all(voice, report, part),
        _count(voice, report) if part is report else _what_that_leaves(voice, report),
        use_by and sentence(use_by),
        _("I've kept the note.") if fact.note and voice.is_short else "",
        _("Note: %(note)s.", note=fact.note.rstrip("."))
        if fact.note and not voice.is_short
        else "",
    ):
        sentences = with_asides(sentences, voice.if_room(aside, *sentences, *secrecy))
    return with_asides(sentences, *secrecy)


def of_its_part(report: Saved) -> Saved:
    """A report about some of a thing, as if those were all that there is."""
    changes_a_part = report.fact.kind not in (Kind.USED, Kind.ADDED, Kind.COUNTED, Kind.NOTED)
    change = part_changed(report.before, report.fact) if changes_a_part else None
    if change is None:
        return report
    before, after = change
    return replace(
        report, thing=report.thing.part(before.quantity, before.unit), before=before, after=after
    )


def _news(voice: Voice, report: Saved, opener: str) -> list[str]:
    it, fact = voice.noun(report.thing), report.fact
    okay, opener = voice.hint(_("Okay.")), voice.hint(opener or _("Got it."))
    if report.after.gone and fact.kind in DATED:
        sentences = [okay, *_gone(voice, it, report, report.after.gone)]
    elif fact.kind in (Kind.USED, Kind.ADDED, Kind.COUNTED):
        sentences = [okay, *_left(voice, it, report)]
    elif fact.kind in SERVICE:
        sentences = [okay, service(voice, it, fact)]
    elif fact.kind == Kind.NOTED:
        sentences = [it.gettext("I've noted that about %(object)s.")]
    elif fact.kind == Kind.LOAN_EXTENDED and report.after.loan:
        sentences = [okay, _extended(voice, it, report.after.loan)]
    elif fact.place and (fact.kind in SIGHTINGS or fact.kind == Kind.CHECKED_IN):
        sighting = _sighting(voice, it, report, fact.place)
        sentences = [opener, sighting, _effect_on_loan(voice, it, report)]
    elif fact.kind == Kind.CHECKED_OUT and report.after.loan:
        sentences = [okay, *_lent(voice, it, report, report.after.loan)]
    elif fact.kind == Kind.CHECKED_IN:
        sentences = [okay, *_returned(voice, it, report)]
    elif fact.kind == Kind.MARKED_MISSING:
        sentences = [marked_missing(it), offer_search(voice)]
    elif fact.kind == Kind.HOME_SET and fact.place:
        sentences = [opener, usually_kept(voice, it, fact.place)]
    elif voice.is_bare:
        sentences = [it.gettext("I'll also know %(object)s by that name.")]
    else:
        alias = it.gettext('I\'ll also know %(object)s as "%(name)s".', name=report.alias)
        sentences = [opener, alias]
    return sentences


def service(voice: Voice, it: Noun, fact: Fact) -> str:
    where = voice.place(fact.place, just_said=True) if fact.place else ""
    if fact.kind == Kind.OUT_OF_SERVICE:
        news = it.ngettext("%(thing)s is out of service", "%(thing)s are out of service")
    else:
        news = it.ngettext("%(thing)s is back in service", "%(thing)s are back in service")
    return sentence(news, "" if voice.is_crowded_by(fact.place) else where)


def _held_in_all(voice: Voice, report: Saved, part: Saved) -> str:
    """Otherwise two more for somebody who has four would be heard as their having two."""
    fact = report.fact
    if fact.kind != Kind.CHECKED_OUT or part is report or voice.is_bare:
        return ""
    theirs = count_of(
        one
        for one in report.after.holdings
        if one.loan and one.loan.is_to(fact.holder, said_by=fact.report.by)
    )
    if not theirs or theirs == part.after.quantity:
        return ""
    amount = amount_words(theirs, report.after.unit)
    who = voice.holder(fact.holder, said_by=fact.report.by)
    return _("That makes %(count)s with %(who)s.", count=amount, who=who)


def _now(voice: Voice, report: Saved) -> Whereabouts:
    return report.now or whereabouts_of(report.after, report.reader, voice.listener.now)


def _what_that_leaves(voice: Voice, report: Saved) -> str:
    """Where a part was taken from."""
    for rest in _now(voice, report).parts if report.fact.quantity else ():
        holding = rest.state
        if Spot.of(holding) in report.fact.sources and holding.quantity:
            amount = amount_words(holding.quantity, holding.unit)
            if voice.is_short or not (rest.place or holding.loan):
                return _("That leaves %(count)s.", count=amount)
            where = with_borrower(voice, holding.loan) if holding.loan else rest.clause(voice)
            return _("That leaves %(count)s %(where)s.", count=amount, where=where)
    return ""


def nickname(voice: Voice, member_id: str, name: str, *, is_for_all: bool) -> list[str]:
    who = voice.person(member_id)
    if voice.is_short:
        return [_("That now means %(who)s.", who=who)]
    if is_for_all:
        taught = _("When anyone says \"%(name)s\", I'll know it's %(who)s.", name=name, who=who)
    else:
        taught = _("When you say \"%(name)s\", I'll know it's %(who)s.", name=name, who=who)
    return [voice.hint(_("Got it.")), taught]


def marked_missing(it: Noun) -> str:
    return it.gettext("I've marked %(object)s as missing.")


def marked_gone(it: Noun) -> str:
    return it.gettext("I've marked %(object)s as gone.")


def usually_kept(voice: Voice, it: Noun, home: Place) -> str:
    where = voice.place(home, just_said=True)
    if voice.is_bare:
        return _("Usually %(place)s.", place=where)
    return it.ngettext(
        "%(thing)s is usually kept %(place)s.", "%(thing)s are usually kept %(place)s.", place=where
    )


def is_at(it: Noun, place: str) -> str:
    return it.ngettext("%(thing)s is %(place)s.", "%(thing)s are %(place)s.", place=place)


def is_now_at(it: Noun, place: str) -> str:
    return it.ngettext("%(thing)s is now %(place)s.", "%(thing)s are now %(place)s.", place=place)


def is_back(it: Noun, place: str = "") -> str:
    return it.ngettext("%(thing)s is back %(place)s.", "%(thing)s are back %(place)s.", place=place)


def was_at(voice: Voice, it: Noun, place: str, fact: Fact) -> str:
    return it.ngettext(
        "%(thing)s was %(place)s %(when)s",
        "%(thing)s were %(place)s %(when)s",
        place=place,
        when=voice.past(fact.report.when),
    )


def due_clause(voice: Voice, loan: Loan) -> str:
    if loan.due is None or voice.is_bare:
        return ""
    return _("due back %(due)s", due=voice.due(loan.due))


def _secrecy(voice: Voice, it: Noun, report: Saved) -> list[str]:
    """That it is private, and who can find it all the same."""
    exposed = can_still_find(voice, it, report.recipient_ids, is_trusted=report.is_hidden)
    if report.hidden_from_ids:
        return [hidden_from(voice, it, report.hidden_from_ids), exposed]
    if not report.is_new_secret:
        return [exposed]
    # Whoever asked for a secret needs to hear that it is one, at any length.
    if voice.is_bare:
        return [exposed or _("Private.")]
    promise = it.ngettext("I'll keep it private.", "I'll keep them private.")
    return [voice.hint(promise, it.ngettext("It's private.", "They're private.")), exposed]


def _count(voice: Voice, report: Saved) -> str:
    count = report.after.quantity
    is_news = report.fact.quantity and report.fact.kind not in (Kind.USED, Kind.ADDED, Kind.COUNTED)
    if not (count and is_news):
        return ""
    if voice.is_bare:
        return _("%(count)s in all.", count=amount_words(count, report.after.unit))
    return _("The count is %(count)s.", count=amount_words(count, report.after.unit))


def _left(voice: Voice, it: Noun, report: Saved) -> list[str]:
    before, after = report.before, report.after
    now = _now(voice, report)
    has_risen = report.fact.kind == Kind.ADDED or (after.quantity or 0) > (before.quantity or inf)
    if after.quantity is None:
        return now.within_limit(voice, _("Now")) if isinstance(now, Divided) else [_("Noted.")]
    count = amount_words(after.quantity, after.unit)
    if voice.is_bare:
        return [
            _("%(count)s in all.", count=count) if has_risen else _("%(count)s left.", count=count)
        ]
    if has_risen:
        news = it.gettext("That makes %(count)s of %(object)s", count=count)
    else:
        news = it.gettext("That leaves %(count)s of %(object)s", count=count)
    if isinstance(now, Divided):
        return now.within_limit(voice, news)
    is_placed_anew = now.place and (before.parts or before.quantity in (None, 0))
    says_where = is_placed_anew and (before.parts or report.fact.kind == Kind.ADDED)
    return [sentence(news, now.clause(voice) if says_where else "")]


def _gone(voice: Voice, it: Noun, report: Saved, gone: Departure) -> list[str]:
    if report.before.gone:
        return whereabouts(voice, report.thing, report.after, report.reader)
    if report.after.quantity == 0:
        return [sentence(none_left(voice, it))]
    if gone.borrowing is None:
        return [marked_gone(it)]
    if voice.is_bare:
        return [sentence(given_back(voice, gone.borrowing))]
    lender = voice.lender(gone.borrowing)
    return [it.gettext("I've marked %(object)s as given back to %(lender)s.", lender=lender)]


def _extended(voice: Voice, it: Noun, loan: Loan) -> str:
    if voice.is_bare and loan.due:
        exact, day = voice.due(loan.due), voice.due(replace(loan.due, precision=Precision.DAY))
        return voice.if_room(_("Due %(due)s.", due=exact)) or _("Due %(due)s.", due=day)
    if voice.is_bare:
        return _("No due date now.")
    due = due_clause(voice, loan) or _("with no due date")
    if loan.lender:
        return it.ngettext(
            "%(thing)s is now %(due_back)s, to %(lender)s.",
            "%(thing)s are now %(due_back)s, to %(lender)s.",
            due_back=due,
            lender=voice.lender(loan),
        )
    return sentence(_still_has(voice, loan, it.as_object), _("now %(due_back)s", due_back=due))


def _still_has(voice: Voice, loan: Loan, thing: str) -> str:
    return ngettext(
        "%(who)s still has %(object)s",
        "%(who)s still have %(object)s",
        voice.number_of(loan.holder),
        who=voice.borrower(loan),
        object=thing,
    )


def _sighting(voice: Voice, it: Noun, report: Saved, place: Place) -> str:
    kind, where = report.fact.kind, voice.place(place, just_said=True)
    if voice.is_bare:
        return _("Saved: %(place)s.", place=where)
    if report.is_backdated:
        return sentence(was_at(voice, it, where, report.fact))
    if kind == Kind.FOUND:
        remembered = it.ngettext(
            "I'll remember that %(thing)s is now %(place)s.",
            "I'll remember that %(thing)s are now %(place)s.",
            place=where,
        )
        return voice.hint(remembered, is_now_at(it, where))
    if kind == Kind.CHECKED_IN and report.before.loan:
        return is_back(it, where)
    return is_now_at(it, where) if kind == Kind.MOVED else is_at(it, where)


def _effect_on_loan(voice: Voice, it: Noun, report: Saved) -> str:
    loan, goes_on = report.after.loan or report.before.loan, report.after.loan is not None
    if loan is None or (loan.lender and voice.is_bare):
        return ""
    if loan.lender:
        return it.ngettext(
            "It's still borrowed from %(lender)s.",
            "They're still borrowed from %(lender)s.",
            lender=voice.lender(loan),
        )
    if voice.is_bare:
        return _("Still on loan.") if goes_on else _("Loan ended.")
    who, them = voice.borrower(loan), it.pronoun.as_object
    if goes_on and voice.listener.is_gentle:
        return sentence(_still_has(voice, loan, them), voice.credit(loan))
    if goes_on:
        lent = it.ngettext(
            "it's still on loan to %(who)s", "they're still on loan to %(who)s", who=who
        )
        return sentence(lent, voice.credit(loan))
    if voice.listener.is_gentle:
        return ngettext(
            "%(who)s no longer has %(object)s.",
            "%(who)s no longer have %(object)s.",
            voice.number_of(loan.holder),
            who=who,
            object=them,
        )
    return _("That ends the loan to %(who)s.", who=who)


def _lent(voice: Voice, it: Noun, report: Saved, loan: Loan) -> list[str]:
    news = _change_of_hands(voice, it, report, loan)
    if loan.is_overdue(voice.listener.now):
        return [sentence(news), due_back(voice, it, loan)]
    had_a_date = report.before.loan and report.before.loan.due and not loan.due
    no_date = voice.hint(_("There's no due date now.")) if had_a_date else ""
    return [sentence(news, due_clause(voice, loan)), no_date]


def _change_of_hands(voice: Voice, it: Noun, report: Saved, loan: Loan) -> str:
    who, earlier = voice.borrower(loan), report.before.loan
    if loan.lender and not (earlier and earlier.report == loan.report and earlier.lender):
        return _borrowed(voice, report.thing, loan)
    if earlier and earlier.is_to(report.fact.holder, said_by=report.fact.report.by):
        return _still_has(voice, loan, it.as_object)
    if earlier and voice.is_bare:
        news = _("passed from %(giver)s to %(who)s", giver=voice.borrower(earlier), who=who)
    elif earlier:
        news = it.ngettext(
            "%(thing)s has passed from %(giver)s to %(who)s",
            "%(thing)s have passed from %(giver)s to %(who)s",
            giver=voice.borrower(earlier),
            who=who,
        )
    elif voice.is_bare:
        news = _("with %(who)s", who=who)
    elif report.is_backdated:
        when = voice.past(loan.report.when)
        news = _recorded(voice, it.gettext("%(who)s took %(object)s %(when)s", who=who, when=when))
    else:
        news = _recorded(voice, has(voice, loan, it.as_object))
    return clauses(news, voice.place(loan.place, just_said=True) if loan.place else "")


def _borrowed(voice: Voice, thing: Thing, loan: Loan) -> str:
    if voice.is_crowded_by(loan.place):
        news = _("borrowed")
    else:
        news = (
            who_has(voice, loan)
            if voice.is_bare
            else _recorded(voice, borrowed(voice, thing, loan))
        )
    if loan.place is None:
        return news
    return clauses(news, _("now %(place)s", place=voice.place(loan.place, just_said=True)))


def _recorded(voice: Voice, claim: str) -> str:
    return voice.hint(_("I've recorded that %(claim)s", claim=claim), claim)


def _returned(voice: Voice, it: Noun, report: Saved) -> list[str]:
    back = _("Back.") if voice.is_bare else is_back(it)
    place = report.after.current_place(report.reader)
    if place is None:
        return [back, it.ngettext("Where is it now?", "Where are they now?")]
    where = voice.place(place)
    if voice.is_bare:
        return [back, _("Assumed %(place)s.", place=where)]
    return [
        back,
        it.ngettext("I'm assuming it's %(place)s.", "I'm assuming they're %(place)s.", place=where),
    ]


def _superseded(voice: Voice, it: Noun, report: Saved) -> list[str]:
    """A backdated report that a newer one outweighs."""
    state, fact = report.after, report.fact
    place = state.current_place(report.reader)
    # The place may be this very report's, when the newer one only renewed the loan.
    is_newer = state.sighting is not None and state.sighting.when.at > fact.report.when.at
    loan_news = _effect_on_loan(voice, it, report)
    if state.missing or state.gone:
        current, loan_news = _("missing") if state.missing else _is_gone(), ""
    elif place and is_newer and not state.shows_assumed_place:
        current = voice.place(place)
    elif state.loan:
        current, loan_news = with_borrower(voice, state.loan), ""
    else:
        current = _("back")
    if voice.is_bare:
        return [_("Noted."), _("Newer report: %(place)s.", place=current), loan_news]
    past = was_at(voice, it, _as_reported(voice, fact), fact)
    newer = it.ngettext(
        "but a newer report says it's %(place)s",
        "but a newer report says they're %(place)s",
        place=current,
    )
    return [
        sentence(voice.hint(_("I've noted that %(claim)s", claim=past), past), newer),
        loan_news,
    ]


def _is_gone() -> str:
    return pgettext("after “is” or “was”", "gone")


def _as_reported(voice: Voice, fact: Fact) -> str:
    if fact.kind == Kind.CHECKED_OUT:
        return _("with %(who)s", who=voice.holder(fact.holder, said_by=fact.report.by))
    if fact.place:
        return voice.place(fact.place, just_said=True)
    return {Kind.MARKED_MISSING: _("missing"), Kind.GONE: _is_gone()}.get(fact.kind, _("back"))
