"""Passing tasks on, and the busy times that they are checked against."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from django.utils.translation import gettext as _

from access.errors import Invalid, NotFound, Question
from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from access.writing import is_fresh, writing_as
from care import limits, reasons
from care.models import BusyTime, Entry, HandOver, Task
from care.rights import require_busy_times_manager
from care.schedule import WEEK
from care.selectors.audiences import usual_reach
from care.selectors.handovers import Choice, Drift, Plan, drift_since, plan_hand_over
from care.services import turns
from care.services.history import log, save_task
from items.moments import Moment
from items.services.calls import ChangeKind, remember_change


class WhatAboutClashes(Question):
    def __init__(self, plan: Plan) -> None:
        super().__init__(
            _("What about the tasks that clash?"), tuple(plan.choices), wanted="choice"
        )
        self.plan = plan


class NothingToHandOver(NotFound):
    def __init__(self, plan: Plan, drift: Drift | None) -> None:
        super().__init__(_("That leaves nothing to hand over."))
        self.plan, self.drift = plan, drift


class ConfirmHandOver(Question):
    """Reads a plan back. ``drift`` is how it differs from the one that was read before."""

    def __init__(self, plan: Plan, drift: Drift | None, offset: int) -> None:
        super().__init__(_("Shall I go ahead?"), wanted="confirmed")
        self.plan, self.drift, self.offset = plan, drift, offset


def agreed_plan(
    viewer: Viewer,
    *,
    receiver: Member,
    until: datetime | None,
    choice: Choice | None,
    offset: int,
    yes_id: str | None,
) -> Plan:
    """The plan that the speaker has heard and said yes to. Until then it raises a question.

    ``yes_id`` tells a retried yes from a new one, for a client that gives its calls ids.
    """
    about = ("hand_over", receiver.pk, until)
    plan = plan_hand_over(viewer, receiver=receiver, until=until, choice=choice)
    question = ConfirmHandOver(plan, None, offset)
    key = viewer.key_of(question, *about)
    heard = viewer.asked.get(key, {}) if key in viewer.answers or offset else {}
    if heard.get("choice") and not choice:
        plan = replace(plan, choice=Choice(heard["choice"]))
    drift = drift_since(heard, plan) if heard else None
    if plan.needs_choice:
        if not drift:
            raise WhatAboutClashes(plan)
        # They have already said yes once, so they get a plan to accept and not a second question.
        plan = replace(plan, choice=plan.choices[0])
    if plan.is_empty:
        raise NothingToHandOver(plan, drift)
    question.plan, question.drift = plan, drift
    # The yes that met a changed plan is remembered, so that its repeat cannot accept the new one.
    spent_yes = heard.get("spent_yes")
    if heard and heard != {**plan.basis, "spent_yes": spent_yes}:
        spent_yes = yes_id
    elif yes_id and yes_id == spent_yes:
        question.wanted, question.options = "operation_id", (uuid4().hex,)
        raise question
    question.basis = {**plan.basis, "spent_yes": spent_yes}
    viewer.agrees(question, *about)
    return plan


def save_hand_over(viewer: Viewer, plan: Plan) -> HandOver:
    """The plan must have been made under the same lock, or this could overwrite a change."""
    assert is_fresh(viewer)
    assert not plan.needs_choice
    if plan.is_empty:
        raise Invalid(_("That leaves nothing to hand over."))
    hand_over = HandOver.objects.create(
        household=viewer.household,
        giver=plan.giver,
        receiver=plan.receiver,
        since=plan.since,
        until=plan.until,
        reach=usual_reach(viewer.roster, plan.giver.pk),
    )
    for task in plan.passed:
        task.assignee = plan.receiver
        if task.repeats:
            task.returns_to_id = task.returns_to_id or plan.giver.pk
            task.returns_after = plan.until
    for task, at in plan.moves.items():
        turns.move(task, Moment(at), viewer.household.zone, alone=True)
        why = reasons.WAS_BUSY % {"name": plan.receiver.name}
        save_task(viewer, task, Entry.Kind.RESCHEDULED, hand_over=hand_over, why=why)
    for task in plan.passed:
        why = reasons.TOOK_OVER % {"receiver": plan.receiver.name, "giver": plan.giver.name}
        save_task(viewer, task, Entry.Kind.HANDED_OVER, hand_over=hand_over, why=why)
    # Whoever sees the hand-over gets one line for it, whether or not they see its tasks.
    if not any(_has_same_hearers(task, hand_over) for task in plan.passed):
        log(
            viewer,
            Entry.Kind.SHIFT_PASSED,
            reasons.THE_SHIFT,
            hand_over=hand_over,
            assignee=plan.receiver,
            audience=hand_over.audience,
        )
    remember_change(viewer, ChangeKind.CARE_HAND_OVER)
    return hand_over


def _has_same_hearers(task: Task, hand_over: HandOver) -> bool:
    return hand_over.audience.within(task.audience) == hand_over.audience


def mark_briefed(viewer: Viewer, hand_overs: Iterable[HandOver]) -> None:
    if new := [one.pk for one in hand_overs if not one.is_briefed]:
        with writing_as(viewer) as viewer:
            HandOver.objects.filter(pk__in=new).update(is_briefed=True)


def add_busy_time(
    viewer: Viewer,
    *,
    member: Member,
    starts_at: datetime,
    ends_at: datetime,
    weekly: bool = False,
    label: str = "",
) -> BusyTime:
    """A weekly one repeats from this first turn on. The whole household can see it."""
    label = clean_text(label, what="label", limit=limits.MAX_LABEL_LENGTH)
    if ends_at <= starts_at:
        raise Invalid(_("A busy time must end after it starts."))
    if weekly and ends_at - starts_at >= WEEK:
        raise Invalid(_("A weekly busy time must be shorter than a week."))
    if member not in viewer.roster.active_people:
        raise Invalid(_("That person isn't in this household."))
    with writing_as(viewer) as viewer:
        require_busy_times_manager(viewer, member)
        limits.require_room(
            BusyTime.objects.filter(member=member),
            limits.MAX_BUSY_TIMES,
            _("I can keep up to %(limit)s busy times for one person. Please remove some first."),
        )
        return BusyTime.objects.create(
            household=viewer.household,
            member=member,
            label=label,
            starts_at=starts_at,
            ends_at=ends_at,
            is_weekly=weekly,
        )


def remove_busy_time(viewer: Viewer, *, busy_time_id: str) -> None:
    with writing_as(viewer) as viewer:
        busy = BusyTime.objects.filter(pk=busy_time_id).first()
        if busy is None:
            raise NotFound(_("That busy time has already been removed."))
        require_busy_times_manager(viewer, busy.member)
        busy.delete()
