"""What the evals ask of an agent, and the built-in parser as one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Protocol
from zoneinfo import ZoneInfo

from skill.evals.cases import Call
from skill.evals.scratch import PEOPLE, ScratchHousehold
from skill.understanding import Context, State, converse, understand


@dataclass(frozen=True)
class Answer:
    speech: str
    calls: list[Call]
    replies: list[Mapping[str, Any]]


class Agent(Protocol):
    def activates(self, query: str) -> bool: ...

    def answer(self, utterances: Sequence[str], household: ScratchHousehold) -> Answer:
        """Hold a conversation, and return its last turn."""


class ParserAgent:
    def activates(self, query: str) -> bool:
        return bool(understand(query, Context(datetime.now(UTC), ZoneInfo("UTC"), PEOPLE)))

    def answer(self, utterances: Sequence[str], household: ScratchHousehold) -> Answer:
        state = State()
        for utterance in utterances:
            turn = converse(utterance, state, household.call, household.context)
            state = turn.state
        calls = [Call(**exchange.call.model_dump()) for exchange in turn.exchanges]
        return Answer(turn.speech, calls, [exchange.reply for exchange in turn.exchanges])
