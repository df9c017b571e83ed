from functools import partial
from typing import Annotated

from pydantic import WithJsonSchema

from access.viewer import Viewer
from care.selectors import tasks
from care.services import purchases
from care.services.spending import Veto
from care.wording import tasks as wording
from items.wording.text import gettext as _
from skill.care.tools.audience import WritingArguments, saved_reply
from skill.care.tools.presenters import (
    LINE_FIELDS,
    TASK_FIELDS,
    CareData,
    care_reply,
    job_of,
    task_data,
    vetoed_reply,
)
from skill.replies import Reply
from skill.tools.base import Text, Tool
from skill.tools.refusals import refusal_reply

# Assistants often quote a number.
Price = Annotated[float | Text, WithJsonSchema({"type": "number"})]


class PurchaseArguments(WritingArguments):
    what: Text
    """The thing, as said."""
    price: Price | None = None
    """The stated total. Never guess."""
    problem: Text | None = None
    """The id or words of a problem that it solves. "none" only after a no."""


def request_purchase(viewer: Viewer, arguments: PurchaseArguments) -> Reply:
    result = purchases.request_purchase(
        viewer,
        what=arguments.what,
        price=arguments.price,
        problem=arguments.problem or "",
        audience=arguments.audience(viewer),
        read_back=True,
    )
    if isinstance(result, Veto):
        return vetoed_reply(viewer, result)
    task = result.purchase
    phrase = partial(wording.already_listed, job=job_of(task))
    if result.is_new:
        is_over = bool(task.price and task.price > tasks.ceiling())
        phrase = partial(wording.requested, job=job_of(task), is_over_ceiling=is_over)
    return saved_reply(viewer, task, phrase, noun=_("purchase"), **task_data(viewer, task))


@refusal_reply.register
def _ask_to_buy(question: purchases.ConfirmPurchase, viewer: Viewer) -> Reply:
    draft = question.purchase
    alike = tasks.listed_like(draft.text)
    return care_reply(
        viewer,
        lambda voice: wording.ask_to_buy(voice, job_of(draft), job_of(alike) if alike else None),
        status="confirmation_required",
        text=draft.text,
        price=str(draft.price) if draft.price else None,
    )


@refusal_reply.register
def _ask_which_problem(question: purchases.WhichProblem, viewer: Viewer) -> Reply:
    problems = question.problems
    jobs = [job_of(problem) for problem in problems]
    return care_reply(
        viewer,
        lambda voice: wording.ask_if_for_problem(voice, jobs),
        status="clarification_required",
        options=list(question.options),
        lines=[(problem.pk, problem.text) for problem in problems],
    )


TOOL = Tool(
    name="request_purchase",
    title="Put something on the list to buy",
    description=(
        "Call to list something to buy. It reads the request back first, and orders nothing. Do"
        " not call once it is approved, bought or here (use update_task)."
    ),
    arguments=PurchaseArguments,
    run=request_purchase,
    data=CareData,
    returns=(*TASK_FIELDS, *LINE_FIELDS, "why"),
)
