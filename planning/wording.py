"""The words for kits, bookings and plans, in speech and on pages."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from django.conf import settings
from django.utils import timezone

from access.viewer import Viewer
from items.amounts import Quantity
from items.language import active_code
from items.models import Item
from items.moments import Moment, Precision
from items.replay import Fact, Kind
from items.state import Loan, Place
from items.wording.lists import things
from items.wording.loans import has
from items.wording.names import of_thing
from items.wording.text import (
    all_of,
    clauses,
    ngettext,
    paragraph,
    sentence,
    uncapitalised,
    word_count,
)
from items.wording.text import gettext as _
from items.wording.voice import Length, Listener, Phrase, Thing, Voice, amount_words, say
from items.wording.written import thing_of
from planning.models import Arrangement, Booking, Part, When
from planning.selectors import Kit, Outlook, says_kit, standing_bookings
from planning.timetable import Claim, Reason

#: Things, each with what stands in its way.
Left = Sequence[tuple[Item, Claim]]
_ROOM_FOR_NAMES = 10


def voice_for(viewer: Viewer) -> Voice:
    zone, limit = viewer.household.zone, settings.VOICE_MAX_WORDS
    return Voice(Listener(viewer.speaker_id, viewer.roster.names, timezone.now(), zone, limit))


def _said(viewer: Viewer, phrase: Phrase) -> str:
    """For a refusal, whose message is the same on every surface."""
    return say(voice_for(viewer).listener, phrase)


def kit_name(name: str) -> str:
    if says_kit(name):
        return _("the %(name)s", name=of_thing(name, active_code()))
    return _("the %(name)s kit", name=name)


def share(voice: Voice, arranged: Arrangement) -> str:
    return some_of(voice, arranged.item, arranged.amount)


def some_of(voice: Voice, item: Item, amount: Quantity | None) -> str:
    """ "The drill", or "12 of the chairs"."""
    return voice.name(thing_of(item).part(amount, item.state.unit))


def listed(voice: Voice, names: Sequence[str]) -> str:
    """Their names if there is room, and otherwise how many they are."""
    if voice.is_bare:
        return things(len(names))
    if voice.is_short and len(names) > 3:
        return all_of([*names[:2], _("%(count)s more", count=len(names) - 2)])
    return all_of(names)


def why(voice: Voice, thing: Thing, reason: Reason, loan: Loan | None = None) -> str:
    """One sentence, which always names the thing."""
    it = replace(voice, has_named=False).noun(thing, keeps_name=True)
    if loan and reason == Reason.LENT:
        due = _("due back %(due)s", due=voice.due(loan.due)) if loan.due else ""
        return sentence(has(voice, loan, it.as_object), voice.credit(loan), voice.hint(due))
    if loan and reason == Reason.BOOKED:
        return it.ngettext(
            "%(thing)s is booked for %(who)s.",
            "%(thing)s are booked for %(who)s.",
            who=voice.borrower(loan),
        )
    match reason:
        case Reason.MISSING:
            return it.ngettext("%(thing)s is missing.", "%(thing)s are missing.")
        case Reason.OUT_OF_SERVICE:
            return it.ngettext("%(thing)s is out of service.", "%(thing)s are out of service.")
        case Reason.RUN_OUT:
            return it.ngettext("%(thing)s has run out.", "%(thing)s have run out.")
        case Reason.GONE:
            return it.ngettext("%(thing)s is gone.", "%(thing)s are gone.")
        case Reason.IN_SOMETHING_AWAY:
            return it.ngettext(
                "%(thing)s is in something lent or lost.",
                "%(thing)s are in something lent or lost.",
            )
        case Reason.DUE_TO_LENDER:
            return it.gettext("%(thing)s must be given back by then.")
        case Reason.NOT_FOUND:
            return it.gettext("We didn't find %(object)s.")
        case Reason.NOT_NEEDED:
            return it.ngettext("%(thing)s is no longer needed.", "%(thing)s are no longer needed.")
        case Reason.FREE_AGAIN:
            return it.ngettext("%(thing)s is free again.", "%(thing)s are free again.")
        case Reason.STANDS_IN:
            return it.gettext("Take %(object)s instead.")
        case Reason.RAIN:
            return it.gettext("Rain is forecast, so I added %(object)s.")
        case Reason.COLD:
            return it.gettext("Cold is forecast, so I added %(object)s.")
        case Reason.AS_TOLD:
            return it.gettext("Given what you said, I added %(object)s.")
        case Reason.DARK:
            return it.gettext("It may be dark, so I added %(object)s.")
    return it.gettext("There isn't enough of %(object)s.")


def reasons(voice: Voice, left: Left) -> list[str]:
    return [paragraph([why(voice, thing_of(item), one.reason, one.loan)]) for item, one in left]


def without(voice: Voice, left: Left) -> list[str]:
    """The parts of a kit that are not with the rest. Their names are the last thing to go."""
    if not (left and voice.is_short):
        return reasons(voice, left)
    names = [voice.name(thing_of(item)) for item, _claim in left]
    naming = replace(voice, length=Length.SHORT) if word_count(*names) <= _ROOM_FOR_NAMES else voice
    return [_("That's without %(things)s.", things=listed(naming, names))]


def part_line(voice: Voice, part: Part) -> str:
    return clauses(share(voice, part), _when_needed(part))


def _when_needed(part: Part) -> str:
    return uncapitalised(When(part.when).label) if part.when else ""


def _kit(voice: Voice, kit: Kit) -> str:
    return _("the kit") if voice.is_bare else kit_name(kit.name)


def unknown_part(viewer: Viewer, said: str) -> str:
    def phrase(voice: Voice) -> list[str]:
        name = _("one of those") if voice.is_bare else voice.place(Place(said, viewer.speaker_id))
        news = _("I have no record of %(name)s, so nothing changed.", name=name)
        return [news, _("Tell me where it is first.")]

    return _said(viewer, phrase)


def other_kits(viewer: Viewer, kits: Sequence[Kit]) -> str:
    def phrase(voice: Voice) -> list[str]:
        names = listed(voice, [kit_name(kit.name) for kit in kits])
        others = "" if voice.is_bare else _("I have %(kits)s.", kits=names)
        return [_("I don't have a kit of that name."), others]

    return _said(viewer, phrase)


def kit_changed(
    voice: Voice, kit: Kit, added: list[Part], removed: list[Part], *, is_new: bool = False
) -> list[str]:
    def names(parts: list[Part]) -> str:
        return listed(voice, [share(voice, part) for part in parts])

    name, said = _kit(voice, kit), []
    if added:
        news = _("I've added %(things)s to %(kit)s", things=names(added), kit=name)
        said.append(sentence(news, _when_needed(added[0])))
    if removed:
        said.append(_("I've taken %(things)s out of %(kit)s.", things=names(removed), kit=name))
    if is_new:
        said.append(_("That's a new kit."))
    if not kit.parts:
        said.append(_("It's empty now."))
    return said or [_("%(kit)s has %(things)s.", kit=name, things=names(kit.parts))]


def kit_handled(voice: Voice, kit: Kit, facts: Sequence[Fact], left: Left) -> list[str]:
    """After lending or returning it."""
    name = _kit(voice, kit)
    if not facts:
        none_out = _("None of %(kit)s is on loan to come back.", kit=name)
        return [_("Nothing changed."), *(without(voice, left) or [none_out])]
    fact = facts[0]
    if fact.kind == Kind.CHECKED_IN:
        where = voice.place(fact.place, just_said=True) if fact.place and not voice.is_bare else ""
        return [_("%(kit)s is back %(place)s.", kit=name, place=where), *without(voice, left)]
    loan = Loan(fact.holder, fact.report, fact.due)
    due = _("due back %(due)s", due=voice.due(fact.due)) if fact.due and not voice.is_bare else ""
    return [sentence(has(voice, loan, name), due), *without(voice, left)]


def period(voice: Voice, booking: Booking) -> str:
    zone = voice.listener.zone
    start = voice.due(Moment(booking.starts_at))
    is_one_day = booking.starts_at.astimezone(zone).date() == booking.due_at.astimezone(zone).date()
    if voice.is_bare or (is_one_day and booking.due.precision == Precision.DAY):
        return start.words
    return _("from %(start)s until %(end)s", start=start.bare, end=voice.due(booking.due).bare)


def _what(voice: Voice, bookings: Sequence[Booking], kit: Kit | None) -> str:
    return _kit(voice, kit) if kit else listed(voice, [share(voice, one) for one in bookings])


def nothing_for(weather: str) -> str:
    return {
        "rain": _("The kit has nothing for rain."),
        "cold": _("The kit has nothing for the cold."),
        "dark": _("The kit has nothing for the dark."),
    }[weather]


def booked(
    voice: Voice, bookings: Sequence[Booking], kit: Kit | None, left: Left, is_moved: bool = False
) -> list[str]:
    what, when = _what(voice, bookings, kit), period(voice, bookings[0])
    values = {"object": what, "who": voice.borrower(bookings[0].loan), "when": when}
    if is_moved:
        news = _("I've booked %(object)s for %(who)s %(when)s instead.", **values)
    else:
        news = _("I've booked %(object)s for %(who)s %(when)s.", **values)
    return [news, *without(voice, left)]


def booking_line(voice: Voice, booking: Booking, loan: Loan) -> str:
    what, who, when = share(voice, booking), voice.borrower(loan), period(voice, booking)
    return _("%(thing)s, for %(who)s, %(when)s", thing=what, who=who, when=when)


def cancelled(
    voice: Voice, bookings: Sequence[Booking], kit: Kit | None, rest: Sequence[Booking]
) -> list[str]:
    what, when = _what(voice, bookings, kit), period(voice, bookings[0])
    news = _("I've cancelled the booking of %(object)s %(when)s.", object=what, when=when)
    if not rest:
        return [news]
    return [news, _("That leaves %(object)s booked.", object=_what(voice, rest, None))]


def available(
    voice: Voice,
    free: Sequence[tuple[Item, Quantity | None]],
    left: Left,
    next_free_at: datetime | None,
    coming: tuple[Booking, Loan] | None,
) -> list[str]:
    if free:
        names = listed(voice, [some_of(voice, *one) for one in free])
        said = [_("Free, as last reported: %(things)s.", things=names), *without(voice, left)]
        return [*said, voice.if_room(_is_booked(voice, *coming), *said) if coming else ""]
    why_not = reasons(voice, left) if len(left) == 1 or not voice.is_short else []
    return [*(why_not or [_("There's none free.")]), next_free(voice, next_free_at)]


def _is_booked(voice: Voice, booking: Booking, loan: Loan) -> str:
    who, when = voice.borrower(loan), period(voice, booking)
    if booking.amount:
        what = _what(voice, [booking], None)
        return _(
            "There's a booking of %(object)s for %(who)s %(when)s.", object=what, who=who, when=when
        )
    return voice.noun(thing_of(booking.item), keeps_name=True).ngettext(
        "%(thing)s is booked for %(who)s %(when)s.",
        "%(thing)s are booked for %(who)s %(when)s.",
        who=who,
        when=when,
    )


def _ask(viewer: Viewer, booking: Booking, loan: Loan, *, question: str) -> str:
    return _said(viewer, lambda voice: [_is_booked(voice, booking, loan), question])


def booking_notice(viewer: Viewer, item: Item, since: datetime | None) -> Phrase | None:
    """For somebody whose change would leave others without what they have booked."""
    others = [
        one
        for one in standing_bookings([item])
        if not one.loan.holder.is_member(viewer.member_id) and one.made_at >= (since or one.made_at)
    ]
    if not others:
        return None
    loan = Outlook(viewer).booked_by(others[0])

    def phrase(voice: Voice) -> list[str]:
        if voice.is_bare:
            return [_("Booked by somebody.")]
        if voice.is_short or others[1:]:
            count = len(others)
            return [ngettext("There is %(count)s booking.", "There are %(count)s bookings.", count)]
        return [_is_booked(voice, others[0], loan)]

    return phrase


def ask_which(viewer: Viewer, bookings: Sequence[Booking]) -> str:
    def phrase(voice: Voice) -> list[str]:
        news = _("There are bookings of %(things)s.", things=_what(voice, bookings, None))
        return [news, _("Which one shall I cancel?")]

    return _said(viewer, phrase)


def ask_to_lend(viewer: Viewer, booking: Booking, loan: Loan, *, is_one_of_many: bool) -> str:
    question = _("Record the loan anyway?")

    def of_several(voice: Voice) -> list[str]:
        who, when = voice.borrower(loan), period(voice, booking)
        return [_("Some of that is booked for %(who)s %(when)s.", who=who, when=when), question]

    if is_one_of_many:
        return _said(viewer, of_several)
    return _ask(viewer, booking, loan, question=question)


def ask_to_change(viewer: Viewer, booking: Booking, loan: Loan) -> str:
    return _ask(viewer, booking, loan, question=_("Shall I replace that booking?"))


def ask_to_add(viewer: Viewer, booking: Booking, loan: Loan) -> str:
    return _ask(viewer, booking, loan, question=_("Shall I keep that, and add another booking?"))


def ask_to_move(viewer: Viewer, start: Moment) -> str:
    when = voice_for(viewer).due(start).bare
    return _("That booking is for another day. Shall I move it to %(when)s?", when=when)


def ask_to_cancel(viewer: Viewer, booking: Booking, loan: Loan) -> str:
    return _ask(viewer, booking, loan, question=_("Shall I cancel that booking?"))


def next_free(voice: Voice, at: datetime | None) -> str:
    if at is None:
        return _("I know of no free time.")
    return _("The next free time is %(when)s.", when=voice.due(Moment(at)).bare)


def obstacle(voice: Voice, thing: Thing, claim: Claim, free: Quantity, unit: str) -> str:
    if not free:
        return why(voice, thing, claim.reason, claim.loan)
    return ngettext(
        "Only %(count)s is free then.",
        "Only %(count)s are free then.",
        1 if free == 1 else 2,
        count=amount_words(free, unit),
    )


def taken(
    viewer: Viewer, thing: Thing, claim: Claim, free: Quantity, unit: str, at: datetime | None
) -> str:
    why_not = partial(obstacle, thing=thing, claim=claim, free=free, unit=unit)
    return _said(viewer, lambda voice: [_("Not booked."), why_not(voice), next_free(voice, at)])


def none_free(viewer: Viewer, at: datetime | None) -> str:
    return _said(
        viewer, lambda voice: [_("Not booked. They are all taken then."), next_free(voice, at)]
    )


def as_many_as_fit(listener: Listener, sentences: Sequence[str], *others: str) -> int:
    counts = range(len(sentences), 0, -1)
    return next((n for n in counts if word_count(*sentences[:n], *others) <= listener.max_words), 0)
