"""Joining two items that turn out to be one thing."""

from dataclasses import replace

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from access import hooks
from access.errors import Confirm, Forbidden, Invalid
from access.models import AuditEntry, Member
from access.services.audit import audit
from access.viewer import Viewer, viewer_for_member
from access.writing import writing_as
from items.amounts import converted
from items.holdings import joined
from items.language import speaking
from items.models import (
    Alias,
    Event,
    ImportedRow,
    Item,
    ListedPlace,
    MergeRequest,
    PhotoSubject,
    Visibility,
)
from items.models.item import stored
from items.moments import UNDATED
from items.replay import Kind
from items.rights import looks_after_owner, manages, require_manager
from items.selectors.items import get_item, inherit_id
from items.services.forgetting import erase
from items.services.history import append, new_event
from items.services.names import MAX_ALIASES, alias_taught_by, goes_by
from items.services.sharing import change_visibility, chosen_ids_of, hand_over
from items.state import State
from items.wording.voice import written_amount


def counted_together(keep: State, other: State) -> State | None:
    """The holdings of two records of the same things. None if neither was ever counted."""
    if not any(state.quantity is not None or state.parts for state in (keep, other)):
        return None
    here = [state for state in (keep, other) if not (state.gone or state.is_blank)]
    newest, *older = sorted(
        here or (keep, other), key=lambda state: state.reported_at or UNDATED.at, reverse=True
    )
    if newest.parts or newest.quantity is not None or not older or newest.gone:
        return newest
    if older[0].parts:
        return older[0]
    return replace(newest, quantity=older[0].quantity, unit=older[0].unit)


def added_together(keep: State, other: State) -> State | None:
    """The holdings of both. None unless each has a count, in units of one kind."""
    if not (keep.quantity and other.quantity and converted(1, other.unit, keep.unit) is not None):
        return None
    theirs = [
        replace(one, quantity=converted(one.quantity or 0, other.unit, keep.unit))
        for one in other.holdings
    ]
    return keep.made_of(joined([*keep.holdings, *theirs]))


def possible_owners(viewer: Viewer, keep: Item, other: Item) -> list[Member | None]:
    """Whose the two could be together: either's owner, but a hidden item stays with its own."""
    hidden = {item.owner_id for item in (keep, other) if item.is_hidden}
    if len(hidden) > 1:
        return []
    ids = hidden or dict.fromkeys([keep.owner_id, other.owner_id])
    return [viewer.roster.by_id[pk] if pk else None for pk in ids]


def check_merge(viewer: Viewer, *, keep: Item, other: Item) -> None:
    """Raise whatever merging, or asking to, would, whichever of the possible owners is chosen."""
    if keep.is_hidden or other.is_hidden or not manages(viewer, other):
        require_manager(viewer, keep)
    if keep.is_hidden or other.is_hidden:
        require_manager(viewer, other)
        _refuse_to_hide_from_caregivers(viewer, keep, other)
    if keep.pk == other.pk:
        raise Invalid(_("Choose two different items to merge."))
    if not possible_owners(viewer, keep, other):
        raise Invalid(_("They are hidden, and have different owners. Share one of them first."))
    if keep.state.loans or other.state.loans:
        raise Invalid(_("One of them is on loan. Record its return first."))
    names = {other.key, *Alias.objects.filter(item__in=[keep, other]).values_list("key", flat=True)}
    if len(names - {keep.key}) > MAX_ALIASES:
        raise Invalid(
            _("Together they have over %(limit)s other names. Remove some first.")
            % {"limit": MAX_ALIASES}
        )


def merge(viewer: Viewer, *, keep: Item, other: Item, owner: Member | None) -> Item:
    """Merge two items under one of their owners. None is the household."""
    with writing_as(viewer) as viewer:
        keep, other = _checked(viewer, keep, other, owner)
        if not may_merge(viewer, keep, other):
            request = request_for(viewer, keep, other)
            if request is None or (request.keep, request.owner) != (keep, owner):
                raise Forbidden(_("Whoever manages the other item has to agree to that first."))
        adds_up = _adds_up(viewer, keep, other)
        for item in (keep, other):
            if item.owner_id != (owner and owner.pk):
                hand_over(viewer, item, owner)
        together = added_together if adds_up else counted_together
        return _join(viewer, keep, other, together(keep.stored_state, other.stored_state))


def _adds_up(viewer: Viewer, keep: Item, other: Item) -> bool:
    """Two counts may be of different things, or of the same things recorded twice."""
    states = keep.state, other.state
    if_so, if_not = added_together(*states), counted_together(*states)
    if if_so is None or if_not is None:
        return False
    question = _(
        "Are there %(sum)s in all? If not, they are the same ones, and the count is %(count)s."
    ) % {
        "sum": written_amount(if_so.quantity or 0, if_so.unit),
        "count": written_amount(if_not.quantity or 0, if_not.unit),
    }
    return viewer.agrees(Confirm(question, if_no={}), keep.version, other.version)


def may_merge(viewer: Viewer, keep: Item, other: Item) -> bool:
    """Without anybody else's agreement."""
    return manages(viewer, keep) and manages(viewer, other)


