"""One request about many items. It is saved whole or not at all, and taken back as one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from django.db import transaction
from django.utils.translation import gettext as _

from access.errors import Confirm, Invalid, NotFound, Question, Refusal
from access.languages import figure
from access.viewer import Viewer
from access.writing import writing_as
from items.drafts import Draft, checked_place, refuse_unused
from items.holdings import Spot
from items.language import active_language
from items.language.paths import Path, Step, path_of, place_key, wording_of
from items.language.places import MAX_PLACE_WORDS
from items.language.quantities import Everything, numbered_names, several_names
from items.lookup.containers import Layout
from items.lookup.people import check_borrower, holder_called, members_called
from items.lookup.resolution import WhichItem, counted_name, is_saved_name
from items.models import Item, Role
from items.replay import SIGHTINGS, Kind
from items.selectors.indexed import items_among, items_in_order
from items.selectors.items import no_such_item
from items.selectors.lists import on_loan
from items.selectors.places import Found, impersonal, within
from items.selectors.whereabouts import loans_to
from items.services.by_name import report_by_name
from items.services.photos import follow_renaming
from items.services.reports import CREATES_ITEM, Recorded, new_batch, record
from items.state import Place

MAX_BATCH = 500


@dataclass(frozen=True)
class Sweep:
    """Everything in a place being moved, or everything with a holder returned or extended."""

    items: list[Item]
    draft: Draft
    source: str = ""


class AskToSweep(Confirm):
    def __init__(self, sweep: Sweep) -> None:
        super().__init__(_("Record that for all of them?"))
        self.sweep = sweep


class AskOfNumbered(Confirm):
    def __init__(self, names: list[str], new: int, draft: Draft) -> None:
        question = _("That's %(count)s things, from %(first)s to %(last)s. Record that for each?")
        super().__init__(question % {"count": len(names), "first": names[0], "last": names[-1]})
        self.names, self.new, self.draft = names, new, draft


def report_on_each(
    viewer: Viewer, items: Sequence[Item], draft: Draft, *, source: str = "", is_all: bool = False
) -> list[Recorded]:
    """Given the place that they left, only what was there moves. If all does, boxes go too."""
    ids = list(dict.fromkeys(item.pk for item in items))
    _require_few_enough(ids)
    current = {item.pk: item for item in items_among(ids)}
    if len(current) < len(ids):
        raise no_such_item()
    draft, recorded = replace(draft, batch=new_batch()), []
    # Worked out first, as each move of a container changes where its contents are.
    moves = _moves(viewer, current, draft, source, is_all=is_all) if source else {}
    for item in map(current.__getitem__, ids):
        # One that has come back meanwhile is left as it is.
        if draft.kind != Kind.CHECKED_IN or item.state.loans:
            each = moves.get(item.pk, [draft])
            recorded.append(
                [record(viewer, item=item, draft=d, drop_repeat=False) for d in each][-1]
            )
    return recorded


def sweep_meant(viewer: Viewer, draft: Draft, said: Everything) -> Sweep:
    """What "everything" comes to, once the speaker has agreed to these very items."""
    sweep = _find_everything(viewer, draft, said)
    if said.owner:
        [member] = members_called(viewer, [said.owner], wanted="item_name")
        # "All my stuff" that comes back includes the household's things that I lent.
        lent = () if sweep.source else on_loan(lent_by=member.pk).values_list("pk", flat=True)
        theirs = [item for item in sweep.items if item.owner_id == member.pk or item.pk in lent]
        sweep = replace(sweep, items=theirs)
    _require_few_enough(sweep.items)
    if ids := sorted(item.pk for item in sweep.items):
        viewer.agrees(
            AskToSweep(sweep), bool(sweep.source), place_key(draft.location), ids, draft.due
        )
    return sweep


def names_in(viewer: Viewer, spoken: str) -> list[str]:
    """The things that a spoken name lists, each once; empty if it names one thing."""
    if numbered := numbered_in(viewer, spoken):
        return [_as_saved(viewer, name) or name for name in numbered]
    return list(dict.fromkeys(several_names(spoken, is_known=partial(_is_known, viewer))))


def numbered_in(viewer: Viewer, spoken: str) -> list[str]:
    """Each of "boxes 1 to 40", unless one thing was saved under those very words."""
    names = list(islice(numbered_names(spoken), MAX_BATCH + 1))
    if not names or _is_known(viewer, spoken):
        return []
    if len(names) > MAX_BATCH:
        too_many = _("I can take up to %(limit)s things at once. Please do it in parts.")
        raise Invalid(too_many % {"limit": MAX_BATCH})
    return list(dict.fromkeys(names))


def report_on_numbered(viewer: Viewer, names: list[str], draft: Draft) -> list[Recorded]:
    """It asks first, since one misheard number can be dozens of things."""
    _refuse_a_count(draft)
    saved = {name: _as_saved(viewer, name) for name in names}
    if draft.kind not in CREATES_ITEM and not all(saved.values()):
        absent = next(name for name in names if not saved[name])
        raise NotFound(_("I have no record of %(name)s, so nothing changed.") % {"name": absent})
    new = sum(not name for name in saved.values())
    viewer.agrees(AskOfNumbered(names, new, draft), names, new, draft.kind, draft.location)
    report = partial(report_by_name, viewer, draft=replace(draft, batch=new_batch()))
    return [
        report(name=known or name, new_item=not known, drop_repeat=False)
        for name, known in saved.items()
    ]


def _as_saved(viewer: Viewer, name: str) -> str:
    """Bin 3 may have been saved as "bin 03". Empty if it was never saved."""
    noun, number = name.rsplit(" ", 1)
    spellings = dict.fromkeys([name, *(f"{noun} {int(number):0{width}}" for width in (1, 2, 3))])
    return next((one for one in spellings if is_saved_name(viewer, one)), "")


def _refuse_a_count(draft: Draft) -> None:
    if draft.quantity is not None:
        raise Question(
            _("Which thing is that count for? Please tell me one at a time."), wanted="item_name"
        )


def report_several(
    viewer: Viewer,
    *,
    names: list[str],
    draft: Draft,
    new_item: bool = False,
    drop_repeat: bool = True,
) -> list[Recorded]:
    """Make the same report of each name. If there is a question about any, none is recorded."""
    _refuse_a_count(draft)
    with writing_as(viewer) as viewer:
        draft = replace(draft, batch=new_batch())
        report = partial(
            report_by_name,
            viewer,
            draft=draft,
            drop_repeat=drop_repeat,
        )
        # Each is first tried alone, so that no new thing is mistaken for one named just before it.
        is_new = {}
        for position, name in enumerate(names):
            try:
                with transaction.atomic():
                    # "It's new" answers a near name's question, so is not said of a saved one.
                    trial = report(name=name, new_item=new_item and not _is_known(viewer, name))
                    transaction.set_rollback(True)
            except WhichItem as question:
                question.among(names[:position], names[position + 1 :])
                raise
            is_new[name] = trial.event.created_item
        try:
            recorded = [report(name=name, new_item=is_new[name]) for name in names]
        except WhichItem:
            raise Question(
                _("I couldn't tell those apart. Please tell me one at a time."), wanted="item_name"
            ) from None
        return list({one.item.pk: one for one in recorded}.values())


def _is_known(viewer: Viewer, name: str) -> bool:
    with suppress(Refusal):
        return is_saved_name(viewer, counted_name(viewer, name).name)
    return False


def _find_everything(viewer: Viewer, draft: Draft, said: Everything) -> Sweep:
    if draft.secrecy:
        raise Invalid(_("I can keep things private only one at a time."))
    refuse_unused(quantity=draft.quantity, unit=draft.unit, use_by=draft.use_by, note=draft.note)
    if draft.kind in SIGHTINGS:
        try:
            source = checked_place(said.place)
        except Question:
            raise Question(
                _("Nothing has changed yet. Where did you move everything from?"),
                wanted="from_location",
            ) from None
        contents = within(viewer, source, wanted="from_location")
        _require_few_enough(contents.ids)
        # The box that everything goes into stays where it is.
        into = {step.item_id for step in Layout(viewer).path_to(_destination(viewer, draft))}
        return Sweep(items_in_order([pk for pk in contents.ids if pk not in into]), draft, source)
    is_extension = draft.kind == Kind.CHECKED_OUT and draft.due is not None
    if is_extension:
        refuse_unused(location=draft.location, lender=draft.lender, occurred_at=draft.when)
    elif draft.kind != Kind.CHECKED_IN:
        raise Invalid(
            _("I can move, return or extend everything at once. For that, please name each thing.")
        )
    refuse_unused(from_location=said.place)
    if not said.holder:
        if is_extension:
            raise Question(_("Nothing has changed yet. Whose loans are they?"), wanted="holder_id")
        raise Question(
            _("Nothing has changed yet. Who brought everything back?"), wanted="holder_id"
        )
    who = holder_called(viewer, said.holder)
    check_borrower(viewer, who)
    held = loans_to(who, asked_by=viewer.speaker_id)
    # What came from outside goes back to its lender, which is another errand.
    lent = list(dict.fromkeys(row.item for row in held if not row.is_borrowed))
    kind = Kind.LOAN_EXTENDED if is_extension else draft.kind
    return Sweep(lent, replace(draft, kind=kind, holder=who))


def _require_few_enough(items: Sequence[object]) -> None:
    if len(items) > MAX_BATCH:
        raise Invalid(
            _(
                "That's %(items)s things, and I can change up to %(limit)s at once. Please do "
                "it in parts."
            )
            % {"items": figure(len(items)), "limit": MAX_BATCH}
        )


def _moves(
    viewer: Viewer, items: dict[str, Item], draft: Draft, source: str, *, is_all: bool
) -> dict[str, list[Draft]]:
    """A report for each of these items' holdings in the place."""
    contents, portable = within(viewer, source), active_language().places.PORTABLE
    is_all = is_all or len(items) == len(contents) > 1
    into = {step.identity for step in Layout(viewer).path_to(_destination(viewer, draft))}

    def goes_too(step: Step) -> bool:
        is_a_box = step.item_id in items or (is_all and (step.item_id or step.noun in portable))
        return bool(is_a_box) and step.side == "in" and step.identity not in into

    moves: dict[str, list[Draft]] = {}
    for found in contents.found:
        if item := items.get(found.item_id):
            holding = item.state.holdings[found.position]
            # An assumed place may be one that only some readers know.
            seen = holding.newest_place if found.role == Role.SEEN else None
            location = seen and _in_its_box(viewer, seen, found, goes_too, draft.location)
            spots = (Spot.of(holding),) if item.state.parts else ()
            own = replace(draft, location=location or draft.location, sources=spots)
            moves.setdefault(item.pk, []).append(own)
    return moves


