"""Matches a clause against the sentence templates, with hassil."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from hassil import Intents, RecognizeResult, recognize_all

from skill.understanding.meaning import Act
from skill.understanding.nouns import Need
from skill.understanding.vocabulary import read_yaml
from skill.understanding.words import Words, plain

_FOLDER = Path(__file__).with_name("sentences")
_TOPICS = ("talk", "searching", "asking", "privacy", "loans", "reports")


@dataclass(frozen=True)
class Sentence:
    text: str
    example: str
    #: Values that the wording itself gives.
    implies: Mapping[str, str]


@dataclass(frozen=True)
class Template(Sentence):
    act: Act
    need: Need


SentenceT = TypeVar("SentenceT", bound=Sentence)


@dataclass(frozen=True)
class Match(Generic[SentenceT]):
    template: SentenceT
    slots: Mapping[str, Words]


def sentences(*topics: str) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    """Each template in these files, with its example and the group that it stands in."""
    for topic in topics:
        for group in read_yaml(_FOLDER / f"{topic}.yaml"):
            for text, example in group["sentences"].items():
                yield text, example, group


@cache
def templates() -> tuple[Template, ...]:
    return tuple(
        Template(
            text,
            example,
            group.get("set", {}),
            Act(group["act"]),
            Need(group.get("need", "likely")),
        )
        for text, example, group in sentences(*_TOPICS)
    )


def matches(words: Words, among: Sequence[SentenceT]) -> list[Match[SentenceT]]:
    """Every way to match one of these templates: most fixed words first."""
    texts = tuple(template.text for template in among)
    found = {}
    for result in recognize_all(plain(words), _intents(texts)) if words else ():
        spans = tuple(_spans(result, words))
        if result.intent_sentence and len(spans) == len(result.entities_list):
            index = texts.index(result.intent_sentence.text or "")
            slots = {name: words[start:end] for name, start, end in spans}
            found[sum(map(len, slots.values())), index, spans] = Match(among[index], slots)
    return [found[rank] for rank in sorted(found)]


@cache
def _intents(texts: tuple[str, ...]) -> Intents:
    slots = {name for text in texts for name in re.findall(r"{(\w+)}", text)}
    return Intents.from_dict(
        {
            "language": "en",
            "intents": {"any": {"data": [{"sentences": list(texts)}]}},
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
