"""Read-backs of one request about several things."""

from collections.abc import Sequence
from itertools import compress

from items.moments import Moment
from items.replay import SERVICE, SIGHTINGS, Kind
from items.state import Holder, Loan, Place
from items.wording import names, readbacks
from items.wording.lists import has_on_loan, things
from items.wording.loans import has
from items.wording.readbacks import Saved
from items.wording.text import all_of, ngettext, number, sentence
from items.wording.text import gettext as _
from items.wording.voice import Noun, Voice, amount_words, named, some_of

_ALWAYS_NAMED = 3


def several_saved(voice: Voice, reports: Sequence[Saved]) -> list[str]:
    reports = [*map(readbacks.of_its_part, reports)]
    return [voice.hint(_("Got it.")), _what_was_saved(voice, reports), *_hedges(voice, reports)]


def ask_to_move(voice: Voice, count: int, source: Place, destination: Place) -> list[str]:
    where = voice.place(destination, just_said=True)
    if voice.is_bare:
        return [_("Record %(things)s as now %(place)s?", things=things(count), place=where)]
    return [
        ngettext(
            "%(count)s thing is reported %(place)s.",
            "%(count)s things are reported %(place)s.",
            count,
            place=_("there") if voice.is_short else voice.place(source, just_said=True),
        ),
        ngettext(
            "Shall I record it as now %(place)s?",
            "Shall I record them as now %(place)s?",
            count,
            place=where,
        ),
    ]


def ask_of_numbered(
    voice: Voice, numbered: Sequence[str], new: int, place: Place | None
) -> list[str]:
    count = things(len(numbered))
    question = _("Shall I record that for each?")
    if place and not voice.is_crowded_by(place):
        question = _("Shall I record them as %(place)s?", place=voice.place(place, just_said=True))
    if voice.is_bare:
        return [_("Record that for %(things)s?", things=count)]
    which = _("%(first)s to %(last)s", first=numbered[0], last=numbered[-1])
    which = all_of(numbered) if len(numbered) <= _ALWAYS_NAMED else which
    are_new = ngettext("%(count)s is new.", "%(count)s are new.", new) if new else ""
    return [_("That's %(things)s: %(names)s.", things=count, names=which), are_new, question]


def ask_to_return(voice: Voice, count: int, holder: Holder) -> list[str]:
    if voice.is_bare:
        return [_("Record %(things)s as returned?", things=things(count))]
    held = sentence(has_on_loan(voice, holder, count))
    if count == 2:
        return [held, _("Shall I record both as returned?")]
    return [
        held,
        ngettext("Shall I record it as returned?", "Shall I record them all as returned?", count),
    ]


def ask_to_extend(voice: Voice, count: int, holder: Holder, due: Moment) -> list[str]:
    when = voice.due(due)
    if voice.is_bare:
        return [_("Make %(things)s due %(due)s?", things=things(count), due=when)]
    return [
        sentence(has_on_loan(voice, holder, count)),
        ngettext("Shall I make it due %(due)s?", "Shall I make them due %(due)s?", count, due=when),
    ]


def swept(
    voice: Voice, reports: Sequence[Saved], destination: Place | None, *, is_return: bool
) -> list[str]:
    where = voice.place(destination, just_said=True) if destination else ""
    reports = [*map(readbacks.of_its_part, reports)]
    if len(reports) > _ALWAYS_NAMED or voice.is_bare:
        they = named(things(len(reports)), is_plural=len(reports) > 1)
    else:
        is_plural = len(reports) > 1 or voice.noun(reports[0].thing).is_plural
        they = named(all_of(voice.name(report.thing) for report in reports), is_plural=is_plural)
    if due := reports[0].fact.due:
        news = they.ngettext(
            "%(thing)s is now due back %(due)s.",
            "%(thing)s are now due back %(due)s.",
            due=voice.due(due),
        )
    elif voice.is_crowded_by(destination):
        news = _("Saved: %(place)s.", place=where)
    elif is_return:
        news = readbacks.is_back(they, where)
    elif reports[0].is_backdated:
        news = readbacks.is_at(they, where)
    else:
        news = readbacks.is_now_at(they, where)
    return [voice.hint(_("Done.")), news, *_hedges(voice, reports)]


def nothing_to_sweep(voice: Voice, where: Place | Holder) -> list[str]:
    if isinstance(where, Place):
        nothing = _("Nothing is reported %(place)s.", place=voice.place(where, just_said=True))
    else:
        who = voice.holder(where, said_by=voice.listener.member_id)
        nothing = _("Nothing is on loan to %(who)s.", who=who)
    return [nothing, voice.hint(_("So I haven't changed anything."))]