def ask_to_merge(viewer: Viewer, *, keep: Item, other: Item, owner: Member | None) -> None:
    with writing_as(viewer) as viewer:
        keep, other = _checked(viewer, keep, other, owner)
        _requests_about(keep, other).delete()
        MergeRequest.objects.create(keep=keep, other=other, owner=owner, asker=viewer.account)


def decline_merge(viewer: Viewer, *, keep: Item, other: Item) -> None:
    """Either side may end a request."""
    with writing_as(viewer) as viewer:
        if not manages(viewer, other):
            require_manager(viewer, keep)
        _requests_about(keep, other).delete()


def requests_for(viewer: Viewer) -> list[MergeRequest]:
    """Those that this viewer's yes would complete, oldest first."""
    requests = MergeRequest.objects.select_related("keep", "other").order_by("asked_at", "pk")
    return [request for request in requests if _can_accept(viewer, request)]


def request_for(viewer: Viewer, one: Item, another: Item) -> MergeRequest | None:
    return next((r for r in _requests_about(one, another) if _can_accept(viewer, r)), None)


def _requests_about(one: Item, another: Item) -> QuerySet[MergeRequest]:
    return MergeRequest.objects.filter(keep__in=[one, another], other__in=[one, another])


def _can_accept(viewer: Viewer, request: MergeRequest) -> bool:
    """The asker's word counts only while they still manage their side."""
    asker, items = viewer.roster.by_id[request.asker_id], (request.keep, request.other)
    if asker == viewer.member or not asker.is_active or any(item.is_hidden for item in items):
        return False
    theirs = viewer_for_member(asker)
    return all(manages(viewer, item) or manages(theirs, item) for item in items)


def _checked(viewer: Viewer, keep: Item, other: Item, owner: Member | None) -> tuple[Item, Item]:
    keep, other = get_item(keep.pk), get_item(other.pk)
    check_merge(viewer, keep=keep, other=other)
    if owner not in possible_owners(viewer, keep, other):
        raise Invalid(_("Choose the owner of one of the two. A hidden item stays with its own."))
    return keep, other


def _refuse_to_hide_from_caregivers(viewer: Viewer, keep: Item, other: Item) -> None:
    shared = [item for item in (keep, other) if not item.is_hidden]
    if keep.owner_id != other.owner_id and any(looks_after_owner(viewer, one) for one in shared):
        raise Invalid(
            _("That would hide a managed member’s item as somebody else’s. Share it first.")
        )


def _join(viewer: Viewer, keep: Item, other: Item, outcome: State | None) -> Item:
    if keep.is_hidden and not other.is_hidden:
        audit(viewer, AuditEntry.Kind.ITEM_REMOVED)
    change_visibility(viewer, keep, *_common_viewers(keep, other))
    _move_records(keep, other)
    keep.reported_by_others |= (
        other.reported_by_others or other.first_reporter_id != keep.first_reporter_id
    )
    keep.earlier_secrets_through = max(keep.earlier_secrets_through, other.earlier_secrets_through)
    keep.chosen_category = keep.chosen_category or other.chosen_category
    keep.notes = "\n".join(dict.fromkeys(filter(None, [keep.notes, other.notes])))
    keep.notes_made_while_hidden |= other.notes_made_while_hidden
    keep.revision += other.revision
    keep.changed_at = max(keep.changed_at, other.changed_at)
    event = new_event(viewer, keep, Kind.MERGED, other_name=other.name, language=other.language)
    event.outcome = outcome and stored(outcome)
    described = ("chosen_category", "notes", "note_words", "notes_made_while_hidden")
    append(event, also_changed=(*described, "earlier_secrets_through"))
    with speaking(other.language):
        is_known = goes_by(keep, other.name)
    # Its very words must find it too, whatever their translation.
    if not is_known or other.written_key not in ("", keep.written_key):
        alias = alias_taught_by(event)
        # A name that the whole household knew must still work for those who can find it.
        alias.made_while_hidden = other.is_hidden
        alias.save()
    inherit_id(viewer, keep=keep, other=other)
    hooks.run("merged", viewer, keep, other)
    erase(other)
    return keep


def _common_viewers(keep: Item, other: Item) -> tuple[Visibility, set[str]]:
    limits = [chosen_ids_of(item) for item in (keep, other) if item.is_hidden]
    if not limits:
        return Visibility.SHARED, set()
    common = set.intersection(*limits)
    return (Visibility.RESTRICTED if common else Visibility.PRIVATE), common


def _move_records(keep: Item, other: Item) -> None:
    known = [keep.key, *keep.aliases.values_list("key", flat=True)]
    Alias.unscoped.filter(item=other).exclude(key__in=known).update(item=keep)
    ListedPlace.unscoped.filter(item=other).update(item=keep)
    PhotoSubject.unscoped.filter(item=other).update(item=keep)
    # Or importing the same file again would bring the other item back.
    ImportedRow.unscoped.filter(item=other).update(item=keep)
    Event.unscoped.filter(item=other).update(item=keep)
