"""Answers about several things, and how much of a list fits in one reply."""

from collections.abc import Callable, Sequence
from functools import partial

from items.replay import Fact, Kind
from items.state import Holder, Loan, Place
from items.wording.text import (
    all_of,
    clauses,
    have_details,
    joined_lines,
    ngettext,
    one_of,
    pgettext,
    sentence,
    word_count,
)
from items.wording.text import gettext as _
from items.wording.voice import Length, Listener, Phrase, Thing, Voice, say
from items.wording.whereabouts import Whereabouts

#: The sentences that name the first so many of a page's entries.
PagePhrase = Callable[[Voice, int], Sequence[str]]


def say_page(
    listener: Listener, phrase: PagePhrase, *, available: int, first: str, ending: str
) -> tuple[str, int]:
    """The speech, and how many it names. If none fits: ``first``, cut short, and ``ending``."""
    most = min(available, listener.max_words)
    if count := most_that_fit(listener, phrase, range(1, most + 1)):
        return say(listener, naming(phrase, count)), count
    room = max(listener.max_words - word_count(ending), 1)
    start = " ".join(_("Reported: %(line)s", line=first).split()[:room]).rstrip(",")
    return say(listener, lambda voice: [sentence(start), ending]), 1


def most_that_fit(listener: Listener, phrase: PagePhrase, counts: Sequence[int]) -> int:
    """The largest of these counts that can be named with nothing cut; 0 if there is none."""
    worded = partial(phrase, Voice(listener, Length.BRIEF))
    return next((n for n in reversed(counts) if word_count(*worded(n)) <= listener.max_words), 0)


def naming(phrase: PagePhrase, count: int) -> Phrase:
    return lambda voice: phrase(voice, count)


def more(count: int) -> str:
    return ngettext("%(count)s more.", "%(count)s more.", count) if count > 0 else ""


def things(count: int) -> str:
    return ngettext("%(count)s thing", "%(count)s things", count)


def opening(heading: str, lines: Sequence[str], count: int) -> list[str]:
    if count == len(lines):
        return [f"{heading}: {joined_lines(lines)}."]
    # "Including" takes names, but not a line such as "the saw, with Pat, was due on Monday".
    if have_details(lines):
        return [sentence(heading), _("First: %(lines)s.", lines=joined_lines(lines))]
    return [_("%(heading)s, including %(names)s.", heading=heading, names=joined_lines(lines))]


def continuation(lines: Sequence[str], left: int, hedge: str = "") -> list[str]:
    return [_("Also %(lines)s.", lines=joined_lines(lines)), hedge, more(left) or _("That's all.")]


def line(voice: Voice, thing: Thing, now: Whereabouts) -> str:
    return clauses(voice.name(thing), now.described(voice))


def change_line(voice: Voice, thing: Thing, fact: Fact) -> str:
    where = voice.place(fact.place) if fact.place else ""
    match fact.kind:
        case Kind.MARKED_MISSING:
            change = _("reported missing")
        case Kind.FOUND:
            change = _("found %(place)s", place=where)
        case Kind.CHECKED_OUT if fact.lender:
            change = _("borrowed")
        case Kind.CHECKED_OUT:
            loan = Loan(fact.holder, fact.report)
            lent = pgettext("what has changed", "lent to %(who)s", who=voice.borrower(loan))
            change = clauses(lent, voice.credit(loan))
        case Kind.CHECKED_IN:
            change = _("returned")
        case _:
            change = _("put %(place)s", place=where)
    part = thing.part(fact.quantity, fact.unit) if fact.sources else thing
    return clauses(voice.name(part), change)


def things_at(
    voice: Voice, place: Place, count: int, some: Sequence[Thing], *, old: int, assumed: int
) -> list[str]:
    """``old`` and ``assumed`` count the things whose place needs that hedge."""
    where = voice.place(place, just_said=True)
    if count == 0:
        return [_("Nothing is reported %(place)s.", place=where)]
    if voice.is_bare:
        heading = _("%(things)s reported %(place)s.", things=things(count), place=where)
        return [heading, place_hedges(count, old=old, assumed=assumed)]
    heading = ngettext(
        "%(count)s thing was last reported %(place)s",
        "%(count)s things were last reported %(place)s",
        count,
        place=where,
    )
    sentences = [_with_names(voice, heading, count, some)]
    if old == count:
        sentences.append(_("That's an old report.") if old == 1 else _("Those are old reports."))
    elif old:
        sentences.append(
            ngettext(
                "%(count)s of those reports is old.", "%(count)s of those reports are old.", old
            )
        )
    if assumed == count:
        sentences.append(ngettext("That's only assumed.", "They're only assumed.", assumed))
    elif assumed:
        sentences.append(
            ngettext("%(count)s is only assumed.", "%(count)s are only assumed.", assumed)
        )
    return sentences


def place_hedges(count: int, *, old: int, assumed: int) -> str:
    """The fewest words for how many of a list's places are old or assumed."""
    hedges = [_("Old.") if old == count else _("Some old.")] * bool(old)
    hedges += [_("Assumed.") if assumed == count else _("Some assumed.")] * bool(assumed)
    return " ".join(hedges)


