from django.utils import timezone
from django.utils.translation import gettext as _

from access.viewer import Viewer
from access.writing import writing_as
from care import limits
from care.models import USUAL, Audience, Note
from care.rights import require_manager
from care.schedule import is_today
from care.selectors.notes import get_note
from care.selectors.repeats import earlier_notes, said_just_now
from care.services.audiences import (
    ask_about_those_named,
    change_audience,
    give_audience,
    readdress_copies,
)
from care.services.history import erase, note_repeat, remove_copies, seal
from items.services.calls import ChangeKind, remember_change


def add_note(
    viewer: Viewer, *, text: str, audience: Audience = USUAL, drop_repeat: bool = False
) -> Note:
    """The words of an earlier note, with a new audience, change that note."""
    text = limits.checked_note(text)
    with writing_as(viewer) as viewer:
        note = Note(
            household=viewer.household, text=text, author=viewer.speaker, created_by=viewer.account
        )
        give_audience(viewer, note, audience)
        copies = earlier_notes(viewer, text)
        if earlier := readdress_copies(viewer, note, copies, audience):
            if audience != USUAL or is_today(earlier.created_at, viewer.household.zone):
                return note_repeat(viewer, earlier)
            # "He had a fall" on another day is news, for those who could hear it before.
            note.audience = earlier.audience
        if drop_repeat and (same := said_just_now(note, copies)):
            return note_repeat(viewer, same)
        # Unscoped, or a claimed name would leave this link's own private notes out of the count.
        own = Note.unscoped.filter(created_by=viewer.account)
        limits.require_room(
            own,
            limits.MAX_NOTES,
            _("I can keep up to %(limit)s of your notes. Please erase some first."),
        )
        note.save()
        ask_about_those_named(viewer, note, text, audience)
        seal(viewer, note)
        remember_change(viewer, ChangeKind.CARE_NOTE, note_id=note.public_id)
        return note


def edit_note(viewer: Viewer, *, note_id: str, text: str, audience: Audience | None = None) -> Note:
    """The old wording goes as an erased note does. Who can find it stays as it is unless given."""
    with writing_as(viewer) as viewer:
        note = _note_to_change(viewer, note_id)
        change_audience(viewer, note, audience or note.audience)
        text = limits.checked_note(text)
        is_reworded = text != note.text
        if is_reworded:
            note.text, note.edited_by, note.edited_at = text, viewer.member, timezone.now()
            seal(viewer, note)
        note.save()
        if is_reworded:
            ask_about_those_named(viewer, note, text, USUAL)
        remove_copies(note)
        return note


def erase_note(viewer: Viewer, *, note_id: str) -> None:
    with writing_as(viewer) as viewer:
        erase(viewer, _note_to_change(viewer, note_id))


def _note_to_change(viewer: Viewer, note_id: str) -> Note:
    note = get_note(note_id)
    require_manager(viewer, note)
    return note
