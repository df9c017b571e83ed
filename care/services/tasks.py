"""Adding a chore or a problem, and every change to a task."""

from dataclasses import dataclass, replace
from typing import Any

from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from access.errors import Confirm, Forbidden, Invalid, Question
from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from access.writing import writing_as
from care import limits, reasons
from care.language.repeats import read_repeat, recurrence_of
from care.language.words import is_about_buying
from care.models import USUAL, Audience, Entry, Reach, Task
from care.recurrence import Recurrence
from care.resolution import no_such_task
from care.rights import manages, may_witness, require_approver, require_manager, require_witness
from care.selectors.audiences import usual_reach
from care.selectors.repeats import adds_nothing_to, earlier_tasks, same_task
from care.selectors.tasks import (
    avoided_in,
    entries_not_undone,
    is_early_repeat,
    needs_approval,
    open_tasks,
    problems_like,
)
from care.services import turns
from care.services.audiences import (
    ask_about_those_named,
    change_audience,
    give_audience,
    keep_as_hidden,
    readdress_copies,
    require_hideable,
)
from care.services.history import note_repeat, reason_given, remember_tasks, save_task, snapshot
from care.services.spending import Veto, veto
from care.wording.tasks import not_a_problem, only_for_another_kind
from items.moments import Moment
from items.wording.text import uncapitalised

Kind = Task.Kind
Status = Task.Status
Change = Entry.Kind

_WORDS_QUOTED = 10

#: The kinds of task that each change applies to.
KINDS_CHANGED: dict[Change, tuple[Kind, ...]] = {
    Change.DONE: (Kind.CHORE, Kind.PROBLEM),
    Change.CANCELLED: tuple(Kind),
    Change.RESCHEDULED: tuple(Kind),
    Change.VERIFIED: (Kind.PROBLEM,),
    Change.DISPUTED: (Kind.PROBLEM,),
    Change.APPROVED: (Kind.PURCHASE,),
    Change.BOUGHT: (Kind.PURCHASE,),
    Change.ARRIVED: (Kind.PURCHASE,),
    Change.REOPENED: tuple(Kind),
    Change.REASSIGNED: tuple(Kind),
    Change.REWORDED: tuple(Kind),
}


class ConfirmChange(Confirm):
    def __init__(self, task: Task, change: Change, *, is_alone: bool) -> None:
        super().__init__(_("Shall I go ahead?"))
        self.task, self.change, self.is_alone = task, change, is_alone


@dataclass(frozen=True)
class Changed:
    task: Task
    #: None when the task was already so, and nothing was written.
    entry: Entry | None
    #: The next turn of a repeating chore that was done or skipped.
    next_turn: Task | None = None


def add_task(
    viewer: Viewer,
    *,
    text: str,
    kind: Kind = Kind.CHORE,
    assignee: Member | None = None,
    due: Moment | None = None,
    repeats: str | Recurrence | None = "",
    urgent: bool = False,
    audience: Audience = USUAL,
    is_new_problem: bool = False,
    drop_repeat: bool = False,
) -> Task | Veto:
    """With no assignee it is the whole household's. A chore also repeats if its words say so.

    What it returns may be an earlier task: the writer's own, or the same problem from another.
    """
    text = limits.checked_text(text, what="task")
    is_chore = kind == Kind.CHORE
    rule = recurrence_of(repeats) if isinstance(repeats, str) else repeats
    if is_chore:
        text, rule = read_repeat(text, rule)
    elif rule:
        raise Invalid(_("Only a chore can repeat. Please add it as a chore, or without repeating."))
    if is_chore and is_new_problem:
        raise Invalid(_("A chore can't be a new problem. Please report it as a problem."))
    with writing_as(viewer) as viewer:
        is_buying = is_chore and is_about_buying(text)
        if is_buying and (vetoed := veto(viewer, what=text, audience=audience)):
            return vetoed
        _require_present(viewer, assignee)
        task = new_task(viewer, kind, text, assignee=assignee, due=due, is_urgent=urgent)
        if rule:
            turns.start_series(task, rule, viewer.household.zone)
        give_audience(viewer, task, audience)
        if earlier := task_repeated(viewer, task, audience, drop_repeat=drop_repeat):
            return earlier
        if not (is_chore or is_new_problem) and (known := _same_problem(viewer, task, audience)):
            return _report_again(viewer, known, task)
        task.status = Status.OPEN if is_chore else Status.REPORTED
        save_new(viewer, task, Change.ADDED if is_chore else Change.REPORTED, audience)
        return task


