"""Checks for the free text that people give."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from access.errors import Invalid

MAX_TEXT_LENGTH = 200

# Controls, lone surrogates and line breaks, and the marks that reverse the text around them.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")

#: Puts each ``what`` in the catalogue. It is translated only when there is something to refuse.
FIELD_NAMES = (
    pgettext_lazy("field", "answer"),
    pgettext_lazy("field", "asset tag"),
    pgettext_lazy("field", "care record"),
    pgettext_lazy("field", "ceiling"),
    pgettext_lazy("field", "description"),
    pgettext_lazy("field", "label"),
    pgettext_lazy("field", "lender's name"),
    pgettext_lazy("field", "name"),
    pgettext_lazy("field", "note"),
    pgettext_lazy("field", "place"),
    pgettext_lazy("field", "price"),
    pgettext_lazy("field", "purchase"),
    pgettext_lazy("field", "question"),
    pgettext_lazy("field", "reason"),
    pgettext_lazy("field", "task"),
    pgettext_lazy("field", "text"),
    pgettext_lazy("field", "town"),
    pgettext_lazy("field", "unit"),
)


def clean_text(text: str, *, what: StrOrPromise, limit: int = MAX_TEXT_LENGTH) -> str:
    """The text with its spacing tidied. ``what`` names it in a refusal: "name", "place"."""
    if len(text) > limit:
        raise Invalid(too_long(what, limit))
    if _UNPRINTABLE.search(text):
        raise Invalid(
            _("That %(what)s has a control character in it. Please use plain words.")
            % {"what": field_name(what)}
        )
    return " ".join(text.split())


def field_name(what: StrOrPromise) -> str:
    return pgettext("field", what) if isinstance(what, str) else str(what)


def too_long(what: StrOrPromise, limit: object) -> str:
    message = _("That %(what)s is too long. Please keep it within %(limit)s characters.")
    return message % {"what": field_name(what), "limit": limit}
