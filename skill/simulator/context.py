"""Tells the reader about a household. Names are looked up one at a time, as it meets them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.utils import timezone

import care
import planning
from access.errors import NotFound, Question, Refusal
from access.folding import fold_person
from access.models import Member
from access.scope import viewing_as
from access.viewer import Viewer, viewer_for_member
from care.resolution import find_to_reopen
from care.selectors.tasks import open_tasks
from items.lookup import matches
from items.lookup.mentions import readings
from items.lookup.people import borrowers
from items.lookup.resolution import counted_name
from items.models import Item
from planning.selectors import kit_called, kit_meant
from skill.understanding import Context
from skill.understanding.context import Loan, OpenTask, Saved

_MOST_TASKS = 500
# The least score of a synonym, a slip or a mishearing. Names that are only related score less.
_LIKE = 85


def context_of(member: Member) -> Context:
    """For a member or a shared speaker. It keeps what it looks up, so make one for each turn."""
    viewer = viewer_for_member(member)
    people = tuple(one.name for one in viewer.roster.active_people)
    zone, saved = member.household.zone, _SeenBy(viewer)
    context = Context(timezone.now(), zone, people, care.is_on(), saved, member.is_speaker)
    return replace(context, has_planning=planning.is_on())


class _SeenBy(Saved):
    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._things: dict[str, list[Item]] = {}
        self._likenesses: dict[str, bool] = {}
        self._borrowers: set[tuple[str, ...]] | None = None
        self._tasks: list[OpenTask] | None = None

    def has_thing(self, name: str) -> bool:
        if self._named(name):
            return True
        with suppress(Refusal), viewing_as(self._viewer):
            return planning.is_on() and kit_meant(self._viewer, name) is not None
        return False

    def has_kit(self, name: str) -> bool:
        with suppress(Refusal), viewing_as(self._viewer):
            return bool(kit_called(name).parts)
        return False

    def has_thing_like(self, name: str) -> bool:
        if name not in self._likenesses:
            self._likenesses[name] = False
            with suppress(Refusal), viewing_as(self._viewer):
                mention = readings(self._viewer, name)[0]
                near = matches.by_near_name(self._viewer, mention, hints=True)
                self._likenesses[name] = any(one.rank.score >= _LIKE for one in near)
        return self._likenesses[name]

    def loan_of(self, name: str) -> Loan | None:
        for item in self._named(name):
            if loans := item.state.loans:
                return Loan(loans[0].due.at if loans[0].due else None, len(loans) > 1)
        return None

    def _named(self, name: str) -> list[Item]:
        if name not in self._things:
            self._things[name] = []
            with suppress(Refusal), viewing_as(self._viewer):
                uncounted = counted_name(self._viewer, name).name
                match = matches.by_exact_name(self._viewer, readings(self._viewer, uncounted))
                self._things[name] = match.items if match else []
        return self._things[name]

    def has_borrower(self, name: str) -> bool:
        if self._borrowers is None:
            with viewing_as(self._viewer):
                self._borrowers = set(borrowers())
        said = tuple(fold_person(name).split())
        return bool(said) and any(words[: len(said)] == said for words in self._borrowers)

    def has_nickname(self, name: str) -> bool:
        return bool(self._viewer.roster.called(name))

    def open_tasks(self) -> Sequence[OpenTask]:
        if self._tasks is None:
            with viewing_as(self._viewer):
                rows = open_tasks().values_list("text", "kind")[:_MOST_TASKS]
                self._tasks = [OpenTask(*row) for row in rows]
        return self._tasks

    def lacks_task(self, words: str) -> bool:
        try:
            with suppress(Question), viewing_as(self._viewer):
                # This look-up is the widest: it tries the closed tasks, and then the open ones.
                find_to_reopen(self._viewer, words)
        except NotFound:
            return True
        return False

    def heard_from(self, speaker: str | None) -> Saved:
        viewer = self._viewer.claiming(speaker)
        return self if viewer is self._viewer else _SeenBy(viewer)
