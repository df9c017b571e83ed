"""Matches a clause against the sentence templates, with hassil."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hassil import Intents, RecognizeResult, recognize_all

from skill.understanding.meaning import Act
from skill.understanding.nouns import Need
from skill.understanding.vocabulary import read_yaml
from skill.understanding.words import Words, plain

_FOLDER = Path(__file__).with_name("sentences")
_TOPICS = ("talk", "searching", "asking", "privacy", "loans", "reports")


@dataclass(frozen=True)
class Template:
    text: str
    example: str
    act: Act
    need: Need
    #: Values of the meaning that the wording itself gives.
    implies: Mapping[str, str]


@dataclass(frozen=True)
class Match:
    template: Template
    slots: Mapping[str, Words]


@cache
def templates() -> tuple[Template, ...]:
    return tuple(
        Template(
            text,
            example,
            Act(group["act"]),
            Need(group.get("need", "likely")),
            group.get("set", {}),
        )
        for topic in _TOPICS
        for group in read_yaml(_FOLDER / f"{topic}.yaml")
        for text, example in group["sentences"].items()
    )


def matches(words: Words) -> list[Match]:
    """Every way to match: those with the most fixed words first, then in the files' order."""
    found = {}
    for result in recognize_all(plain(words), _intents()):
        spans = tuple(_spans(result, words))
        if len(spans) == len(result.entities_list):
            index = _positions()[result.intent_sentence.text if result.intent_sentence else None]
            slots = {name: words[start:end] for name, start, end in spans}
            found[sum(map(len, slots.values())), index, spans] = Match(templates()[index], slots)
    return [found[rank] for rank in sorted(found)]


@cache
def _positions() -> dict[str | None, int]:
    return {template.text: index for index, template in enumerate(templates())}


@cache
def _intents() -> Intents:
    slots = {name for template in templates() for name in re.findall(r"{(\w+)}", template.text)}
    return Intents.from_dict(
        {
            "language": "en",
            "intents": {"any": {"data": [{"sentences": [one.text for one in templates()]}]}},
            "lists": {name: {"wildcard": True} for name in slots},
            "expansion_rules": read_yaml(_FOLDER / "rules.yaml"),
        }
    )


def _spans(result: RecognizeResult, words: Words) -> Iterator[tuple[str, int, int]]:
    """Each slot's words, to get back their spelling. A slot that splits a word is left out."""
    text, position = f" {plain(words)} ", 0
    for entity in result.entities_list:
        value = entity.text.strip()
        position = text.find(f" {value} ", position)
        if position < 0 or not value:
            return
        start = text.count(" ", 0, position)
        yield entity.name, start, start + len(value.split())
        position += len(value)
