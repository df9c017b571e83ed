"""An item's name, category, notes and places to check."""

from django.utils.translation import gettext as _

from access.errors import Invalid
from access.languages import figure
from access.text import clean_text
from access.viewer import Viewer
from items.categories import Category
from items.drafts import checked_place
from items.language import active_code
from items.language.names import fold
from items.language.paths import is_same_place
from items.lookup.mentions import checked_name
from items.models import Item, ListedPlace
from items.replay import Kind
from items.rights import require_manager
from items.services.history import append, editing_as, new_event
from items.services.names import is_taken
from items.services.secrets import warn_if_named
from items.state import Place

MAX_LISTED_PLACES = 20
MAX_NOTES_LENGTH = 2000


def rename(viewer: Viewer, *, item: Item, name: str) -> Item:
    name = checked_name(name)
    with editing_as(viewer, item) as (viewer, item):
        require_manager(viewer, item)
        if name == item.name:
            return item
        if fold(name) != item.key and is_taken(item, name):
            raise Invalid(_("Something else already goes by that name. You could merge the two."))
        warn_if_named(viewer, item, name, before=item.name)
        event = new_event(viewer, item, Kind.RENAMED, other_name=item.name, language=item.language)
        item.call(name, active_code())
        item.aliases.filter(key=item.key).delete()
        append(event, also_changed=Item.NAME_FIELDS)
        return item


def describe(viewer: Viewer, *, item: Item, category: Category | None, notes: str) -> Item:
    """Set the category (None lets the name decide) and the notes."""
    with editing_as(viewer, item) as (viewer, item):
        require_manager(viewer, item)
        item.chosen_category = category.value if category else ""
        if (notes := checked_notes(notes)) != item.notes_for(viewer):
            if not item.is_hidden:
                warn_if_named(viewer, item, notes, before=item.notes_for(viewer))
            item.notes, item.notes_made_while_hidden = notes, item.is_hidden and bool(notes)
        item.save(
            update_fields=["chosen_category", "notes", "note_words", "notes_made_while_hidden"]
        )
        return item


def checked_notes(notes: str) -> str:
    if len(notes) > MAX_NOTES_LENGTH:
        raise Invalid(
            _("Notes can be up to %(limit)s characters long.") % {"limit": figure(MAX_NOTES_LENGTH)}
        )
    lines = notes.replace("\t", " ").splitlines()
    return "\n".join(
        clean_text(line, what="note", limit=MAX_NOTES_LENGTH) for line in lines
    ).strip()


def list_place(viewer: Viewer, *, item: Item, location: str) -> None:
    place = Place(checked_place(location), viewer.speaker_id)
    with editing_as(viewer, item) as (viewer, item):
        listed = [row.place for row in item.listed_places.all()]
        if any(is_same_place(place, other) for other in listed):
            return
        if len(listed) >= MAX_LISTED_PLACES:
            raise Invalid(
                _("An item can have up to %(limit)s places to check.")
                % {"limit": MAX_LISTED_PLACES}
            )
        warn_if_named(viewer, item, place.text)
        ListedPlace.objects.create(
            item=item,
            location=place.text,
            reporter=viewer.speaker,
            made_while_hidden=item.is_hidden,
        )


def unlist_place(viewer: Viewer, *, place: ListedPlace) -> None:
    with editing_as(viewer, place.item) as (viewer, item):
        if viewer.member is None or place.reporter_id != viewer.member_id:
            require_manager(viewer, item)
        item.listed_places.filter(pk=place.pk).delete()
