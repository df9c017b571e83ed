"""What a hand-over carries, and what one would do. Nothing is copied, or changed."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from access.errors import Invalid
from access.models import Member
from access.viewer import Viewer
from care import schedule
from care.models import BusyTime, Entry, HandOver, Note, Task
from care.selectors.audiences import heard_by
from care.selectors.tasks import has_taken_over, open_tasks
from items.lookup.people import require_speaker
from items.models import Item, OpenLoan, Visibility
from items.moments import Precision
from items.selectors import lists

_USUAL_SHIFT = timedelta(days=1)
_LONGEST_SHIFT = timedelta(days=7)
_RECENT_HAND_OVERS = 10


@dataclass(frozen=True)
class Shift:
    #: The newest first.
    notes: QuerySet[Note]
    #: What went missing or was lent in the shift, and still is.
    missing: QuerySet[Item]
    lent: QuerySet[Item]

    def shared_with(self, member: Member) -> "Shift":
        """The part that this member is sure to be able to see."""
        return Shift(
            heard_by(member, self.notes.filter(is_private=False)),
            self.missing.filter(visibility=Visibility.SHARED),
            self.lent.filter(visibility=Visibility.SHARED),
        )


def shift_start(giver: Member, receiver: Member) -> datetime:
    """A day ago, or when the giver took over if that is longer; never what was passed on before."""
    now = timezone.now()
    lately = HandOver.objects.filter(at__gte=now - _LONGEST_SHIFT).order_by("-at")
    cover = lately.filter(receiver=giver, until__gte=now - _USUAL_SHIFT).first()
    start = min(cover.at if cover else now, now - _USUAL_SHIFT)
    previous = lately.filter(giver=giver, receiver=receiver).first()
    return max(start, previous.at) if previous and previous.since else start


def shift_of(*hand_overs: HandOver) -> Shift:
    notes = reports = Q(pk__in=[])
    for one in hand_overs:
        if one.since:
            # The giver may think of one more thing on the way home.
            in_time = Q(created_at__lte=one.at) | Q(author=one.giver_id, created_at__lte=one.until)
            notes |= in_time & Q(created_at__gt=one.since) & ~Q(author=one.receiver_id)
            reports |= Q(reported_at__gt=one.since, reported_at__lte=one.until)
    return Shift(
        Note.objects.filter(notes).order_by("-id"),
        lists.missing().filter(reports),
        lists.on_loan().filter(reports),
    )


def hand_overs_to(member_id: str | None) -> list[HandOver]:
    """Those that still run, or that the member has yet to hear of. The newest first."""
    received = HandOver.objects.filter(receiver=member_id).order_by("-at")[:_RECENT_HAND_OVERS]
    now = timezone.now()
    return [one for one in received if one.until >= now or not one.is_briefed] if member_id else []


def falling_due(until: datetime) -> QuerySet[Task]:
    """All that a shift must see to, whoever's it is: what is due, urgent or wrong."""
    undated = Q(due_at=None, assignee=None, kind=Task.Kind.CHORE)
    pressing = Q(is_urgent=True) | Q(kind=Task.Kind.PROBLEM)
    return open_tasks().filter(Q(due_at__lte=until) | undated | pressing)


def tasks_passed(hand_over: HandOver) -> QuerySet[Task]:
    passed = Entry.objects.filter(hand_over=hand_over, kind=Entry.Kind.HANDED_OVER)
    return Task.objects.filter(pk__in=passed.values("task"))


def moves_in(*hand_overs: HandOver) -> dict[str, datetime]:
    """When each task that they moved became due, by its id."""
    if not hand_overs:
        return {}
    moves = Entry.objects.filter(hand_over__in=hand_overs, kind=Entry.Kind.RESCHEDULED)
    return {e.task_id: e.due_at for e in moves.order_by("id") if e.task_id and e.due_at}


def held_by(*hand_overs: HandOver) -> QuerySet[Item]:
    """What their givers still have on loan."""
    givers = {one.giver_id for one in hand_overs}
    return lists.items_of(lists.loans().filter(OpenLoan.named(), holder__in=givers))


class Choice(StrEnum):
    """What to do with the tasks that fall in the receiver's busy times."""

    MOVE = "move"
    KEEP = "keep"
    ANYWAY = "anyway"


@dataclass(frozen=True)
class Clash:
    task: Task
    busy: BusyTime
    #: When the receiver is next free; None if that is too far off.
    free_at: datetime | None


