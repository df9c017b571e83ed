"""Matches a clause against the sentence templates, with hassil.

docs/developing/language.md describes the templates' files.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from hassil import Intents, RecognizeResult, recognize_all

from skill.understanding.meaning import Act
from skill.understanding.nouns import Standing
from skill.understanding.vocabulary import read_yaml
from skill.understanding.words import Words, plain

CORE = ("talk", "searching", "asking", "privacy", "loans", "reports")
CARE = ("care",)

_FOLDER = Path(__file__).with_name("sentences")
_SLOT = re.compile(r"{([\w:+]+)}")


@dataclass(frozen=True)
class Template:
    text: str
    example: str
    act: Act
    #: How well known its thing must be. The vaguer the sentence, the more it needs.
    need: Standing
    #: Arguments that the wording itself gives.
    implies: Mapping[str, Any]
    #: The argument that takes a past time said at either end of the clause.
    past: str
    #: The argument that takes the whole clause.
    echo: str
    #: An argument without which the sentence means something else.
    requires: str
    #: The verb means a loan only for a thing that is not used up.
    is_for_lasting: bool
    #: Of a cue: what must be going on, whether it is "told" or "wished", and whether to ask first.
    during: str
    mood: str
    asks: bool


@dataclass(frozen=True)
class Match:
    template: Template
    slots: list[tuple[str, Words]]


@cache
def templates(topics: tuple[str, ...] = CORE) -> tuple[Template, ...]:
    return tuple(
        Template(
            text,
            example,
            Act(group["act"]),
            Standing[group.get("need", "none" if topic == "cues" else "definite").upper()],
            {name: value == "true" or value for name, value in group.get("set", {}).items()},
            group.get("past", ""),
            group.get("echo", ""),
            group.get("requires", ""),
            "lasting" in group,
            group.get("during", ""),
            group.get("mood", ""),
            "asks" in group,
        )
        for topic in topics
        for group in read_yaml(_FOLDER / f"{topic}.yaml")
        for text, example in group["sentences"].items()
    )


def matches(words: Words, topics: tuple[str, ...]) -> list[Match]:
    """Every way to match one of these topics' templates: most fixed words first."""
    intents, positions, slot_names = _compiled(topics)
    found = {}
    for result in recognize_all(plain(words), intents) if words else ():
        spans = tuple(_spans(result, words))
        if result.intent_sentence and len(spans) == len(result.entities_list):
            index = positions[result.intent_sentence.text or ""]
            slots = [(slot_names[name], words[start:end]) for name, start, end in spans]
            free = sum(len(said) for _, said in slots if plain(said) not in {"i", "we"})
            rank = free, index, spans
            found[rank] = Match(templates(topics)[index], slots)
    return [found[rank] for rank in sorted(found)]


@cache
def _compiled(topics: tuple[str, ...]) -> tuple[Intents, dict[str, int], dict[str, str]]:
    """To hassil, every slot is a wildcard with a plain name."""

    def wildcard(slot: str) -> str:
        return re.sub(r"\W", "_", slot)

    texts = [template.text for template in templates(topics)]
    names = {wildcard(slot): slot for text in texts for slot in _SLOT.findall(text)}
    texts = [_SLOT.sub(lambda slot: f"{{{wildcard(slot[1])}}}", text) for text in texts]
    intents = Intents.from_dict(
        {
            "language": "en",
            "intents": {"any": {"data": [{"sentences": texts}]}},
            "lists": {name: {"wildcard": True} for name in names},
            "expansion_rules": read_yaml(_FOLDER / "rules.yaml"),
        }
    )
    return intents, {text: index for index, text in enumerate(texts)}, names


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
