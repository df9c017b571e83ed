from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from access.ids import keyed_hash
from access.viewer import Viewer
from care.models import Reach
from care.resolution import member_called
from care.selectors.audiences import usual_reach
from care.selectors.handovers import Choice, Drift, Plan
from care.services import handovers
from care.wording import handovers as wording
from care.wording.changes import explained
from items.drafts import checked_due
from items.moments import Moment
from items.wording.text import capitalised, clauses, gettext_noop
from items.wording.text import gettext as _
from items.wording.voice import Voice
from skill.care.tools.presenters import (
    LINE_FIELDS,
    CareData,
    Page,
    care_reply,
    change_of,
    full_voice,
    fullest_page,
    line_by_line,
)
from skill.replies import Reply
from skill.tools.base import Confirmed, RetryableArguments, Text, Tool
from skill.tools.pages import Offset, window
from skill.tools.refusals import refusal_reply


class HandOverArguments(RetryableArguments):
    to_member: Text
    """Who takes over."""
    until: Text | None = None
    """ISO 8601. Default: the end of today."""
    choice: Literal["move", "keep", "anyway"] | None = None
    """Only when asked about a clash: move the task later, keep it, or pass it anyway."""
    offset: Offset = 0
    confirmed: Confirmed = False


def hand_over(viewer: Viewer, arguments: HandOverArguments) -> Reply:
    plan = handovers.agreed_plan(
        viewer,
        receiver=member_called(viewer, arguments.to_member, wanted="to_member"),
        until=checked_due(viewer, arguments.until).at if arguments.until else None,
        choice=Choice(arguments.choice) if arguments.choice else None,
        offset=arguments.offset,
        yes_id=keyed_hash(arguments.operation_id)
        if arguments.confirmed and arguments.operation_id
        else None,
    )
    data, proposal = _plan_data(viewer, plan), _proposal(viewer, plan)
    handovers.save_hand_over(viewer, plan)
    page = _page_of_moves(viewer, partial(wording.done, plan=proposal), plan, 0)
    return care_reply(viewer, page.phrase, **data)


@refusal_reply.register
def _say_nothing_passes(refusal: handovers.NothingToHandOver, viewer: Viewer) -> Reply:
    nothing = partial(
        wording.nothing_to_pass,
        plan=_proposal(viewer, refusal.plan),
        stale=_stale(refusal.drift),
        has_taken_over=refusal.plan.is_repeat,
    )
    return care_reply(viewer, nothing, status="not_found")


def _stale(drift: Drift | None) -> wording.Stale | None:
    if drift is None:
        return None
    return wording.Stale(list(map(change_of, drift.entries)), drift.busy_times_changed)


@refusal_reply.register
def _read_the_plan_back(question: handovers.ConfirmHandOver, viewer: Viewer) -> Reply:
    plan, stale = question.plan, _stale(question.drift)
    proposal, offset = _proposal(viewer, plan), 0 if stale else question.offset
    phrase = (
        partial(wording.further_moves, plan=proposal, offset=offset)
        if offset
        else partial(wording.propose, plan=proposal, stale=stale)
    )
    page = _page_of_moves(viewer, phrase, plan, offset)
    return care_reply(
        viewer,
        page.phrase,
        next_offset=page.next_offset,
        status="clarification_required" if question.options else "confirmation_required",
        options=list(question.options) or None,
        why=_why(viewer, plan, stale) if stale else None,
        **_plan_data(viewer, plan),
    )


def _page_of_moves(
    viewer: Viewer, phrase: Callable[[Voice, int], list[str]], plan: Plan, offset: int
) -> Page:
    moves = list(plan.moves)[window(offset)]
    return fullest_page(
        viewer, phrase, sizes=line_by_line(moves), offset=offset, count=len(plan.moves)
    )


@refusal_reply.register
def _ask_about_clashes(question: handovers.WhatAboutClashes, viewer: Viewer) -> Reply:
    plan = question.plan
    can_move, due = Choice.MOVE in plan.choices, full_voice(viewer).due
    return care_reply(
        viewer,
        partial(wording.ask_about_clash, plan=_proposal(viewer, plan), can_move=can_move),
        status="clarification_required",
        options=[choice.value for choice in plan.choices],
        lines=[
            (
                clash.task.pk,
                _(
                    "%(task)s, due %(due)s, clashes with: %(busy)s",
                    task=clash.task,
                    due=due(clash.task.due),
                    busy=clash.busy,
                ),
            )
            for clash in plan.clashes
            if clash.task.due
        ],
    )


def _proposal(viewer: Viewer, plan: Plan) -> wording.Proposal:
    return wording.Proposal(
        receiver_id=plan.receiver.pk,
        passed=[task.text for task in plan.passed],
        kept=[task.text for task in plan.kept],
        clashing=[clash.task.text for clash in plan.clashes],
        moves=[Moment(at) for at in plan.moves.values()],
        note_count=plan.shift.notes.count(),
        thing_count=plan.shift.missing.count() + plan.shift.lent.count(),
        also_due=[task.text for task in plan.also_due],
        withheld_count=len(plan.withheld),
        is_partial=viewer.member is None
        and usual_reach(viewer.roster, plan.giver.pk) == Reach.CARERS,
    )


def _plan_data(viewer: Viewer, plan: Plan) -> dict[str, Any]:
    voice, moves, passed = full_voice(viewer), plan.moves, set(plan.passed)
    lines = []
    for task in [*plan.tasks, *plan.withheld, *plan.also_due]:
        due = Moment(moves[task]) if task in moves else task.due
        when = gettext_noop("now due %(due)s") if task in moves else gettext_noop("due %(due)s")
        whose = viewer.roster.names.get(task.assignee_id or "") or _("the household")
        who = _("stays with %(name)s", name=whose)
        if task in passed:
            who = _("goes to %(name)s", name=plan.receiver)
        lines.append((task.pk, clauses(task.text, _(when, due=voice.due(due)) if due else "", who)))
    return {
        "lines": lines,
        "moved_ids": {task.pk for task in moves},
        "count": len(plan.passed),
        "assignee": plan.receiver.name,
    }


def _why(viewer: Viewer, plan: Plan, stale: wording.Stale) -> str:
    voice = full_voice(viewer)
    busy = [_("%(who)s's busy times changed.", who=plan.receiver)] * stale.busy_times_changed
    reasons = [*(explained(voice, change) for change in stale.changes), *busy]
    return " ".join(map(capitalised, reasons))


TOOL = Tool(
    name="hand_over",
    title="Hand a shift to another member",
    description=(
        "Call when another member takes over the speaker's shift. It reads a plan back first. A"
        " replaced plan needs its own yes. Do not call for lending."
    ),
    arguments=HandOverArguments,
    run=hand_over,
    data=CareData,
    returns=(*LINE_FIELDS, "moves", "count", "next_offset", "assignee", "why"),
)