def task_repeated(viewer: Viewer, new: Task, asked: Audience, *, drop_repeat: bool) -> Task | None:
    """The writer's earlier task that the new one only repeats."""
    copies = earlier_tasks(viewer, new.text)
    alike = [one for one in copies if adds_nothing_to(viewer, new, one)]
    earlier = readdress_copies(viewer, new, alike, asked) or (drop_repeat and same_task(new, alike))
    if earlier:
        return note_repeat(viewer, earlier)
    keep_as_hidden(viewer, new, copies)
    return None


def save_new(viewer: Viewer, task: Task, kind: Change, asked: Audience, *, why: str = "") -> None:
    ask_about_those_named(viewer, task, task.text, asked)
    save_task(viewer, task, kind, why=why)
    remember_tasks(viewer, kind, added=[task])


def _same_problem(viewer: Viewer, new: Task, asked: Audience) -> Task | None:
    """Somebody else's report, if the speaker says that it is the same."""
    others = (
        one
        for one in ([] if new.audience.is_hidden else problems_like(new.text))
        if (one.reporter_id, one.created_by_id) != (new.reporter_id, new.created_by_id)
        and (asked == USUAL or one.audience.is_everybody)
    )
    known = next(others, None)
    if known is None:
        return None
    who = viewer.roster.names.get(known.reporter_id or "", _("Someone"))
    words = Truncator(known.text.rstrip(" .")).words(_WORDS_QUOTED)
    question = Confirm(
        _('%(who)s reported "%(words)s". Is this the same problem?') % {"who": who, "words": words},
        if_no={"new_problem": True},
    )
    return known if viewer.agrees(question, known.pk, known.revision, new.text) else None


def _report_again(viewer: Viewer, known: Task, new: Task) -> Task:
    """A second person's word verifies it, if they may. Any details that they add are kept."""
    before = snapshot(known)
    if new.assignee:
        _require_assignable(viewer, known, new.assignee)
    known.assignee, known.due = new.assignee or known.assignee, new.due or known.due
    known.is_urgent |= new.is_urgent
    kind = Change.VERIFIED if may_witness(viewer, known) else Change.REPORTED
    if kind == Change.VERIFIED:
        known.status = Status.VERIFIED
    save_task(viewer, known, kind)
    remember_tasks(viewer, kind, changed=[before])
    return known


def new_task(viewer: Viewer, kind: Kind, text: str, **fields: Any) -> Task:
    """Not yet saved."""
    _require_room(viewer)
    return Task(
        household=viewer.household,
        kind=kind,
        text=text,
        author=viewer.speaker,
        reporter=viewer.speaker,
        created_by=viewer.account,
        **fields,
    )


