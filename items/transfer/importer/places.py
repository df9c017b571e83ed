"""Words a chain of places, such as Garage / Shelf 2 / Red bin, as one place."""

from functools import partial

from django.utils.translation import gettext as _

from access.errors import Invalid
from access.folding import folded_words
from access.text import MAX_TEXT_LENGTH, clean_text
from items.language import active_language
from items.language.places import MAX_PLACE_WORDS, UnusablePlace, parse_place
from items.transfer.importer.choices import is_room
from items.transfer.problems import quoted

# Room for what a place gains when it is stored and exported: a preposition, and a name for "my".
_MAX_EXPORTED_LENGTH = MAX_TEXT_LENGTH + 100

_clean = partial(clean_text, what="place")


def typed_place(text: str) -> str:
    """A place that a person typed, or "" if it names none."""
    try:
        return parse_place(_clean(text))
    except UnusablePlace as problem:
        if problem.reason == "missing":
            return ""
        if problem.reason == "too_long":
            message = _("The place %(place)s is over %(count)s words. Please reword it.")
        elif " " in text:
            message = _("The place %(place)s looks cut off. Please reword it.")
        else:
            return _named_place(text)
        raise Invalid(message % {"place": quoted(text), "count": MAX_PLACE_WORDS}) from None


def exported_place(text: str) -> str:
    """A place that Custody stored once already."""
    text = _clean(text, limit=_MAX_EXPORTED_LENGTH)
    try:
        return parse_place(text)
    except UnusablePlace as problem:
        return text if problem.reason == "too_long" else typed_place(text)


def nested_place(path: tuple[str, ...]) -> str:
    """The innermost place first. If the whole chain is too long to say, that and the room."""
    if len(path) > 1 and active_language().sheets.WHOLE_HOME.issuperset(folded_words(path[0])):
        path = path[1:]
    *outer, innermost = path
    rooms = [name for name in outer if is_room(name)]
    for chain in (path, (*(rooms[-1:] or outer[:1]), innermost), (innermost,)):
        place = " ".join(_named_place(name) for name in reversed(chain[-MAX_PLACE_WORDS:]))
        if len(place.split()) <= MAX_PLACE_WORDS and len(place) <= MAX_TEXT_LENGTH:
            return place
    return typed_place(innermost)


def _named_place(name: str) -> str:
    """A place's own name is whole even if, like "Top" or "A", it would sound cut off."""
    name = _clean(name)
    try:
        return parse_place(name)
    except UnusablePlace:
        return str(active_language().sheets.AREA).format(name)
