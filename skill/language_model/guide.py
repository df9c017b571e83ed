"""The Agent Skill and the tools, in the form in which a model is given them."""

from datetime import date
from typing import Any

from django.conf import settings

from skill.language_model.chat import Message
from skill.resources import SKILL_FOLDER

_ROLE = "You are a voice assistant in somebody's home."


def front_matter() -> str:
    return _page("SKILL.md").split("---\n", 2)[1]


def guide() -> str:
    """The skill's body, with the page of each optional toolset that is on."""
    extras = (name for name in ("care", "planning") if name in settings.MCP_TOOLSETS)
    pages = (_page(f"references/{name}.md") for name in extras)
    return "\n".join([_page("SKILL.md").split("---\n", 2)[2], *pages])


def _page(name: str) -> str:
    return (SKILL_FOLDER / name).read_text("utf-8")


def system_message(*parts: str, today: date | None = None) -> Message:
    # The date goes last, because servers reuse their work on an opening that has not changed.
    dated = f"Today is {today:%A, %Y-%m-%d}." if today else ""
    return {"role": "system", "content": "\n\n".join(filter(None, (_ROLE, *parts, dated)))}


def function(name: str, description: str, parameters: dict[str, Any]) -> dict[str, Any]:
    declared = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": declared}
