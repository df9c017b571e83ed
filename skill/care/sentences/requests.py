"""Reads a whole utterance as one care sentence. People's own words are never split into clauses."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from skill.care.sentences.slots import READERS, verbatim
from skill.understanding.grammar import Sentence, matches, sentences
from skill.understanding.meaning import Context
from skill.understanding.padding import openings
from skill.understanding.state import ToolCall, ToolName
from skill.understanding.words import Words, keys, plain

_MAY_END_IN_A_QUESTION = ("search_notes", "get_briefing", "ask_household")
_POLITE_ENDINGS = ("please", "thanks", "thank you")


@dataclass(frozen=True)
class Template(Sentence):
    """The top of sentences/care.yaml says what the fields mean."""

    tool: ToolName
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
            group.get("set", {}),
            group["tool"],
            group.get("echo"),
            "yields" in group,
            "needs_thread" in group,
            group.get("answers"),
        )
        for text, example, group in sentences("care")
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
    for match in matches(words, templates()):
        template = match.template
        read = [READERS[name](said, context) for name, said in match.slots.items()]
        if None in read:
            continue
        arguments = {name: value == "true" or value for name, value in template.implies.items()}
        if template.echo:
            arguments[template.echo] = verbatim(words)
        for part in filter(None, read):
            arguments.update(part)
        yield Request(template, ToolCall.of(template.tool, **arguments))
