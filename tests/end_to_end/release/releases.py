"""The folders that `make_fixtures` has written, one for each release."""

import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"

every_release = pytest.mark.parametrize(
    "release", sorted(FIXTURES.glob("*/")), ids=lambda folder: folder.name, scope="module"
)


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))
