"""The phrases of a loan, which answers, read-backs, lists and pages share."""

from items.state import Loan
from items.wording import names
from items.wording.text import clauses, ngettext
from items.wording.text import gettext as _
from items.wording.times import UNSAID, Time
from items.wording.voice import Noun, Thing, Voice


def given_back(voice: Voice, borrowing: Loan) -> str:
    return _("given back to %(lender)s", lender=voice.lender(borrowing))


def who_has(voice: Voice, loan: Loan) -> str:
    if loan.lender:
        return _("borrowed from %(lender)s", lender=voice.lender(loan))
    return with_borrower(voice, loan)


def with_borrower(voice: Voice, loan: Loan) -> str:
    return clauses(_("with %(who)s", who=voice.borrower(loan)), voice.credit(loan))


def has(voice: Voice, loan: Loan, things: str) -> str:
    return ngettext(
        "%(who)s has %(object)s",
        "%(who)s have %(object)s",
        voice.number_of(loan.holder),
        who=voice.borrower(loan),
        object=things,
    )


def borrowed(voice: Voice, thing: Thing, loan: Loan, when: Time = UNSAID) -> str:
    it, who, lender = voice.noun(thing), voice.borrower(loan), voice.lender(loan)
    if it.as_object == thing.heard and names.says_it_belongs_to(thing.heard, lender):
        return it.gettext("%(who)s borrowed %(object)s %(when)s", who=who, when=when)
    return it.gettext(
        "%(who)s borrowed %(object)s from %(lender)s %(when)s", who=who, lender=lender, when=when
    )


def due_back(voice: Voice, it: Noun, loan: Loan) -> str:
    if loan.due is None or voice.is_bare:
        return ""
    due = voice.due(loan.due)
    if not loan.is_overdue(voice.listener.now):
        return it.ngettext("It's due back %(due)s.", "They're due back %(due)s.", due=due)
    if voice.listener.is_gentle:
        return it.ngettext(
            "It was expected back %(due)s.", "They were expected back %(due)s.", due=due
        )
    if voice.is_short:
        return it.ngettext("It's overdue.", "They're overdue.")
    return it.ngettext(
        "It was due back %(due)s, so it's overdue.",
        "They were due back %(due)s, so they're overdue.",
        due=due,
    )


def written_due(voice: Voice, loan: Loan) -> str:
    return _("Due back %(due)s.", due=voice.written(loan.due)) if loan.due else ""
