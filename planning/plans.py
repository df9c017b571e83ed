"""A plan for getting ready, and how it is made again whenever the facts may have changed."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto

from access.viewer import Viewer
from items.models import Item
from items.moments import Moment, Precision
from items.state import Holder, Loan, State
from planning.forecast import conditions_during
from planning.models import Part
from planning.selectors import PERSONAL, Kit, Outlook
from planning.timetable import Claim, Reason, Span, midnight_before

#: How long somebody is taken to be out.
OUTING = timedelta(hours=3)


class Status(StrEnum):
    WAITING = auto()
    #: The step that was last given.
    OFFERED = auto()
    SEARCHING = auto()
    PACKED = auto()
    SKIPPED = auto()
    DROPPED = auto()


@dataclass
class Change:
    item_id: str
    reason: Reason
    at: datetime
    #: Who had it or had booked it, as the planner's viewer could know that.
    loan: Loan | None = None
    is_told: bool = False


@dataclass
class Step:
    item_id: str
    #: The kit's item that it is, or stands in for.
    part_id: str
    status: Status = Status.WAITING
    is_added: bool = False
    #: Why it was last added or dropped.
    reason: Reason | None = None
    search_id: str = ""
    #: Why the record had it elsewhere when they said that they had it in hand.
    packed_despite: Reason | None = None


@dataclass
class Plan:
    kit_key: str
    #: None is now.
    at: Moment | None = None
    steps: list[Step] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    has_forecast: bool = False
    is_stopped: bool = False
    #: How many of the changes the last "why?" got through, if it had no room for all.
    explained: int = 0
    #: Counts the answers, so that one that was meant for an earlier step can be told.
    turn: int = 0
    #: The conditions that they told of, which hold whatever the forecast says.
    weather: list[str] = field(default_factory=list)

    def with_status(self, *statuses: Status) -> list[Step]:
        return [step for step in self.steps if step.status in statuses]

    @property
    def current(self) -> Step | None:
        return next(iter(self.with_status(Status.OFFERED, Status.SEARCHING)), None)

    @property
    def is_over(self) -> bool:
        return self.is_stopped or not (self.current or self.with_status(Status.WAITING))

    @property
    def lacking(self) -> list[Step]:
        """The parts that are needed, but that nothing is packed or still to be fetched for."""
        met = {one.part_id for one in self.steps if one.status not in _WITHOUT}
        own = (one for one in self.steps if one.item_id == one.part_id and one.part_id not in met)
        return [step for step in own if step.reason != Reason.NOT_NEEDED]

    def note(self, step: Step, status: Status, why: Claim | Reason, now: datetime) -> None:
        """Every change goes through here, so each has its reason."""
        reason, loan = (why.reason, why.loan) if isinstance(why, Claim) else (why, None)
        if (step.status, step.reason) != (status, reason):
            step.status, step.reason = status, reason
            self.changes.append(Change(step.item_id, reason, now, loan))


_WITHOUT = (Status.DROPPED, Status.SKIPPED)
_ELSEWHERE = (Reason.LENT, Reason.MISSING, Reason.IN_SOMETHING_AWAY, Reason.GONE, Reason.RUN_OUT)


class Planner:
    def __init__(self, outlook: Outlook, kit: Kit, plan: Plan, whose: str | None = None) -> None:
        """``whose`` is the member who is going, if that may not be the one now talking."""
        self.outlook, self.kit, self.plan = outlook.load(kit.items), kit, plan
        self.items = {item.pk: item for item in kit.items}
        speaker_id = whose or outlook.viewer.speaker_id
        self._me = Holder(speaker_id) if speaker_id else None

    @classmethod
    def unsaved(cls, viewer: Viewer, kit: Kit, at: Moment | None = None) -> "Planner":
        """With the plan that would be made now, for a page or a script that only shows it."""
        planner = cls(Outlook(viewer), kit, Plan(kit.key, at))
        planner.replan()
        return planner

    @property
    def span(self) -> Span:
        at, now = self.plan.at, self.outlook.now
        if at and at.precision == Precision.DAY:
            morning = midnight_before(at.at, self.outlook.viewer.household.zone)
            morning += timedelta(hours=9)
            if morning > now:
                return Span(morning, morning + 2 * OUTING)
            at = None
        start = max(at.at, now) if at else now
        return Span(start, start + OUTING)

    @property
    def has_forecast(self) -> bool | None:
        """None for a kit that does not depend on the weather."""
        return self.plan.has_forecast if any(part.when for part in self.kit.parts) else None

    def replan(self) -> None:
        plan, outlook = self.plan, self.outlook
        conditions: set[str] = set()
        if any(part.when for part in self.kit.parts):
            zone = outlook.viewer.household.zone
            conditions, plan.has_forecast = conditions_during(outlook.preferences, self.span, zone)
        for part in self.kit.parts:
            self._plan_for(
                part, is_needed=not part.when or part.when in {*conditions, *plan.weather}
            )
        self._put_in_order()

    def pack(self, step: Step) -> None:
        obstacle = self._obstacle(self.items[step.item_id], self.part_of(step))
        step.status = Status.PACKED
        step.packed_despite = (
            obstacle.reason if obstacle and obstacle.reason in _ELSEWHERE else None
        )

    def part_of(self, step: Step) -> Part:
        return next(part for part in self.kit.parts if part.item_id == step.part_id)

    def _plan_for(self, part: Part, *, is_needed: bool) -> None:
        plan, now = self.plan, self.outlook.now
        steps = [step for step in plan.steps if step.part_id == part.item_id]
        for step in steps:
            obstacle = step.status == Status.PACKED and self._obstacle(
                self.items[step.item_id], part
            )
            if obstacle and obstacle.reason != step.packed_despite:
                plan.note(step, Status.DROPPED, obstacle, now)
        if any(one.status in (Status.PACKED, Status.SKIPPED, Status.SEARCHING) for one in steps):
            return
        chosen = None
        if is_needed:
            own = next((step for step in steps if step.item_id == part.item_id), None)
            own = own or self._step(part.item, part, is_added=bool(part.when))
            if part.when and (not steps or own.reason == Reason.NOT_NEEDED):
                why = Reason.AS_TOLD if part.when in plan.weather else Reason(part.when)
                plan.note(own, Status.WAITING, why, now)
            chosen = own if self._try(own, part, Reason.FREE_AGAIN) else self._stand_in(part)
        for step in steps:
            if step is not chosen and (step.status != Status.DROPPED or not is_needed):
                plan.note(step, Status.DROPPED, Reason.NOT_NEEDED, now)

    def _step(self, item: Item, part: Part, *, is_added: bool) -> Step:
        self.items[item.pk] = item
        self.plan.steps.append(Step(item.pk, part.item_id, is_added=is_added))
        return self.plan.steps[-1]

    def _try(self, step: Step, part: Part, if_back: Reason) -> bool:
        """Whether the step stands, having been dropped or put back to fit the facts."""
        item, now = self.items[step.item_id], self.outlook.now
        obstacle = self._obstacle(item, part)
        is_unfound = item.state.is_disputed or not item.state.sighting
        if obstacle:
            self.plan.note(step, Status.DROPPED, obstacle, now)
        elif step.status == Status.DROPPED and not (step.reason == Reason.NOT_FOUND and is_unfound):
            self.plan.note(step, Status.WAITING, if_back, now)
        return step.status != Status.DROPPED

    def _obstacle(self, item: Item, part: Part) -> Claim | None:
        table = self.outlook.timetable(item, leaving_out=self._me)
        if self._me and self._me.is_member(item.owner_id) and item.category in PERSONAL:
            # Anybody can make a booking, which must not send somebody out without their glasses.
            claims = tuple(one for one in table.claims if one.reason != Reason.BOOKED)
            table = replace(table, claims=claims)
        return table.obstacle(part.amount or min(1, table.total) or 1, self.span)

    def _stand_in(self, part: Part) -> Step | None:
        for step in self.plan.steps:
            is_its = step.part_id == part.item_id != step.item_id
            if is_its and step.status != Status.DROPPED and self._try(step, part, Reason.STANDS_IN):
                return step
        tried = {*(step.item_id for step in self.plan.steps), *(one.pk for one in self.kit.items)}
        for item in self.outlook.others_like(part.item):
            if item.pk not in tried and not self._obstacle(item, part):
                step = self._step(item, part, is_added=True)
                self.plan.note(step, Status.WAITING, Reason.STANDS_IN, self.outlook.now)
                return step
        return None

    def holding(self, step: Step) -> State:
        """Of a thing that is in several places, the one to go to."""
        holdings = self.items[step.item_id].state.holdings
        at_hand = (one for one in holdings if one.is_available and not one.is_disputed)
        return next(at_hand, holdings[0])

    def _put_in_order(self) -> None:
        """What is done stays first. The room that they are in is finished before another."""
        ways = {
            step.item_id: [
                one.key for one in self.outlook.way_to(self.items[step.item_id], self.holding(step))
            ]
            for step in self.plan.steps
        }
        ahead = self.plan.with_status(Status.WAITING, Status.DROPPED)
        begun = [step for step in self.plan.steps if step not in ahead]
        room = ways[begun[-1].item_id][:1] if begun else None

        def turn(step: Step) -> tuple[object, ...]:
            way = ways[step.item_id]
            return step.status == Status.DROPPED, not way, way[:1] != room, way

        self.plan.steps = begun + sorted(ahead, key=turn)
