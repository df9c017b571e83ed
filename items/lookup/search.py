"""Picking out items: by what somebody typed, by how they stand, and as duplicates.

Typing allows more than speech does: the start of a word, or a slip, in any text about an item.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from django.db.models import Count, Q, QuerySet, TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy
from rapidfuzz.distance import OSA

from access.scope import ViewerValue
from access.viewer import Viewer
from items.language import active_language
from items.language.names import Word, fold
from items.language.paths import Step, step_called
from items.language.ranking import Strength
from items.language.spelling import Closeness, closeness, is_medicine
from items.lookup.candidates import going_by
from items.lookup.containers import Layout
from items.lookup.matches import by_exact_name, by_near_name
from items.lookup.mentions import Mention, Whose, possible_readings
from items.lookup.notes import noted_as
from items.models import PRESENT, Alias, Item, Role
from items.models.derived import searchable
from items.moments import UNDATED
from items.rights import manages
from items.selectors.indexed import containing, visible_where
from items.selectors.lists import among, expiring_soon, has_status, loans, overdue_loans
from items.selectors.locations import indexed_steps, is_start_of, rows_under
from items.selectors.places import followed, within
from items.selectors.whereabouts import items_held_by
from items.state import STALE_AFTER, Holder, Status

_SHORTEST_SLIP = 3
_SHORTEST_ANY_SLIP = 4
_LONG_WORD = 8
# A thing that has gone missing is still found under the place where it last was.
_PLACES_SEARCHED = (*PRESENT, Role.LAST)

#: Whether a typed word stands for a saved one.
Fits = Callable[[str, str], bool]


class Condition(TextChoices):
    IN_PLACE = "in_place", gettext_lazy("In place")
    ON_LOAN = "on_loan", gettext_lazy("On loan")
    OVERDUE = "overdue", gettext_lazy("Overdue")
    MISSING = "missing", gettext_lazy("Missing")
    EXPIRING = "expiring", gettext_lazy("Use soon")
    STALE = "stale", gettext_lazy("Old report")
    UNKNOWN = "unknown", gettext_lazy("No report")
    GONE = "gone", gettext_lazy("Gone")


def in_condition(viewer: Viewer, condition: Condition) -> Q:
    match condition:
        case Condition.MISSING:
            return Q(is_missing=True)
        case Condition.EXPIRING:
            return Q(pk__in=expiring_soon().values("pk"))
        case Condition.GONE:
            return Q(status=Status.GONE)
        case Condition.ON_LOAN:
            return among(loans())
        case Condition.OVERDUE:
            return among(overdue_loans())
        case Condition.IN_PLACE:
            return has_status(viewer, Status.IN_PLACE)
        case Condition.UNKNOWN:
            return has_status(viewer, Status.UNKNOWN)
        case Condition.STALE:
            is_old = Q(reported_at__gt=UNDATED.at, reported_at__lt=timezone.now() - STALE_AFTER)
            return is_old & in_condition(viewer, Condition.IN_PLACE)


def found_by(viewer: Viewer, text: str) -> list[set[str]]:
    """The ids of all that a typed search finds, in groups from the likeliest to the least."""
    exact, with_words, near, hinted = _by_name(viewer, text)
    kept, words = _kept_at(viewer, text), _typed_words(text)
    says_whose = any(one.whose != Whose.UNSAID for one in possible_readings(viewer, text))
    is_settled = says_whose and (exact or with_words)
    elsewhere = set() if is_settled else _having(viewer, words, is_start_of, lambda word: {word})
    elsewhere |= {item.pk for item in noted_as(viewer, text)}
    if exact or with_words or kept or elsewhere:
        return [exact, with_words, kept, elsewhere, near | hinted]
    # A slip of the fingers explains a typed word better than what only sounds like it.
    return [near, _having(viewer, words, _starts_or_slips, _pieces) or hinted]


def named_like(viewer: Viewer, text: str) -> set[str]:
    """The ids of whatever voice would take this name for, or has its words in a name."""
    return set().union(*_by_name(viewer, text))


def called(viewer: Viewer, name: str) -> list[str]:
    """The ids of the items of this name or alias, or else of voice's choices, likeliest first."""
    if exact := going_by([fold(name)]):
        return [pk for _, pk in sorted({(one.item.key, one.item.pk) for one in exact})]
    found: list[Item] = []
    for mention in possible_readings(viewer, name):
        match = by_exact_name(viewer, [mention])
        found += match.items if match else []
    for mention in [] if found else possible_readings(viewer, name):
        found += [near.item for near in by_near_name(viewer, mention, hints=True)]
    return list(dict.fromkeys(item.pk for item in found))


