"""An item's state as one reader may know it: worked out once, and described at each length.

Each kind of state is one class. It words the spoken answer, the clause for a line of a list or a
mail, the aside when the item holds the one that was asked about, and the console's panel.
"""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import ClassVar

from items.amounts import total_of
from items.language.places import means_home
from items.moments import Precision
from items.state import Departure, Evidence, Loan, Place, Reader, Report, State, Status
from items.wording.loans import borrowed, due_back, given_back, has, who_has, written_due
from items.wording.text import (
    capitalised,
    clauses,
    gettext_noop,
    joined_lines,
    sentence,
    uncapitalised,
    word_count,
)
from items.wording.text import gettext as _
from items.wording.times import UNSAID, Style, Time
from items.wording.voice import Noun, Thing, Voice, amount_words, with_asides, written_amount

_MOST_SHARES = 4

_RETURNED = gettext_noop("Returned by %(who)s %(when)s")
_REPORTED = gettext_noop("Reported by %(who)s %(when)s")
_SEEN = gettext_noop("Seen there by %(who)s %(when)s")
_MARKED_MISSING = gettext_noop("Marked missing by %(who)s %(when)s")
_OUT_OF_SERVICE = gettext_noop("Marked out of service by %(who)s %(when)s")
_RECORDED = gettext_noop("Recorded by %(who)s %(when)s")
_BORROWED = gettext_noop("Borrowed %(when)s, as recorded by %(who)s")
_LENT = gettext_noop("Lent %(when)s, as recorded by %(who)s")


@dataclass(frozen=True)
class Panel:
    """What a page shows."""

    label: str
    #: The class that colours the label.
    tone: str
    #: A short answer to "where is it?".
    answer: str
    #: Who said so, and when.
    source: str = ""
    remark: str = ""
    #: How many there are, as it is written. Empty if there are none, or nobody has counted.
    quantity: str = ""
    #: Whether the answer would mislead without the label.
    needs_label: bool = False

    @property
    def summary(self) -> str:
        """All but its source, for a page that says what a change would leave."""
        words = f"{self.label}. {self.answer}" if self.needs_label else self.answer
        if not self.quantity:
            return words
        return clauses(words, _("with a count of %(count)s", count=self.quantity))

    @property
    def is_usual(self) -> bool:
        """Whether a list can leave the label out."""
        return self.tone == "success"


@dataclass(frozen=True)
class Container:
    thing: Thing
    whereabouts: "Whereabouts"
    #: Whether it has left the place where it was when the thing was reported in it.
    has_moved: bool = False


