"""The second reading, for words that fit no template: what they name, and a cue for what is meant.

docs/developing/language.md describes the cues' file.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from skill.understanding import nouns, places
from skill.understanding.context import Context
from skill.understanding.grammar import Template, templates
from skill.understanding.meaning import CARE, IT, THAT_PERSON, THEM, Act, Meaning
from skill.understanding.nouns import Standing
from skill.understanding.padding import trimmed
from skill.understanding.persons import ME, read_person
from skill.understanding.state import State
from skill.understanding.times import read_due, read_when
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, PATTERNS
from skill.understanding.words import Words, has_any, plain, spelled, verbatim

_LONGEST_PERSON, _LONGEST_TIME = 4, 6


@dataclass
class _Sketch:
    """The words, with THING, PERSON, PLACE and WHEN in place of what they mention."""

    words: list[str] = field(default_factory=list)
    items: tuple[str, ...] = ()
    standing: Standing = Standing.NONE
    #: LENT if the thing is on loan, and HOME if the sentence opens with a part of the household.
    facts: list[str] = field(default_factory=list)
    mentions: dict[str, str] = field(default_factory=dict)


def gist_of(words: Words, context: Context, state: State) -> Meaning | None:
    """By the first cue that fits."""
    bare = trimmed(words, context, keeps_times=True)
    sketch = _sketch(bare, context, state.items)
    text = f"{' '.join(sketch.words)}\n{plain(bare)}\n{' '.join(sketch.facts)}"
    is_asked = "?" in words[-1].pause or bool(PATTERNS["question"].match(plain(bare)))
    is_foreign = has_any(bare, FOREIGN["not_care"]) or PATTERNS["foreign"].search(plain(words))
    if is_foreign and sketch.standing < Standing.SAVED:
        return None
    for cue in templates(("cues",)):
        is_due = cue.during in ("", *state.settings) and (context.has_care or cue.act not in CARE)
        is_named = cue.need == Standing.NONE or sketch.standing >= cue.need
        if not (is_due and is_named and all(one.search(text) for one in _parts(cue.text))):
            continue
        if cue.mood and is_asked:
            continue
        if cue.mood == "told" and has_any(words, GRAMMAR["governing"]):
            continue
        is_doubted = cue.mood and has_any(words, GRAMMAR["doubts"] | GRAMMAR["hearsay"])
        meaning = _meaning(cue, sketch, bare)
        return replace(meaning, is_unsure=cue.asks or bool(is_doubted and cue.act != Act.ACCESS))
    return None


def _meaning(cue: Template, sketch: _Sketch, words: Words) -> Meaning:
    """An argument whose value is PERSON, PLACE, WHEN or WORDS takes that from the sentence."""
    said = {**sketch.mentions, "WORDS": verbatim(words)}
    given: dict[str, object] = {
        name: re.sub("[A-Z]+", lambda kind: said.get(kind[0], ""), value)
        for name, value in cue.implies.items()
    }
    if person := given.get("hidden_from"):
        given["hidden_from"] = [person]
    items = sketch.items if cue.need > Standing.NONE or sketch.standing == Standing.SAVED else ()
    items = () if cue.act in (Act.LIST, *CARE) else items
    return Meaning(cue.act, items, template=cue.text, is_loose=True).given(**given)


@cache
def _parts(cue: str) -> list[re.Pattern[str]]:
    """Each must be found somewhere, and one that starts with "!" nowhere."""
    parts = re.sub(r"<(\w+)>", lambda name: f"(?:{PATTERNS[name[1]].pattern})", cue).split(" + ")
    whole = (rf"\b(?:{part.lstrip('!').replace(' ... ', ' (?:.* )?')})\b" for part in parts)
    return [
        re.compile(rf"\A(?![\s\S]*{one})" if part[0] == "!" else one, re.MULTILINE)
        for part, one in zip(parts, whole, strict=True)
    ]


def _sketch(words: Words, context: Context, topic: Sequence[str]) -> _Sketch:
    sketch, at = _Sketch(), 0
    start, name = _thing(words, context, has_topic=bool(topic))
    if name:
        sketch.items, sketch.standing = nouns.read_items(name, context)
    if name and name[0].key not in nouns.DETERMINERS and nouns.is_belonging(name):
        sketch.standing = max(sketch.standing, Standing.FAMILIAR)
    while at < len(words):
        if name and at == start:
            kind, size = "THING", len(name)
        else:
            rest = words[at : start if name and at < start else None]
            kind, size, value = next(_mentions(rest, context), (words[at].key, 1, ""))
            # In "Dave passed it to Mick", the person who counts is the one after "to".
            is_first = sketch.mentions.get(kind) in (None, THAT_PERSON)
            if value and (is_first or (sketch.words[-1] == "to" and value != THAT_PERSON)):
                sketch.mentions[kind] = value
        sketch.words.append(kind)
        at += size
    named = topic if sketch.items in ((IT,), (THEM,), ()) else sketch.items
    sketch.facts += ["LENT"] * any(map(context.saved.loan_of, named[:1]))
    sketch.facts += ["HOME"] * (sketch.standing == Standing.SAVED or nouns.is_domestic(words[:5]))
    return sketch


def _thing(words: Words, context: Context, *, has_topic: bool) -> tuple[int, Words]:
    """What is talked about, and where it starts: the surest name that is no place, or else "it"."""
    named = [
        (nouns.read_items(name, context)[1], -start, name)
        for start, name in nouns.objects_in(words, context)
    ]
    standing, start, name = max(named, key=lambda one: one[:2], default=(Standing.NONE, 0, ()))
    name = name if standing > Standing.NONE else ()
    pronouns = (at for at, word in enumerate(words) if word.key in {"it", "them", "they"})
    if standing < Standing.OWNED and has_topic and (at := next(pronouns, None)) is not None:
        return at, words[at : at + 1]
    return -start, name


def _mentions(words: Words, context: Context) -> Iterator[tuple[str, int, str]]:
    """The kind, length and value of what these words open with, the longest of each kind first."""
    for size in range(min(len(words), _LONGEST_TIME), 0, -1):
        if when := read_due(words[:size], context) or read_when(words[:size], context):
            yield "WHEN", size, when
    is_a_place = places.opens_a_place(words) and words[0].key not in {"with", "to", "back"}
    for size in range(len(words) * is_a_place, 0, -1):
        is_whole = words[size - 1].key not in nouns.DETERMINERS
        if is_whole and places.standing_of(words[:size], context) >= Standing.OWNED:
            yield "PLACE", size, spelled(places.without_posture(words[:size]))
    for size in range(min(len(words), _LONGEST_PERSON), 0, -1):
        person = read_person(words[:size], context, is_loose=True)
        if person and person != ME and words[0].key not in {"they", "them"}:
            yield "PERSON", size, person
