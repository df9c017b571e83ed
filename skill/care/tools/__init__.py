"""The care toolset, offered when MCP_TOOLSETS names it."""

from typing import Any

from skill.care.tools import briefing, handovers, notes, purchases, questions, tasks
from skill.tools.base import Tool

CARE_TOOLS: tuple[Tool[Any], ...] = (
    notes.ADD,
    notes.SEARCH,
    tasks.ADD,
    tasks.UPDATE,
    briefing.TOOL,
    handovers.TOOL,
    questions.ASK,
    questions.ANSWER,
    purchases.TOOL,
)
