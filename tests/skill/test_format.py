import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

from skill.care.tools import CARE_TOOLS
from skill.resources import SKILL_FOLDER
from skill.tools import CORE_TOOLS
from tests.support import ROOT

SHARED_LOCATION = ROOT / ".agents/skills/custody"


def test_the_validator_accepts_it_where_agents_look():
    assert SHARED_LOCATION.resolve() == SKILL_FOLDER.resolve()
    validator = Path(sysconfig.get_path("scripts"), "agentskills")
    result = subprocess.run([validator, "validate", SHARED_LOCATION], capture_output=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("page", "tools"), [("SKILL.md", CORE_TOOLS), ("references/care.md", CARE_TOOLS)]
)
def test_it_names_every_tool_and_nothing_that_the_contracts_lack(page, tools):
    guide = (SKILL_FOLDER / page).read_text("utf-8")
    contracts = "".join(path.read_text("utf-8") for path in SKILL_FOLDER.rglob("*-contracts.md"))
    named = set(re.findall(r"`(?:data\.)?(\w+)`", guide))
    assert {tool.name for tool in tools} <= named
    assert named <= set(re.findall(r"`(\w+)`", contracts))