def _by_name(viewer: Viewer, text: str) -> tuple[set[str], set[str], set[str], set[str]]:
    """The ids of the items that have this name, have its words, are near it, or hint at it."""
    words_in = cache(_with_words)
    exact: set[str] = set()
    near: set[str] = set()
    hinted: set[str] = set()
    with_words = set(words_in(text))
    for mention in possible_readings(viewer, text):
        fits = partial(_fits, viewer, mention)
        exact |= {one.item.pk for one in going_by([mention.key]) if fits(one.item.owner_id)}
        with_words |= {pk for pk, owner_id in words_in(mention.name).items() if fits(owner_id)}
        matches = by_near_name(viewer, mention, hints=not exact)
        firm = {match.item.key for match in matches if match.rank.strength > Strength.HINT}
        for one in going_by([match.item.key for match in matches]):
            if not one.is_alias and fits(one.item.owner_id):
                (near if one.key in firm else hinted).add(one.item.pk)
    return exact, with_words, near, hinted


def _kept_at(viewer: Viewer, text: str) -> set[str]:
    """The ids of what is in this place, or with this person."""
    holders = [Holder(member.pk) for member in viewer.roster.called(text)] or [Holder(name=text)]
    held = (item for one in holders for item in items_held_by(one, asked_by=viewer.member_id))
    return {*within(viewer, text, roles=_PLACES_SEARCHED).ids, *(item.pk for item in held)}


def _with_words(text: str) -> dict[str, str | None]:
    """The id and owner's id of each item with all of these words in one of its names."""
    words = searchable(text).split()
    # A word of nothing but symbols has no searchable form, so it is looked for as typed.
    symbols = [Q(name__contains=word) for word in text.split() if not searchable(word)]
    if words:
        items, aliases = (
            containing(Item, "name_words", words),
            containing(Alias, "name_words", words),
        )
    else:
        items, aliases = Item.objects.all(), Alias.objects.all()
    found = dict(items.filter(*symbols).values_list("pk", "owner"))
    aliased: Any = aliases.filter(*symbols).values_list("item", "item__owner")
    return {**found, **dict(aliased)}


def _fits(viewer: Viewer, mention: Mention, owner_id: str | None) -> bool:
    if mention.whose == Whose.THEIRS:
        return any(owner.pk == owner_id for owner in mention.owners)
    return mention.whose != Whose.MINE or owner_id in (viewer.member_id, None)


def twins_of(viewer: Viewer, item: Item) -> list[Item]:
    """The owner's other items of the same name, if the viewer could merge them with this one."""
    if not manages(viewer, item):
        return []
    twins = Item.objects.filter(key=item.key, owner=item.owner_id).exclude(pk=item.pk)
    return [twin for twin in twins.order_by("pk") if manages(viewer, twin)]


def duplicated(viewer: Viewer) -> list[Item]:
    """One item for each name that an owner has twice, where the viewer could merge the two."""
    # Hidden items are counted too, to read the index alone. Only visible ones are then grouped.
    names = Item.unscoped.filter(household=viewer.household_id).values("key", "owner")
    repeats = names.annotate(count=Count("*")).filter(count__gt=1).values("key")
    groups: dict[tuple[str, str | None], list[Item]] = {}
    for item in Item.objects.filter(key__in=repeats).order_by("key", "pk"):
        if manages(viewer, item):
            groups.setdefault((item.key, item.owner_id), []).append(item)
    return [group[0] for group in groups.values() if len(group) > 1]


