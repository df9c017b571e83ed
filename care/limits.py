"""How much a household may keep, and the checks that say so."""

from datetime import datetime
from decimal import Decimal

from django.db.models import Model, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from access.errors import Invalid
from access.languages import figure
from access.text import MAX_TEXT_LENGTH, clean_text, field_name
from access.viewer import Viewer
from care.language.words import amount_in
from items.drafts import TIME_REFUSALS
from items.moments import UnusableTime, parse_since

MAX_NOTE_LENGTH = 2000
MAX_MESSAGE_LENGTH = 500
MAX_LABEL_LENGTH = 60
MAX_PRICE = Decimal(1_000_000)

#: For each member or speaker: a count for the household would betray private notes.
MAX_NOTES = 20_000
MAX_OPEN_TASKS = 1000
MAX_WAITING_QUESTIONS = 200
MAX_MESSAGES_IN_THREAD = 100
MAX_BUSY_TIMES = 200
MAX_AVOIDED = 200
MAX_HIDDEN_FROM = 50

_CENT = Decimal("0.01")


def checked_text(text: str, *, what: str, limit: int = MAX_TEXT_LENGTH) -> str:
    text = clean_text(text, what=what, limit=limit)
    if not any(character.isalnum() for character in text):
        raise Invalid(
            _("I didn't catch the %(what)s. Please say it again.") % {"what": field_name(what)}
        )
    return text


def checked_note(text: str) -> str:
    """As any other text, but it keeps its lines."""
    lines = text.replace("\t", " ").splitlines()
    checked_text(" ".join(lines), what="note", limit=MAX_NOTE_LENGTH)
    return "\n".join(line.rstrip() for line in lines).strip()


def checked_amount(amount: Decimal | float | str, *, what: str) -> Decimal:
    number = amount_in(amount)
    if number is None or number > MAX_PRICE or number != number.quantize(_CENT):
        raise Invalid(
            _("The %(what)s must be a number from 0 to %(limit)s, with at most two decimal places.")
            % {"what": field_name(what), "limit": figure(MAX_PRICE)}
        )
    return number.quantize(_CENT)


def checked_since(viewer: Viewer, text: str) -> datetime:
    """A time that has passed. A bare date takes in the whole of that day."""
    try:
        return parse_since(text, now=timezone.now(), zone=viewer.household.zone).at
    except UnusableTime as problem:
        raise Invalid(TIME_REFUSALS[problem.reason]) from None


def require_room(rows: QuerySet[Model], limit: int, refusal: str) -> None:
    """``refusal`` has a place for ``%(limit)s``."""
    if rows.count() >= limit:
        raise Invalid(refusal % {"limit": figure(limit)})