def change_task(
    viewer: Viewer,
    *,
    task_id: str,
    change: Change,
    due: Moment | None = None,
    why: str = "",
    this_time_only: bool = False,
    assignee: Member | None = None,
    text: str = "",
    audience: Audience = USUAL,
    read_back: bool = False,
) -> Changed:
    """``change`` is one of ``KINDS_CHANGED``.

    ``due`` is for rescheduling, ``text`` and ``audience`` for rewording, and ``assignee`` for
    reassigning, where None means the household. ``this_time_only`` moves or cancels one turn of a
    repeating chore. ``read_back`` is for a caller that has not shown the task, as a page does.
    """
    why = clean_text(why, what="reason")
    with writing_as(viewer) as viewer:
        task = Task.objects.filter(pk=task_id).first()
        if task is None:
            raise no_such_task()
        if not check_change(viewer, task, change, due):
            return Changed(task, None)
        if read_back and _needs_a_yes(viewer, task, change, is_alone=this_time_only):
            question = ConfirmChange(task, change, is_alone=this_time_only)
            viewer.agrees(question, change, task.pk, task.revision, this_time_only)
        before = [snapshot(one) for one in (task, *turns.open_next_turns(task))]
        reason = reason_given(viewer, task, why)
        match change:
            case Change.RESCHEDULED:
                assert due
                turns.move(task, due, viewer.household.zone, alone=this_time_only)
            case Change.REASSIGNED:
                if assignee == task.assignee and not task.returns_to_id:
                    return Changed(task, None)
                _require_present(viewer, assignee)
                _require_assignable(viewer, task, assignee)
                task.assignee, task.returns_to, task.returns_after = assignee, None, None
            case Change.REWORDED:
                reason = {"why": reasons.SAID_BEFORE % {"words": task.text}}
                if not _reword(viewer, task, text, audience):
                    return Changed(task, None)
            case Change.REOPENED:
                _require_room(viewer)
                turns.withdraw_next_turns(viewer, task)
                task.status, task.closed_at = _status_on_reopening(task), None
            case _:
                task.status = Status(change.value)
                task.closed_at = timezone.now() if task.status in Task.CLOSED else None
        entry = save_task(viewer, task, change, **reason)
        ends_a_turn = change == Change.DONE or (change == Change.CANCELLED and this_time_only)
        turn = turns.add_next_turn(viewer, task) if ends_a_turn and task.repeats else None
        remember_tasks(viewer, change, changed=before, added=[turn] if turn else [])
        return Changed(task, entry, turn)


def check_change(viewer: Viewer, task: Task, change: Change, due: Moment | None = None) -> bool:
    """Refuses what this viewer may not do. False if the task is already so."""
    if task.kind not in KINDS_CHANGED[change]:
        if task.kind == Kind.PURCHASE and change == Change.DONE:
            raise Forbidden(_("A purchase stays open until it arrives. Tell me when it has."))
        raise Invalid(only_for_another_kind(task.kind, KINDS_CHANGED[change][0], change))
    if change in (Change.VERIFIED, Change.DISPUTED):
        require_witness(viewer, task)
    if change == Change.APPROVED:
        require_approver(viewer)
    if change == Change.REOPENED:
        return _can_reopen(task)
    if task.status == change or (change, task.status) == (Change.APPROVED, Status.BOUGHT):
        return False
    if not task.is_open:
        raise Invalid(
            _("That was already marked %(status)s, so it can't change until it's reopened.")
            % {"status": uncapitalised(task.get_status_display())}
        )
    if change == Change.RESCHEDULED:
        if due is None:
            raise Question(_("When should it be due?"), wanted="due_at")
        return due != task.due
    spends = change in (Change.APPROVED, Change.BOUGHT, Change.ARRIVED)
    if spends and task.status != Status.BOUGHT:
        _check_still_allowed(task, change)
    return True


def _needs_a_yes(viewer: Viewer, task: Task, change: Change, *, is_alone: bool) -> bool:
    """Whatever allows spending, or drops something that others may be counting on."""
    if change == Change.CANCELLED:
        is_own = viewer.speaker_id in (task.assignee_id or task.reporter_id, task.reporter_id)
        return not is_own or (bool(task.repeats) and not is_alone)
    is_done_twice = change == Change.DONE and is_early_repeat(task, viewer.household.zone)
    return is_done_twice or change == Change.APPROVED


def require_verified(problem: Task) -> None:
    if problem.kind != Kind.PROBLEM:
        raise Invalid(not_a_problem(problem.kind))
    if not problem.is_open:
        raise Forbidden(_("That problem is closed. Report it again, and have somebody verify it."))
    if problem.status != Status.VERIFIED:
        is_disputed = problem.status == Status.DISPUTED
        state = _("That problem is disputed.") if is_disputed else _("That problem isn't verified.")
        advice = _(
            "Another member must verify it on their own device, or a caregiver in the console."
        )
        raise Forbidden(f"{state} {advice}")


