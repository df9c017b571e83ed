"""A turn of conversation inside this process, for `custody say` and `custody wyoming`."""

from typing import Any

from access.models import Link
from skill.server.runner import run_tool
from skill.simulator.context import context_of
from skill.tools import enabled_tools
from skill.understanding import State, Turn, converse


def take_turn(utterance: str, state: State, link: Link) -> Turn:
    """Load the link afresh for each turn, so that it is known to be live."""

    def call_tool(name: str, arguments: dict[str, Any]) -> dict[str, object]:
        return run_tool(enabled_tools()[name], arguments, link).as_json()

    return converse(utterance, state, call_tool, context_of(link.member))
