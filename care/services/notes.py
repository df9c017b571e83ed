from collections.abc import Collection

from django.utils import timezone

from access.db.scrub import scrub_after_commit
from access.errors import Forbidden, Invalid
from access.models import Member
from access.viewer import Viewer
from access.writing import writing_as
from care import limits
from care.fulltext import purge_index
from care.models import Entry, Note, NoteExclusion
from care.rights import require_note_manager
from care.secrecy import plea_in
from care.selectors.notes import get_note
from care.selectors.repeats import earlier_copies, same_note
from care.services.history import log, seal
from items.models import StoredReply


def add_note(
    viewer: Viewer,
    *,
    text: str,
    private: bool = False,
    hidden_from: Collection[Member] = (),
    drop_repeat: bool = False,
) -> Note:
    """Words that ask for secrecy get it. Hiding the words of an earlier note hides that note."""
    text = limits.checked_note(text)
    excluded = set(hidden_from)
    if plea := plea_in(text, viewer):
        private = private or (plea.is_from_everyone and not excluded)
        excluded |= plea.members
    if private and viewer.member is None:
        raise Invalid("A shared device can't keep things private. Please use your own device.")
    note = Note(
        household=viewer.household,
        text=text,
        author=viewer.speaker,
        is_private=private,
        created_by=viewer.account,
    )
    with writing_as(viewer) as viewer:
        _check_exclusions(viewer, note, excluded)
        if plea:
            _hide_copies(viewer, note, excluded, text=plea.rest)
        if replaced := _hide_copies(viewer, note, excluded, text=text):
            return replaced
        if drop_repeat and not excluded and (same := same_note(note)):
            return same
        # Unscoped, or a claimed name would leave this link's own private notes out of the count.
        own = Note.unscoped.filter(created_by=viewer.account)
        limits.require_room(own, limit=limits.MAX_NOTES, what="of your notes", advice="erase some")
        note.save()
        _exclude(note, {member.pk for member in excluded})
        seal(viewer, note)
        return note


def edit_note(
    viewer: Viewer,
    *,
    note_id: str,
    text: str,
    private: bool | None = None,
    hidden_from: Collection[Member] | None = None,
) -> Note:
    """The old wording goes as an erased note does. Who can find it stays as it is unless given."""
    with writing_as(viewer) as viewer:
        note = _managed(viewer, note_id)
        if private is not None and private != note.is_private:
            if note.author_id not in viewer.confiding_ids:
                raise Forbidden("Only its writer, or a caregiver they trust, can make it private.")
            note.is_private = private
        if hidden_from is not None:
            _check_exclusions(viewer, note, hidden_from)
            _exclude(note, {member.pk for member in hidden_from})
        text = limits.checked_note(text)
        if text != note.text:
            note.text, note.edited_by, note.edited_at = text, viewer.member, timezone.now()
            seal(viewer, note)
        note.save()
        _remove_copies(note)
        return note


def erase_note(viewer: Viewer, *, note_id: str) -> None:
    with writing_as(viewer) as viewer:
        note = _managed(viewer, note_id)
        note.delete()
        log(viewer, Entry.Kind.NOTE_ERASED, "", note_id=note.public_id)
        _remove_copies(note)


def _check_exclusions(viewer: Viewer, note: Note, members: Collection[Member]) -> None:
    if any(member not in viewer.roster.people for member in members):
        raise Invalid("That person isn't in this household.")
    if any(member.pk in (viewer.speaker_id, note.author_id) for member in members):
        raise Invalid("A note can't be hidden from you, or from its writer.")


def _hide_copies(viewer: Viewer, new: Note, excluded: set[Member], *, text: str) -> Note | None:
    """The newest earlier note with these words. Whoever it was hidden from, it still is."""
    excluded_ids = {member.pk for member in excluded}
    copies = [
        copy
        for copy in earlier_copies(viewer, text)
        if (new.is_private or excluded or copy.hidden_from_ids)
        and (copy.author_id == new.author_id or not (new.is_private or copy.is_private))
        and copy.author_id not in excluded_ids
    ]
    for copy in copies:
        is_private = new.is_private or (copy.is_private and not excluded)
        if is_private != copy.is_private or not excluded_ids <= copy.hidden_from_ids:
            copy.is_private = is_private
            copy.save()
            _exclude(copy, copy.hidden_from_ids | excluded_ids)
            _remove_copies(copy)
    return copies[0] if copies else None


def _exclude(note: Note, member_ids: Collection[str]) -> None:
    NoteExclusion.unscoped.filter(note=note).delete()
    NoteExclusion.unscoped.bulk_create(NoteExclusion(note=note, member_id=pk) for pk in member_ids)
    note.hidden_from_ids = frozenset(member_ids)


def _managed(viewer: Viewer, note_id: str) -> Note:
    note = get_note(note_id)
    require_note_manager(viewer, note)
    return note


def _remove_copies(note: Note) -> None:
    # Unscoped: any link in the household may have been read the note, in a reply kept for retries.
    StoredReply.unscoped.filter(
        operation__link__household=note.household_id, reply__data__note_id=note.public_id
    ).delete()
    purge_index()
    scrub_after_commit()
