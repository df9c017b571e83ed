from django.utils import timezone

from access.db.scrub import scrub_after_commit
from access.errors import Forbidden, Invalid
from access.viewer import Viewer
from access.writing import writing_as
from care import limits
from care.fulltext import purge_index
from care.models import Note
from care.rights import require_note_manager
from care.selectors.notes import get_note
from care.selectors.repeats import same_note
from items.models import StoredReply


def add_note(
    viewer: Viewer, *, text: str, private: bool = False, drop_repeat: bool = False
) -> Note:
    text = limits.checked_note(text)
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
        if drop_repeat and (same := same_note(note)):
            return same
        # Unscoped, or a claimed name would leave this link's own private notes out of the count.
        own = Note.unscoped.filter(created_by=viewer.account)
        limits.require_room(own, limit=limits.MAX_NOTES, what="of your notes", advice="erase some")
        note.save()
        return note


def edit_note(viewer: Viewer, *, note_id: str, text: str, private: bool | None = None) -> Note:
    """The old wording goes as an erased note does. ``private`` is left as it is unless given."""
    with writing_as(viewer) as viewer:
        note = _managed(viewer, note_id)
        if private is not None and private != note.is_private:
            if note.author_id not in viewer.confiding_ids:
                raise Forbidden("Only its writer, or a caregiver they trust, can make it private.")
            note.is_private = private
        text = limits.checked_note(text)
        if text != note.text:
            note.text, note.edited_by, note.edited_at = text, viewer.member, timezone.now()
        note.save()
        _remove_copies(note)
        return note


def erase_note(viewer: Viewer, *, note_id: str) -> None:
    with writing_as(viewer) as viewer:
        note = _managed(viewer, note_id)
        note.delete()
        _remove_copies(note)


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
