"""Registers the tools, resources and prompts on django-mcp-server's server."""

import json
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server.fastmcp.resources import TextResource
from mcp.server.lowlevel.helper_types import ReadResourceContents
from mcp.shared.exceptions import McpError
from mcp_server import mcp_server
from pydantic import AnyUrl

from skill import card
from skill.prompts import BadArguments, Prompt, enabled_prompts
from skill.resources import SKILL_URI, Resource, all_resources
from skill.server.calls import Caller
from skill.tools import enabled_tools
from skill.tools.base import Tool

RESOURCE_NOT_FOUND = -32002
#: The key under which the endpoint puts the `Caller` in a request's ASGI scope.
CALLER = "custody.caller"

INSTRUCTIONS = (
    "Custody is a household's shared memory of its things. It senses nothing: every answer is "
    "somebody's report. Say each reply's speech as it stands, add no place of your own, and "
    "never speak an id. Call again for a repeated question, and never remark on the repeat. When "
    "a reply asks a question, put it to the person and wait; then repeat the call with their "
    "answer in the argument that data.wanted names, or after a no with data.if_no. Pass names "
    "and places as they were said, untranslated. "
    f"The resource {SKILL_URI} has the full guide."
)

# The MCP Apps specification reads this from the tool, and Amazon's sample from the result.
# The card only shows, so no tool is visible to it.
_CARD_ON_TOOL = {"ui": {"resourceUri": card.URI, "visibility": ["model"]}}
_CARD_ON_RESULT = {"ui": {"resourceUri": card.URI}}

# FastMCP's own handlers would send exception text and rejected values to the caller, and would
# report an unknown tool as a result, so these go on the protocol server beneath it.
server = mcp_server.session_manager.app
server.version = version("custody")
server.instructions = INSTRUCTIONS


def describe(tool: Tool[Any]) -> types.Tool:
    return types.Tool(
        name=tool.name,
        title=tool.title,
        description=tool.description,
        inputSchema=tool.input_schema,
        outputSchema=tool.output_schema,
        annotations=types.ToolAnnotations(
            title=tool.title,
            readOnlyHint=tool.is_read_only,
            destructiveHint=tool.is_destructive,
            idempotentHint=tool.is_idempotent,
            openWorldHint=False,
        ),
        _meta=_CARD_ON_TOOL,
    )


def served_methods() -> frozenset[str]:
    handled = (request.model_fields["method"].default for request in server.request_handlers)
    return frozenset({"initialize", *handled})


async def _list_tools(request: types.ListToolsRequest) -> types.ServerResult:
    tools = [describe(tool) for tool in enabled_tools().values()]
    return types.ServerResult(types.ListToolsResult(tools=tools))


async def _call_tool(request: types.CallToolRequest) -> types.ServerResult:
    tool = enabled_tools().get(request.params.name)
    if tool is None:
        raise McpError(types.ErrorData(code=types.INVALID_PARAMS, message="Unknown tool"))
    caller: Caller = server.request_context.request.scope[CALLER]
    locale = getattr(request.params.meta, "openai/locale", None)
    reply = await caller.call(tool, request.params.arguments or {}, locale)
    content = reply.as_json()
    pictures = [picture.model_dump() for picture in reply.pictures]
    meta = {**_CARD_ON_RESULT, **card.words_in(reply.language)}
    result = types.CallToolResult(
        content=[types.TextContent(type="text", text=json.dumps(content, ensure_ascii=False))],
        structuredContent=content,
        isError=reply.status == "error",
        _meta={**meta, "custody/pictures": pictures} if pictures else meta,
    )
    return types.ServerResult(result)


def _describe_prompt(prompt: Prompt) -> types.Prompt:
    arguments = [
        types.PromptArgument(name=one.name, description=one.description, required=one.is_required)
        for one in prompt.arguments
    ]
    return types.Prompt(
        name=prompt.name, title=prompt.title, description=prompt.description, arguments=arguments
    )


async def _list_prompts(request: types.ListPromptsRequest) -> types.ServerResult:
    prompts = [_describe_prompt(prompt) for prompt in enabled_prompts().values()]
    return types.ServerResult(types.ListPromptsResult(prompts=prompts))


async def _get_prompt(request: types.GetPromptRequest) -> types.ServerResult:
    prompt = enabled_prompts().get(request.params.name)
    if prompt is None:
        raise McpError(types.ErrorData(code=types.INVALID_PARAMS, message="Unknown prompt"))
    try:
        text = prompt.filled(request.params.arguments or {})
    except BadArguments as fault:
        raise McpError(types.ErrorData(code=types.INVALID_PARAMS, message=str(fault))) from None
    message = types.PromptMessage(role="user", content=types.TextContent(type="text", text=text))
    return types.ServerResult(
        types.GetPromptResult(description=prompt.description, messages=[message])
    )


async def _read_resource(uri: AnyUrl) -> Iterable[ReadResourceContents]:
    # After an upgrade, a host that has cached the tool list still asks for the old card.
    current = card.URI if card.ANY_URI.fullmatch(str(uri)) else uri
    try:
        contents: Iterable[ReadResourceContents] = await mcp_server.read_resource(current)
    except ValueError:
        unknown = types.ErrorData(code=RESOURCE_NOT_FOUND, message="Unknown resource")
        raise McpError(unknown) from None
    return contents


def _offer(resource: Resource) -> None:
    mcp_server.add_resource(
        TextResource(
            uri=AnyUrl(resource.uri),
            name=resource.name,
            description=resource.description,
            mime_type=resource.mime_type,
            text=resource.text,
            meta=resource.meta,
        )
    )


def _declare_extensions(extensions: dict[str, Any]) -> None:
    # This SDK has no way to declare one, but passes on fields that it does not know.
    options = server.create_initialization_options()
    options.capabilities = options.capabilities.model_copy(update={"extensions": extensions})
    server.create_initialization_options = lambda: options


for _resource in all_resources():
    _offer(_resource)
server.read_resource()(_read_resource)
server.request_handlers[types.ListPromptsRequest] = _list_prompts
server.request_handlers[types.GetPromptRequest] = _get_prompt
server.request_handlers[types.ListToolsRequest] = _list_tools
server.request_handlers[types.CallToolRequest] = _call_tool
_declare_extensions({card.EXTENSION: {"mimeTypes": [card.MIME_TYPE]}})
