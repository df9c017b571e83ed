"""Reads one clause: its padding comes off, and the rest must match a template whole."""

import re
from collections.abc import Iterator

from skill.care.sentences.tasks import read_deed
from skill.understanding.answers import short_answer
from skill.understanding.context import Context
from skill.understanding.grammar import CARE, CORE, matches
from skill.understanding.meaning import CARE_WRITES, REPORTS, Act, Meaning
from skill.understanding.padding import Peeled, openings, peelings, without_politeness
from skill.understanding.slots import meaning_of
from skill.understanding.vocabulary import GRAMMAR
from skill.understanding.words import Words, has_any, keys, verbatim

_MAX_PEELINGS = 3
_ASKING_TO_NOTE = frozenset({"remember", "note", "record", "log", "forget", "custody", "know"})
_OWN_WORDS = re.compile(r"{[^}]*(?:text|note|chore|goods|when)\b")


def read_clause(words: Words, context: Context) -> Meaning | None:
    stages = peelings(words, context)
    core = next(_core_meanings(words, stages, context), None)
    if context.has_care and stages[0].words:
        deed = None if _is_asked(words) else read_deed(stages[0].words, context)
        if deed and not deed.is_unsure:
            return deed
        # "Note that my keys are on the hook" is a report; any other note is a note.
        if not core or (core.act not in REPORTS and "note" in keys(words[:5])):
            core = next(_care_meanings(words, stages[0], context), None) or core
        core = core or deed
    if core:
        return core
    if act := short_answer(words):
        return Meaning(act)
    return None if stages[0].words else Meaning(Act.FILLER)


def _core_meanings(words: Words, stages: list[Peeled], context: Context) -> Iterator[Meaning]:
    for stage in stages[:_MAX_PEELINGS]:
        for match in matches(stage.words, CORE):
            meaning = meaning_of(match, context)
            is_whole = match.template.requires != "due_at" or stage.due_at
            if meaning and is_whole and _is_meant(meaning, words, stage):
                is_report = meaning.act in REPORTS
                past = "occurred_at" if is_report else match.template.past
                due = meaning.arguments.get("due_at") or stage.due_at
                yield meaning.given(
                    **({past: stage.occurred_at} if past else {}),
                    due_at=meaning.act in (Act.CHECKED_OUT, Act.CORRECT) and due,
                    private=is_report and (stage.private or meaning.arguments.get("private")),
                )


def _care_meanings(words: Words, bare: Peeled, context: Context) -> Iterator[Meaning]:
    """People's own words keep their ends, which would be padding in any other sentence."""
    whole = [one for one in openings(without_politeness(words), context) if not one.occurred_at]
    for stage in dict.fromkeys([*whole, bare]):
        for match in matches(stage.words, CARE):
            template = match.template
            if stage not in whole and (
                _OWN_WORDS.search(template.text) or template.act == Act.ADD_NOTE
            ):
                continue
            meaning = meaning_of(match, context)
            is_a_write = template.act in CARE_WRITES - {Act.ASK_HOUSEHOLD}
            if not meaning or (template.requires and template.requires not in meaning.arguments):
                continue
            if stage.private and template.act != Act.ADD_NOTE:
                continue  # Only a note can be kept secret.
            if not (is_a_write and _is_asked(words)):
                said: dict[str, object] = {
                    template.echo: verbatim(stage.words),
                    template.past: stage.occurred_at,
                }
                said["private"] = stage.private or meaning.arguments.get("private")
                yield meaning.given(**{name: value for name, value in said.items() if name})


def _is_asked(words: Words) -> bool:
    return "?" in words[-1].pause and not has_any(words[:3], {"can", "could", "would", "will"})


def _is_meant(meaning: Meaning, words: Words, stage: Peeled) -> bool:
    """Plans, orders and questions are no reports, and "forget it" means never mind."""
    if meaning.act == Act.FORGET and meaning.refers_back:
        return len(stage.words) > 3 or stage.words[0].key == "yes"
    if meaning.act not in REPORTS:
        return keys(stage.words[:2]) != ["find", "me"]  # That is shopping.
    opening = keys(words[: words.index(stage.words[0])])
    if not _ASKING_TO_NOTE.isdisjoint(opening) or stage.words[0].key in GRAMMAR["record_orders"]:
        return True
    is_plan = "to" in opening or "let" in opening or "you" in opening[:2]
    return not (is_plan or "?" in words[-1].pause)
