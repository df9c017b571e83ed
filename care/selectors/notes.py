"""Finds notes through the database's own full-text index: FTS5, or a tsvector.

Notes are ranked by how many of the words they have, then by how rare those are among the notes
that the caller can see, then by age. The databases' own ranks are not used: bm25 counts every row
in the index, so the order of one's notes would say something about the hidden ones.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import prod

from django.db import connection
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from access.errors import NotFound
from care.language.words import forms_sought, key_words, spellings
from care.models import Note

MAX_NOTES_FOUND = 3
_MAX_WORDS_READ = 12
_MAX_WORDS_COMBINED = 5
#: A word in this many notes is simply common; counting further would read them all.
_COMMON = 20


@dataclass(frozen=True)
class Found:
    #: Equally good matches, newest first.
    notes: list[Note]
    #: The words that they all have, and how many were asked for.
    terms: Sequence[str]
    asked: int

    @property
    def has_most_words(self) -> bool:
        return len(self.terms) * 2 > min(self.asked, _MAX_WORDS_COMBINED)


def search(query: str, *, most: int = MAX_NOTES_FOUND) -> Found | None:
    found = filter(None, (_best_for(words, most) for words in _readings(query)))
    return max(found, key=lambda one: len(one.terms) / one.asked, default=None)


def notes_with(query: str) -> QuerySet[Note]:
    """Every note that has all of the query's words, newest first."""
    matches = (_matching(words) for words in _readings(query))
    return next((notes for notes in matches if notes.exists()), Note.objects.none())


def purge_index() -> None:
    """FTS5 only marks a deleted note's words as gone; this takes them out."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("INSERT INTO care_note_index(care_note_index) VALUES ('rebuild')")


def _readings(query: str) -> list[list[str]]:
    """With hyphens closed up first, since "wifi" finds both spellings and "wi fi" only one."""
    readings = (key_words(spelling)[:_MAX_WORDS_READ] for spelling in reversed(spellings(query)))
    return [words for words in readings if words]


def _best_for(words: list[str], most: int) -> Found | None:
    for terms in _best_first(words):
        if notes := list(_matching(terms)[:most]):
            return Found(notes, terms, asked=len(words))
    return None


def _best_first(words: list[str]) -> Iterator[Sequence[str]]:
    yield words
    if len(words) == 1:
        return
    counts = {word: len(_ids_with([word])) for word in words}
    known = sorted(filter(counts.__getitem__, words), key=counts.__getitem__)[:_MAX_WORDS_COMBINED]
    for size in range(min(len(known), len(words) - 1), 0, -1):
        yield from sorted(combinations(known, size), key=lambda some: prod(counts[w] for w in some))


def _matching(words: Sequence[str]) -> QuerySet[Note]:
    """The ORM can neither join a virtual table nor read a column that only one database has."""
    forms = [forms_sought(word) for word in words]
    if connection.vendor == "postgresql":
        stem_or_word = "plainto_tsquery('english', %s) || plainto_tsquery('simple', %s)"
        each = (f"({' || '.join([stem_or_word] * len(some))})" for some in forms)
        matching = Note.objects.extra(
            where=[f"care_note.lexemes @@ ({' && '.join(each)})"],
            params=[form for some in forms for form in some for _ in range(2)],
        )
        # By the id itself, PostgreSQL would read every note, newest first, and not the index.
        return matching.order_by((F("id") + 0).desc())
    # The words are letters and digits alone, so they cannot close their quotes.
    query = " AND ".join('("{}")'.format('" OR "'.join(some)) for some in forms)
    return Note.objects.extra(
        tables=["care_note_index"],
        # The plus makes SQLite walk the index, newest first, and stop when it has enough.
        where=["care_note_index MATCH %s", "care_note.id = +care_note_index.rowid"],
        params=[query],
        order_by=["-care_note_index.rowid"],
    )


def _ids_with(words: Sequence[str]) -> QuerySet[Note, tuple[int]]:
    return _matching(words).order_by().values_list("id")[:_COMMON]


def newest_notes() -> QuerySet[Note]:
    return Note.objects.order_by("-id")


def get_note(note_id: str) -> Note:
    note = Note.objects.filter(public_id=note_id).first()
    if note is None:
        raise no_such_note()
    return note


def no_such_note() -> NotFound:
    """The one refusal for absent and private alike."""
    return NotFound(_("I don't have a note about that. You can add one, or ask the household."))