def _hedges(voice: Voice, reports: Sequence[Saved]) -> list[str]:
    is_sighting = reports[0].fact.kind in SIGHTINGS
    newer = sum(report.is_superseded for report in reports)
    lent = sum(is_sighting and report.after.loan is not None for report in reports)
    assumed = sum(
        report.after.shows_assumed_place and bool(report.after.current_place(report.reader))
        for report in reports
        if report.fact.kind == Kind.CHECKED_IN
    )
    exposed = sum(bool(report.recipient_ids) for report in reports)
    secret = sum(report.is_new_secret and not report.recipient_ids for report in reports)
    hidden, private = (secret, 0) if reports[0].hidden_from_ids else (0, secret)
    if voice.is_bare:
        hedges = [
            _("%(count)s newer.", count=number(newer)),
            _("%(count)s lent.", count=number(lent)),
            _("%(count)s assumed.", count=number(assumed)),
            _("%(count)s hidden.", count=number(hidden)),
            _("%(count)s private.", count=number(private)),
            _("%(count)s findable.", count=number(exposed)),
        ]
    else:
        hedges = [
            ngettext("%(count)s has a newer report.", "%(count)s have a newer report.", newer),
            ngettext("%(count)s is still on loan.", "%(count)s are still on loan.", lent),
            ngettext("%(count)s place is assumed.", "%(count)s places are assumed.", assumed),
            ngettext("%(count)s is hidden.", "%(count)s are hidden.", hidden),
            ngettext("%(count)s is private.", "%(count)s are private.", private),
            ngettext(
                "%(count)s is no secret from its recipient.",
                "%(count)s are no secret from them.",
                exposed,
            ),
        ]
    return list(compress(hedges, (newer, lent, assumed, hidden, private, exposed)))


def _what_was_saved(voice: Voice, reports: Sequence[Saved]) -> str:
    fact = reports[0].fact
    where = voice.place(fact.place, just_said=True) if fact.place else ""
    is_counted = voice.is_bare if len(reports) <= _ALWAYS_NAMED else voice.is_short
    if is_counted:
        they = named(things(len(reports)), is_plural=True)
    else:
        they = named(all_of(_with_count(voice, report) for report in reports), is_plural=True)
    if fact.kind == Kind.HOME_SET and fact.place:
        return readbacks.usually_kept(voice, they, fact.place)
    if fact.kind in (Kind.CHECKED_OUT, Kind.LOAN_EXTENDED):
        return _lent(voice, they, reports)
    if voice.is_crowded_by(fact.place):
        return _("Saved: %(place)s.", place=where)
    if fact.kind in SIGHTINGS and reports[0].is_backdated:
        return sentence(readbacks.was_at(voice, they, where, fact))
    if fact.kind in SIGHTINGS:
        return readbacks.is_at(they, where)
    if fact.kind == Kind.CHECKED_IN:
        are_gone = all(report.after.gone for report in reports)
        given_back = they.gettext("%(thing)s have been given back.")
        return given_back if are_gone else readbacks.is_back(they, where)
    if fact.kind == Kind.MARKED_MISSING:
        return readbacks.marked_missing(they)
    if fact.kind in SERVICE:
        return readbacks.service(voice, they, fact)
    if fact.kind == Kind.NOTED:
        return they.gettext("I've noted that about %(object)s.")
    return _what_is_left(voice, they, reports)


def _what_is_left(voice: Voice, they: Noun, reports: Sequence[Saved]) -> str:
    gone = [report.fact.kind == Kind.GONE for report in reports]
    if all(gone):
        return readbacks.marked_gone(they)
    if any(gone):
        return _("I've recorded what has gone of %(things)s.", things=things(len(reports)))
    if voice.is_short:
        return they.gettext("I've recounted %(object)s.")
    if reports[0].fact.kind == Kind.ADDED:
        return they.gettext("That makes %(object)s.")
    return they.gettext("That leaves %(object)s.")


def _with_count(voice: Voice, report: Saved) -> str:
    """A count that was just given or changed is read back, since it may have been misheard."""
    thing, count = report.thing, report.after.quantity
    if count is None or report.fact.quantity is None or thing.quantity:
        return voice.name(thing)
    if count == 0:
        return _("none of %(object)s", object=voice.name(thing))
    name, unit = thing.heard, report.after.unit
    if count > 1 and not unit and thing.owner_id is None and not names.says_whose(name):
        return _("%(count)s %(name)s", count=amount_words(count), name=name)
    return some_of(voice.name(thing), count, unit)


def _lent(voice: Voice, they: Noun, reports: Sequence[Saved]) -> str:
    fact = reports[0].fact
    loan = Loan(fact.holder, fact.report, fact.due, lender=fact.lender)
    if fact.due and any(report.fact.kind == Kind.LOAN_EXTENDED for report in reports):
        return they.gettext("%(thing)s are due back %(due)s.", due=voice.due(fact.due))
    if loan.lender:
        news = they.gettext("%(thing)s are borrowed from %(lender)s", lender=voice.lender(loan))
    else:
        news = has(voice, loan, they.as_object)
    return sentence(news, readbacks.due_clause(voice, loan))