def things_held(
    voice: Voice,
    holder: Holder,
    count: int,
    some: Sequence[Thing],
    *,
    overdue: int,
    loans: Sequence[Loan],
) -> list[str]:
    who = voice.holder(holder, said_by=voice.listener.member_id)
    if count == 0 and voice.is_bare:
        return [_("Nothing on loan to %(who)s.", who=who)]
    if count == 0:
        return [_("I have no record of anything on loan to %(who)s.", who=who)]
    if voice.is_bare:
        heading = _("%(things)s with %(who)s", things=things(count), who=who)
    else:
        heading = has_on_loan(voice, holder, count)
    return [
        _with_names(voice, heading, count, some),
        _overdue(voice, overdue, count) if overdue else "",
        _whose_word(voice, loans),
    ]


def has_on_loan(voice: Voice, holder: Holder, count: int) -> str:
    return ngettext(
        "%(who)s has %(things)s on loan",
        "%(who)s have %(things)s on loan",
        voice.number_of(holder),
        who=voice.holder(holder, said_by=voice.listener.member_id),
        things=things(count),
    )


def status_heading(voice: Voice, status: str, count: int) -> str:
    """``status`` is the list's topic: on_loan, overdue or missing."""
    return ngettext(
        "%(count)s thing is %(status)s",
        "%(count)s things are %(status)s",
        count,
        status=_status(voice, status),
    )


def none_with_status(voice: Voice, status: str, *, is_narrowed: bool) -> str:
    if is_narrowed:
        return _("Nothing like that is reported %(status)s.", status=_status(voice, status))
    return _("Nothing is reported %(status)s.", status=_status(voice, status))


def expiring_heading(count: int) -> str:
    return ngettext(
        "%(count)s thing has a use-by date", "%(count)s things have use-by dates", count
    )


def no_changes(*, is_narrowed: bool) -> str:
    if is_narrowed:
        return _(
            "Nothing like that was reported lost, found, lent, returned or moved in that time."
        )
    return _("Nothing was reported lost, found, lent, returned or moved in that time.")


def available(voice: Voice, some: Sequence[Thing], count: int) -> list[str]:
    if count == 1 and some[0].quantity:
        counted = voice.noun(some[0]).ngettext(
            "%(thing)s is available, as last reported.",
            "%(thing)s are available, as last reported.",
        )
        return [counted]
    heading = ngettext(
        "%(count)s is available, as last reported",
        "%(count)s are available, as last reported",
        count,
    )
    return opening(heading, [*map(voice.name, some)], count)


def why_away(now: Whereabouts, containers: Sequence[Whereabouts]) -> str:
    """Empty if it is at hand. A thing goes wherever the thing that it is in has gone."""
    if now.is_away:
        return _("missing") if now.state.missing else _("on loan")
    if now.state.out_of_service:
        return _("out of service")
    for state in (container.state for container in containers):
        if state.gone:
            return _("in something that is gone")
        if state.missing:
            return _("in something that is missing")
        # What was borrowed from outside is here.
        if state.loan and not state.loan.lender:
            return _("in something that is on loan")
    return ""


def none_available(
    voice: Voice, away: Sequence[tuple[Thing, str]], *, is_in_a_place: bool
) -> list[str]:
    """``away`` has each thing of the kind, with its ``why_away``."""
    none = _("There's none available there.") if is_in_a_place else _("There's none available.")
    reasons = sorted({reason for thing, reason in away}, reverse=True)
    if len(away) == 1:
        it = voice.noun(away[0][0])
        why = it.ngettext(
            "%(thing)s is %(status)s.", "%(thing)s are %(status)s.", status=reasons[0]
        )
        return [none, why]
    if reasons[2:]:
        return [none, _("All are away.")]
    return [none, _("All are %(status)s.", status=one_of(reasons)) if reasons else ""]


def _status(voice: Voice, status: str) -> str:
    if status == "overdue":
        return _("expected back by now") if voice.listener.is_gentle else _("overdue")
    return _("missing") if status == "missing" else _("on loan")


def _overdue(voice: Voice, overdue: int, count: int) -> str:
    if voice.is_bare:
        return _("Overdue.") if overdue == count else _("Some overdue.")
    late = _status(voice, "overdue")
    if overdue == count:
        return ngettext("That's %(status)s.", "They're %(status)s.", count, status=late)
    return ngettext("%(count)s is %(status)s.", "%(count)s are %(status)s.", overdue, status=late)


def _whose_word(voice: Voice, loans: Sequence[Loan]) -> str:
    sayers = list(dict.fromkeys(loan.said_by for loan in loans if voice.credit(loan)))
    if not sayers:
        return ""
    if voice.is_bare:
        return _("Reportedly.")
    who = _("others") if sayers[2:] else all_of(map(voice.person, sayers))
    if all(map(voice.credit, loans)):
        return _("%(who)s said so.", who=who)
    return _("%(who)s reported some.", who=who)


def _with_names(voice: Voice, heading: str, count: int, some: Sequence[Thing]) -> str:
    if voice.is_short:
        return sentence(heading)
    names = all_of(map(voice.name, some))
    if count > len(some):
        return _("%(heading)s, including %(names)s.", heading=heading, names=names)
    return f"{heading}: {names}."
