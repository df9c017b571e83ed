"""Plays the tool calls in spoken/ in a household of each file's language, and compares the speech.

`REWRITE_CONVERSATIONS=1` rewrites these files too.
"""

import os
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from tests.care.steps import busy
from tests.support.cast import Cast
from tests.support.translations import NOT_TRANSLATED

FILES = sorted(Path(__file__).parent.glob("spoken/*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_speech(path, db, clock, settings):
    settings.MCP_TOOLSETS = ["core", "care", "planning"]
    home = Cast(language=path.stem)
    busy(home.sam, "2026-03-14T17:00", "2026-03-14T19:00")
    expected, played = yaml.safe_load(path.read_text(encoding="utf-8")), []
    for turn in expected:
        clock.shift(timedelta(hours=turn.get("hours_later", 0), seconds=1))
        reply = getattr(home, turn["who"]).call(turn["tool"], **turn["with"])
        played.append({**turn, "speech": reply.speech})
    if os.environ.get("REWRITE_CONVERSATIONS"):
        style = {"sort_keys": False, "default_flow_style": None, "allow_unicode": True}
        path.write_text(yaml.safe_dump(played, width=200, **style), encoding="utf-8")
    assert [turn["speech"] for turn in played if NOT_TRANSLATED.search(turn["speech"])] == []
    assert played == expected
