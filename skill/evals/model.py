"""A language model as the agent, given the skill and the schemas that /mcp lists."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from skill.evals.cases import Call
from skill.evals.scratch import ScratchHousehold
from skill.language_model.chat import Chat, Message, ToolUse, wait_for
from skill.language_model.guide import front_matter, function, guide, system_message
from skill.tools import enabled_tools

MAX_ROUNDS = 5

_LOAD_SKILL = function(
    "load_skill",
    "Load a skill's instructions. Call it only when the request is one that the skill is for.",
    {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]},
)


@dataclass(frozen=True)
class Answer:
    speech: str
    calls: list[Call]
    replies: list[Mapping[str, Any]]


class ModelAgent:
    def __init__(self, chat: Chat, *, with_skill: bool = True) -> None:
        self._chat = chat
        header = front_matter()
        # An agent decides from these two fields alone whether to load the rest.
        lines = (line for line in header.splitlines() if line.startswith(("name:", "description:")))
        self._catalogue = "\n".join(["You have one skill.", *lines])
        self._guide = guide() if with_skill else ""
        self._tools = {
            tool.name: function(tool.name, tool.description, tool.input_schema)
            for tool in enabled_tools().values()
        }

    def activates(self, query: str) -> bool:
        messages = [system_message(self._catalogue), {"role": "user", "content": query}]
        uses = wait_for(self._chat.complete(messages, tools=[_LOAD_SKILL])).tool_calls or []
        return any(use.function.name == "load_skill" for use in uses)

    def answer(self, utterances: Sequence[str], household: ScratchHousehold) -> Answer:
        messages = [system_message(self._guide, today=household.context.now.date())]
        for utterance in utterances:
            messages.append({"role": "user", "content": utterance})
            answer = self._take_turn(messages, household)
        return answer

    def _take_turn(self, messages: list[Message], household: ScratchHousehold) -> Answer:
        said, calls, replies = [], [], []
        for _ in range(MAX_ROUNDS):
            completion = wait_for(self._chat.complete(messages, tools=[*self._tools.values()]))
            messages.append(completion.as_message())
            said.append(completion.content or "")
            if not completion.tool_calls:
                break
            for use in completion.tool_calls:
                call, reply = self._run(use, household)
                calls.append(call)
                replies.append(reply)
                result = json.dumps(reply, ensure_ascii=False)
                messages.append({"role": "tool", "tool_call_id": use.id, "content": result})
        return Answer(" ".join(said).strip(), calls, list(replies))

    def _run(self, use: ToolUse, household: ScratchHousehold) -> tuple[Call, dict[str, Any]]:
        name = use.function.name
        try:
            call = Call(tool=name, arguments=use.arguments())
        except ValueError:
            return Call(tool=name), {"status": "error", "speech": "Send a JSON object."}
        if name not in self._tools:
            return call, {"status": "error", "speech": "There is no such tool."}
        return call, household.call(name, call.arguments)
