"""Holdings as Custody's own files have them: written by an export, and read back by an import."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Protocol

from django.utils.translation import gettext as _
from pydantic import Field, TypeAdapter, ValidationError

from access.errors import Invalid
from access.text import clean_text
from items.amounts import MAX_QUANTITY, MAX_UNIT_LENGTH, tidy
from items.drafts import Draft
from items.holdings import MAX_HOLDINGS, Spot, joined
from items.language import ENGLISH, active_code, language_for, speaking
from items.language.paths import understood
from items.moments import UNDATED, Moment
from items.state import Evidence, Holder, Loan, Place, Remembered, Report, State

ExportedQuantity = Annotated[float, Field(ge=0, le=MAX_QUANTITY)]


@dataclass(frozen=True, slots=True)
class ExportedHolding:
    quantity: ExportedQuantity | None = None
    location: str = ""
    is_assumed: bool = False
    seen_at: str = ""
    holder: str = ""
    lender: str = ""
    lent_at: str = ""
    due: str = ""
    place_before_loan: str = ""
    use_by: date | None = None
    is_missing: bool = False
    is_out_of_service: bool = False


ExportedHoldings = Annotated[tuple[ExportedHolding, ...], Field(max_length=2 * MAX_HOLDINGS)]
_HOLDINGS: TypeAdapter[tuple[ExportedHolding, ...]] = TypeAdapter(ExportedHoldings)


class Languages:
    """What each text of an exported record was said in. Any other file is in the importer's."""

    def __init__(self, listed: Iterable[str] | None = None) -> None:
        self._usual = active_code() if listed is None else ENGLISH
        parts = (one.partition(": ") for one in listed or ())
        self._said_in = {text: language_for(code).code for code, _colon, text in parts}

    def of(self, *texts: str) -> str:
        """That of the first text that is not empty."""
        return self._said_in.get(next(filter(None, texts), ""), self._usual)

    def of_draft(self, draft: Draft) -> str:
        return self.of(draft.location, draft.alias, draft.note, draft.holder.name, draft.lender)


class Checker(Protocol):
    """How an import reads a file's places, people and times."""

    #: Of the record that is being read.
    languages: Languages

    def place(self, path: tuple[str, ...]) -> str: ...
    def holder(self, cell: str) -> Holder: ...
    def past_moment(self, cell: str) -> Moment | None: ...
    def moment(self, cell: str, *, is_due: bool) -> Moment: ...


def needs_listing(state: State) -> bool:
    """Whether a row's other columns would say too little of it."""
    return bool(state.parts or state.use_by or state.out_of_service or state.unit) or (
        isinstance(state.quantity, float)
    )


def parsed(cell: str) -> tuple[ExportedHolding, ...]:
    try:
        return _HOLDINGS.validate_json(cell) if cell else ()
    except ValidationError:
        raise Invalid(
            _("Its holdings are damaged. Leave that column as it was exported.")
        ) from None


def checked_unit(cell: str) -> str:
    return clean_text(cell, what="unit", limit=MAX_UNIT_LENGTH)


def spot_of(checker: Checker, exported: ExportedHolding, importer_id: str | None) -> Spot:
    return Spot.of(_holding(checker, exported, importer_id))


def state_of(
    checker: Checker, exported: Sequence[ExportedHolding], unit: str, importer_id: str | None
) -> State | None:
    """None if no holding has anything in it."""
    holdings = [_holding(checker, one, importer_id) for one in exported if one.quantity != 0]
    return State(unit=checked_unit(unit)).made_of(joined(holdings)) if holdings else None


def says_the_same(one: State, other: State) -> bool:
    """Whether two states have the same holdings, whoever reported them."""

    def holdings(state: State) -> set[object]:
        return {(Spot.of(holding), holding.quantity) for holding in state.holdings}

    return one.unit == other.unit and holdings(one) == holdings(other)


def _holding(checker: Checker, exported: ExportedHolding, importer_id: str | None) -> State:
    def report(cell: str = "") -> Report:
        return Report(importer_id, checker.past_moment(cell) or UNDATED, Evidence.IMPORTED)

    def place(text: str) -> Place | None:
        with speaking(checker.languages.of(text)):
            return understood(checker.place((text,)), importer_id) if text else None

    here = place(exported.location)
    holding = State(
        quantity=None if exported.quantity is None else tidy(exported.quantity),
        sighting=report(exported.seen_at) if here else None,
        missing=report() if exported.is_missing else None,
        use_by=exported.use_by,
        out_of_service=report() if exported.is_out_of_service else None,
    )
    if not exported.holder:
        return replace(holding, place=Remembered(here), place_is_assumed=exported.is_assumed)
    loan = Loan(
        checker.holder(exported.holder),
        report(exported.lent_at),
        due=checker.moment(exported.due, is_due=True) if exported.due else None,
        place=here,
        lender=clean_text(exported.lender, what="lender's name"),
    )
    if loan.lender and not loan.holder.member_id:
        borrowing = Loan(Holder(importer_id), loan.report, lender=loan.lender)
        loan = replace(loan, lender="", lent_on_from=borrowing)
    return replace(holding, place=Remembered(place(exported.place_before_loan)), loan=loan)
