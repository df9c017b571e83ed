"""What a report means, given what is known of its item. The same words can be several events.

A report that would begin or end a loan, without its reporter having said so, is asked about.
"""

from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _

from access.errors import Confirm, Forbidden
from access.folding import fold_person
from access.kinship import person_words
from access.viewer import Viewer
from items.anonymity import veil_for
from items.drafts import Draft, check_due
from items.language import active_code
from items.language.paths import same_place, understood
from items.lookup.containers import containers_of
from items.lookup.people import check_outsider, holder_called
from items.lookup.possessives import without_possessive_ending
from items.models import Item
from items.replay import SIGHTINGS, Kind
from items.rights import reader_of
from items.selectors.places import impersonal
from items.services.portions import portion_meant
from items.state import Holder, Loan, Place, State


def as_meant(viewer: Viewer, item: Item, draft: Draft) -> Draft:
    """The report to record. Raises a question if it could only be recorded on a guess."""
    check_outsider(viewer, draft.holder.name, wanted="holder_id")
    check_outsider(viewer, draft.lender, wanted="lender")
    draft, holdings = portion_meant(viewer, item, draft)
    if draft.kind == Kind.CHECKED_OUT and not draft.lender:
        if (gone := item.state.gone) and not _is_before(draft, gone.report.when.at):
            confirm_lending_what_has_gone(viewer, item)
        if any(_lends_what_is_broken(viewer, holding, draft) for holding in holdings):
            confirm_lending_what_is_out_of_service(viewer, item)
    for holding in holdings:
        if holding.loan and not _is_before(draft, holding.loan.report.when.at):
            draft = during_loan(viewer, item, holding, draft)
            if draft.kind == Kind.LOAN_EXTENDED:
                check_due(viewer, draft.due, lent_at=holding.loan.report.when.at)
        elif draft.kind == Kind.GONE or draft.quantity == 0:
            require_right_to_write_off_contents(viewer, item, holding)
    if holdings and viewer.household.hides_borrowers and not item.is_hidden:
        confirm_place_that_names_borrower(viewer, holdings[0], draft)
    if draft.kind == Kind.CHECKED_OUT and draft.holder == Holder():
        draft = _extension_or_loan(viewer, holdings[0], draft)
    refuse_loan_that_tests_a_name(viewer, item, draft)
    if holdings and _is_put_back(viewer, item, holdings[0], draft):
        return replace(draft, goes_home=True)
    return draft


def adds_nothing(state: State, draft: Draft) -> bool:
    """Whether this only says again that a thing has gone."""
    if state.gone is None or _is_before(draft, state.gone.report.when.at):
        return False
    is_given_back = draft.kind == Kind.CHECKED_IN and state.gone.borrowing is not None
    return is_given_back or draft.kind in (Kind.GONE, Kind.USED)


def _lends_what_is_broken(viewer: Viewer, holding: State, draft: Draft) -> bool:
    broken, loan = holding.out_of_service, holding.loan
    is_extension = loan and (
        draft.holder == Holder() or loan.is_to(draft.holder, said_by=viewer.speaker_id)
    )
    return broken is not None and not is_extension and not _is_before(draft, broken.when.at)


def _extension_or_loan(viewer: Viewer, state: State, draft: Draft) -> Draft:
    loan = state.loan
    if (
        loan is None
        or _is_before(draft, loan.report.when.at)
        or (
            draft.lender
            and not loan.is_from(
                Holder(name=draft.lender, language=active_code()), said_by=viewer.speaker_id
            )
        )
    ):
        return replace(draft, holder=holder_called(viewer, None))
    check_due(viewer, draft.due, lent_at=loan.report.when.at)
    if loan.holder.is_member(viewer.speaker_id):
        # From its holder, it also says that they have it still.
        return replace(draft, holder=loan.holder, lender=loan.lender)
    quantity = draft.quantity if draft.sources else None
    return replace(draft, kind=Kind.LOAN_EXTENDED, when=None, lender="", quantity=quantity)


def _is_put_back(viewer: Viewer, item: Item, state: State, draft: Draft) -> bool:
    if draft.kind != Kind.CHECKED_IN or draft.location or state.loan or state.missing:
        return False
    has_home = state.home.seen_by(reader_of(viewer, item)) is not None
    return has_home and not _is_before(draft, state.reported_at)


def _is_before(draft: Draft, at: datetime | None) -> bool:
    return draft.when is not None and at is not None and draft.when.at < at


class IsItBack(Confirm):
    def __init__(self) -> None:
        super().__init__(
            _("I have that as on loan. Is it back?"),
            if_no={"event_type": Kind.PLACED.value},
        )


def during_loan(viewer: Viewer, item: Item, holding: State, draft: Draft) -> Draft:
    """The report to record of a holding that is lent or borrowed."""
    loan = holding.loan
    assert loan is not None
    if _writes_off(holding, draft):
        _require_right_to_write_off(viewer, item, loan)
    if draft.kind == Kind.CHECKED_IN:
        _check_return(viewer, item, loan, draft)
    if loan.lender and draft.kind == Kind.CHECKED_IN and draft.location:
        is_given_back = _is_given_back(viewer, item, holding, draft)
        return draft if is_given_back else replace(draft, kind=Kind.PLACED)
    if loan.lender or draft.kind not in SIGHTINGS:
        return draft
    if places := _kept_at(viewer, item, holding, draft):
        # A replay knows no names, so cannot tell that "Alex's desk" is what Alex called "my desk".
        said = understood(draft.location, viewer.speaker_id)
        is_plain = any(map(said.means_the_same, places))
        return draft if is_plain else replace(draft, kind=Kind.CHECKED_IN)
    if draft.kind == Kind.FOUND:
        is_back = viewer.agrees(IsItBack(), item.pk, item.revision, draft.location)
        return replace(draft, kind=Kind.CHECKED_IN if is_back else Kind.PLACED)
    return draft


