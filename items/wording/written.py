"""Items, people, places and times for a page or a mail, as the viewer would say them."""

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from access.models import Member
from access.viewer import Viewer
from items.models import Item, Photo
from items.moments import Moment
from items.selectors.photos import item_of, place_of
from items.state import Place, State
from items.wording import times
from items.wording.text import all_of, capitalised
from items.wording.text import gettext as _
from items.wording.voice import Listener, Thing, Voice


def voice_of(viewer: Viewer) -> Voice:
    zone, names = timezone.get_current_timezone(), viewer.roster.names
    return Voice(Listener(viewer.member_id, names, timezone.now(), zone, settings.VOICE_MAX_WORDS))


def thing_of(item: Item, holding: State | None = None) -> Thing:
    """Given one of its several holdings, that part of it."""
    thing = Thing(item.name, item.owner_id, language=item.language)
    return thing.part(holding.quantity, holding.unit) if holding and item.state.parts else thing


def item_url(item: Item) -> str:
    return reverse("console:item", args=[item.pk])


def item_phrase(viewer: Viewer, item: Item) -> str:
    """For a sentence: "the ladder", "your keys", "Sam's keys"."""
    return voice_of(viewer).name(thing_of(item))


def item_title(viewer: Viewer, item: Item, holding: State | None = None) -> str:
    """For a heading: "Ladder", "iPad", "Your keys"."""
    if holding and (part := thing_of(item, holding)).quantity:
        return capitalised(voice_of(viewer).name(part))
    return sentence_case(item_phrase(viewer, item) if item.owner_id else item.name)


def sentence_case(text: str) -> str:
    """A capital first, unless the word has its own: "iPad"."""
    return capitalised(text) if text.split()[0].islower() else text


def item_link(item: Item, text: str) -> SafeString:
    return format_html('<a href="{}">{}</a>', item_url(item), text)


def person(viewer: Viewer, member_id: str | None) -> str:
    return voice_of(viewer).person(member_id)


def owner(viewer: Viewer, item: Item) -> str:
    return person(viewer, item.owner_id) if item.owner_id else _("the household")


def people(viewer: Viewer, members: list[Member]) -> str:
    return all_of(person(viewer, member.pk) for member in members)


def place_words(viewer: Viewer, place: Place) -> str:
    return voice_of(viewer).place(place)


def time_of(moment: Moment) -> times.Time:
    return times.written(moment, now=timezone.now(), zone=timezone.get_current_timezone())


def time_words(moment: Moment) -> str:
    return time_of(moment).words


def photo_caption(viewer: Viewer, photo: Photo) -> str:
    if photo.place:
        return sentence_case(place_words(viewer, place_of(viewer, photo)))
    return item_title(viewer, item_of(photo))


def photo_alt(viewer: Viewer, photo: Photo) -> str:
    return photo.description or _("Photo: %(what)s", what=photo_caption(viewer, photo))
