"""The photos of an item or a place that the viewer may see, newest first."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from access.db.prepared import prepared
from access.errors import NotFound
from access.viewer import Viewer
from items.language.paths import Path
from items.lookup.containers import Layout
from items.models import Item, Photo, PhotoSubject
from items.selectors.indexed import visible_where
from items.selectors.places import words_for
from items.state import Place


def get_photo(photo_id: str) -> Photo:
    photo = Photo.objects.filter(pk=photo_id).first()
    if photo is None:
        raise NotFound(_("There is no such photo."))
    return photo


def subjects_of(photo: Photo) -> QuerySet[PhotoSubject]:
    return visible_where(PhotoSubject, photo=photo).select_related("item").order_by("pk")


def taken_with(item_id: str) -> QuerySet[Photo]:
    """Its own photos, and those of places that it was in."""
    ids = PhotoSubject.objects.filter(item=item_id).values("photo")
    return Photo.unscoped.filter(pk__in=ids).order_by("-taken_at", "pk")


@prepared
def photos_of_item(item_id: str) -> QuerySet[Photo]:
    return taken_with(item_id).filter(place="")


def photos_of_place(viewer: Viewer, path: Path) -> list[Photo]:
    """For a path whose members and containers are identified."""
    return _of_place(Layout(viewer), path, _ending_in([path[-1].key])) if path else []


def photos_beside(viewer: Viewer, item_id: str | None, place: Place | None) -> list[Photo]:
    """For an answer: one of the thing, and one of the place that it sends somebody to."""
    if not viewer.household.has_had_photos:
        return []
    own = photos_of_item(item_id)[:1] if item_id else []
    nearest = nearest_photo(viewer, place) if place else None
    return [*own, nearest] if nearest else own


def nearest_photo(viewer: Viewer, place: Place) -> Photo | None:
    """Of the place itself, or else of what is around it: the drawer, the dresser, the kitchen."""
    layout = Layout(viewer)
    path = from_its_container(layout.path_to(place))
    candidates = _ending_in([step.key for step in path]) if path else []
    for depth in range(len(path), 0, -1):
        step, photos = path[depth - 1], _of_place(layout, path[:depth], candidates)
        if photos := photos or (photos_of_item(step.item_id) if step.item_id else []):
            return photos[0]
    return None


def place_of(viewer: Viewer, photo: Photo) -> Place:
    return Place(words_for(viewer, path_in(Layout(viewer), photo)))


def item_of(photo: Photo) -> Item:
    return _items_in(photo.pk)[0]


@prepared
def _items_in(photo_id: str) -> QuerySet[Item]:
    return Item.unscoped.filter(pk__in=PhotoSubject.objects.filter(photo=photo_id).values("item"))


@prepared
def _ending_in(keys: Collection[str]) -> QuerySet[Photo]:
    return Photo.objects.filter(place_key__in=keys).order_by("-taken_at", "pk")


def _of_place(layout: Layout, path: Path, candidates: list[Photo]) -> list[Photo]:
    wanted = identity_of(from_its_container(path))
    return [one for one in candidates if identity_of(path_in(layout, one)) == wanted]


def identity_of(path: Path) -> list[object]:
    return [step.identity for step in path]


def path_in(layout: Layout, photo: Photo) -> Path:
    return from_its_container(layout.path_to(Place(photo.place)))


def from_its_container(path: Path) -> Path:
    """The inside of a saved box is the same place wherever the box has gone."""
    boxes = [at for at, step in enumerate(path) if step.item_id and step.side == "in"]
    return path[max(boxes, default=0) :]