@dataclass(frozen=True)
class Whereabouts:
    """On its own, it describes a thing of which no place has been reported."""

    #: Whether what is inside it cannot be fetched either.
    is_away: ClassVar[bool] = False

    state: State
    status: Status
    place: Place | None
    home: Place | None
    now: datetime
    #: What it is in, from the inside out. Only ``selectors.whereabouts.traced`` looks for them.
    containers: tuple[Container, ...] = field(default=(), kw_only=True)

    @property
    def is_in_something_away(self) -> bool:
        return any(one.whereabouts.is_away for one in self.containers)

    @property
    def report(self) -> Report | None:
        """The report behind the place; with no place, the one behind the loan or the loss."""
        state = self.state
        if state.gone:
            return state.gone.report
        return state.sighting if self.place else state.loan.report if state.loan else state.missing

    @property
    def is_assumed(self) -> bool:
        return self.place is not None and self.state.shows_assumed_place

    @property
    def is_old(self) -> bool:
        return self.report is not None and self.report.is_stale(self.now)

    def answer(self, voice: Voice, thing: Thing) -> list[str]:
        answer = self._answer(voice, thing)
        broken = _("Reported out of service.") if self.state.out_of_service else ""
        broken = _("Out of service.") if broken and voice.is_bare else broken
        use_by = use_by_clause(voice, self.state.use_by)
        answer = with_asides(answer, voice.if_room(broken, *answer))
        answer = with_asides(answer, voice.if_room(self._count(voice), *answer))
        return with_asides(answer, voice.if_room(use_by and sentence(use_by), *answer))

    @property
    def parts(self) -> tuple["Whereabouts", ...]:
        """One for each holding."""
        return (self,)

    def described(self, voice: Voice) -> str:
        """The clause, with the condition that it is in."""
        broken = _("out of service") if self.state.out_of_service else ""
        return clauses(self.clause(voice), broken, use_by_clause(voice, self.state.use_by))

    def share(self, voice: Voice) -> str:
        """As one holding among several: "12 with Priya, due on Friday"."""
        quantity = self.state.quantity
        amount = _("some") if quantity is None else amount_words(quantity, self.state.unit)
        if type(self) is Whereabouts:
            # Translators: "six with no place".
            return _("%(count)s with %(no_place)s", count=amount, no_place=self.described(voice))
        return _("%(count)s %(where)s", count=amount, where=self.described(voice))

    def clause(self, voice: Voice) -> str:
        return _("no place")

    def as_container(self, voice: Voice, thing: Thing) -> str:
        return ""

    def panel(self, voice: Voice) -> Panel:
        panel, state = self._panel(voice), self.state
        if state.out_of_service and not (state.missing or state.loan):
            panel = replace(panel, label=_("Out of service"), tone="warning", needs_label=True)
        remarks = [
            panel.remark,
            *(_has_moved(voice, one.thing) for one in self.containers[:1] if one.has_moved),
            _source(voice, state.out_of_service, _OUT_OF_SERVICE) if state.out_of_service else "",
            capitalised(sentence(use_by_clause(voice, state.use_by))) if state.use_by else "",
        ]
        quantity = written_amount(state.quantity, state.unit) if state.quantity else ""
        return replace(panel, quantity=quantity, remark=" ".join(filter(None, remarks)))

    def _answer(self, voice: Voice, thing: Thing) -> list[str]:
        it = voice.noun(thing)
        if self.home is None:
            offer = it.ngettext("You can tell me where it is.", "You can tell me where they are.")
            return [it.gettext("No place has been reported for %(object)s."), voice.hint(offer)]
        home = voice.place(self.home)
        if voice.is_bare:
            return [_("Usually %(place)s.", place=home)]
        unreported = it.ngettext(
            "Nobody has reported where it is now.", "Nobody has reported where they are now."
        )
        return [
            it.ngettext(
                "%(thing)s is usually %(place)s.", "%(thing)s are usually %(place)s.", place=home
            ),
            voice.hint(unreported),
        ]

    def _panel(self, voice: Voice) -> Panel:
        if self.home is None:
            return Panel(_("No report"), "", _("No place is known"))
        return Panel(_("No report"), "", _("Usually %(place)s", place=voice.place(self.home)))

    def _count(self, voice: Voice) -> str:
        count = self.state.quantity
        if count is None or voice.is_crowded_by(self.place or self.home):
            return ""
        amount = amount_words(count, self.state.unit)
        if voice.is_bare:
            return _("%(count)s left.", count=amount)
        return _("The last count was %(count)s.", count=amount)

    def _bare_place(self, voice: Voice, place: Place) -> list[str]:
        """The place and its hedges, which no limit cuts."""
        where, is_disputed = voice.place(place), self.state.is_disputed
        is_crowded = self.is_old and is_disputed and voice.is_crowded_by(place)
        if self.is_assumed:
            said = _("assumed %(place)s", place=where)
        elif self.report and self.report.evidence == Evidence.IMPORTED:
            said = _("imported: %(place)s", place=where)
        elif is_crowded:
            said = _("reported %(place)s", place=where)
        else:
            said = _("last reported %(place)s", place=where)
        old = _("Old.") if is_crowded else _("Old report.")
        checked = _("Already checked.") if is_disputed else ""
        return [sentence(said), old if self.is_old else "", checked]

    def _last_place(self, voice: Voice, it: Noun) -> list[str]:
        """The place that follows the news that a thing is missing or on loan."""
        if self.place is None:
            return []
        if voice.is_bare:
            return self._bare_place(voice, self.place)
        where = voice.place(self.place)
        if voice.is_terse and self.is_assumed:
            said = _("assumed to be %(place)s", place=where)
        elif voice.is_terse:
            said = _("last reported %(place)s", place=where)
        elif self.is_assumed:
            said = it.ngettext(
                "it was assumed to be %(place)s", "they were assumed to be %(place)s", place=where
            )
        else:
            said = it.ngettext(
                "it was last reported %(place)s", "they were last reported %(place)s", place=where
            )
        if self.is_old and self.state.is_disputed:
            return [sentence(said, _("but that's an old report and already checked"))]
        if self.state.is_disputed:
            return [sentence(said, _("but that's already checked"))]
        return [sentence(said, _("but that's an old report") if self.is_old else "")]


