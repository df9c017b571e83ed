"""Django's translation, with each message's placeholders filled in.

The functions keep gettext's names, so that ``makemessages`` finds their messages. A translation
that comes through them may agree with its values (``access.agreement``).
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from django.utils import formats, translation

from access.agreement import Words, filled, in_form, traits_of
from access.languages import figure

gettext_lazy = translation.gettext_lazy
gettext_noop = translation.gettext_noop

_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[,.?:;](?: |$))")
_NUMBERS = {
    2: gettext_noop("two"),
    3: gettext_noop("three"),
    4: gettext_noop("four"),
    5: gettext_noop("five"),
    6: gettext_noop("six"),
    7: gettext_noop("seven"),
    8: gettext_noop("eight"),
    9: gettext_noop("nine"),
}


def gettext(message: str, /, **values: object) -> str:
    return _filled(translation.gettext(message), values, message)


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _filled(translation.pgettext(context, message), values, message)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """``%(count)s`` is the count as it is said, unless it is given."""
    if "%(count)s" in plural and "count" not in values:
        values["count"] = number(count)
    return _filled(translation.ngettext(singular, plural, count), values, singular, plural)


def _filled(translated: str, values: Mapping[str, object], *english: str) -> str:
    return translated % values if translated in english else filled(translated, values)


def number(count: int) -> str:
    if count < 2:
        return pgettext("number", "one") if count else pgettext("number", "no")
    return gettext(_NUMBERS[count]) if count in _NUMBERS else figure(count)


def formatted(day: date, pattern: str) -> str:
    """A date or time, with the names of days and months in the active language."""
    return formats.date_format(day, pattern, use_l10n=False)


def all_of(parts: Iterable[str]) -> str:
    return _listed(gettext_noop("%(first)s and %(last)s"), [*parts])


def one_of(parts: Iterable[str]) -> str:
    return _listed(gettext_noop("%(first)s or %(last)s"), [*parts])


def _listed(message: str, parts: list[str]) -> str:
    if len(parts) < 2:
        return parts[0] if parts else ""
    *rest, last = parts
    first = Words(
        ", ".join(map(str, rest)),
        frozenset().union(*map(traits_of, rest)),
        lambda form: ", ".join(in_form(one, form) for one in rest),
    )
    return gettext(message, first=first, last=last)


def joined_lines(lines: Sequence[str]) -> str:
    """With semicolons, if any of them has clauses of its own."""
    return "; ".join(lines) if have_details(lines) else all_of(lines)


def have_details(lines: Sequence[str]) -> bool:
    return any(", " in one for one in lines)


def clauses(*parts: str) -> str:
    """Clauses that each stand alone, such as "with Pat" and "due on Monday". Any may be empty."""
    return ", ".join(filter(None, parts))


def sentence(*parts: str) -> str:
    return f"{clauses(*parts)}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(label: object) -> str:
    """A label, for the middle of a sentence. Its other words may need their capitals."""
    text = str(label)
    return text[:1].lower() + text[1:]


def paragraph(sentences: Sequence[str]) -> str:
    """Each begins with a capital, and the gaps that empty placeholders left are closed."""
    text = " ".join(capitalised(" ".join(one.split())) for one in sentences if one)
    return _SPACE_BEFORE_PUNCTUATION.sub("", text)


def word_count(*texts: str) -> int:
    return len(paragraph(texts).split())