def _check_return(viewer: Viewer, item: Item, loan: Loan, draft: Draft) -> None:
    """Asks before a return ends a loan that its reporter may not have meant."""
    holder, me = draft.holder, viewer.speaker_id
    if holder != Holder() and not (
        loan.is_to(holder, said_by=me) or loan.is_from(holder, said_by=me)
    ):
        question = _("I have that as lent to somebody else. Is that same one back?")
        if loan.holder.withheld:
            question = _("I can't say who has that on loan. Is it back?")
        viewer.agrees(Confirm(question), item.pk, item.revision)
    # Passed on within the household, it may only have gone back to whoever borrowed it.
    # A page's button says which is meant.
    elif (
        viewer.link
        and loan.lender
        and not draft.location
        and not loan.holder.is_member(loan.report.by)
    ):
        question = _("That was borrowed from outside. Has it gone back to its lender?")
        viewer.agrees(Confirm(question), item.pk, item.revision)


def refuse_loan_that_tests_a_name(viewer: Viewer, item: Item, draft: Draft) -> None:
    """Loans to one person join up, so trying each name would tell who has a thing, or had it."""
    is_for_me = draft.holder.is_member(viewer.member_id)
    if draft.kind != Kind.CHECKED_OUT or is_for_me or not veil_for(viewer, item.owner_id):
        return
    state = item.state
    is_backdated = draft.when and state.reported_at and draft.when.at < state.reported_at
    if is_backdated or any(loan.holder.withheld for loan in state.loans):
        raise Forbidden(
            _(
                "Somebody else may have or have had that. Only the borrower, on their own "
                "device, or a caregiver can record this loan."
            )
        )


def confirm_place_that_names_borrower(viewer: Viewer, holding: State, draft: Draft) -> None:
    """Everybody can hear a place, even where they are not told who has the thing."""
    if draft.kind == Kind.CHECKED_OUT:
        holder = draft.holder
    elif holding.loan and draft.kind != Kind.CHECKED_IN:
        holder = holding.loan.holder
    else:
        return
    name = viewer.roster.names.get(holder.member_id or "", holder.name)
    said = f"{draft.location} {draft.note}"
    if _mentions(impersonal(viewer, Place(said, viewer.speaker_id)), name):
        question = _("Everybody could hear that, and it tells who has the thing. Save it anyway?")
        viewer.agrees(Confirm(question), said)


def confirm_lending_what_is_out_of_service(viewer: Viewer, item: Item) -> None:
    question = Confirm(_("That was reported out of service. Lend it anyway?"))
    viewer.agrees(question, item.pk, item.revision)


def confirm_lending_what_has_gone(viewer: Viewer, item: Item) -> None:
    viewer.agrees(
        Confirm(_("That was reported gone. Is it here again, and on loan?")),
        item.pk,
        item.revision,
    )


def _writes_off(holding: State, draft: Draft) -> bool:
    if draft.kind == Kind.USED:
        return (draft.quantity or 0) >= (holding.quantity or 0)
    return draft.kind == Kind.GONE or draft.quantity == 0


def require_right_to_write_off_contents(viewer: Viewer, item: Item, holding: State) -> None:
    """What is in a lent box is as much on loan as the box."""
    for box in containers_of(viewer, item, holding.current_place(reader_of(viewer, item))):
        is_own = viewer.member and viewer.member_id == box.owner_id
        if (loan := box.state.loan) and box.state.is_lent and not is_own:
            _require_right_to_write_off(viewer, item, loan)


def _require_right_to_write_off(viewer: Viewer, item: Item, loan: Loan) -> None:
    # Recording your own loan does not make you its lender, unless the thing came from outside.
    is_lender = loan.report.by == viewer.member_id and bool(loan.is_hearsay or loan.lender)
    if not (
        viewer.member and (is_lender or viewer.is_caregiver or viewer.member_id == item.owner_id)
    ):
        raise Forbidden(
            _(
                "That's on loan, so only its owner, whoever lent it or a caregiver can say that "
                "it's gone. You can mark it missing."
            )
        )


def _is_given_back(viewer: Viewer, item: Item, holding: State, draft: Draft) -> bool:
    """A return "at Dave's" is to Dave, but one "in the garage" may be to the household's own."""
    if _mentions(draft.location, holding.loans[0].lender):
        return True
    if _kept_at(viewer, item, holding, draft):
        return False
    question = Confirm(
        _("That was borrowed. Has it gone back to its lender?"),
        if_no={"event_type": Kind.PLACED.value},
    )
    return viewer.agrees(question, item.pk, item.revision, draft.location)


def _mentions(text: str, person: str) -> bool:
    words = fold_person(text).split()
    return not {*words, *map(without_possessive_ending, words)}.isdisjoint(person_words(person))


def _kept_at(viewer: Viewer, item: Item, state: State, draft: Draft) -> list[Place]:
    """Of its home and its place before the loan, those that this report names."""
    reader, names = reader_of(viewer, item), viewer.roster.names
    sayer = names.get(viewer.speaker_id or "")
    return [
        place
        for place in (state.home.seen_by(reader), state.place.seen_by(reader))
        if place and same_place(draft.location, sayer, place.text, names.get(place.said_by or ""))
    ]
