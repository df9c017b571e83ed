"""Matches words against sentence templates, which hassil parses.

hassil's own matcher works letter by letter on a whole sentence, and is too slow to try at every
word. This one walks the same tree word by word, and reports each place where a template could end.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any, NamedTuple

from hassil import Alternative, Expression, Group, ListReference, RuleReference, TextChunk
from hassil import parse_sentence as parse
from hassil.expression import Permutation

from access.folding import fold_note
from items.language import cached_by_language
from skill.understanding.language import CLITIC, SPELLINGS, VALUES, WORDS, active_folder
from skill.understanding.meaning import Standing

_LONGEST_SLOT = {
    "number": 1,
    "date": 1,
    "it": 1,
    "member": 3,
    "count": 4,
    **dict.fromkeys(("who", "whom", "holder", "recipient"), 5),
    "item": 20,
    **dict.fromkeys(("person", "doer", "stranger", "known", "phone", "lent", "price", "span"), 7),
    **dict.fromkeys(("name", "fixture", "goods", "past", "future", "when", "deed"), 10),
    **dict.fromkeys(("dative", "guest", "outsider", "relative"), 4),
}


class Capture(NamedTuple):
    slot: str
    argument: str
    start: int
    end: int
    #: Of a slot that is a list of values.
    value: str | None = None


#: Where a match ends, and the slots that it passed through.
Match = tuple[int, tuple[Capture, ...]]


class Pattern(NamedTuple):
    match: Callable[[Sequence[str], int], list[Match]]
    #: The words that it can start with; None if it may start with any, or be empty.
    first: frozenset[str] | None
    #: A sentence that it matches has a word from each of these.
    required: tuple[frozenset[str], ...] = ()


@dataclass(frozen=True)
class Template:
    """docs/developing/language.md explains each field."""

    text: str
    example: str
    pattern: Pattern
    act: str
    implies: Mapping[str, Any]
    need: Standing
    during: str
    wants: tuple[str, ...]
    past: str
    echo: str
    traits: frozenset[str]
    is_care: bool
    is_planning: bool


@cached_by_language
def templates() -> tuple[Template, ...]:
    """Of two readings that are equally good, the earlier wins."""
    folder = active_folder()
    return tuple(
        Template(
            text,
            example,
            pattern_of(text),
            group["act"],
            {name: value == "true" or value for name, value in group.get("set", {}).items()},
            Standing[group.get("need", "definite").upper()],
            group.get("during", ""),
            tuple(group.get("wants", ())),
            group.get("past", ""),
            group.get("echo", ""),
            frozenset(group.get("is", ())),
            path.stem.startswith("care"),
            path.stem == "planning",
        )
        for path in sorted(folder.path.glob("sentences/*.yaml"))
        for group in folder.read(f"sentences/{path.stem}")
        for text, example in group["sentences"].items()
    )


@cached_by_language
def pattern_of(template: str) -> Pattern:
    return _compiled(parse(template).expression)


def _compiled(expression: Expression) -> Pattern:
    match expression:
        case TextChunk():
            return _sequence([_word(word) for word in fold_note(expression.text).split()])
        case RuleReference():
            return pattern_of(active_folder().rules[expression.rule_name])
        case ListReference() if expression.list_name in VALUES["lists"]:
            values = VALUES["lists"][expression.list_name]
            return _either([_value(expression, said, value) for said, value in values.items()])
        case ListReference():
            return _slot(expression)
        case Alternative():
            return _either([_compiled(item) for item in expression.items])
        case Permutation():
            orders = permutations(map(_compiled, expression.items))
            return _either([_sequence(list(order)) for order in orders])
        case Group():
            return _sequence([_compiled(item) for item in expression.items])
    raise ValueError(f"A template cannot hold {expression}.")


@cached_by_language
def _word(word: str) -> Pattern:
    is_shortened = word in SPELLINGS["clitic"]["verbs"].split()
    spellings = frozenset({word, CLITIC} if is_shortened else {word})

    def match(said: Sequence[str], at: int) -> list[Match]:
        return [(at + 1, ())] if at < len(said) and said[at] in spellings else []

    return Pattern(match, spellings, (spellings,))


def _slot(reference: ListReference) -> Pattern:
    slot, argument = reference.list_name, reference.slot_name
    openers = {"past": WORDS.opening_a_past, "it": WORDS.it | WORDS.them} | dict.fromkeys(
        ("place", "destination"), WORDS.opening_a_place
    )
    first = openers.get(slot) or None

    def match(said: Sequence[str], at: int) -> list[Match]:
        last = min(len(said), at + _LONGEST_SLOT.get(slot, len(said)))
        return [(end, (Capture(slot, argument, at, end),)) for end in range(at + 1, last + 1)]

    return Pattern(match, first)


def _value(reference: ListReference, template: str, value: str) -> Pattern:
    words, slot, argument = pattern_of(template), reference.list_name, reference.slot_name

    def match(said: Sequence[str], at: int) -> list[Match]:
        ends = words.match(said, at)
        return [(end, (Capture(slot, argument, at, end, value),)) for end, _ in ends]

    return words._replace(match=match)


_NOTHING = Pattern(lambda said, at: [(at, ())], None)


def _sequence(parts: list[Pattern]) -> Pattern:
    parts = [part for part in parts if part is not _NOTHING]
    if len(parts) < 2:
        return parts[0] if parts else _NOTHING

    def match(said: Sequence[str], at: int) -> list[Match]:
        found: list[Match] = [(at, ())]
        for step, first, _ in parts:
            found = [
                (end, before + captures)
                for start, before in found
                if first is None or (start < len(said) and said[start] in first)
                for end, captures in step(said, start)
            ]
            if not found:
                break
        return found

    return Pattern(match, parts[0].first, tuple(one for part in parts for one in part.required))


def _either(choices: list[Pattern]) -> Pattern:
    open_ended = [choice.match for choice in choices if choice.first is None]
    by_word: dict[str, list[Callable[[Sequence[str], int], list[Match]]]] = {}
    for choice in choices:
        for word in choice.first or ():
            by_word.setdefault(word, [*open_ended]).append(choice.match)

    def match(said: Sequence[str], at: int) -> list[Match]:
        steps = by_word.get(said[at], open_ended) if at < len(said) else open_ended
        return [found for step in steps for found in step(said, at)]

    # The set whose shortest word is longest is the least likely to be met by chance.
    rarest = [
        max(choice.required, key=lambda words: min(map(len, words)))
        for choice in choices
        if choice.required
    ]
    required = (frozenset().union(*rarest),) if len(rarest) == len(choices) else ()
    return Pattern(match, None if open_ended else frozenset(by_word), required)
