from dataclasses import replace

import pytest

from skill.understanding.clauses import read_clause
from skill.understanding.gists import gist_of
from skill.understanding.grammar import CARE, CORE, templates
from skill.understanding.state import Search, State, ToolCall
from skill.understanding.words import split
from tests.skill.understanding.support import STOCKED


@pytest.mark.parametrize(
    ("template", "has_care"),
    [(one, topics == CARE) for topics in (CORE, CARE) for one in templates(topics)],
    ids=lambda value: getattr(value, "example", ""),
)
def test_each_template_wins_its_example_against_the_whole_grammar(template, has_care):
    typed, spoken = template.example, template.example.lower().rstrip("?")
    # Only a capital letter tells a guest's name from any other word.
    for utterance in [typed] if "{guest" in template.text else [typed, spoken]:
        meaning = read_clause(split(utterance), replace(STOCKED, has_care=has_care))
        assert (meaning.act, meaning.template) == (template.act, template.text)


LOAN = ToolCall.of("record_item_event", item_name="the ladder", event_type="checked_out")
AFTER_A_LOAN = State(items=["the ladder"], reports=[LOAN], latest=LOAN)
DURING = {
    "topic": State(items=["the ladder"]),
    "report": AFTER_A_LOAN,
    "loan": AFTER_A_LOAN,
    "search": State(items=["my keys"], search=Search(item="my keys")),
}


@pytest.mark.parametrize("cue", templates(("cues",)), ids=lambda cue: cue.example)
def test_each_cue_wins_its_example_against_the_other_cues(cue):
    state = DURING.get(cue.during, State())
    gist = gist_of(split(cue.example), replace(STOCKED, has_care=True), state)
    assert gist.template == cue.text
