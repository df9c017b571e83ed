"""The tool reference, as Markdown made from the schemas that /mcp lists."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from access.text import MAX_TEXT_LENGTH
from skill.replies import Reply
from skill.tools import CARE_TOOLS, CORE_TOOLS, PLANNING_TOOLS
from skill.tools.base import Schema, Tool, flat_schema

Row = tuple[str, ...]
Tools = Sequence[Tool[Any]]

_REQUIRED = " (required)"
_PARAMETER_HEADINGS = ("Parameter", "Type", "Meaning")
_FIELD_HEADINGS = ("Field", "Type", "Meaning")
_STATUSES = {
    "ok": "A report was saved, a question answered, a search step given or access changed.",
    "completed": "A search ended, or an item was forgotten.",
    "not_found": "No such item or search is known to this caller. Hidden and absent read the same.",
    "clarification_required": "Nothing changed. `data.wanted` names the argument to ask for.",
    "confirmation_required": "Nothing changed. After a yes, call again with `confirmed: true`.",
    "forbidden": "The caller can see the item, but may not do this.",
    "error": "Bad arguments, a limit or a fault. `isError` is true, and nothing was saved.",
}
_CARE_STATUSES = {
    "ok": "Something was saved, changed or read out.",
    "completed": "Not used by these tools.",
    "not_found": "No such note, task or question is known, or there is nothing to hand over.",
    "forbidden": "The caller may not do this, or not yet. The speech says why.",
}
_PLANNING_STATUSES = {
    "ok": "A kit was changed or listed, a booking made or cancelled, or a step given.",
    "completed": "The plan is finished, or was stopped.",
    "not_found": "No such thing, kit, booking or plan is known to this caller.",
    "forbidden": "It is not free then. `data.next_free_at` says when it is, if that is known.",
}


def generated_pages() -> dict[Path, str]:
    """Each generated page's text, by its path from the top of a checkout."""
    pages: dict[Path, str] = {}
    for folder, core, care, planning in (
        ("docs/reference", "tools.md", "care-tools.md", "planning-tools.md"),
        (
            "skill/custody/references",
            "tool-contracts.md",
            "care-contracts.md",
            "planning-contracts.md",
        ),
    ):
        pages |= {
            Path(folder, core): _core_page(),
            Path(folder, care): _toolset_page("Care", CARE_TOOLS, _CARE_STATUSES, core),
            Path(folder, planning): _toolset_page(
                "Planning", PLANNING_TOOLS, _PLANNING_STATUSES, core
            ),
        }
    return pages


def _core_page() -> str:
    shared = _shared_parameters(CORE_TOOLS)
    return _page(
        "Tool reference",
        f"A null or blank argument counts as absent. "
        f"A name or place can have up to {MAX_TEXT_LENGTH} characters.",
        *(_tool_section(tool, shared) for tool in CORE_TOOLS),
        *_shared_section(shared),
        "## Replies",
        "Every tool returns this object as `structuredContent`, and as JSON in one text block.",
        _table(_FIELD_HEADINGS, _rows(flat_schema(Reply))),
        _statuses_table(_STATUSES),
        "### `data`",
        _table(_FIELD_HEADINGS, _data_fields(CORE_TOOLS)),
    )


def _toolset_page(name: str, tools: Tools, statuses: dict[str, str], core_page: str) -> str:
    """It leaves out whatever the core page says already."""
    core_shared, core_data = _shared_parameters(CORE_TOOLS), _data_fields(CORE_TOOLS)
    shared = [row for row in _shared_parameters(tools) if row not in core_shared]
    return _page(
        f"{name} tool reference",
        f"The [tool reference]({core_page}) explains any parameter, status or field "
        f"that this page does not.",
        *(_tool_section(tool, core_shared + shared) for tool in tools),
        *_shared_section(shared),
        "## Replies",
        _statuses_table(statuses),
        "### `data`",
        _table(_FIELD_HEADINGS, (row for row in _data_fields(tools) if row not in core_data)),
    )


def _page(title: str, *sections: str) -> str:
    notice = "<!-- Generated from the tools' schemas by `custody write_docs`. Do not edit. -->"
    return "\n\n".join([f"# {title}", notice, *sections]) + "\n"


def _tool_section(tool: Tool[Any], shared: list[Row]) -> str:
    traits = {
        "read-only": tool.is_read_only,
        "destructive": tool.is_destructive,
        "idempotent": tool.is_idempotent,
    }
    marked = ", ".join(trait for trait, applies in traits.items() if applies)
    rows = _parameters(tool)
    parts = [
        f"## `{tool.name}`",
        f"**{tool.title}**" + (f" ({marked})" if marked else ""),
        tool.description,
        _table(_PARAMETER_HEADINGS, (row for row in rows if row not in shared)),
    ]
    if also := ", ".join(row[0] for row in rows if row in shared):
        parts.append(f"It also takes {also}.")
    return "\n\n".join(parts)


def _shared_section(shared: list[Row]) -> list[str]:
    return ["## Shared parameters", _table(_PARAMETER_HEADINGS, shared)] if shared else []


def _parameters(tool: Tool[Any]) -> list[Row]:
    return _rows(tool.input_schema, required=tool.input_schema.get("required", ()))


def _shared_parameters(tools: Tools) -> list[Row]:
    """The optional parameters that mean the same in several of these tools."""
    uses = Counter(row for tool in tools for row in _parameters(tool))
    return [row for row, count in uses.items() if count > 1 and not row[0].endswith(_REQUIRED)]


def _data_fields(tools: Tools) -> list[Row]:
    returned = {
        name for tool in tools for name in tool.output_schema["properties"]["data"]["properties"]
    }
    fields = flat_schema(tools[0].data)["properties"]
    return _rows({"properties": {name: fields[name] for name in fields if name in returned}})


def _rows(schema: Schema, *, required: Sequence[str] = ()) -> list[Row]:
    return [
        (f"`{name}`" + _REQUIRED * (name in required), _type(field), field["description"])
        for name, field in schema["properties"].items()
    ]


def _statuses_table(statuses: dict[str, str]) -> str:
    return _table(("`status`", "Meaning"), ((f"`{name}`", text) for name, text in statuses.items()))


def _type(field: Schema) -> str:
    if "enum" in field:
        return ", ".join(f"`{value}`" for value in field["enum"])
    return f"list of {_type(field['items'])}" if "items" in field else str(field["type"])


def _table(headings: Row, rows: Iterable[Row]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
