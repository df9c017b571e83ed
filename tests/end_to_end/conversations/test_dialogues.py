from benchmarks.dialogues.household import Household
from benchmarks.dialogues.verdicts import dialogues_in, play
from tests.support import ROOT


def test_the_practice_dialogues_end_right(db, settings):
    settings.MCP_TOOLSETS = ["core", "care"]
    household = Household()
    lines = dialogues_in(ROOT / "benchmarks/dialogues/practice.txt")
    verdicts = [play(line, household) for line in lines]
    assert [str(verdict) for verdict in verdicts if not verdict.is_right] == []
    assert not play("I put my keys in the bowl => keys: hook", household).is_right
    assert not play("I put my keys in the bowl =>", household).is_right
