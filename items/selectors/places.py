"""What lies within a place. Every list, page, search and bulk change asks ``within``."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache, cached_property, lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from access.db.prepared import prepared
from access.errors import Invalid, Question
from access.viewer import Viewer
from items.holdings import count_of
from items.language import active_language, speaking
from items.language.names import is_plural
from items.language.paths import (
    Path,
    Step,
    depth_of,
    from_stored,
    keys_in_other_languages,
    read_path,
    step_called,
    without_preposition,
    wording_of,
)
from items.language.places import language_of, spoken_place
from items.language.quantities import numbered_names
from items.lookup.containers import NEVER, Age, Layout, age_of, known_width
from items.models import PRESENT, Alias, Item, Placement, Role
from items.models.derived import indexable
from items.rights import reader_of
from items.selectors.indexed import items_among, items_in_order, one_of, visible_where
from items.state import Place, State, Status
from items.wording.answers import which_place

_MOST_IN_A_RANGE = 500
_MOST_SPOKEN, _MOST_OPTIONS = 3, 50


class Found(NamedTuple):
    """An item at one of its places."""

    item_id: str
    name: str
    owner_id: str | None
    #: Which of its holdings this is.
    position: int
    role: str
    reported_at: datetime | None
    #: The path as it was reported, and as it is now that its containers may have moved.
    reported: Path
    path: Path
    #: How many steps of ``path``, and of ``reported``, lead to the place that was asked for.
    depth: int = 0
    reported_depth: int = 0

    @property
    def is_carried(self) -> bool:
        """Whether it is in that place only because something that holds it is."""
        return not self.reported_depth


@dataclass
class Contents:
    """The newest report first, and what is in containers last."""

    found: list[Found] = field(default_factory=list)

    @cached_property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(one.item_id for one in self.found))

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, part: slice) -> list[tuple[Item, State]]:
        """Reads only these of the items. Each comes with as much of it as is there."""
        items = items_in_order(self.ids[part])
        there: dict[str, set[int]] = {item.pk: set() for item in items}
        for one in self.found:
            there.get(one.item_id, set()).add(one.position)
        held = ([item.state.holdings[at] for at in sorted(there[item.pk])] for item in items)
        return [
            (item, replace(some[0], quantity=count_of(some)))
            for item, some in zip(items, held, strict=True)
        ]


def within(
    viewer: Viewer, place: str | Path, *, wanted: str = "", roles: Collection[Role] = PRESENT
) -> Contents:
    """What is in a place, at any depth.

    Words that fit several places are asked about, if ``wanted`` names the argument that they came
    in. Without it they mean all of those places, as they do in a search. A path means just one.
    """
    layout = Layout(viewer)
    if isinstance(place, str):
        each = _each_of(place) if wanted else [place]
        found = [one for words in each for one in _meant(layout, words, wanted, roles)]
    else:
        found = _in_one_place(place, _candidates(layout, place, roles))
    found.sort(key=lambda one: (one.name.casefold(), one.owner_id or ""))
    found.sort(key=lambda one: one.reported_at or NEVER[0], reverse=True)
    found.sort(key=lambda one: one.is_carried)
    return Contents(found)


def places_within(viewer: Viewer, item: Item, places: Iterable[Place], asked: str) -> list[Place]:
    """Those of an item's places that lie within the one asked for, by the rule of ``within``."""
    return _places_within(Layout(viewer), item, places, asked)


def items_from(viewer: Viewer, place: str, items: Iterable[Item]) -> list[Item]:
    """Those that are in a place, belong there, or were there until they were lent or lost."""
    layout = Layout(viewer)
    asked = _as_asked(layout, place)

    def is_from_there(item: Item) -> bool:
        state, reader = item.state, reader_of(viewer, item)
        places = [state.home.seen_by(reader)]
        for one in state.holdings:
            places += [one.current_place(reader), one.place.seen_by(reader)]
        return bool(_places_within(layout, item, filter(None, places), asked))

    return list(filter(is_from_there, items))


def unsaved_container(viewer: Viewer, spoken: str) -> tuple[Place, Place, Found] | None:
    """For "box 12": its name, "in the attic" and the newest thing "in box 12 in the attic"."""
    asked = _as_asked(Layout(viewer), spoken)
    if not (asked and (asked[-1].item_id or _a_step_with(indexable(asked[-1].key)))):
        return None
    found = within(viewer, spoken, roles=[Role.SEEN]).found
    named = [one for one in found if one.depth > 1 and one.path[one.depth - 1].key == asked[-1].key]
    if (places := _distinct_places(named))[1:] and asked[-1].label:
        raise _which_place(viewer, places, "item_name")
    for one in named if not places[1:] else ():
        *around, step = one.path[: one.depth]
        return name_of(step), Place(words_for(viewer, tuple(around))), one
    return None


