"""The folders that `make_fixtures` has written, one for each release."""

import gzip
import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"

every_release = pytest.mark.parametrize(
    "release", sorted(FIXTURES.glob("*/")), ids=lambda folder: folder.name, scope="module"
)


def unpacked(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def read_json(path):
    return json.loads(unpacked(path))
