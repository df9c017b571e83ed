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

FOLDER = Path(__file__).with_name("sentences")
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
        for group in read_yaml(FOLDER / f"{topic}.yaml")
        for text, example in group["sentences"].items()
    )


def matches(words: Words) -> list[Match]:
    texts = tuple(template.text for template in templates())
    return [Match(templates()[index], slots) for index, slots in fits(words, texts)]


def fits(words: Words, texts: tuple[str, ...]) -> list[tuple[int, dict[str, Words]]]:
    """Every way to match, as a template's index and its slots: most fixed words first."""
    found = {}
    for result in recognize_all(plain(words), _intents(texts)):
        spans = tuple(_spans(result, words))
        if result.intent_sentence and len(spans) == len(result.entities_list):
            index = texts.index(result.intent_sentence.text or "")
            slots = {name: words[start:end] for name, start, end in spans}
            found[sum(map(len, slots.values())), index, spans] = index, slots
    return [found[rank] for rank in sorted(found)]


@cache
def _intents(texts: tuple[str, ...]) -> Intents:
    slots = {name for text in texts for name in re.findall(r"{(\w+)}", text)}
    return Intents.from_dict(
        {
            "language": "en",
            "intents": {"any": {"data": [{"sentences": list(texts)}]}},
            "lists": {name: {"wildcard": True} for name in slots},
            "expansion_rules": read_yaml(FOLDER / "rules.yaml"),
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
