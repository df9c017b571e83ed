"""Which language a request is served in.

Each way in makes it Django's active language, and everything further in asks only Django. The
client's locale comes first, then the person who is talking, then their household.
"""

import re
from decimal import Decimal

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from access.errors import Invalid


def language_choices() -> list[tuple[str, str]]:
    """Each is named in itself, so that somebody who cannot read the page can find their own."""
    return list(settings.LANGUAGES)


def known_language(code: str) -> str:
    if code not in dict(settings.LANGUAGES):
        raise Invalid(_("Custody does not speak that language."))
    return code


def language_of_locale(locale: object) -> str | None:
    """The language of a client's "es-MX" or "de_AT", or None if Custody does not speak it."""
    if not isinstance(locale, str):
        return None
    code = re.split("[-_]", locale, maxsplit=1)[0].lower()
    return code if code in dict(settings.LANGUAGES) else None


def figure(number: int | Decimal | str) -> str:
    """With its thousands marked in the active language's way: "1,000" is one in German."""
    if (digits := str(number)).isdigit() and len(digits) < 4:
        return digits
    # A speech engine would read Spanish's "1 000" as two numbers.
    return "".join(number_format(number, force_grouping=True).split())