def _in_its_box(
    viewer: Viewer, place: Place, found: Found, goes_too: Callable[[Step], bool], to: str
) -> str:
    """A thing in box 12 goes with its box. One on a shelf leaves the shelf behind."""
    inside = range(found.reported_depth, len(found.reported))
    boxes = [at for at in inside if goes_too(step := found.reported[at]) and step in found.path]
    if not boxes:
        return to
    # In its reporter's words, since the name of a saved container may be a hidden one.
    words = wording_of(path_of(place)[boxes[0] :])
    if place.said_by != viewer.speaker_id:
        words = impersonal(viewer, Place(words, place.said_by))
    text = words if found.is_carried else f"{words} {to}"
    return text if len(text.split()) <= MAX_PLACE_WORDS else to


def _destination(viewer: Viewer, draft: Draft) -> Place:
    return Place(draft.location, viewer.speaker_id)


def rename_location(viewer: Viewer, *, path: Path, name: str) -> None:
    """One batch of reports. Each keeps its date, since nobody has looked at the things again."""
    name, batch = checked_place(name), new_batch()
    with writing_as(viewer) as viewer:
        contents, layout = within(viewer, path, roles=list(Role)), Layout(viewer)
        # What is there only by way of a container goes wherever that does.
        depths = {
            (one.item_id, one.reported): one.reported_depth
            for one in contents.found
            if not one.is_carried
        }
        ids = {item_id for item_id, _path in depths}
        if len(ids) > MAX_BATCH:
            raise Invalid(
                _("More than %(limit)s things are there. Rename the places within it one by one.")
                % {"limit": MAX_BATCH}
            )
        changes = [
            (item, replace(draft, location=checked_place(text), batch=batch))
            for item in items_among(ids).order_by("key")
            for place, draft in _places_of(item)
            if (depth := depths.get((item.pk, layout.path_to(place))))
            and (text := _renamed(viewer, place, depth, name)) != place.text
        ]
        for item, draft in changes:
            record(viewer, item=item, draft=draft, drop_repeat=False)
        renamed = [item for item, _draft in changes]
        follow_renaming(viewer, path=path, name=name, batch=batch, renamed=renamed)


def _renamed(viewer: Viewer, place: Place, depth: int, name: str) -> str:
    inside = wording_of(path_of(place)[depth:])
    return f"{impersonal(viewer, Place(inside, place.said_by))} {name}".strip()


def _places_of(item: Item) -> Iterator[tuple[Place, Draft]]:
    """Leaves out what was said while a shared item was hidden: a new report would reveal it."""
    state = item.state
    if (home := state.home.newest) and (item.is_hidden or not state.home.hidden):
        yield home, Draft(Kind.HOME_SET)
    for one in state.holdings:
        is_secret = one.shows_assumed_place and one.place.hidden and not item.is_hidden
        is_away = one.missing or one.is_disputed or one.is_lent
        if (place := one.newest_place) and one.sighting and not (is_secret or is_away):
            spots = (Spot.of(one),) if state.parts else ()
            yield place, Draft(Kind.MOVED, when=one.sighting.when, sources=spots)