def _having(
    viewer: Viewer, words: list[str], fits: Fits, pieces: Callable[[str], set[str]]
) -> set[str]:
    """The ids of the items with each word in a name, note or place, or in their owner's name.

    ``pieces`` gives texts of which any word that fits has one, so that few rows are read.
    """
    fits, steps = cache(fits), indexed_steps(viewer) if words else []
    found: set[str] | None = None
    for word in sorted(words, key=len, reverse=True):
        is_it = partial(fits, word)
        ids = _written(pieces(word), is_it) | _owned(viewer, is_it)
        ids |= _placed(viewer, steps, word, fits)
        if not (found := ids if found is None else found & ids):
            break
    return found or set()


def _written(pieces: set[str], is_it: Callable[[str], bool]) -> set[str]:
    def rows(model: type[Item | Alias], column: str) -> QuerySet[Any]:
        has_one = Q(*((f"{column}__contains", piece) for piece in pieces), _connector=Q.OR)
        entries = model.unscoped.filter(
            Q((f"{column}__gt", "")), has_one, household=ViewerValue("household_id")
        )
        return visible_where(model, pk__in=entries.values("pk"))

    texts = (
        rows(Item, "name_words").values_list("pk", "name_words"),
        rows(Alias, "name_words").values_list("item", "name_words"),
        rows(Item, "note_words").filter(Item.with_readable_notes()).values_list("pk", "note_words"),
    )
    return {
        pk for pk, text in texts[0].union(*texts[1:], all=True) if any(map(is_it, text.split()))
    }


def _owned(viewer: Viewer, is_it: Callable[[str], bool]) -> set[str]:
    people = [p.pk for p in viewer.roster.people if any(map(is_it, searchable(p.name).split()))]
    theirs = visible_where(Item, owner__in=people)
    return set(theirs.values_list("pk", flat=True)) if people else set()


def _placed(viewer: Viewer, steps: list[str], word: str, fits: Fits) -> set[str]:
    forms = {word, step_called(word).words or word}

    def has_it(step: Step) -> bool:
        return any(fits(form, w) for w in f"{step.owner} {step.words}".split() for form in forms)

    likely = [step for step in steps if has_it(Step.from_indexed(step))]
    if not likely:
        return set()
    found = followed(Layout(viewer), rows_under(likely).filter(role__in=_PLACES_SEARCHED))
    is_there = cache(lambda path: any(map(has_it, path)))
    return {one.item_id for one in found if is_there(one.path)}


def _pieces(typed: str) -> set[str]:
    """A slip leaves part of a word as it was, or else swaps two of its letters."""
    word = active_language().grammar.singular_form(typed)
    swapped = {f"{word[:n]}{word[n + 1]}{word[n]}{word[n + 2 :]}" for n in range(len(word) - 1)}
    if len(typed) < _SHORTEST_ANY_SLIP:
        return {word, *swapped, *active_language().homophones(typed)}
    half = len(word) // 2
    parts = (
        {word[:half], word[half:]} if len(word) < _LONG_WORD else {word[:3], word[3:6], word[-3:]}
    )
    return (
        parts
        | {one for one in swapped if not any(part in one for part in parts)}
        | (active_language().homophones(typed))
    )


def _typed_words(text: str) -> list[str]:
    return [
        word for word in searchable(text).split() if word not in active_language().names.UNSEARCHED
    ]


def _starts_or_slips(typed: str, saved: str) -> bool:
    language = active_language()
    if (
        is_start_of(typed, saved)
        or language.grammar.singular_form(typed) == saved
        or saved in language.homophones(typed)
    ):
        return True
    if len(typed) < _SHORTEST_SLIP or not typed.isalpha() or typed in language.dictionary:
        return False
    if is_medicine(typed, language) and is_medicine(saved, language):
        return OSA.distance(typed, saved) == 1
    if len(typed) < _SHORTEST_ANY_SLIP:
        singular = language.grammar.singular_form(saved)
        return sorted(typed) == sorted(singular) and OSA.distance(typed, singular) == 1
    most = 2 if len(typed) >= _LONG_WORD else 1
    forms = {typed, language.grammar.singular_form(typed)}
    is_slip = any(OSA.distance(form, saved, score_cutoff=most) <= most for form in forms)
    one, other = Word(typed, typed, language), Word(saved, saved, language)
    return is_slip or closeness(one, other) > Closeness.DIFFERENT
