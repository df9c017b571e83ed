import re
import subprocess
import sysconfig
from pathlib import Path

from skill.resources import SKILL_FOLDER
from skill.tools import CORE_TOOLS

SHARED_LOCATION = Path(__file__).parents[2] / ".agents/skills/custody"
GUIDE = (SKILL_FOLDER / "SKILL.md").read_text("utf-8")


def test_the_validator_accepts_it_where_agents_look():
    assert SHARED_LOCATION.resolve() == SKILL_FOLDER.resolve()
    validator = Path(sysconfig.get_path("scripts"), "agentskills")
    result = subprocess.run([validator, "validate", SHARED_LOCATION], capture_output=True)
    assert result.returncode == 0, result.stderr


def test_it_names_every_tool_and_nothing_that_the_contracts_lack():
    contracts = (SKILL_FOLDER / "references/tool-contracts.md").read_text("utf-8")
    named = set(re.findall(r"`(?:data\.)?(\w+)`", GUIDE))
    assert {tool.name for tool in CORE_TOOLS} <= named
    assert named <= set(re.findall(r"`(\w+)`", contracts))