def _check_still_allowed(purchase: Task, change: Change) -> None:
    """The avoid list may have grown, or the problem been disputed, since it was requested."""
    if purchase.status == Status.AWAITING_APPROVAL and change != Change.APPROVED:
        raise Forbidden(_("That's still waiting for a caregiver's approval. Please ask one first."))
    _require_not_avoided(purchase.text)
    if purchase.problem and purchase.problem.status == Status.DISPUTED:
        require_verified(purchase.problem)


def _require_not_avoided(text: str) -> None:
    if avoided := avoided_in(text):
        raise Forbidden(
            _("That's now on the avoid list. The reason is: %(reason)s")
            % {"reason": avoided.reason}
        )


def _require_room(viewer: Viewer) -> None:
    # The unscoped count is far quicker, and is never the smaller.
    everybodys = Task.unscoped.filter(household=viewer.household, closed_at=None)
    if everybodys.count() < limits.MAX_OPEN_TASKS:
        return
    limits.require_room(
        open_tasks(),
        limits.MAX_OPEN_TASKS,
        _("I can keep up to %(limit)s open tasks. Please close some first."),
    )


def _require_present(viewer: Viewer, assignee: Member | None) -> None:
    if assignee and assignee not in viewer.roster.active_people:
        raise Invalid(_("That person isn't in this household."))


def _require_assignable(viewer: Viewer, task: Task, assignee: Member | None) -> None:
    if assignee and assignee.pk in task.audience.hidden_from:
        raise Invalid(_("That task is hidden from them. Change that in the console first."))
    if task.is_private:
        require_manager(viewer, task)


def _reword(viewer: Viewer, task: Task, text: str, asked: Audience) -> bool:
    """A check or an approval was of the old words, so new ones need their own."""
    if not text:
        raise Question(_("What should it say?"), wanted="text")
    text = limits.checked_text(text, what="task")
    if text == task.text:
        is_said_again = asked == USUAL or (
            manages(viewer, task) and readdress_copies(viewer, task, [task], asked)
        )
        if not is_said_again:
            raise Invalid(
                _("I can't change who hears that. Its writer or a caregiver can, in the console.")
            )
        return False
    # Anybody may keep their own new words from somebody, but opening it is the writer's right.
    require_hideable(viewer, task, asked.hidden_from)
    usual = task.reach or usual_reach(viewer.roster, viewer.speaker_id)
    task.audience = replace(task.audience, reach=Reach(usual)).within(
        Audience(hidden_from=asked.hidden_from)
    )
    change_audience(
        viewer, task, replace(task.audience.within(asked), reach=Reach(asked.reach or usual))
    )
    task.text = text
    ask_about_those_named(viewer, task, text, asked)
    if task.kind == Kind.CHORE and is_about_buying(text):
        _require_not_avoided(text)
    if task.kind == Kind.PROBLEM:
        task.status, task.reporter, task.created_by = (
            Status.REPORTED,
            viewer.speaker,
            viewer.account,
        )
    if task.kind == Kind.PURCHASE:
        _require_not_avoided(text)
        if task.status == Status.APPROVED and needs_approval(task.price, viewer.household):
            task.status = Status.AWAITING_APPROVAL
    return True


def _can_reopen(task: Task) -> bool:
    if task.is_open:
        return False
    later = Task.unscoped.filter(follows=task, is_withdrawn=False, is_taken_back=False)
    if task.is_withdrawn or later.exclude(closed_at=None):
        raise Invalid(_("Only the last turn that was closed can be reopened."))
    if task.kind == Kind.PURCHASE and task.status == Status.CANCELLED:
        _require_not_avoided(task.text)
    return True


def _status_on_reopening(task: Task) -> Status:
    if task.kind == Kind.CHORE:
        return Status.OPEN
    past = [entry.kind for entry in reversed(entries_not_undone(task))]
    if task.kind == Kind.PROBLEM:
        checks = (Change.VERIFIED, Change.DISPUTED, Change.REWORDED)
        latest = next((kind for kind in past if kind in checks), Change.REWORDED)
        return Status.REPORTED if latest == Change.REWORDED else Status(latest)
    if Change.BOUGHT in past:
        return Status.BOUGHT
    # It may have been turned down, which reopening must not get round.
    return Status.APPROVED if task.status == Status.ARRIVED else Status.AWAITING_APPROVAL
