"""The household's places as the console lists them: each with an id, a count and a few things."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from hashlib import blake2s
from itertools import islice
from operator import attrgetter

from django.db.models import Count, Min, QuerySet
from django.utils.translation import gettext as _

from access.errors import NotFound
from access.folding import fold_person
from access.ids import keyed_hash
from access.viewer import Viewer
from items.language import active_language
from items.language.paths import Path, Step, from_stored, read_path
from items.lookup.containers import Layout
from items.models import PRESENT, Item, OpenLoan, Placement
from items.selectors.indexed import items_among, one_of, visible_where
from items.selectors.lists import loans
from items.selectors.places import Found, followed, impersonal, in_order, rows_in, within, words_for
from items.state import Loan, Place

_ID_PART = 10


@dataclass
class Location:
    """A place, or somebody who has things on loan, and what the viewer knows to be there."""

    #: A hash of its words, so that an address holds none of them.
    id: str
    #: In words that name people, so that they mean the same to everybody.
    text: str
    #: Empty for a borrower.
    path: Path = ()
    #: By name. For an outermost place in a list, only those that ``unread`` does not count.
    item_ids: list[str] = field(default_factory=list)
    #: How many things the index holds under each of these steps.
    unread: dict[str, int] = field(default_factory=dict)
    #: The places just inside it, on its own page.
    inner: list["Location"] = field(default_factory=list)

    @property
    def is_borrower(self) -> bool:
        return not self.path

    @property
    def count(self) -> int:
        return len(self.item_ids) + sum(self.unread.values())

    @property
    def order(self) -> tuple[bool, list[str], str]:
        """People come last."""
        return self.is_borrower, in_order(self.path) or fold_person(self.text).split(), self.text


def outermost(viewer: Viewer) -> list[Location]:
    """Counts in the database, except for what is in saved containers, which may have moved."""
    layout = Layout(viewer)
    carried = _carried(layout)
    found = {one.id: one for one in _grouped(viewer, carried, lambda one: 1)}
    rows = rows_in(PRESENT, depth=0).exclude(item__in=one_of({one.item_id for one in carried}))
    counts = list(rows.values_list("step").annotate(Count("item", distinct=True), Min("pk")))
    samples = Placement.unscoped.filter(pk__in=one_of([pk for *_, pk in counts], numbers=True))
    firsts = {
        step: layout.identified(from_stored(path)[:1], said_by or None)
        for step, path, said_by in samples.values_list("step", "path", "said_by")
    }
    id_of = ids_of_paths(viewer)
    for step, count, _pk in sorted(counts, key=lambda counted: counted[2]):
        path = firsts[step]
        place = Location(id_of(path), words_for(viewer, path), path)
        found.setdefault(place.id, place).unread[step] = count
    return sorted([*found.values(), *_borrowers(viewer)], key=attrgetter("order"))


def named_like(viewer: Viewer, text: str) -> list[Location]:
    """The places, at any depth, that have each of these words at the start of one of theirs."""
    words = [word for step in read_path(text) for word in f"{step.owner} {step.words}".split()]
    if not words:
        return []

    def depth(one: Found) -> int:
        fitting = (n for n in range(1, len(one.path) + 1) if has_words(viewer, one.path[:n], words))
        return next(fitting, 0)

    found = {one.id: one for one in _grouped(viewer, placed_like(viewer, words, PRESENT), depth)}
    places = [_whole(viewer, one) if one.path[-1].item_id else one for one in found.values()]
    typed = fold_person(text).split()
    people = [one for one in _borrowers(viewer) if all(w in fold_person(one.text) for w in typed)]
    return sorted([*places, *people], key=attrgetter("order"))


def placed_like(viewer: Viewer, words: list[str], roles: Iterable[str]) -> list[Found]:
    """Whatever has the longest of these words somewhere in its place's path."""
    word = max(words, key=len)
    steps = [step for step in indexed_steps(viewer) if word in step]
    return followed(Layout(viewer), rows_under(steps).filter(role__in=roles)) if steps else []


def has_words(viewer: Viewer, path: Path, typed: list[str]) -> bool:
    names = viewer.roster.names
    text = " ".join(f"{fold_person(names.get(s.member, ''))} {s.owner} {s.words}" for s in path)
    saved = text.split()
    return all(any(is_start_of(word, other) for other in saved) for word in typed)


def is_start_of(typed: str, saved: str) -> bool:
    if typed.isdigit() and saved.isdigit():
        return typed == saved
    # Some scripts put no spaces between words.
    return saved.startswith(typed) if saved.isascii() else typed in saved


def indexed_steps(viewer: Viewer) -> list[str]:
    """Hidden items' too, to read the index alone. Use them only to look for visible rows."""
    rows = Placement.unscoped.filter(household_id=viewer.household_id)
    return list(rows.values_list("step", flat=True).distinct())


