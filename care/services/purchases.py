"""Putting something on the list to buy."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from access.errors import Confirm, Invalid, Question
from access.viewer import Viewer
from access.writing import writing_as
from care import limits, reasons
from care.language.words import means_no
from care.models import USUAL, Audience, Entry, Task
from care.resolution import WhichTask, find_task
from care.selectors.tasks import (
    already_listed,
    needs_approval,
    unchecked_problems_like,
)
from care.services.audiences import give_audience
from care.services.history import note_repeat
from care.services.spending import Amount, Veto, veto
from care.services.tasks import new_task, require_verified, save_new, task_repeated
from items.lookup.resolution import MAX_CHOICES

#: The ``problem`` of a purchase that is for none.
NO_PROBLEM = "none"


class WhichProblem(Question):
    def __init__(self, problems: list[Task]) -> None:
        super().__init__(
            _("Is it for the problem “%(problems)s”? Choose it below, or choose No.")
            % {"problems": problems[0]},
            (*(problem.pk for problem in problems), NO_PROBLEM),
            wanted="problem",
            if_no={"problem": NO_PROBLEM},
        )
        self.problems = problems


class ConfirmPurchase(Confirm):
    def __init__(self, purchase: Task) -> None:
        super().__init__(_("Shall I go ahead?"))
        self.purchase = purchase


class Listed(NamedTuple):
    purchase: Task
    is_new: bool


def request_purchase(
    viewer: Viewer,
    *,
    what: str,
    price: Amount | None = None,
    problem: str = "",
    audience: Audience = USUAL,
    read_back: bool = False,
) -> Listed | Veto:
    """``problem`` is the id or the words of the one that it solves. A price of 0 is no price."""
    what = limits.checked_text(what, what="purchase")
    with writing_as(viewer) as viewer:
        if vetoed := veto(viewer, what=what, audience=audience):
            return vetoed
        amount = None if price is None else limits.checked_amount(price, what="price") or None
        solves = _problem_meant(viewer, what, problem)
        must_wait = needs_approval(amount, viewer.household)
        status = Task.Status.AWAITING_APPROVAL if must_wait else Task.Status.APPROVED
        new = new_task(
            viewer, Task.Kind.PURCHASE, what, status=status, price=amount, problem=solves
        )
        give_audience(viewer, new, audience, part_of=solves.audience if solves else USUAL)
        if listed := _listed_before(viewer, new, audience):
            return Listed(listed, is_new=False)
        if read_back:
            plan = (what, amount, new.problem_id, status, new.reach, new.is_private)
            viewer.agrees(ConfirmPurchase(new), *plan)
        why = reasons.WAS_VERIFIED % {"problem": solves} if solves and not solves.is_private else ""
        save_new(viewer, new, Entry.Kind.REQUESTED, audience, why=why)
        return Listed(new, is_new=True)


def _problem_meant(viewer: Viewer, what: str, said: str) -> Task | None:
    """Asks, if leaving it out could get round a problem that nobody has verified."""
    if not (said or already_listed(what)) and (alike := unchecked_problems_like(what)):
        raise WhichProblem(alike[:MAX_CHOICES])
    if not said or said == NO_PROBLEM or means_no(said):
        return None
    try:
        problem = find_task(viewer, said, kinds=[Task.Kind.PROBLEM])
    except WhichTask as question:
        question.wanted = "problem"
        raise
    require_verified(problem)
    return problem


def _listed_before(viewer: Viewer, draft: Task, audience: Audience) -> Task | None:
    """The purchase that this one repeats. The writer's own takes the audience now asked for."""
    if own := task_repeated(viewer, draft, audience, drop_repeat=True):
        return own
    listed = None if draft.audience.is_hidden else already_listed(draft.text)
    if listed is None:
        return None
    if (
        draft.price not in (None, listed.price)
        or draft.problem_id not in (None, listed.problem_id)
        or (audience != USUAL and not listed.audience.is_everybody)
    ):
        raise Invalid(
            _("That's already listed, with other details. To change them, cancel it and ask again.")
        )
    return note_repeat(viewer, listed)