@dataclass(frozen=True)
class InPlace(Whereabouts):
    place: Place
    sighting: Report

    def clause(self, voice: Voice) -> str:
        return clauses(
            voice.place(self.place),
            _("assumed") if self.is_assumed else "",
            _("long ago") if self.is_old else "",
            _("already checked") if self.state.is_disputed else "",
            self._carried(voice),
        )

    def _carried(self, voice: Voice) -> str:
        """Where its container has taken it since."""
        news = [one for one in self.containers if one.whereabouts.is_away]
        news = news or [one for one in self.containers[:1] if one.has_moved]
        return _("now %(where)s", where=news[0].whereabouts.clause(voice)) if news else ""

    def as_container(self, voice: Voice, thing: Thing) -> str:
        it, where = voice.noun(thing, keeps_name=True), voice.place(self.place)
        if self.is_assumed:
            said = it.ngettext(
                "%(thing)s is assumed to be %(place)s",
                "%(thing)s are assumed to be %(place)s",
                place=where,
            )
        else:
            said = last_reported(it, where)
        if self.state.is_disputed:
            return sentence(said, _("already checked"))
        return sentence(said, _("long ago") if self.is_old else "")

    def _answer(self, voice: Voice, thing: Thing) -> list[str]:
        if voice.is_bare:
            return self._bare_place(voice, self.place)
        # Whoever has forgotten where a thing is may have forgotten its "usual place" too.
        home = self.home if not voice.is_short and means_home(self.place.text) else None
        return [
            self._sighting(voice, thing),
            _("That's %(place)s.", place=voice.place(home)) if home else "",
            *self._doubts(voice, thing),
        ]

    def _sighting(self, voice: Voice, thing: Thing) -> str:
        it, by = voice.noun(thing), self.sighting.by
        where, when = voice.place(self.place), _when(voice, self.sighting)
        if self.is_assumed:
            return it.ngettext(
                "%(thing)s was reported back %(when)s, so I'm assuming it's %(place)s.",
                "%(thing)s were reported back %(when)s, so I'm assuming they're %(place)s.",
                place=where,
                when=when,
            )
        if self.sighting.evidence == Evidence.IMPORTED:
            return _from_a_list(last_reported(it, where, when))
        # "Alex last reported Alex's wallet" would say the name twice.
        is_owners = by == thing.owner_id and not voice.is_listener(by)
        if by is None or is_owners or voice.is_terse:
            return sentence(last_reported(it, where, when))
        return it.gettext(
            "%(who)s last reported %(object)s %(place)s %(when)s.",
            who=voice.person(by),
            place=where,
            when=when,
        )

    def _doubts(self, voice: Voice, thing: Thing) -> list[str]:
        if self.state.is_disputed and self.is_old:
            doubt = _("That's an old report, and the place has already been checked.")
            return [doubt, offer_search(voice)]
        if self.state.is_disputed:
            return [_("That place has already been checked."), offer_search(voice)]
        if not self.is_old:
            return []
        may_have_moved = voice.noun(thing).ngettext(
            "That's an old report, so it may have moved.",
            "That's an old report, so they may have moved.",
        )
        return [voice.hint(may_have_moved, _("That's an old report."))]

    def _panel(self, voice: Voice) -> Panel:
        where = voice.place(self.place)
        if self.is_assumed:
            answer = _("Assumed to be %(place)s", place=where)
            source = _source(voice, self.sighting, _RETURNED)
        else:
            answer = capitalised(where)
            source = _source(voice, self.sighting, _REPORTED)
        answer = clauses(answer, self._carried(voice))
        if self.state.is_disputed:
            remark = _("Someone has since looked there without luck.")
            return Panel(_("Not found there"), "warning", answer, source, remark, needs_label=True)
        if self.is_old:
            return Panel(_("Old report"), "", answer, source)
        return Panel(_("In place"), "success", answer, source)


