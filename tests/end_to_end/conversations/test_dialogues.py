import pytest

from benchmarks.dialogues.household import Household
from benchmarks.dialogues.verdicts import dialogues_in, language_of, play
from tests.support import ROOT

PRACTICE = sorted((ROOT / "benchmarks/dialogues").glob("practice*.txt"))


@pytest.mark.once
@pytest.mark.parametrize("path", PRACTICE, ids=language_of)
def test_the_practice_dialogues_end_right(db, settings, path):
    settings.MCP_TOOLSETS = ["core", "care"]
    household = Household(language_of(path))
    verdicts = [play(line, household) for line in dialogues_in(path)]
    assert [str(verdict) for verdict in verdicts if not verdict.is_right] == []


def test_a_dialogue_that_saves_something_else_is_not_right(db, settings):
    settings.MCP_TOOLSETS = ["core", "care"]
    household = Household()
    assert not play("I put my keys in the bowl => keys: hook", household).is_right
    assert not play("I put my keys in the bowl =>", household).is_right
