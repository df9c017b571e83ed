"""Reads a part's YAML file, whose tags say what each value is."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml


class _Loader(yaml.CSafeLoader):
    pass


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("\n", ""), re.IGNORECASE)


def _phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split(",")]


def _tag(name: str, read: Callable[..., Any], build: Callable[[Any], Any]) -> None:
    _Loader.add_constructor(name, lambda loader, node: build(read(loader, node)))


def _list(loader: _Loader, node: yaml.SequenceNode) -> list[Any]:
    return loader.construct_sequence(node, deep=True)


_tag("!words", _Loader.construct_scalar, lambda text: frozenset(text.split()))
_tag("!phrases", _Loader.construct_scalar, lambda text: frozenset(_phrases(text)))
_tag("!pattern", _Loader.construct_scalar, _pattern)
_tag("!union", _list, lambda sets: frozenset().union(*sets))
_tag("!rules", _list, lambda rules: [(_pattern(old), new) for old, new in rules])
_tag(
    "!grouped",
    _Loader.construct_mapping,
    lambda groups: {one: group for group, text in groups.items() for one in _phrases(text)},
)


def load_words(path: Path) -> dict[str, Any]:
    words: dict[str, Any] = yaml.load(path.read_bytes(), _Loader)
    return words
