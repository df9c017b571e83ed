"""Photos in the JSON export. Each comes back with whichever of its subjects do."""

from base64 import b64encode
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy
from pydantic import (
    AwareDatetime,
    Base64Bytes,
    BaseModel,
    Field,
    TypeAdapter,
    ValidationError,
)

from access.errors import Invalid
from access.text import clean_text
from access.viewer import Viewer
from items.images import cleaned
from items.models import Item, Photo, PhotoSubject
from items.selectors.items import current_id, get_item
from items.services.photos import MAX_PHOTOS, MAX_SUBJECTS, save_photo
from items.transfer.parts import Restoration, counted

_Id = Annotated[str, Field(pattern=r"^\w{1,32}$")]
#: "hidden" is an open photo of an item that is hidden now. "secret" was taken while it was hidden.
_Reach = Literal["shared", "hidden", "secret"]
#: A place's words can be longer than one report's, as they go through its containers.
_MAX_PLACE_LENGTH = 2000
_EARLIEST, _LATEST = datetime(2000, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


class _Exported(BaseModel):
    id: _Id
    taken_at: Annotated[AwareDatetime, Field(gt=_EARLIEST, lt=_LATEST)]
    description: str
    place: str
    #: Each subject's ``custody_id``, and how far the photo may be seen by way of it.
    subjects: Annotated[dict[_Id, _Reach], Field(min_length=1, max_length=MAX_SUBJECTS)]
    jpeg: Base64Bytes


def export_photos(viewer: Viewer) -> list[dict[str, Any]] | None:
    subjects: dict[str, dict[str, _Reach]] = defaultdict(dict)
    for row in PhotoSubject.objects.select_related("item").order_by("pk"):
        reach: _Reach = "hidden" if row.item.is_hidden else "shared"
        subjects[row.photo_id][row.item_id] = "secret" if row.made_while_hidden else reach
    return [
        {
            "id": photo.origin,
            "taken_at": photo.taken_at.isoformat(),
            "description": photo.description,
            "place": photo.place,
            "subjects": subjects[photo.pk],
            "jpeg": b64encode(photo.jpeg).decode(),
        }
        for photo in Photo.objects.order_by("taken_at", "origin").iterator(50)
    ] or None


def restore_photos(viewer: Viewer, entries: Any) -> Restoration:
    try:
        exported = TypeAdapter(list[_Exported]).validate_python(entries)
    except ValidationError:
        raise Invalid(_("The file's photos are not as Custody exports them.")) from None
    known = list(Photo.objects.values_list("origin", flat=True))
    new = list({one.id: one for one in exported if one.id not in known}.values())
    room = max(MAX_PHOTOS - len(known), 0)
    photos, left_out = [], []
    if len(new) > room:
        left_out.append(
            _("A household can have up to %(limit)s photos, so %(count)s will be left out.")
            % {"limit": MAX_PHOTOS, "count": len(new) - room}
        )
    for one in new[:room]:
        try:
            photos.append((_checked(one), one.subjects))
        except Invalid as refusal:
            left_out.append(_("A photo was not read. %(reason)s") % {"reason": refusal})

    def save() -> None:
        item_for = cache(lambda former: (pk := current_id(former)) and get_item(pk))
        for photo, subjects in photos:
            found = [(item_for(former), reach) for former, reach in subjects.items()]
            is_hidden = {
                item: reach == "secret" or (reach == "hidden" and not item.is_hidden)
                for item, reach in found
                if item and (reach == "shared" or _keeps_secrets(viewer, item))
            }
            if is_hidden:
                save_photo(viewer, photo, is_hidden)

    return Restoration(
        counted(len(photos), ngettext_lazy("%(n)d photo", "%(n)d photos", "n")), left_out, save
    )


def _checked(one: _Exported) -> Photo:
    return Photo(
        origin=one.id,
        taken_at=one.taken_at,
        description=clean_text(one.description, what="description"),
        place=clean_text(one.place, what="place", limit=_MAX_PLACE_LENGTH),
        jpeg=cleaned(one.jpeg),
    )


def _keeps_secrets(viewer: Viewer, item: Item) -> bool:
    """A shared item's owner here may be a stranger to what was hidden there."""
    return item.is_hidden or item.owner_id is None or item.owner_id in viewer.confiding_ids
