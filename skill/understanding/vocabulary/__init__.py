"""Word lists, read from the YAML files in this folder."""

import re
from pathlib import Path
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path) -> Any:
    """Every scalar is a string, so that "no" and "on" stay words."""
    return yaml.load(path.read_text(encoding="utf-8"), Loader=_LOADER)


def _read(name: str) -> Any:
    return read_yaml(Path(__file__).with_name(f"{name}.yaml"))


def _word_lists(name: str) -> dict[str, frozenset[str]]:
    """Lists of words with spaces between them. A hyphen joins the words of a phrase."""
    return {
        kind: frozenset(word.replace("-", " ") for word in text.split())
        for kind, text in _read(name).items()
    }


CONTRACTIONS: dict[str, str] = _read("contractions")
#: The plain form of each irregular past tense.
VERBS: dict[str, str] = _read("verbs")
PADDING: dict[str, list[str]] = _read("padding")
ANSWERS = _word_lists("answers")
FOREIGN = _word_lists("foreign")
GRAMMAR = _word_lists("grammar")
NOUNS = _word_lists("nouns")
PATTERNS = {name: re.compile(text.replace(" |", "|")) for name, text in _read("patterns").items()}
