"""What a report means, given what is known of its item. The same words can be several events."""

from dataclasses import replace
from datetime import datetime

from access.viewer import Viewer
from items.drafts import Draft, check_due
from items.language import active_code
from items.lookup.people import check_outsider, holder_called
from items.models import Item
from items.replay import Kind
from items.rights import reader_of
from items.services.loans import (
    confirm_lending_what_has_gone,
    confirm_lending_what_is_out_of_service,
    confirm_place_that_names_borrower,
    during_loan,
    refuse_loan_that_tests_a_name,
    require_right_to_write_off_contents,
)
from items.services.portions import portion_meant
from items.state import Holder, State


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
