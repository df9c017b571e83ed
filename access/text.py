"""Checks for the free text that people give."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from access.errors import Invalid

MAX_TEXT_LENGTH = 200

# Controls, lone surrogates and line breaks, and the marks that reverse the text around them.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")

#: What a refusal can call a text. Each is translated only when there is something to refuse.
KINDS_OF_TEXT = (
    gettext_noop("answer"),
    gettext_noop("asset tag"),
    gettext_noop("care record"),
    gettext_noop("ceiling"),
    gettext_noop("description"),
    gettext_noop("label"),
    gettext_noop("lender's name"),
    gettext_noop("name"),
    gettext_noop("note"),
    gettext_noop("place"),
    gettext_noop("price"),
    gettext_noop("purchase"),
    gettext_noop("question"),
    gettext_noop("reason"),
    gettext_noop("task"),
    gettext_noop("text"),
    gettext_noop("town"),
    gettext_noop("unit"),
)


def clean_text(text: str, *, what: str, limit: int = MAX_TEXT_LENGTH) -> str:
    """The text with its spacing tidied. ``what`` names it in a refusal: "name", "place"."""
    if len(text) > limit:
        raise Invalid(too_long(what, limit))
    if _UNPRINTABLE.search(text):
        raise Invalid(
            _("That %(what)s has a control character in it. Please use plain words.")
            % {"what": _(what)}
        )
    return " ".join(text.split())


def too_long(what: str, limit: object) -> str:
    message = _("That %(what)s is too long. Please keep it within %(limit)s characters.")
    return message % {"what": _(what), "limit": limit}