@dataclass(frozen=True)
class OnLoan(Whereabouts):
    is_away = True

    loan: Loan

    def clause(self, voice: Voice) -> str:
        return clauses(who_has(voice, self.loan), self._due_clause(voice))

    def as_container(self, voice: Voice, thing: Thing) -> str:
        if voice.is_bare:
            return _("That's lent.")
        lent = voice.noun(thing, keeps_name=True).ngettext(
            "%(thing)s is on loan to %(who)s",
            "%(thing)s are on loan to %(who)s",
            who=voice.borrower(self.loan),
        )
        return sentence(lent, voice.credit(self.loan))

    def _due_clause(self, voice: Voice) -> str:
        if self.loan.due is None:
            return ""
        due, is_gentle = voice.due(self.loan.due), voice.listener.is_gentle
        if self.loan.is_overdue(self.now):
            return (
                _("was expected %(due)s", due=due) if is_gentle else _("was due %(due)s", due=due)
            )
        return _("expected %(due)s", due=due) if is_gentle else _("due %(due)s", due=due)

    def _answer(self, voice: Voice, thing: Thing) -> list[str]:
        it = voice.noun(thing)
        return [
            self._bare_loan(voice) if voice.is_bare else self._loan(voice, thing),
            due_back(voice, it, self.loan),
            *self._last_place(voice, it),
        ]

    def _loan(self, voice: Voice, thing: Thing) -> str:
        loan, it = self.loan, voice.noun(thing)
        who, when = voice.borrower(loan), _when(voice, loan.report, Style.EXACT)
        if loan.lender:
            return sentence(voice.on_word(loan, borrowed(voice, thing, loan, when)))
        claim = has(voice, loan, it.as_object)
        if loan.report.evidence == Evidence.IMPORTED:
            return _from_a_list(claim)
        if loan.is_hearsay:
            as_of = _("as of %(time)s", time=when.bare) if when else ""
            return sentence(voice.on_word(loan, claim), as_of)
        if voice.listener.is_gentle:
            return sentence(claim, _("as reported %(when)s", when=when))
        if voice.is_terse:
            return it.gettext("%(who)s checked %(object)s out %(when)s.", who=who, when=when)
        return it.gettext("%(who)s checked out %(object)s %(when)s.", who=who, when=when)

    def _bare_loan(self, voice: Voice) -> str:
        is_overdue = self.loan.is_overdue(self.now)
        if voice.is_crowded_by(self.place):
            return (
                _("Overdue.") if is_overdue else _("Borrowed.") if self.loan.lender else _("Lent.")
            )
        return sentence(who_has(voice, self.loan), _("overdue") if is_overdue else "")

    def _panel(self, voice: Voice) -> Panel:
        loan = self.loan
        place = voice.place(self.place) if self.place and not self.state.is_disputed else ""
        answer = capitalised(clauses(who_has(voice, loan), place))
        label, tone = _("Borrowed") if loan.lender else _("On loan"), ""
        if loan.is_overdue(self.now):
            label, tone = _("Overdue"), "warning"
        return Panel(label, tone, answer, _loan_source(voice, loan), written_due(voice, loan))


@dataclass(frozen=True)
class Missing(Whereabouts):
    is_away = True

    loss: Report

    def clause(self, voice: Voice) -> str:
        return clauses(_("missing"), self._last_with(voice))

    def as_container(self, voice: Voice, thing: Thing) -> str:
        if voice.is_bare:
            return _("That's missing.")
        return self._reported(voice.noun(thing, keeps_name=True), UNSAID)

    def _reported(self, it: Noun, when: Time) -> str:
        return it.ngettext(
            "%(thing)s was reported missing %(when)s.",
            "%(thing)s were reported missing %(when)s.",
            when=when,
        )

    def _last_with(self, voice: Voice) -> str:
        if (loan := self.state.loan) is None:
            return ""
        return clauses(_("last with %(who)s", who=voice.borrower(loan)), voice.credit(loan))

    def _answer(self, voice: Voice, thing: Thing) -> list[str]:
        it, loan = voice.noun(thing), self.state.loan
        sentences = [
            _("Missing.") if voice.is_bare else self._reported(it, _when(voice, self.loss))
        ]
        if loan and not (self.place and voice.is_bare):
            had = it.ngettext(
                "%(who)s had it last", "%(who)s had them last", who=voice.borrower(loan)
            )
            sentences.append(sentence(had, voice.credit(loan)))
        return [*sentences, *self._last_place(voice, it), offer_search(voice)]

    def _panel(self, voice: Voice) -> Panel:
        loan, sighting = self.state.loan, self.state.sighting
        answer, earlier = _("No place is known"), ""
        if loan:
            answer, earlier = capitalised(self._last_with(voice)), _loan_source(voice, loan)
        elif self.place and sighting and self.is_assumed:
            answer = _("Last assumed to be %(place)s", place=voice.place(self.place))
            earlier = _source(voice, sighting, _RETURNED)
        elif self.place and sighting:
            answer = _("Last reported %(place)s", place=voice.place(self.place))
            earlier = _source(voice, sighting, _SEEN)
        marked = _source(voice, self.loss, _MARKED_MISSING)
        source, due = f"{earlier} {marked}".strip(), written_due(voice, loan) if loan else ""
        return Panel(_("Missing"), "danger", answer, source, due, needs_label=True)


