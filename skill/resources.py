"""The resources that are the same for every caller: the card and the Agent Skill."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.conf import settings

from skill import card

SKILL_FOLDER = Path(__file__).with_name("custody")
SKILL_URI = "skill://custody/SKILL.md"

_MIME_TYPES = {".md": "text/markdown", ".json": "application/json"}


@dataclass(frozen=True)
class Resource:
    uri: str
    name: str
    description: str
    mime_type: str
    text: str
    meta: dict[str, Any] | None = None


def fixed_resources() -> dict[str, Resource]:
    files = sorted(path for path in SKILL_FOLDER.rglob("*") if path.suffix in _MIME_TYPES)
    for toolset in {"care", "planning"} - set(settings.MCP_TOOLSETS):
        files = [path for path in files if not path.name.startswith(toolset)]
    return {one.uri: one for one in (_CARD, *map(_skill_file, files))}


def _skill_file(path: Path) -> Resource:
    name = path.relative_to(SKILL_FOLDER.parent).as_posix()
    return Resource(
        uri=f"skill://{name}",
        name=name,
        description="Part of the Agent Skill that teaches an assistant to use Custody.",
        mime_type=_MIME_TYPES[path.suffix],
        text=path.read_text("utf-8"),
    )


_CARD = Resource(
    uri=card.URI,
    name="card",
    description="Shows an answer, a loan or a search step in large type. It changes nothing.",
    mime_type=card.MIME_TYPE,
    text=card.HTML,
    meta={"ui": {"csp": {"connectDomains": [], "resourceDomains": []}, "prefersBorder": True}},
)
