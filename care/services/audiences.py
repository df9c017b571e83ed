"""Settling who may hear a record as it is written, and changing that afterwards."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Q, TextField, Value
from django.db.models.functions import Concat, Trim
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from access.errors import Confirm, Forbidden, Invalid
from access.models import Member
from access.scope import viewing_as
from access.services.members import require_caregiver
from access.viewer import Viewer, viewer_for_member
from access.wording import listed
from access.writing import writing_as
from care.models import (
    USUAL,
    Addressed,
    Audience,
    Entry,
    HandOver,
    Message,
    Note,
    Reach,
    Task,
    Thread,
)
from care.rights import require_manager
from care.selectors.audiences import (
    RecordT,
    can_hear,
    logs_to_narrow,
    usual_reach,
    writings_to_narrow,
)
from items.lookup.people import members_named
from items.services.calls import ChangeKind, remember_change

_MOST_NAMED = 2
_AUDIENCE_FIELDS = ["reach", "is_private", "hidden_from"]


def give_audience(
    viewer: Viewer, record: Addressed, asked: Audience, *, part_of: Audience = USUAL
) -> None:
    """Gives a new record its audience, which is never wider than that of what it is part of."""
    require_fitting(asked, part_of)
    if asked.is_private and viewer.member is None:
        raise Invalid(_("A shared device can't keep things private. Please use your own device."))
    require_hideable(viewer, record, asked.hidden_from)
    reach = asked.reach or usual_reach(viewer.roster, viewer.speaker_id)
    record.audience = replace(asked, reach=reach).within(part_of)


def require_fitting(asked: Audience, part_of: Audience) -> None:
    if asked.reach == Reach.EVERYONE and asked.is_private:
        raise Invalid(_("It can't be both private and for everyone. Please choose one."))
    if asked.reach == Reach.EVERYONE and not part_of.is_everybody:
        raise Invalid(
            _("That belongs with something that isn't for everyone. Please say it by itself.")
        )


def ask_about_those_named(viewer: Viewer, record: Addressed, text: str, asked: Audience) -> None:
    """Asks whether the members whom the text names may hear it. A no hides it from them."""
    named = members_named(viewer.roster, text)
    if asked.reach == Reach.EVERYONE or not named:
        return
    # Only a saved record can be put through the filter as somebody else.
    record.save()
    parties = {viewer.speaker_id, record.writer_id, *record.addressee_ids}
    hearers = [one for one in named if one.pk not in parties and can_hear(one, record)]
    if not hearers:
        return
    ids = {one.pk for one in hearers}
    hidden = [one for one in viewer.roster.people if one.pk in ids | asked.hidden_from]
    names = [viewer.roster.as_argument(one) for one in hidden]
    question = Confirm(_may_they_hear(hearers), if_no={"hidden_from": names})
    if not viewer.agrees(question, type(record).__name__, text, sorted(ids)):
        record.audience = record.audience.within(Audience(hidden_from=frozenset(ids)))
        record.save(update_fields=_AUDIENCE_FIELDS)


def readdress_copies(
    viewer: Viewer, new: Addressed, copies: Sequence[RecordT], asked: Audience
) -> RecordT | None:
    """The earlier record that stands for ``new``, if the two differ in who can hear them.

    The copies take the audience that is asked for, and keep their own if none is. So one
    statement never has two audiences, and whoever it was hidden from, it still is.
    """
    fitting = [
        copy
        for copy in copies
        if (asked != USUAL or copy.audience != new.audience)
        and (copy.writer_id == viewer.speaker_id or not (asked.is_private or copy.is_private))
        and asked.hidden_from.isdisjoint({copy.writer_id, *copy.addressee_ids})
    ]
    changes = []
    for copy in fitting:
        if copy.is_private and asked.reach == Reach.EVERYONE:
            raise Invalid(_("You made that private. To open it to everyone, use the console."))
        before = _stored(copy)
        narrowed = copy.audience.within(asked)
        copy.audience = replace(narrowed, reach=asked.reach or narrowed.reach)
        if _stored(copy) != before:
            copy.save(update_fields=_AUDIENCE_FIELDS)
            changes.append([copy.pk, before, _stored(copy)])
    if changes:
        remember_change(
            viewer, ChangeKind.CARE_AUDIENCE, model=type(fitting[0]).__name__, changes=changes
        )
    return fitting[0] if fitting else None


def keep_as_hidden(viewer: Viewer, new: Addressed, copies: Sequence[Addressed]) -> None:
    """Words that their writer has hidden stay so in a new record with other details."""
    for copy in copies:
        if copy.writer_id == viewer.speaker_id:
            new.audience = new.audience.within(replace(copy.audience, reach=Reach.UNSAID))
    if not new.addressee_ids.isdisjoint(new.audience.hidden_from):
        raise Invalid(_("You hid those words from that person. Change that in the console first."))


def change_audience(viewer: Viewer, record: Addressed, audience: Audience) -> None:
    """Replaces it. The caller holds the lock, and saves the record."""
    if audience == record.audience:
        return
    require_manager(viewer, record)
    require_fitting(audience, USUAL)
    if audience.is_private != record.is_private and record.writer_id not in viewer.confiding_ids:
        raise Forbidden(_("Only its writer, or a caregiver they trust, can make it private."))
    require_hideable(viewer, record, audience.hidden_from)
    record.audience = audience


def set_audience(viewer: Viewer, record: Task | Thread | Message, audience: Audience) -> None:
    """The earlier turns of a repeating chore have its words, so they change with it."""
    with writing_as(viewer) as viewer:
        change_audience(viewer, record, audience)
        record.save(update_fields=_AUDIENCE_FIELDS)
        if isinstance(record, Task) and record.repeats:
            turns = Task.objects.filter(text=record.text, author=record.author_id)
            turns.exclude(repeats="").exclude(closed_at=None).update(**_stored(record))


def settle_earlier_records(viewer: Viewer, *, reach: Reach) -> None:
    """Chooses the audience of all that was written before somebody was cared for."""
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        for rows in writings_to_narrow(viewer.roster) + logs_to_narrow(viewer.roster):
            aloud = {"heard_on": None} if rows.model is Message and reach == Reach.CARERS else {}
            rows.update(reach=reach, **aloud)


def hide_earlier_records_from(member: Member) -> None:
    """Somebody who stops being cared for does not get what was kept from them until now."""
    with_member = Concat("hidden_from", Value(f" {member.pk}"), output_field=TextField())
    for model in (Note, Task, Thread, Message, HandOver, Entry):
        rows = model.unscoped.filter(household=member.household_id, reach=Reach.CARERS)
        theirs = rows.filter(Q((model.WRITER, member)) | model.addressed_to_viewer())
        with viewing_as(viewer_for_member(member)):
            known = list(theirs.values_list("pk", flat=True))
        kept = rows.exclude(pk__in=known).exclude(hidden_from__contains=member.pk)
        kept.update(hidden_from=Trim(with_member))


def _stored(record: Addressed) -> dict[str, Any]:
    return {name: getattr(record, name) for name in _AUDIENCE_FIELDS}


def require_hideable(viewer: Viewer, record: Addressed, member_ids: Collection[str]) -> None:
    if not member_ids:
        return
    if not {one.pk for one in viewer.roster.people}.issuperset(member_ids):
        raise Invalid(_("That person isn't in this household."))
    if viewer.speaker_id in member_ids or record.writer_id in member_ids:
        raise Invalid(_("That can't be hidden from you, or from its writer."))
    if not record.addressee_ids.isdisjoint(member_ids):
        raise Invalid(_("That can't be hidden from the person it's for."))


def _may_they_hear(members: Sequence[Member]) -> str:
    names = listed(one.name for one in members)
    if len(members) > _MOST_NAMED:
        names = _("%(count)s people here") % {"count": len(members)}
    return ngettext(
        "That mentions %(names)s, so I haven't saved it yet. May %(names)s hear it?",
        "That mentions %(names)s, so I haven't saved it yet. May they hear it?",
        len(members),
    ) % {"names": names}
