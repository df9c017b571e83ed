"""The Agent Skill and the tools, in the form in which a model is given them."""

from datetime import date
from typing import Any

from skill.language_model.chat import Message
from skill.resources import SKILL_FOLDER

_ROLE = "You are a voice assistant in somebody's home."


def skill_parts() -> tuple[str, str]:
    """The front matter of SKILL.md, and its guide."""
    _, header, guide = (SKILL_FOLDER / "SKILL.md").read_text("utf-8").split("---\n", 2)
    return header, guide


def system_message(*parts: str, today: date | None = None) -> Message:
    # The date goes last, because servers reuse their work on an opening that has not changed.
    dated = f"Today is {today:%A, %Y-%m-%d}." if today else ""
    return {"role": "system", "content": "\n\n".join(filter(None, (_ROLE, *parts, dated)))}


def function(name: str, description: str, parameters: dict[str, Any]) -> dict[str, Any]:
    declared = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": declared}