@dataclass(frozen=True)
class Plan:
    giver: Member
    receiver: Member
    until: datetime
    #: The giver's open tasks up to ``until``, and their urgent ones, whether or not they will pass.
    tasks: list[Task]
    clashes: list[Clash]
    choice: Choice | None
    #: When the giver's shift began, and what of it the receiver will be told.
    since: datetime
    shift: Shift
    #: The rest of what falls due, which stays the household's or somebody else's.
    also_due: list[Task]
    #: The giver's tasks that the receiver may not hear, and so cannot take.
    withheld: list[Task]
    #: Whether the receiver has this shift from the giver already.
    is_repeat: bool

    @property
    def is_empty(self) -> bool:
        news = (self.shift.notes, self.shift.missing, self.shift.lent)
        is_news = self.passed or (self.also_due and not self.is_repeat)
        return not is_news and not any(rows.exists() for rows in news)

    @property
    def choices(self) -> list[Choice]:
        can_move = all(clash.free_at for clash in self.clashes)
        return [choice for choice in Choice if can_move or choice != Choice.MOVE]

    @property
    def needs_choice(self) -> bool:
        return bool(self.clashes) and self.choice not in self.choices

    @property
    def kept(self) -> list[Task]:
        return [clash.task for clash in self.clashes] if self.choice == Choice.KEEP else []

    @property
    def passed(self) -> list[Task]:
        kept = set(self.kept)
        return [task for task in self.tasks if task not in kept]

    @property
    def moves(self) -> dict[Task, datetime]:
        moved = self.clashes if self.choice == Choice.MOVE else []
        return {clash.task: clash.free_at for clash in moved if clash.free_at}

    @property
    def basis(self) -> dict[str, Any]:
        """Differs whenever the plan does, and holds nobody's words."""
        return {
            "tasks": {task.pk: task.revision for task in self.tasks},
            "clashes": {c.task.pk: [c.busy.pk, str(c.free_at)] for c in self.clashes},
            "choice": self.choice if self.clashes else None,
        }


@dataclass(frozen=True)
class Drift:
    """How a plan differs from the one that was read back."""

    #: The newest change to each task that differs, newest first.
    entries: list[Entry]
    busy_times_changed: bool


def plan_hand_over(
    viewer: Viewer, *, receiver: Member, until: datetime | None = None, choice: Choice | None = None
) -> Plan:
    giver, now, zone = require_speaker(viewer), timezone.now(), viewer.household.zone
    if receiver == giver:
        raise Invalid(_("Those tasks are already yours. Please name somebody else."))
    if until and until < now:
        raise Invalid(_("That time has already passed. Please give a later one."))
    until = until or schedule.end_of_day(now, zone)
    is_covered = Q(due_at=None) | Q(due_at__lte=until) | Q(is_urgent=True)
    own = open_tasks().filter(is_covered, assignee=giver)
    tasks = list(heard_by(receiver, own))
    busy_times = list(BusyTime.objects.filter(member=receiver).order_by("starts_at", "pk"))
    clashes = []
    for task in tasks:
        # A task for some time in a day can be fitted around anything.
        at = task.due_at if task.due_precision == Precision.MINUTE else None
        if at and (busy := schedule.clash_at(busy_times, at, zone)):
            free_at = schedule.free_from(busy_times, at, zone)
            if free_at is None or free_at > now:
                clashes.append(Clash(task, busy, free_at))
    since = shift_start(giver, receiver)
    shift = shift_of(HandOver(giver=giver, receiver=receiver, since=since, until=until))
    return Plan(
        giver,
        receiver,
        until,
        tasks,
        clashes,
        choice,
        since,
        shift.shared_with(receiver),
        also_due=list(
            heard_by(receiver, falling_due(until).exclude(assignee__in=[giver, receiver]))
        ),
        withheld=list(own.exclude(pk__in=[task.pk for task in tasks])),
        is_repeat=has_taken_over(receiver, giver=giver, until=until),
    )


def drift_since(basis: dict[str, Any], plan: Plan) -> Drift | None:
    before, now = basis["tasks"], plan.basis
    changed = {pk for pk in before | now["tasks"] if before.get(pk) != now["tasks"].get(pk)}
    busy_times_changed = any(
        basis["clashes"].get(pk) != now["clashes"].get(pk) for pk in before.keys() - changed
    )
    if not changed and not busy_times_changed:
        return None
    newest = {e.task_id: e for e in Entry.objects.filter(task__in=changed).order_by("id")}
    return Drift(sorted(newest.values(), key=lambda entry: -entry.pk), busy_times_changed)
