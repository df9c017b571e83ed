from typing import Literal

from django.conf import settings
from django.utils.translation import gettext as _

import care
from access.viewer import Viewer
from care.selectors.tasks import already_listed, avoided_in
from items.models import Item
from items.wording.text import clauses, word_count
from items.wording.written import thing_of
from lostmode.services import Answer
from planning.plans import Planner, Status
from planning.services import outings
from planning.timeline import Timeline
from planning.timetable import Reason
from skill.replies import MAX_ENTRIES, Reply
from skill.tools import lost
from skill.tools.base import RetryableArguments, Text, Tool
from skill.tools.planning.data import PlanningData
from skill.tools.presenters import listener_of, pictures_of, place_text


class ReadyArguments(RetryableArguments):
    kit: Text | None = None
    """Where they are off to: "the clinic". Needed to begin."""
    at: Text | None = None
    """ISO 8601: when they leave, if not now."""
    result: Literal["found", "not_found", "skip", "cancel", "repeat"] | None = None
    """Their answer to the step. found: "got it", "next". not_found starts a search."""
    weather: Literal["rain", "cold", "dark"] | None = None
    """Only if they say so. It adds what is marked for that."""
    explain: bool = False
    """True for "why?". It changes nothing."""


def get_ready(viewer: Viewer, arguments: ReadyArguments) -> Reply:
    progress = outings.get_ready(
        viewer,
        kit=arguments.kit,
        at=arguments.at,
        result=Answer(arguments.result) if arguments.result else None,
        explain=arguments.explain,
        weather=arguments.weather,
    )
    if progress.search and progress.search.step:
        reply = lost.turn_reply(viewer, progress.search)
    else:
        reply = _plan_reply(viewer, progress, explain=arguments.explain)
    progress.save()
    return reply


def _plan_reply(viewer: Viewer, progress: outings.Progress, *, explain: bool) -> Reply:
    planner, plan = progress.planner, progress.planner.plan
    timeline = Timeline(planner, listener_of(viewer))
    data = _plan_data(timeline)
    reply = Reply(status="ok", speech="", next_action=TOOL.name, data=data)
    reply.several_ids = list(planner.items)
    if step := plan.current:
        item = planner.items[step.item_id]
        data.item_name, data.owner = item.name, viewer.roster.names.get(item.owner_id or "")
        place = timeline.whereabouts(step).place
        data.location = place_text(viewer, place)
        reply.pictures = pictures_of(viewer, item.pk, place)
        data.step = plan.steps.index(step) + 1
    else:
        reply.next_action = None
    if explain:
        reply.speech = timeline.explanation()
        data.why = reply.speech
    elif step:
        reply.speech = timeline.step(step, *progress.openers)
    else:
        question = ""
        if run_out := _to_buy(planner):
            data.to_buy, reply.next_action = run_out.name, "request_purchase"
            question = timeline.voice.noun(thing_of(run_out)).gettext(
                "Shall I put %(object)s on the list to buy?"
            )
        reply.status = "completed"
        reply.speech = timeline.ending(*progress.openers, question=question)
    return reply


def _plan_data(timeline: Timeline) -> PlanningData:
    plan, kit, lines = timeline.plan, timeline.planner.kit, timeline.lines()[:MAX_ENTRIES]
    return PlanningData(
        kit=kit.name,
        count=len(plan.steps),
        entries=[
            line.why if line.status == Status.DROPPED else clauses(line.name, line.place)
            for line in lines
        ],
        progress=[line.status for line in lines],
        marks=[line.mark for line in lines],
        changes=[timeline.reason(change) for change in plan.changes[-MAX_ENTRIES:]],
        lacking=[timeline.planner.items[step.item_id].name for step in plan.lacking] or None,
        has_forecast=timeline.planner.has_forecast,
    )


def _to_buy(planner: Planner) -> Item | None:
    """Only an offer: request_purchase applies the ceiling, and asks for its own yes."""
    if not care.is_on() or planner.plan.is_stopped:
        return None
    for step in planner.plan.lacking:
        item = planner.items[step.item_id]
        # Others can hear the list to buy, so a hidden thing is never offered for it.
        may_offer = step.reason == Reason.RUN_OUT and not item.is_hidden
        if may_offer and not (avoided_in(item.name) or already_listed(item.name)):
            return item
    return None


def continue_lost_mode(viewer: Viewer, arguments: lost.ContinueArguments) -> Reply:
    """As the core tool, but a search that a plan began leads back to the plan."""
    reply = lost.continue_lost_mode(viewer, arguments)
    search_id = reply.data.search_session_id
    if reply.status == "completed" and search_id and outings.is_waiting_on(viewer, search_id):
        reply.next_action = TOOL.name
        for offer in (_("Shall we carry on getting ready?"), _("Carry on?")):
            if word_count(reply.speech, offer) <= settings.VOICE_MAX_WORDS:
                reply.speech = f"{reply.speech} {offer}"
                break
    return reply


TOOL = Tool(
    name="get_ready",
    title="Get ready to go out",
    description=(
        "Guide somebody to a kit's things, one place at a time. Call again with each answer, and "
        "with result repeat after a search. It never buys anything."
    ),
    arguments=ReadyArguments,
    run=get_ready,
    data=PlanningData,
    returns=(
        *lost.START.returns,
        *("kit", "lacking", "progress", "marks", "changes", "has_forecast", "to_buy"),
    ),
)
