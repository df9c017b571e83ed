"""Starting a plan for getting ready, and taking each answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from access.db.prepared import prepared
from access.errors import Forbidden, Invalid, NotFound, Question
from access.viewer import Viewer
from access.writing import writing_as
from items.models import Item
from items.selectors.indexed import items_among
from items.services.calls import ChangeKind, remember_change
from lostmode import services as searching
from lostmode.models import Search
from lostmode.services import Answer
from planning import wording
from planning.models import Outing
from planning.plans import Plan, Planner, Status, Step
from planning.selectors import Kit, Outlook, all_kits, kit_called, kit_keyed, no_such_kit
from planning.services.bookings import moment_of
from planning.timetable import Reason

_PLAN_JSON = TypeAdapter(Plan)


@dataclass
class Progress:
    planner: Planner
    outing: Outing
    is_new: bool = False
    #: The weather that they have just told of, if the kit has nothing for it.
    unmarked: str = ""
    #: The search for the current step's thing, if this answer began it or belonged to it.
    search: searching.Turn | None = None

    @property
    def openers(self) -> list[str]:
        said = [_("I've saved that.")] if self.search and self.search.found else []
        if self.unmarked:
            said.append(wording.nothing_for(self.unmarked))
        elif self.is_new and self.planner.has_forecast is False and not self.planner.plan.weather:
            said.append(_("I have no forecast."))
        return said

    def save(self) -> None:
        """For the caller to do under the same lock, once it has noted what it told."""
        self.outing.plan = _PLAN_JSON.dump_python(
            self.planner.plan, mode="json", exclude_defaults=True
        )
        self.outing.save()


def get_ready(
    viewer: Viewer,
    *,
    kit: Kit | str | None,
    at: str | None = None,
    result: Answer | None = None,
    explain: bool = False,
    turn: int | None = None,
    found_location: str | None = None,
    weather: str | None = None,
) -> Progress:
    """Asking again for a plan that is under way resumes it. Explaining one changes nothing.

    An answer to another ``turn`` than the plan's only gets the current step again.
    """
    if explain and (at or weather or result not in (None, Answer.REPEAT)):
        raise Invalid(_("I can explain the plan or change it, but not both at once."))
    with writing_as(viewer) as viewer:
        named = _kit_for(viewer, kit) if isinstance(kit, str) else kit
        when = moment_of(viewer, at) if at else None
        if weather and not (named or result):
            result = Answer.REPEAT
        outings = _answerable(viewer) if result or explain else _own_outings(viewer)
        progress = _resumed(viewer, outings, named)
        if result or explain:
            if progress is None:
                raise NotFound(
                    _("We aren't getting ready for that just now. Say where you're off to.")
                )
            if explain:
                return progress
        elif progress is None or progress.planner.plan.is_over:
            if named is None:
                raise Question(_("What are you getting ready for?"), wanted="kit")
            progress = _begun(viewer, named)
        planner = progress.planner
        plan = planner.plan
        if result and turn not in (None, plan.turn):
            result, found_location = Answer.REPEAT, None
        is_searching = plan.current and plan.current.status == Status.SEARCHING
        if found_location and not (is_searching and result == Answer.FOUND):
            raise Invalid(_("I can take a place only with a find, during a search."))
        plan.explained, plan.turn = 0, plan.turn + (result != Answer.REPEAT)
        if result == Answer.CANCEL:
            _stop(viewer, plan)
        elif not plan.is_stopped:
            # An answer keeps the plan's time. "I'm off to the clinic" is now, unless it says when.
            plan.at = when if named and not result else when or plan.at
            if weather:
                plan.weather = sorted({*plan.weather, weather})
                if all(part.when != weather for part in planner.kit.parts):
                    progress.unmarked = weather
            _answer(viewer, progress, result, found_location)
            planner.replan()
            if plan.current is None and (waiting := plan.with_status(Status.WAITING)):
                waiting[0].status = Status.OFFERED
        return progress


def _kit_for(viewer: Viewer, said: str) -> Kit:
    kit = kit_called(said)
    if kit.parts:
        return kit
    others = all_kits()
    raise NotFound(wording.other_kits(viewer, others)) if others else no_such_kit()


def _own_outings(viewer: Viewer) -> list[Outing]:
    """There is at most one."""
    return [one for one in _answerable(viewer) if one.speaker_id == viewer.speaker_id]


def _answerable(viewer: Viewer) -> list[Outing]:
    """The likeliest first. At a shared speaker, people do not give their name at every step."""
    me = viewer.speaker_id
    outings = [
        one
        for one in _outings_of_link()
        if one.member_id == viewer.member_id and (me is None or one.speaker_id in (me, None))
    ]
    return sorted(
        outings, key=lambda one: (bool(me and one.speaker_id), one.created_at), reverse=True
    )


@prepared
def _outings_of_link() -> QuerySet[Outing]:
    return Outing.objects.all()


def _begun(viewer: Viewer, kit: Kit) -> Progress:
    remember_change(viewer, ChangeKind.PLAN_BEGUN)
    outing = Outing(link=viewer.own_link(), member=viewer.member, speaker=viewer.speaker)
    for earlier in _own_outings(viewer):
        earlier.created_at = outing.created_at
        outing = earlier
    return Progress(Planner(Outlook(viewer), kit, Plan(kit.key)), outing, is_new=True)


def _resumed(viewer: Viewer, outings: list[Outing], named: Kit | None) -> Progress | None:
    for outing in outings:
        plan = _PLAN_JSON.validate_python(outing.plan)
        kit = named or kit_keyed(plan.kit_key)
        if outing.is_expired or kit is None or kit.key != plan.kit_key:
            continue
        planner = Planner(Outlook(viewer), kit, plan, outing.speaker_id)
        # Whatever has left the kit, or been hidden, was never in the plan.
        steps = [step for step in plan.steps if step.part_id in planner.items]
        if others := {step.item_id for step in steps} - planner.items.keys():
            planner.items |= {item.pk: item for item in items_among(others)}
        plan.steps = [step for step in steps if step.item_id in planner.items]
        kept = {step.item_id for step in plan.steps}
        plan.changes = [change for change in plan.changes if change.item_id in kept]
        return Progress(planner, outing)
    return None


def _answer(viewer: Viewer, progress: Progress, result: Answer | None, place: str | None) -> None:
    planner, step = progress.planner, progress.planner.plan.current
    if step is None:
        return
    if step.status == Status.OFFERED and result in (Answer.FOUND, Answer.SKIP):
        remember_change(
            viewer, ChangeKind.STEP_ANSWERED, outing=progress.outing.pk, item=step.item_id
        )
    if step.status == Status.SEARCHING:
        _follow_search(viewer, progress, step, result, place)
    elif result == Answer.FOUND:
        planner.pack(step)
    elif result == Answer.SKIP:
        step.status = Status.SKIPPED
    elif result == Answer.NOT_FOUND:
        item = planner.items[step.item_id]
        progress.search = searching.start(viewer, item=item, already_checked=True)
        step.status, step.search_id = Status.SEARCHING, progress.search.search.pk
        _follow_search(viewer, progress, step, None)


def take_back(viewer: Viewer, subject: dict[str, Any]) -> tuple[Planner, Step]:
    """After a "got it" or "skip" that was said by mistake, that step is the current one again."""
    with writing_as(viewer) as viewer:
        outings = [one for one in _answerable(viewer) if one.pk == subject["outing"]]
        progress = _resumed(viewer, outings, None)
        if progress and not progress.planner.plan.is_stopped:
            plan = progress.planner.plan
            for step in plan.with_status(Status.PACKED, Status.SKIPPED):
                if step.item_id == subject["item"]:
                    for later in plan.with_status(Status.OFFERED):
                        later.status = Status.WAITING
                    step.status, plan.turn = Status.OFFERED, plan.turn + 1
                    progress.save()
                    return progress.planner, step
        raise Forbidden(_("That plan has changed since, so I've undone nothing."))


def _follow_search(
    viewer: Viewer, progress: Progress, step: Step, result: Answer | None, place: str | None = None
) -> None:
    """While the search is open, an answer is for it. Its outcome then settles the step."""
    planner, turn = progress.planner, progress.search
    search = turn.search if turn else Search.objects.filter(pk=step.search_id).first()
    if search and search.status == Search.Status.OPEN and turn is None:
        turn = searching.answer(
            viewer, result=result or Answer.REPEAT, search_id=search.pk, found_location=place
        )
        progress.search, search = turn, turn.search
    if turn and search and search.item:
        planner.items[step.item_id] = search.item
    status = search.status if search else Search.Status.EXPIRED
    if status == Search.Status.FOUND:
        planner.pack(step)
    elif status == Search.Status.OVERTAKEN:
        step.status = Status.OFFERED
    elif status != Search.Status.OPEN:
        planner.plan.note(step, Status.DROPPED, Reason.NOT_FOUND, planner.outlook.now)


def _stop(viewer: Viewer, plan: Plan) -> None:
    for step in plan.with_status(Status.SEARCHING):
        if Search.objects.filter(pk=step.search_id).exists():
            searching.answer(viewer, result=Answer.CANCEL, search_id=step.search_id)
    for step in plan.with_status(Status.SEARCHING, Status.OFFERED):
        step.status = Status.WAITING
    plan.is_stopped = True


def is_getting_ready(viewer: Viewer) -> bool:
    return any(not plan.is_over for plan in _plans(viewer))


def is_waiting_on(viewer: Viewer, search_id: str) -> bool:
    """Whether this viewer's plan began that search."""
    return any(plan.current and plan.current.search_id == search_id for plan in _plans(viewer))


def _plans(viewer: Viewer) -> list[Plan]:
    return [_PLAN_JSON.validate_python(one.plan) for one in _answerable(viewer)]


def forget_plans_with(items: Iterable[Item]) -> None:
    """A plan holds its kit's name and its borrowers', with no foreign key to the item."""
    for item in items:
        Outing.unscoped.filter(link__household=item.household_id, plan__icontains=item.pk).delete()
