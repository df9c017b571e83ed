"""The sentence reader: words in, tool calls and speech out. It is free of Django.

It reads and speaks the active language, as `items.language.active_language` gives it.

It is a client of the tools. All it knows of a household is a `Context`: the clock, the time zone,
the people's names, whether it has the care toolset, and the saved names that the speaker may see.
`skill.simulator.context.context_of` makes one from the database.

    context = Context(now=timezone.now(), zone=household.zone, people=("Alex", "Sam"))

One utterance alone, changing nothing:

    understand("where are my keys", context)  # [ToolCall(tool="locate_item", arguments={...})]

A whole turn, where `call_tool(name, arguments)` returns the tool's `structuredContent`:

    turn = converse("where are my keys", State(), call_tool, context)
    turn.speech, turn.exchanges, turn.state  # each exchange has a `call` and its `reply`
    turn.is_understood, turn.state.expects_answer

Step by step, for a caller that makes the calls elsewhere, such as in a browser:

    step = hear(utterance, state, context)
    while step.call:
        reply = ...  # call step.call.tool with step.call.arguments
        step = resume(reply, step.state, context)
    step.speech, step.state

`state.as_json()` can travel through a client. `State.from_json(value)` checks it on its return, and
`resume` checks the reply; both raise `BadInput`. A state holds only what its speaker said or heard,
and grants nothing. Keep one for each link, and start from `State()`.
"""

from skill.understanding.context import Context
from skill.understanding.dialogue import (
    MAX_UTTERANCE_LENGTH,
    Exchange,
    Step,
    Turn,
    converse,
    hear,
    resume,
    understand,
)
from skill.understanding.proposals import Proposal
from skill.understanding.state import BadInput, State, ToolCall

__all__ = [
    "MAX_UTTERANCE_LENGTH",
    "BadInput",
    "Context",
    "Exchange",
    "Proposal",
    "State",
    "Step",
    "ToolCall",
    "Turn",
    "converse",
    "hear",
    "resume",
    "understand",
]
