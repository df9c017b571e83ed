import json
from zoneinfo import ZoneInfo

from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from skill.server.runner import run_tool
from skill.tools import enabled_tools
from skill.understanding import Context, State, converse, understand
from tests.conftest import NOW
from tests.end_to_end.fuzz.budget import examples
from tests.end_to_end.fuzz.strategies import names, people, phrases, places, times

CONTEXT = Context(now=NOW, zone=ZoneInfo("Europe/London"), people=("Alex", "Sam", "Nora"))
FRAMES = [
    "I put {name} {place}",
    "{person} left {name} {place} {time}",
    "where are {name}",
    "what is {place}",
    "I lent {name} to {person} until {time}",
    "this is {person}, I can't find {name}",
    "found it {place}",
    "share {name} with {person}",
    "forget {name}",
    "no, {place}",
]
WORDS = "I put where is are it them yes no next stop and but not undo lost found my keys in Sam"

sentences = phrases(WORDS, max_words=12) | st.builds(
    str.format, st.sampled_from(FRAMES), name=names, place=places, person=people, time=times
)


@examples(150)
@given(sentences)
def test_any_sentence_asks_only_for_declared_tools_and_parameters(sentence):
    for call in understand(sentence, CONTEXT):
        schema = enabled_tools()[call.tool].input_schema
        assert set(schema.get("required", ())) <= set(call.arguments) <= set(schema["properties"])
        assert not call.arguments.get("confirmed")


@examples(25)
@given(turns=st.lists(sentences | st.sampled_from(["yes", "no", "next"]), min_size=1, max_size=5))
def test_any_conversation_gets_answers_and_its_state_can_travel(clock, alex, turns):
    def call_tool(name, arguments):
        return run_tool(enabled_tools()[name], arguments, alex.link).as_json()

    with transaction.atomic():
        alex.put("my keys", "on the hook")
        state = State()
        for sentence in turns:
            turn = converse(sentence, state, call_tool, CONTEXT)
            assert turn.speech
            assert "Something went wrong" not in turn.speech
            state = State.from_json(json.loads(json.dumps(turn.state.as_json())))
            assert state == turn.state
        transaction.set_rollback(True)
