"""Asks the model which calls a sentence means.

It is sent the sentence, and nothing that the household has saved: no name, no note and no tool's
reply. So nothing that somebody saved can steer it. The reader vets whatever it proposes.
"""

import threading
from datetime import date
from typing import Any

from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from skill.language_model.chat import Chat, ChatFailed, Failure, ToolUse
from skill.language_model.guide import function, guide, system_message
from skill.tools import enabled_tools
from skill.tools.base import Tool
from skill.understanding import Proposal, ToolCall

MAX_AT_ONCE = 4

#: These say who is talking, widen an audience, or answer a question that only the person may.
_WITHHELD = {
    *("speaker_name", "actor_id", "requester_id", "operation_id", "for_everyone", "confirmed"),
    *("new_item", "new_problem", "already_checked", "not_aloud", "choice", "offset"),
}
#: Many tools have these, so the task explains them once. A local model's context is small.
_IN_THE_TASK = {
    *("item_name", "text", "question", "answer", "what", "private", "hidden_from"),
    *("occurred_at", "starts_at", "due_at", "use_by", "since"),
}
#: How models fill in an argument for which they have nothing.
_LEFT_EMPTY: tuple[object, ...] = (None, "", "null", [], "[]", 0, "false")
_TASK = (
    "You get one sentence, and will see no reply. Make the tool calls that it asks for, or none if "
    "no tool is for it. Copy names, places and wording exactly as they were said, with their "
    '"my" or "Sam\'s", and do not translate them. Give only the arguments that were said. Times '
    "are ISO 8601, with no hour unless one was said. Set private for a present or a secret, or "
    "hidden_from for whom it is kept from. Each change is read back for a yes, so never ask first."
)

_turns = threading.BoundedSemaphore(MAX_AT_ONCE)


async def propose(utterance: str, today: date) -> Proposal:
    """A failure is told in the proposal, within MODEL_SENTENCE_SECONDS."""
    if not _turns.acquire(blocking=False):
        return Proposal(trouble=_trouble(Failure.BUSY))
    tools = offered_tools()
    messages = [
        system_message(guide(), _TASK, today=today),
        {"role": "user", "content": utterance},
    ]
    try:
        chat = Chat.from_settings(settings.MODEL_SENTENCE_SECONDS)
        completion = await chat.complete(messages, tools=[*map(_declared, tools.values())])
        return Proposal([_call(use, tools) for use in completion.tool_calls or ()])
    except ChatFailed as failed:
        failed.log()
        return Proposal(trouble=_trouble(failed.failure))
    finally:
        _turns.release()


def offered_tools() -> dict[str, Tool[Any]]:
    """A search's steps are answered to the reader alone."""
    return {name: one for name, one in enabled_tools().items() if name != "continue_lost_mode"}


def _declared(tool: Tool[Any]) -> dict[str, Any]:
    schema = tool.input_schema
    properties = {
        name: {key: one[key] for key in one if key != "description" or name not in _IN_THE_TASK}
        for name, one in schema["properties"].items()
        if name not in _WITHHELD
    }
    return function(tool.name, tool.description, {**schema, "properties": properties})


def _call(use: ToolUse, tools: dict[str, Tool[Any]]) -> ToolCall:
    try:
        tool = tools[use.function.name]
        given = {
            name: value
            for name, value in use.arguments().items()
            if name not in _WITHHELD and value not in _LEFT_EMPTY
        }
        # An argument that the tool lacks may have been meant to keep a secret.
        if given.keys() - tool.arguments.model_fields.keys():
            raise KeyError
        # Small models put numbers and booleans in quotes.
        arguments = tool.arguments.model_validate(given, strict=False)
        return ToolCall(tool=tool.name, arguments=arguments.model_dump(exclude_defaults=True))
    except (KeyError, ValueError):
        raise ChatFailed(Failure.MALFORMED, "The model's call fits no tool.") from None


def _trouble(failure: Failure) -> object:
    cause = {
        Failure.UNREACHABLE: _("The language model can't be reached."),
        Failure.REFUSED: _("The language model refused my request."),
        Failure.BUSY: _("The language model is busy."),
        Failure.TOO_SLOW: _("The language model took too long."),
        Failure.MALFORMED: _("The language model's answer was unusable."),
        Failure.CUT: _("The language model's context is too small."),
    }[failure]
    advice = _('I didn\'t understand, so nothing changed. Try other words, or say "guide me".')
    return format_lazy("{} {}", cause, advice)