@dataclass(frozen=True)
class Gone(Whereabouts):
    is_away = True

    departure: Departure

    def answer(self, voice: Voice, thing: Thing) -> list[str]:
        it, when = voice.noun(thing), _when(voice, self.departure.report)
        borrowing = self.departure.borrowing
        if self.state.quantity == 0:
            return [
                sentence(none_left(voice, it), _("as reported %(when)s", when=when) if when else "")
            ]
        if borrowing is None:
            return [_("Gone.") if voice.is_bare else self._reported(it, when)]
        if voice.is_bare:
            return [sentence(given_back(voice, borrowing))]
        return [
            it.ngettext(
                "%(thing)s was reported given back to %(lender)s %(when)s.",
                "%(thing)s were reported given back to %(lender)s %(when)s.",
                lender=voice.lender(borrowing),
                when=when,
            )
        ]

    def clause(self, voice: Voice) -> str:
        return _("gone")

    def as_container(self, voice: Voice, thing: Thing) -> str:
        if voice.is_bare:
            return _("That's gone.")
        return self._reported(voice.noun(thing, keeps_name=True), UNSAID)

    def _reported(self, it: Noun, when: Time) -> str:
        return it.ngettext(
            "%(thing)s was reported gone %(when)s.",
            "%(thing)s were reported gone %(when)s.",
            when=when,
        )

    def _panel(self, voice: Voice) -> Panel:
        answer = _("None are left") if self.state.quantity == 0 else _("No longer in the household")
        if borrowing := self.departure.borrowing:
            answer = capitalised(given_back(voice, borrowing))
        source = _source(voice, self.departure.report, _REPORTED)
        return Panel(_("Gone"), "", answer, source)


@dataclass(frozen=True)
class Divided(Whereabouts):
    """A counted thing that is in several places, or with several people."""

    holdings: tuple[Whereabouts, ...]

    @property
    def parts(self) -> tuple[Whereabouts, ...]:
        return self.holdings

    def answer(self, voice: Voice, thing: Thing) -> list[str]:
        total, name = self.state.quantity, voice.name(thing)
        if voice.is_terse:
            return self.within_limit(voice, _("Last reported"))
        if total is None:
            return self.within_limit(voice, _("%(thing)s, as last reported", thing=name))
        amount = amount_words(total, self.state.unit)
        heading = _("%(thing)s, %(count)s in all, as last reported", thing=name, count=amount)
        return self.within_limit(voice, heading)

    def within_limit(self, voice: Voice, heading: str) -> list[str]:
        """The heading, as many holdings as fit after it, and how many that leaves unsaid."""
        shares = [part.share(voice) for part in self.holdings[: voice.listener.max_words]]
        for said in range(len(shares), 0, -1):
            unsaid = [part.state.quantity for part in self.holdings[said:]]
            more = total_of(unsaid)
            amount = amount_words(more, self.state.unit) if more else _("some")
            elsewhere = _("%(count)s more elsewhere.", count=amount) if unsaid else ""
            sentences = [f"{heading}: {joined_lines(shares[:said])}.", elsewhere]
            if not voice.is_short or word_count(*sentences) <= voice.listener.max_words:
                return sentences
        if not voice.is_bare:
            return sentences
        # The longest places leave room for one holding alone. A bare answer names no thing.
        first = self.holdings[0].answer(voice, Thing(heading))
        return with_asides(first, voice.if_room(_("More elsewhere."), *first))

    def clause(self, voice: Voice) -> str:
        shares = [part.share(voice) for part in self.holdings[:_MOST_SHARES]]
        return joined_lines([*shares, _("more elsewhere")][: len(self.holdings)])

    def described(self, voice: Voice) -> str:
        return self.clause(voice)

    def panel(self, voice: Voice) -> Panel:
        state, panels = self.state, [part.panel(voice) for part in self.holdings]
        worst = max(panels, key=lambda one: (one.tone == "danger", one.tone == "warning"))
        label, tone = (worst.label, worst.tone) if worst.is_usual else (_("In parts"), "")
        if worst.tone in ("danger", "warning"):
            label, tone = _("Some: %(label)s", label=uncapitalised(worst.label)), worst.tone
        remark = ""
        if state.available not in (None, state.quantity):
            available = written_amount(state.available or 0, state.unit)
            remark = _("%(count)s available.", count=available)
        quantity = written_amount(state.quantity, state.unit) if state.quantity else ""
        return Panel(label, tone, capitalised(self.clause(voice)), "", remark, quantity)


