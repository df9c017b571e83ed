"""A turn of conversation, for `custody say`, `custody wyoming` and the talk page.

Each of them lets the reader try first. If `wants_proposal`, it waits for the language model while
holding nothing that others need, and then has the same words heard again with the proposal.
"""

from datetime import datetime, tzinfo
from itertools import count
from typing import Any

from django.conf import settings
from django.utils import translation

from access.models import Link, Member
from access.viewer import viewer_for_member
from skill.server.runner import run_tool
from skill.simulator.context import context_of
from skill.tools import enabled_tools
from skill.understanding import Proposal, State, Step, Turn, converse


def take_turn(
    utterance: str,
    state: State,
    link: Link,
    turn_id: str | None = None,
    language: str | None = None,
    proposal: Proposal | None = None,
) -> Turn:
    """Load the link afresh for each turn, so that it is known to be live.

    A turn that is taken again with the same `turn_id` saves nothing twice.
    """
    numbers = count()
    # The tools must read a name in the language in which its sentence was read.
    language = language or language_of_turn(link.member, state)

    def call_tool(name: str, arguments: dict[str, Any]) -> dict[str, object]:
        if turn_id:
            arguments = with_operation_id(name, arguments, f"{turn_id}-{next(numbers)}")
        return run_tool(enabled_tools()[name], arguments, link, language).as_json()

    with translation.override(language):
        return converse(utterance, state, call_tool, context_of(link.member), proposal)


def wants_proposal(heard: Step | Turn) -> bool:
    return heard.is_unread and bool(settings.MODEL_URL)


async def awaited_proposal(utterance: str, zone: tzinfo) -> Proposal:
    from skill.language_model.sentences import propose

    return await propose(utterance, today=datetime.now(zone).date())


def proposal_for(utterance: str, zone: tzinfo) -> Proposal:
    from skill.language_model.chat import wait_for

    return wait_for(awaited_proposal(utterance, zone))


def language_of_turn(member: Member, state: State) -> str:
    """That of whoever has said that they are talking, or else the device's own."""
    if state.speaker:
        return viewer_for_member(member).claiming(state.speaker).language
    return member.spoken_language


def with_operation_id(tool: str, arguments: dict[str, Any], operation_id: str) -> dict[str, Any]:
    declared = enabled_tools().get(tool)
    takes_one = declared and "operation_id" in declared.input_schema["properties"]
    return {**arguments, "operation_id": operation_id} if takes_one else arguments
