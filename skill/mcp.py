"""Registers the tools, resources and prompts on django-mcp-server's server."""

import json
import logging
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.shared.exceptions import McpError as McpError
from mcp.shared.version import SUPPORTED_PROTOCOL_VERSIONS
from mcp_server import mcp_server
from pydantic import AnyUrl, BaseModel, ValidationError

from access.errors import Refusal
from skill import card
from skill.household_resources import HouseholdResource, household_resources
from skill.prompts import BadArguments, Prompt, enabled_prompts
from skill.resources import SKILL_URI, Resource, fixed_resources
from skill.server.calls import Caller
from skill.tools import enabled_tools
from skill.tools.base import Tool

logger = logging.getLogger("custody.endpoint")

HANDSHAKE_VERSIONS = SUPPORTED_PROTOCOL_VERSIONS
RESOURCE_NOT_FOUND = -32002
#: The key in a call's ``_meta`` under which ChatGPT gives the person's language.
LOCALE = "openai/locale"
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
_FIXED_RESOURCES = fixed_resources()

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


def capabilities() -> dict[str, Any]:
    return _as_json(server.create_initialization_options().capabilities)


async def answer(caller: Caller, method: str, params: dict[str, Any]) -> dict[str, Any]:
    """The server's result for a request that does not come through its transport."""
    try:
        request = types.ClientRequest.model_validate({"method": method, "params": params}).root
    except ValidationError:
        raise _error(types.INVALID_PARAMS, "Invalid request parameters") from None
    return _as_json(await _HANDLERS[type(request)](request, caller))


def _as_json(model: BaseModel) -> dict[str, Any]:
    return model.model_dump(by_alias=True, mode="json", exclude_none=True)


def _error(code: int, message: str) -> McpError:
    return McpError(types.ErrorData(code=code, message=message))


async def _list_tools(request: types.ListToolsRequest, caller: Caller) -> types.ServerResult:
    tools = [describe(tool) for tool in enabled_tools().values()]
    return types.ServerResult(types.ListToolsResult(tools=tools))


async def _call_tool(request: types.CallToolRequest, caller: Caller) -> types.ServerResult:
    tool = enabled_tools().get(request.params.name)
    if tool is None:
        raise _error(types.INVALID_PARAMS, "Unknown tool")
    locale = getattr(request.params.meta, LOCALE, None)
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


async def _list_prompts(request: types.ListPromptsRequest, caller: Caller) -> types.ServerResult:
    prompts = [
        _describe_prompt(prompt)
        for prompt in enabled_prompts(with_search=caller.is_modern).values()
    ]
    return types.ServerResult(types.ListPromptsResult(prompts=prompts))


async def _get_prompt(request: types.GetPromptRequest, caller: Caller) -> types.ServerResult:
    prompt = enabled_prompts(with_search=caller.is_modern).get(request.params.name)
    if prompt is None:
        raise _error(types.INVALID_PARAMS, "Unknown prompt")
    try:
        text = prompt.filled(request.params.arguments or {})
    except BadArguments as fault:
        raise _error(types.INVALID_PARAMS, str(fault)) from None
    message = types.PromptMessage(role="user", content=types.TextContent(type="text", text=text))
    return types.ServerResult(
        types.GetPromptResult(description=prompt.description, messages=[message])
    )


def _resources_for(caller: Caller) -> dict[str, Resource | HouseholdResource]:
    return {**_FIXED_RESOURCES, **(household_resources() if caller.has_household else {})}


async def _list_resources(
    request: types.ListResourcesRequest, caller: Caller
) -> types.ServerResult:
    resources = [
        types.Resource(
            uri=AnyUrl(uri),
            name=one.name,
            description=one.description,
            mimeType=one.mime_type,
            _meta=one.meta,
        )
        for uri, one in _resources_for(caller).items()
    ]
    return types.ServerResult(types.ListResourcesResult(resources=resources))


async def _list_templates(
    request: types.ListResourceTemplatesRequest, caller: Caller
) -> types.ServerResult:
    return types.ServerResult(types.ListResourceTemplatesResult(resourceTemplates=[]))


async def _read_resource(request: types.ReadResourceRequest, caller: Caller) -> types.ServerResult:
    uri = str(request.params.uri)
    # After an upgrade, a host that has cached the tool list still asks for the old card.
    resource = _resources_for(caller).get(card.URI if card.ANY_URI.fullmatch(uri) else uri)
    if resource is None:
        raise _error(RESOURCE_NOT_FOUND, "Unknown resource")
    try:
        text = resource.text if isinstance(resource, Resource) else await caller.read(resource)
    except Refusal as refusal:
        raise _error(types.INTERNAL_ERROR, str(refusal)) from None
    except Exception:
        logger.exception("resource_fault")
        raise _error(types.INTERNAL_ERROR, "That could not be read; try again shortly") from None
    content = types.TextResourceContents(
        uri=request.params.uri, mimeType=resource.mime_type, text=text, _meta=resource.meta
    )
    return types.ServerResult(types.ReadResourceResult(contents=[content]))


async def _handle(request: object) -> types.ServerResult:
    return await _HANDLERS[type(request)](request, server.request_context.request.scope[CALLER])


def _declare_extensions(extensions: dict[str, Any]) -> None:
    # This SDK has no way to declare one, but passes on fields that it does not know.
    options = server.create_initialization_options()
    options.capabilities = options.capabilities.model_copy(update={"extensions": extensions})
    server.create_initialization_options = lambda: options


_HANDLERS: dict[type, Callable[[Any, Caller], Awaitable[types.ServerResult]]] = {
    types.ListToolsRequest: _list_tools,
    types.CallToolRequest: _call_tool,
    types.ListPromptsRequest: _list_prompts,
    types.GetPromptRequest: _get_prompt,
    types.ListResourcesRequest: _list_resources,
    types.ListResourceTemplatesRequest: _list_templates,
    types.ReadResourceRequest: _read_resource,
}
server.request_handlers |= dict.fromkeys(_HANDLERS, _handle)
_declare_extensions({card.EXTENSION: {"mimeTypes": [card.MIME_TYPE]}})
