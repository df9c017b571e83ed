"""What the language model may be sent about a question, and who may be given its answer.

One rule covers both. A source is what a viewer may see of a record. The model gets only those
that every reader of the thread has. A viewer gets its answer only while they have all, unchanged.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.conf import settings
from django.utils import translation

from access.ids import keyed_hash
from access.scope import viewing_as
from access.viewer import Viewer, viewer_for_member
from care.language.words import base_of, key_words, mentions
from care.models import Message, ModelAnswer, Note
from care.selectors.audiences import can_hear
from care.selectors.notes import newest_notes, notes_with
from care.selectors.questions import listener_ids
from items.language import speaking
from items.models import Item
from items.selectors.indexed import containing, items_among
from items.selectors.whereabouts import layout_for, traced
from items.wording.values import Values
from items.wording.written import voice_of

MOST_TURNS, MOST_NOTES, MOST_ITEMS = 10, 12, 8
_MOST_WORDS = 12
#: Of each word's notes and items, how many are weighed.
_MOST_CANDIDATES = 200


@dataclass(frozen=True)
class Source:
    id: str
    record: Message | Note | Item
    facts: dict[str, Any]

    @property
    def hash(self) -> str:
        return keyed_hash(self.facts)


@dataclass(frozen=True)
class Suggestion:
    answer: ModelAnswer
    cited: list[Message | Note | Item]


def suggestions(viewer: Viewer, **conditions: Any) -> list[Suggestion]:
    """The settled answers that this viewer may be given, oldest first."""
    if not settings.MODEL_URL:
        return []
    settled = ModelAnswer.objects.filter(due_at=None, **conditions).select_related("question")
    answers = list(settled.order_by("at"))
    sources = sources_among(viewer, {pk for answer in answers for pk in answer.sent})
    return [
        Suggestion(answer, [sources[pk].record for pk in answer.cited])
        for answer in answers
        if all(pk in sources and sources[pk].hash == sent for pk, sent in answer.sent.items())
    ]


def own_suggestions(viewer: Viewer, **conditions: Any) -> list[Suggestion]:
    return suggestions(viewer, question__reply_to__in=listener_ids(viewer), **conditions)


def readers_of(question: Message) -> list[Viewer]:
    """The members and shared speakers who can read its thread."""
    assert question.reply_to
    members = viewer_for_member(question.reply_to).roster.by_id.values()
    readers = (one for one in members if one.is_active and can_hear(one, question.thread))
    return [*map(viewer_for_member, readers)]


def sources_for(question: Message, readers: list[Viewer]) -> list[Source]:
    """The thread's turns, and then the notes and items that are likeliest to answer it."""
    assert question.reply_to
    with viewing_as(readers[0]), translation.override(question.reply_to.spoken_language):
        turns = list(Message.objects.filter(thread=question.thread_id))
        for reader in readers[1:]:
            with viewing_as(reader):
                turns = list(Message.objects.filter(pk__in=[one.pk for one in turns]))
        turns = turns[-MOST_TURNS:]
        asked = " ".join(one.text for one in reversed(turns) if not one.is_answer)
        words = key_words(asked)[:_MOST_WORDS]
        ids = [one.pk for one in turns] + _note_ids(words, readers) + _item_ids(asked, words)
    sources = sources_among(readers[0], ids)
    return [sources[pk] for pk in ids if pk in sources]


def sources_among(viewer: Viewer, ids: Collection[str]) -> dict[str, Source]:
    if not ids:
        return {}
    # One language, so that the hashes do not depend on who is asking.
    with viewing_as(viewer), translation.override("en"), speaking("en"):
        sources = [
            *(_turn(viewer, one) for one in Message.objects.filter(pk__in=ids)),
            *(_note(viewer, one) for one in Note.objects.filter(public_id__in=ids)),
            *_items(viewer.lowered(None), ids),
        ]
    return {source.id: source for source in sources}


def wording_of(viewer: Viewer, record: Message | Note | Item) -> str:
    """What a source says, in its writer's words. A thing is told of as a shared speaker would."""
    if not isinstance(record, Item):
        return record.text
    with viewing_as(viewer.lowered(None)) as anybody:
        panel = traced(layout_for(anybody, [record]), record).panel(voice_of(anybody))
        return f"{panel.summary}. {record.notes_for(anybody)}".strip()


def _note_ids(words: list[str], readers: list[Viewer]) -> list[str]:
    """Those with the rarest words first. The newest fill the rest: they may use other words."""
    found = [
        list(notes.values_list("public_id", flat=True)[:_MOST_CANDIDATES])
        for notes in (newest_notes(), *map(notes_with, words))
    ]
    common = {pk for ids in found for pk in ids}
    for reader in readers[1:]:
        with viewing_as(reader):
            notes = Note.objects.filter(public_id__in=common)
            common = set(notes.values_list("public_id", flat=True))
    newest, *matches = ([pk for pk in ids if pk in common] for ids in found)
    scores = dict.fromkeys(newest, 0.0)
    for ids in matches:
        scores |= {pk: scores.get(pk, 0) + 1 / len(ids) for pk in ids}
    return sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_NOTES]


def _item_ids(asked: str, words: list[str]) -> list[str]:
    """The shared things that have most of the words, and first those that are named in full."""
    found: Counter[Item] = Counter()
    for word in words:
        items = containing(Item, "name_words", [base_of(word)]).filter(visibility="shared")
        found.update(
            one for one in items.order_by("key")[:_MOST_CANDIDATES] if mentions(one.name, word)
        )
    best = sorted(found, key=lambda one: (mentions(asked, one.name), found[one]), reverse=True)
    return [item.pk for item in best[:MOST_ITEMS]]


def _turn(viewer: Viewer, message: Message) -> Source:
    facts = {"answer" if message.is_answer else "question": message.text}
    return Source(message.pk, message, facts | _credit(viewer, message.author_id, message.at))


def _note(viewer: Viewer, note: Note) -> Source:
    credit = _credit(viewer, note.worded_by_id, note.worded_at)
    return Source(note.public_id, note, {"note": note.text, **credit})


def _credit(viewer: Viewer, member_id: str | None, at: datetime) -> dict[str, Any]:
    day = at.astimezone(viewer.household.zone)
    return {"by": viewer.roster.names.get(member_id or ""), "on": f"{day:%A, %Y-%m-%d}"}


def _items(anybody: Viewer, ids: Collection[str]) -> Iterable[Source]:
    """Only as a shared speaker would tell of them, which is the least that any reader knows."""
    with viewing_as(anybody):
        items = list(items_among(ids))
        layout, names = layout_for(anybody, items), anybody.roster.names
        values = Values(names, anybody.household.zone, voice_of(anybody).place)
        sources = []
        for item in items:
            reports = (values.whereabouts(part) for part in traced(layout, item).parts)
            facts = {
                "thing": item.name,
                "owner": names.get(item.owner_id or "", "the household"),
                "notes": item.notes_for(anybody),
                "last_reports": [{name: so for name, so in one.items() if so} for one in reports],
            }
            sources.append(Source(item.pk, item, facts))
        return sources
