"""Each planning eval can be passed: its own calls, made on the real tools, get full marks."""

import json

from skill.evals.cases import Case
from skill.evals.grades import faults
from skill.evals.model import Answer
from skill.evals.scratch import ScratchHousehold
from skill.resources import SKILL_FOLDER

EARLIER = {
    "For swimming I need my goggles": ("update_kit", {"kit": "swimming", "add": ["my goggles"]}),
    "For swimming I need the towel": ("update_kit", {"kit": "swimming", "add": ["the towel"]}),
    "I'm off swimming": ("get_ready", {"kit": "swimming"}),
}


def test_the_expected_calls_pass(db):
    evals = json.loads((SKILL_FOLDER / "evals/planning_evals.json").read_text())["evals"]
    for case in map(Case.model_validate, evals):
        household = ScratchHousehold()
        for fact in case.given:
            household.call("record_item_event", {"event_type": "placed", **fact.report}, fact.by)
        for said in case.earlier:
            household.call(*EARLIER[said])
        replies = [household.call(call.tool, call.arguments) for call in case.calls]
        speech = " ".join(reply["speech"] for reply in replies)
        assert not faults(case, Answer(speech, case.calls, replies)), speech