def get_location(viewer: Viewer, location_id: str) -> Location:
    """An id starts with a hash of its last step's noun and label, which leads to the index."""
    hash_of, id_of = _hasher(viewer), ids_of_paths(viewer)
    rows = Placement.unscoped.filter(household_id=viewer.household_id)
    for noun, label in rows.values_list("noun", "label").distinct():
        if location_id.startswith(f"place_{hash_of(noun, label)}"):
            for step_path in _paths_through(viewer, noun, label):
                if id_of(step_path) == location_id:
                    text = words_for(viewer, step_path)
                    return _whole(viewer, Location(location_id, text, step_path))
    for borrower in _borrowers(viewer):
        if borrower.id == location_id:
            return borrower
    raise NotFound(_("There is nothing in that place."))


def some_items(locations: Iterable[Location], most: int) -> dict[str, list[Item]]:
    """A few of each place's things, by the place's id."""
    ids = {}
    for place in locations:
        unread = rows_in(PRESENT, depth=0, step__in=place.unread).order_by("pk")
        more = unread.values_list("item", flat=True)[:most] if place.unread else ()
        ids[place.id] = list(islice(dict.fromkeys([*place.item_ids[:most], *more]), most))
    items = items_among([pk for some in ids.values() for pk in some]).order_by("key", "owner__name")
    return {place: [item for item in items if item.pk in some] for place, some in ids.items()}


def borrower_id(viewer: Viewer, loan: Loan) -> str:
    name = impersonal(
        viewer, Place(loan.holder.name, loan.report.by, language=loan.holder.language)
    )
    key = ["with", loan.holder.member_id or fold_person(name)]
    return f"place_{keyed_hash(viewer.household_id, key)[: 2 * _ID_PART]}"


def _whole(viewer: Viewer, place: Location) -> Location:
    found = sorted(within(viewer, place.path).found, key=_by_name)
    place.item_ids = list(dict.fromkeys(one.item_id for one in found))
    deeper = [one for one in found if len(one.path) > one.depth]
    inner = _grouped(viewer, deeper, lambda one: one.depth + 1)
    place.inner = sorted(inner, key=attrgetter("order"))
    return place


def _paths_through(viewer: Viewer, noun: str, label: str) -> Iterable[Path]:
    found = followed(Layout(viewer), rows_in(PRESENT, noun=noun, label=label))
    paths = (one.path for one in sorted(found, key=_by_name))
    return {path[:n]: None for path in dict.fromkeys(paths) for n in range(1, len(path) + 1)}


def _by_name(one: Found) -> tuple[str, str]:
    return one.name.casefold(), one.owner_id or ""


def _grouped(
    viewer: Viewer, found: Iterable[Found], depth: Callable[[Found], int]
) -> list[Location]:
    by_path: dict[Path, dict[str, None]] = {}
    for one in sorted(found, key=_by_name):
        by_path.setdefault(one.path[: depth(one)], {})[one.item_id] = None
    by_path.pop((), None)
    id_of, places = ids_of_paths(viewer), dict[str, Location]()
    for path, ids in by_path.items():
        place = places.setdefault(id_of(path), Location(id_of(path), words_for(viewer, path), path))
        place.item_ids = list({**dict.fromkeys(place.item_ids), **ids})
    return list(places.values())


def _carried(layout: Layout) -> list[Found]:
    """Every place of the items that are in a saved container."""
    steps = {text: Step.from_indexed(text) for text in indexed_steps(layout.viewer)}
    layout.load(steps.values())
    saved = [text for text, step in steps.items() if layout.may_be_an_item(step)]
    if not saved:
        return []
    inside = one_of(set(rows_under(saved).values_list("item", flat=True)))
    rows = visible_where(Placement, item__in=inside, depth__lt=1, role__in=PRESENT)
    return followed(layout, rows)


def rows_under(steps: list[str]) -> QuerySet[Placement]:
    return Placement.objects.filter(key__in=one_of({Step.from_indexed(s).key for s in steps}))


def _borrowers(viewer: Viewer) -> list[Location]:
    found: dict[str, Location] = {}
    lent = loans().filter(OpenLoan.named(), is_borrowed=False)
    for row in sorted(lent, key=lambda row: row.item.key):
        loan = row.loan
        name = viewer.roster.names.get(loan.holder.member_id or "")
        person = name or impersonal(
            viewer, Place(loan.holder.name, loan.report.by, language=loan.holder.language)
        )
        text = active_language().people.WITH_PERSON.format(person=person)
        place = Location(borrower_id(viewer, loan), text)
        if row.item_id not in (ids := found.setdefault(place.id, place).item_ids):
            ids.append(row.item_id)
    return list(found.values())


def _hasher(viewer: Viewer) -> Callable[..., str]:
    key = keyed_hash(viewer.household_id).encode()[: blake2s.MAX_KEY_SIZE]
    return lambda *parts: blake2s(repr(parts).encode(), key=key).hexdigest()[:_ID_PART]


def ids_of_paths(viewer: Viewer) -> Callable[[Path], str]:
    hash_of = _hasher(viewer)

    def id_of(path: Path) -> str:
        last = hash_of(path[-1].noun, path[-1].label)
        return f"place_{last}{hash_of(*(step.identity for step in path))}"

    return id_of