@prepared
def _a_step_with(key: str) -> QuerySet[Any]:
    """Most names that are not saved are no place either, and this says so quickly."""
    return Placement.objects.filter(key=key).values_list("key")[:1]


def still_packed(viewer: Viewer, *, place: str | None, owner_id: str | None) -> dict[Path, int]:
    """Each box that holds something, and how many things, in the order of their numbers."""
    packing = active_language().places.PACKING
    found = within(viewer, place, wanted="location").found if place else None
    if found is None:
        found = followed(Layout(viewer), rows_in(PRESENT, noun__in=packing))
    saved = {step.item_id for one in found for step in one.path if step.item_id}
    gone = set(items_among(saved).filter(status=Status.GONE).values_list("pk", flat=True))
    held: dict[Path, set[str]] = {}
    for one in found:
        if any(step.item_id in gone for step in one.path):
            continue
        for depth, step in enumerate(one.path, 1):
            is_a_box = step.noun in packing and step.side == "in" and depth >= one.depth
            if is_a_box and owner_id in (None, one.owner_id):
                held.setdefault(one.path[:depth], set()).add(one.item_id)
    boxes: dict[tuple[str, str, str], dict[Path, set[str]]] = {}
    for path in sorted(held, key=len, reverse=True):
        namesakes = boxes.setdefault(path[-1].identity, {})
        same = next((other for other in namesakes if _says_less(path, other)), path)
        namesakes.setdefault(same, set()).update(held[path])
    counts = {path: len(ids) for same in boxes.values() for path, ids in same.items()}
    return {path: counts[path] for path in sorted(counts, key=lambda path: in_order(path[::-1]))}


def in_order(path: Path) -> list[str]:
    """A key for sorting, by which box 9 comes before box 10."""
    words = " ".join(f"{step.owner} {step.words}" for step in path).split()
    return [word.zfill(9) if word.isdigit() else word for word in words]


def words_for(viewer: Viewer, path: Path) -> str:
    """From the inside out, in words that mean the same to everybody: "in Alex's bag in the car"."""
    return " ".join(
        impersonal(viewer, Place(wording_of((step,)), step.said_by)) for step in reversed(path)
    )


def name_of(step: Step) -> Place:
    """The "box 12" of "in box 12"."""
    return Place(without_preposition(wording_of((step,))), step.said_by)


def impersonal(viewer: Viewer, place: Place) -> str:
    """Alex's "in my bag" is "in Alex's bag"."""
    sayer = viewer.roster.names.get(place.said_by or "")
    return spoken_place(place.text, said_by=sayer, to_sayer=False, said_in=language_of(place))


def followed(layout: Layout, rows: QuerySet[Placement]) -> list[Found]:
    """The places of these rows, each followed through its containers."""
    columns = (
        "item",
        "item__name",
        "item__owner",
        "position",
        "role",
        "reported_at",
        "news_event_id",
    )
    values = dict.fromkeys(rows.values_list("path", "said_by", *columns))
    stored = {(path, said_by): from_stored(path) for path, said_by in {row[:2] for row in values}}
    layout.load(step for path in stored.values() for step in path)
    paths = {key: layout.identified(path, key[1] or None) for key, path in stored.items()}
    has_container = {key: any(step.item_id for step in path) for key, path in paths.items()}
    found = []
    for text, said_by, item_id, name, owner_id, position, role, at, number in values:
        now = reported = paths[text, said_by]
        if has_container[text, said_by]:
            now = layout.now(item_id, reported, (at, number) if at else NEVER)
        found.append(Found(item_id, name, owner_id, position, role, at, reported, now))
    return found


def rows_in(roles: Collection[Role], *conditions: Q, **lookups: Any) -> QuerySet[Placement]:
    return Placement.objects.filter(*conditions, role__in=roles, **lookups)


def _each_of(place: str) -> list[str]:
    """Each box of "in boxes 1 to 3"."""
    numbered = numbered_names(without_preposition(place))
    names = list(islice(numbered, _MOST_IN_A_RANGE + 1))
    if len(names) > _MOST_IN_A_RANGE:
        too_many = _("I can look in up to %(limit)s places at once. Please ask in parts.")
        raise Invalid(too_many % {"limit": _MOST_IN_A_RANGE})
    return names or [place]


