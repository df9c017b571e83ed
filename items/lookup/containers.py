"""Things inside things. A step that names a saved item leads on to wherever that item is.

Nothing of this is stored, because it follows from the items that the viewer may see.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from string import digits
from typing import NamedTuple

from access.viewer import Viewer
from items.language import active_language, speaking
from items.language.meaning import is_thing
from items.language.names import written_key
from items.language.paths import Path, Step, Width, depth_of, path_of, step_called, wording_of
from items.lookup.candidates import Named, going_by
from items.models import Audience, Item, Placement, Visibility
from items.moments import UNDATED
from items.rights import reader_of
from items.state import Place, Status

_KEYS_PER_QUERY = 512

#: When a place was reported, and the event's number to break a tie.
Age = tuple[datetime, int]
NEVER: Age = (UNDATED.at, 0)


class Link(NamedTuple):
    """The saved item that a path goes through, and at which of its steps."""

    depth: int
    container: Item


@dataclass
class Layout:
    """Follows paths through their containers for one viewer, reading each container once."""

    viewer: Viewer
    _named: dict[str, list[Named]] = field(default_factory=dict)
    _steps: dict[Step, Step] = field(default_factory=dict)
    _items: dict[str, Item] = field(default_factory=dict)
    _links: dict[str, Link | None] = field(default_factory=dict)

    def load(self, steps: Iterable[Step]) -> None:
        """Read the items that these steps may name, all at once."""
        keys = list({key for step in steps for key in _item_keys(step)} - self._named.keys())
        self._named |= {key: [] for key in keys}
        for at in range(0, len(keys), _KEYS_PER_QUERY):
            for named in going_by(keys[at : at + _KEYS_PER_QUERY]):
                self._named[named.key].append(named)
                self._items.setdefault(named.item.pk, named.item)

    def identified(self, path: Path, said_by: str | None) -> Path:
        """With the member and the saved item that each step means."""
        path = tuple(step._replace(said_by=said_by) for step in path)
        self.load(step for step in path if step not in self._steps)
        for step in path:
            if step not in self._steps:
                self._steps[step] = self._as_item(self._with_member(step))
        steps = (self._steps[step] for step in path)
        # The table in the kitchen is not the saved table, which may be anywhere.
        return tuple(
            step._replace(item_id="") if at and step.item_id and step.is_fixed else step
            for at, step in enumerate(steps)
        )

    def may_be_an_item(self, step: Step) -> bool:
        return any(self._named[key] for key in _item_keys(step))

    def path_to(self, place: Place) -> Path:
        return self.identified(path_of(place), place.said_by)

    def item(self, step: Step) -> Item:
        return self._items[step.item_id]

    def now(self, item_id: str, path: Path, age: Age) -> Path:
        """Where an identified path leads today. It is empty if newer reports rule it out."""
        link = self.link(item_id, path, age)
        if link and item_id in self._ruled_out(link.container):
            return ()
        while link:
            path = path[link.depth :]
            container, link = link.container, self._link_of(link.container)
            if link and container.pk in self._ruled_out(container):
                break
            path = self._path_of(container) + path
        return path

    def chain(self, item_id: str, path: Path, age: Age) -> list[Item]:
        """What it is in, what that is in, and so on."""
        chain: list[Item] = []
        link = self.link(item_id, path, age)
        while link and link.container.pk != item_id and link.container not in chain:
            chain.append(link.container)
            link = self._link_of(link.container)
            if link and chain[-1].pk in self._ruled_out(chain[-1]):
                break
        return chain

    def around(self, item: Item, place: Place) -> list[Item]:
        """What the item is in at this place, what that was reported in, and so on."""
        chain = self.chain(item.pk, self.path_to(place), self._age_at(item, place))
        return [
            one
            for one in chain
            if one.state.status_for(reader_of(self.viewer, one)) != Status.UNKNOWN
        ]

    def still_true(self, item: Item, place: Place) -> Place:
        """The place, or only its "in box 3" if that box has since left what was around it."""
        path, age = self.path_to(place), self._age_at(item, place)
        link = self.link(item.pk, path, age)
        if link is None:
            return place
        outside, inside = path[: link.depth], path_of(place)[link.depth :]
        now = self.now(item.pk, path, NEVER)
        if now and (not outside or self._is_still_in(outside, now[: -len(inside)], link, age)):
            return place
        return Place(wording_of(inside), place.said_by)

    def _is_still_in(self, outside: Path, now: Path, link: Link, age: Age) -> bool:
        depth = depth_of(outside, now)
        if depth is None:
            return False
        # "The new kitchen" answers to "the kitchen", but a box that went there has left the old.
        has_news = age_of(link.container) > age
        return not has_news or now[depth - 1].key == outside[-1].key

    def _age_at(self, item: Item, place: Place) -> Age:
        """When the item, or some of it, was reported at a place where it still is."""
        state, reader = item.state, reader_of(self.viewer, item)
        for one in state.parts or (state,):
            if place == one.current_place(reader):
                seen = one.sighting if state.parts else None
                return (seen.when.at, state.news_event_id) if seen else age_of(item)
        return NEVER

    def link(self, item_id: str, path: Path, age: Age) -> Link | None:
        """The innermost container, unless the path is newer than its report and disagrees."""
        for depth in reversed(range(len(path))):
            step = path[depth]
            # What is merely beside a thing, or under it, does not travel with it.
            if not step.item_id or step.item_id == item_id or step.side != "in":
                continue
            container = self.item(step)
            if container.state.status_for(reader_of(self.viewer, container)) == Status.UNKNOWN:
                if not depth and self._path_of(container):
                    return Link(depth, container)
            elif not depth or age_of(container) >= age or self.agrees(path[:depth], container):
                return Link(depth, container)
        return None

    def agrees(self, outside: Path, container: Item) -> bool:
        """Whether a container is still within what was said to be around it."""
        return not outside or depth_of(outside, self._path_of(container)) is not None

    def _path_of(self, item: Item) -> Path:
        state, reader = item.state, reader_of(self.viewer, item)
        place = state.current_place(reader)
        if state.status_for(reader) == Status.UNKNOWN:
            place = state.home.seen_by(reader)
        return self.path_to(place) if place and not (state.missing or state.is_disputed) else ()

    def _link_of(self, item: Item) -> Link | None:
        if item.pk not in self._links:
            self._links[item.pk] = self.link(item.pk, self._path_of(item), age_of(item))
        return self._links[item.pk]

    def _ruled_out(self, start: Item) -> list[str]:
        """Of things that are reported inside each other, the one whose report is the oldest."""
        seen, link = {start.pk: start}, self._link_of(start)
        while link and link.container.pk not in seen:
            seen[link.container.pk] = link.container
            link = self._link_of(link.container)
        if link is None:
            return []
        loop = list(seen.values())[list(seen).index(link.container.pk) :]
        return [min(loop, key=age_of).pk]

    def _with_member(self, step: Step) -> Step:
        roster = self.viewer.roster.heard_from(step.said_by)
        person = step.owner or (step.words if step.is_a_person else "")
        if not person:
            return step._replace(member=step.said_by or "") if step.sayer else step
        # A stored word has lost its last "s", even if it is James's.
        people = roster.called(person) or roster.called(f"{person}s")
        if len(people) != 1:
            return step
        return step._replace(member=people[0].pk, words="" if step.is_a_person else step.words)

    def _as_item(self, step: Step) -> Step:
        keys = _item_keys(step)
        named = [one for key in keys for one in self._named.get(key, ())]
        if step.owner:
            as_said = [one for one in named if one.key == keys[-1]]
            named = [one for one in named if one.item.owner_id == step.member] or as_said
        else:
            households = [one for one in named if one.item.owner_id is None]
            mine = [one for one in named if step.member and one.item.owner_id == step.member]
            named = mine or households or ([] if step.sayer else named)
        if len({one.item.pk for one in named}) != 1:
            return step
        item = named[0].item
        step = step._replace(item_id=item.pk, member=item.owner_id or "")
        if named[0].is_alias:
            with speaking(item.language):
                own = step_called(item.name)
            said = own if step.side == "in" else step
            return step._replace(words=own.words, said=said.said, language=said.language)
        return step


def age_of(item: Item) -> Age:
    return item.state.reported_at or UNDATED.at, item.state.news_event_id


def containers_of(viewer: Viewer, item: Item, place: Place | None) -> list[Item]:
    return Layout(viewer).around(item, place) if place else []


def is_inside_itself(viewer: Viewer, item: Item, place: Place) -> bool:
    """Only a step of the item's own name, or a box or bag that may be its alias, needs a query."""
    portable = active_language().places.PORTABLE
    if not any(s.noun in portable or item.key in _item_keys(s) for s in path_of(place)):
        return False
    return any(s.item_id == item.pk and s.side == "in" for s in Layout(viewer).path_to(place))


def known_width(household_id: str, step: Step) -> Width:
    """By shared things alone, so that nothing hidden bears on how anybody's place is read."""
    shared = Item.unscoped.filter(visibility=Visibility.SHARED)
    if shared.filter(household=household_id, key=written_key(step.words)).exists():
        return Width.BOX
    rows = Placement.unscoped.filter(household_id=household_id, key=step.key)
    outermost = rows.filter(depth__lt=1, audience=Audience.EVERYONE)
    is_room = not is_thing(step.key) and outermost.filter(item__visibility=Visibility.SHARED)[:1]
    return Width.ROOM if is_room else Width.UNKNOWN


def _item_keys(step: Step) -> list[str]:
    return _keys_for(step.words, step.owner) if not step.is_a_person else []


@lru_cache(maxsize=8192)
def _keys_for(words: str, owner: str) -> list[str]:
    """How an item of this name may be saved. The last has the owner's name in it, if any."""
    key = written_key(words)
    if not key:
        return []
    name = key.rstrip(digits)
    padded = [name + key[len(name) :].zfill(width) for width in (2, 3) if name != key]
    return list(
        dict.fromkeys([key, *padded, *([written_key(f"{owner} {words}")] if owner else [])])
    )
