"""The photos that a screen shows beside an answer."""

from access.viewer import Viewer
from items.selectors.photos import photos_beside
from items.state import Place
from items.wording.written import photo_alt, photo_caption
from skill.replies import Picture, Reply


def with_pictures(viewer: Viewer, reply: Reply, place: Place | None) -> Reply:
    """The reply's item, and the place that it sends the listener to."""
    reply.pictures = pictures_of(viewer, reply.item_id, place)
    return reply


def pictures_of(viewer: Viewer, item_id: str | None, place: Place | None) -> list[Picture]:
    return [
        Picture(
            src=photo.as_url, alt=photo_alt(viewer, photo), caption=photo_caption(viewer, photo)
        )
        for photo in photos_beside(viewer, item_id, place)
    ]
