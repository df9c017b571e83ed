"""Tells the parser about a household. Names are looked up one at a time, as it meets them."""

from collections.abc import Sequence

from django.conf import settings
from django.utils import timezone

from access.errors import Refusal
from access.models import Member
from access.scope import viewing_as
from access.viewer import Viewer, viewer_for_member
from care.selectors.tasks import open_tasks
from items.lookup.resolution import is_saved_name
from items.places import UnusablePlace
from items.selectors import items_at
from skill.understanding import Context
from skill.understanding.context import OpenTask, Saved

_MOST_TASKS = 500


def context_of(member: Member) -> Context:
    """For a member or a shared speaker. It keeps what it looks up, so make one for each turn."""
    viewer = viewer_for_member(member)
    people = tuple(one.name for one in viewer.roster.active_people)
    has_care = "care" in settings.MCP_TOOLSETS
    return Context(timezone.now(), member.household.zone, people, has_care, _SeenBy(viewer))


class _SeenBy(Saved):
    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._things: dict[str, bool] = {}
        self._places: dict[str, bool] = {}
        self._tasks: list[OpenTask] | None = None

    def has_thing(self, name: str) -> bool:
        if name not in self._things:
            try:
                with viewing_as(self._viewer):
                    self._things[name] = is_saved_name(self._viewer, name)
            except Refusal:
                self._things[name] = False
        return self._things[name]

    def has_place(self, place: str) -> bool:
        if place not in self._places:
            try:
                with viewing_as(self._viewer):
                    self._places[place] = bool(items_at(self._viewer, place))
            except (Refusal, UnusablePlace):
                self._places[place] = False
        return self._places[place]

    def has_nickname(self, name: str) -> bool:
        return bool(self._viewer.roster.called(name))

    def open_tasks(self) -> Sequence[OpenTask]:
        if self._tasks is None:
            with viewing_as(self._viewer):
                rows = open_tasks().values_list("text", "kind")[:_MOST_TASKS]
                self._tasks = [OpenTask(*row) for row in rows]
        return self._tasks

    def heard_from(self, speaker: str | None) -> Saved:
        viewer = self._viewer.claiming(speaker)
        return self if viewer is self._viewer else _SeenBy(viewer)