def use_by_clause(voice: Voice, day: date | None) -> str:
    if day is None:
        return ""
    if day < voice.listener.now.astimezone(voice.listener.zone).date():
        return _("use-by date was %(day)s", day=voice.day(day).bare)
    return _("use by %(day)s", day=voice.day(day).bare)


def whereabouts_of(state: State, reader: Reader, now: datetime) -> Whereabouts:
    status, home = state.status_for(reader), state.home.seen_by(reader)
    place = state.current_place(reader)
    if state.parts:
        holdings = tuple(whereabouts_of(one, reader, now) for one in state.holdings)
        return Divided(state, status, place, home, now, holdings)
    if state.gone:
        return Gone(state, status, place, home, now, state.gone)
    if state.missing:
        return Missing(state, status, place, home, now, state.missing)
    if state.loan:
        return OnLoan(state, status, place, home, now, state.loan)
    if place and state.sighting:
        return InPlace(state, status, place, home, now, state.sighting)
    return Whereabouts(state, status, place, home, now)


def offer_search(voice: Voice) -> str:
    return voice.hint(_("Shall we look together?"))


def last_reported(it: Noun, place: str, when: Time = UNSAID) -> str:
    return it.ngettext(
        "%(thing)s was last reported %(place)s %(when)s",
        "%(thing)s were last reported %(place)s %(when)s",
        place=place,
        when=when,
    )


def none_left(voice: Voice, it: Noun) -> str:
    if voice.is_terse:
        return _("there are none left")
    return it.ngettext(
        "%(thing)s has run out: there are none left", "%(thing)s have run out: there are none left"
    )


def _has_moved(voice: Voice, container: Thing) -> str:
    it = voice.noun(container)
    return capitalised(it.ngettext("%(thing)s has since moved.", "%(thing)s have since moved."))


def _from_a_list(claim: str) -> str:
    return _("According to an imported list, %(claim)s.", claim=claim)


def _when(voice: Voice, report: Report, style: Style = Style.NATURAL) -> Time:
    zone = voice.listener.zone
    # A file's row is nobody's report of today.
    if report.evidence == Evidence.IMPORTED and (
        report.when.at.astimezone(zone).date() == voice.listener.now.astimezone(zone).date()
    ):
        return UNSAID
    return voice.past(report.when, style)


def _loan_source(voice: Voice, loan: Loan) -> str:
    if loan.report.evidence != Evidence.REPORTED:
        return _source(voice, loan.report, _RECORDED)
    return _source(voice, loan.report, _BORROWED if loan.lender else _LENT)


def _source(voice: Voice, report: Report, credit: str) -> str:
    when = voice.written(report.when)
    if report.evidence != Evidence.IMPORTED:
        how = _("from the label") if report.evidence == Evidence.SCANNED else ""
        return sentence(_(credit, who=voice.person(report.by), when=when), how)
    if report.when.precision == Precision.UNKNOWN:
        return _("From an imported file, with no date.")
    return _("From an imported file, as it stood %(when)s.", when=when)
