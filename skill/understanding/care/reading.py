"""Reads a whole utterance as one care sentence. People's own words are never split into clauses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from skill.understanding.care.slots import READERS, verbatim
from skill.understanding.grammar import FOLDER, fits
from skill.understanding.meaning import Context
from skill.understanding.padding import openings
from skill.understanding.state import ToolCall, ToolName
from skill.understanding.vocabulary import read_yaml
from skill.understanding.words import Words, keys, plain

_MAY_END_IN_A_QUESTION = ("search_notes", "get_briefing", "ask_household")
_POLITE_ENDINGS = ("please", "thanks", "thank you")


@dataclass(frozen=True)
class Template:
    """The top of sentences/care.yaml says what the fields mean."""

    text: str
    example: str
    tool: ToolName
    implies: Mapping[str, str]
    echo: str | None
    yields: bool
    needs_thread: bool
    answers: str | None


@dataclass(frozen=True)
class Request:
    template: Template
    call: ToolCall


@cache
def templates() -> tuple[Template, ...]:
    return tuple(
        Template(
            text,
            example,
            group["tool"],
            group.get("set", {}),
            group.get("echo"),
            "yields" in group,
            "needs_thread" in group,
            group.get("answers"),
        )
        for group in read_yaml(FOLDER / "care.yaml")
        for text, example in group["sentences"].items()
    )


def read_request(words: Words, context: Context, wanted: str | None = None) -> Request | None:
    """``wanted`` is the argument that an open question asks for."""
    is_asking = "?" in words[-1].pause and {"can", "could", "would", "will"}.isdisjoint(
        keys(words[:2])
    )
    for stage in openings(_without_politeness(words), context):
        if stage.occurred_at or stage.due_at:
            break
        for request in _requests(stage.words, context):
            tool = request.call.tool
            if request.template.answers not in (None, wanted):
                continue
            if is_asking and tool not in _MAY_END_IN_A_QUESTION:
                continue
            if not stage.private:
                return request
            # Only a note can be kept secret.
            if tool == "add_note":
                return Request(request.template, request.call.given(private=True))
    return None


def _without_politeness(words: Words) -> Words:
    for size in (1, 2):
        if len(words) > size and plain(words[-size:]) in _POLITE_ENDINGS:
            return words[:-size]
    return words


def _requests(words: Words, context: Context) -> Iterator[Request]:
    for index, slots in fits(words, tuple(one.text for one in templates())) if words else ():
        template = templates()[index]
        read = [READERS[name](said, context) for name, said in slots.items()]
        if None in read:
            continue
        arguments = {name: value == "true" or value for name, value in template.implies.items()}
        if template.echo:
            arguments[template.echo] = verbatim(words)
        for part in filter(None, read):
            arguments.update(part)
        yield Request(template, ToolCall.of(template.tool, **arguments))