def _meant(layout: Layout, words: str, wanted: str, roles: Collection[Role]) -> list[Found]:
    words, is_pointed_at = active_language().places.POINTING.subn(r"\1", words)
    asked = _as_asked(layout, words)
    found = _candidates(layout, asked, roles)
    if not (wanted and asked) or is_plural(without_preposition(wording_of(asked[-1:]))):
        return found
    if found and not is_pointed_at:
        found = _in_one_place(asked, found)
    places = _distinct_places(found)
    if places[1:] or is_pointed_at:
        raise _which_place(layout.viewer, places, wanted)
    return found


def _which_place(viewer: Viewer, places: list[Path], wanted: str) -> Question:
    options = sorted(words_for(viewer, path) for path in places)[:_MOST_OPTIONS]
    question = _("I can't tell which one you mean. What is it called, or which room is it in?")
    if 0 < len(options) <= _MOST_SPOKEN:
        name = viewer.speaker.name if viewer.speaker else None
        heard = [spoken_place(one, said_by=None, to_sayer=False, listener=name) for one in options]
        question = which_place(heard)
    return Question(question, tuple(options), wanted=wanted)


def _as_asked(layout: Layout, place: str | Path) -> Path:
    if not isinstance(place, str):
        return place
    viewer = layout.viewer
    path = read_path(place, viewer.speaker_id, partial(known_width, viewer.household_id))
    return layout.identified(path, viewer.speaker_id)


def _places_within(
    layout: Layout, item: Item, places: Iterable[Place], asked: str | Path
) -> list[Place]:
    asked = _as_asked(layout, asked)
    age: Age = age_of(item)
    return [one for one in places if depth_of(asked, layout.now(item.pk, layout.path_to(one), age))]


def _candidates(layout: Layout, asked: Path, roles: Collection[Role]) -> list[Found]:
    """Whatever has a step like the one asked for, then what is in those things, and so on."""
    if not asked:
        return []
    step = asked[-1]
    alike = Q(noun=step.noun, label=step.label) if step.label else Q(noun=step.noun)
    if others := keys_in_other_languages(step):
        alike |= Q(key__in=others)
    depth_in = cache(partial(depth_of, asked))

    def there(rows: QuerySet[Placement]) -> list[Found]:
        return [
            Found(*one[:-2], depth, depth_in(one.reported) or 0)
            for one in followed(layout, rows)
            if (depth := depth_in(one.path))
        ]

    found = there(rows_in(roles, alike))
    inside = {one.item_id for one in found} | {step.item_id} - {""}
    searched: set[str] = set()
    while keys := _keys_of(inside) - searched:
        searched |= keys
        layer = there(rows_in(roles, key__in=one_of(keys)))
        found, inside = found + layer, {one.item_id for one in layer}
    return list(dict.fromkeys(found))


def _keys_of(item_ids: Collection[str]) -> set[str]:
    """The keys of the steps that may mean these items."""
    if not item_ids:
        return set()
    ids = one_of(item_ids)
    said = (visible_where(Item, pk__in=ids), visible_where(Alias, item__in=ids))
    items, aliases = (rows.order_by().values_list("name", "language") for rows in said)
    return {_key_as_a_step(name, language) for name, language in items.union(aliases, all=True)}


@lru_cache(maxsize=32_768)
def _key_as_a_step(name: str, language: str) -> str:
    with speaking(language):
        return step_called(name).key


def _in_one_place(asked: Path, found: list[Found]) -> list[Found]:
    """A place of the very name is meant before others: "the bedroom", not "the spare bedroom"."""
    exact = [one for one in found if one.path[one.depth - 1].is_called_as(asked[-1])] or found
    if len(_distinct_places(exact)) == 1:
        return exact
    # Otherwise a top shelf that is in no room could never be chosen.
    return [one for one in exact if _is_all_of(asked, one)] or exact


def _is_all_of(asked: Path, one: Found) -> bool:
    return [step.identity for step in one.path[: one.depth]] == [step.identity for step in asked]


def _distinct_places(found: list[Found]) -> list[Path]:
    """ "In box 3" says less than "in box 3 in the loft", but is not another place."""
    paths = {one.path[: one.depth]: None for one in found}
    # What is under the bed and what is on it are both an answer about the bed.
    plain = [(*path[:-1], path[-1]._replace(relation="in")) for path in paths]
    distinct: list[Path] = []
    by_identity = {tuple(step.identity for step in path): path for path in reversed(plain)}
    for path in sorted(by_identity.values(), key=len, reverse=True):
        if not any(len(other) >= len(path) and _says_less(path, other) for other in distinct):
            distinct.append(path)
    originals = dict(zip(reversed(plain), reversed(paths), strict=True))
    return [originals[path] for path in distinct]


def _says_less(path: Path, other: Path) -> bool:
    return path[-1].is_called_as(other[-1]) and depth_of(path, other) == len(other)
