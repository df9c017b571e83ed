"""Reads how a chore repeats, from a caller's values or from the chore's own words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from access.errors import Invalid, Question
from access.folding import fold_note
from care.recurrence import MAX_EVERY, WEEKDAYS, Recurrence, in_order
from items.language import ENGLISH, active_language, cached_by_language, language_for

_PLACEHOLDER = re.compile(r"\{([A-Za-z_]+)\}")


def recurrence_of(
    repeats: str = "", every: int | None = None, weekdays: Sequence[str] = ()
) -> Recurrence | None:
    """From a caller's separate values, of which any may be left out."""
    if not (repeats or weekdays):
        if every not in (None, 1):
            raise Question(_("Is that every so many days, weeks or months?"), wanted="repeats")
        return None
    meant = [_days_meant(said) for said in weekdays]
    if not all(meant):
        raise Invalid(_("I didn't catch the days of the week. Please say them again."))
    days = in_order({day for days in meant for day in days})
    if days and repeats == "daily" and every not in (None, 1):
        raise Invalid(_("It can repeat every few days, or on chosen days. Please choose one."))
    if days and repeats == "daily":
        repeats = ""
    return _checked(Recurrence(repeats or "weekly", 1 if every is None else every, days))


def read_repeat(text: str, given: Recurrence | None) -> tuple[str, Recurrence | None]:
    """The words without their repeat, and the repeat. Words can add to what was given."""
    language = active_language().repeats
    if _in_main_clause(language.UNREADABLE, text):
        if given is None:
            raise Question(
                _("How often should it repeat? I can do days, weeks or months."), wanted="repeats"
            )
        return text, given
    for phrase in language.PHRASES:
        if found := _in_main_clause(rf"\b{phrase}{language.END_OF_A_PHRASE}", text):
            said = _meaning(found)
            if given and given.repeats != said.repeats and not (given.is_plain and said.weekdays):
                return text, given
            rest = " ".join(f"{text[: found.start()]} {text[found.end() :]}".split()).strip(" ,.;:")
            return rest or text, _merged(said, given)
    if given is None and (found := _in_main_clause(language.PART_OF_EACH_DAY, text)):
        return text, _meaning(found)
    return text, given


def _in_main_clause(pattern: str, text: str) -> re.Match[str] | None:
    # Letter for letter, so that a match's position is the text's too.
    folded = text.lower() if text.isascii() else "".join(fold_note(c)[:1] or " " for c in text)
    found = _compiled(pattern).search(folded)
    another_clause = _compiled(active_language().repeats.ANOTHER_CLAUSE)
    return None if found and another_clause.search(folded[: found.start()]) else found


@cached_by_language
def _compiled(pattern: str) -> re.Pattern[str]:
    """With the language's pieces and tables in place of their names."""
    language = active_language().repeats

    def named(placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        if name in language.PIECES:
            return _PLACEHOLDER.sub(named, language.PIECES[name])
        return f"(?:{'|'.join(getattr(language, name))})"

    return re.compile(_PLACEHOLDER.sub(named, pattern).replace("\n", ""))


def _meaning(found: re.Match[str]) -> Recurrence:
    language = active_language().repeats
    said = {name: value for name, value in found.groupdict().items() if value}
    usual = "daily 1" if "part" in said else "weekly 1"
    repeats, every = language.UNITS.get(said.get("unit"), usual).split()
    count = said.get("count", "1")
    named = (some for word, some in language.DAYS.items() if word in said.get("days", ""))
    days = {day for some in named for day in some.split()}
    rule = Recurrence(
        "weekly" if days and repeats == "daily" else repeats,
        int(every) * (language.COUNTS.get(count) or int(count)),
        in_order(days),
        language.WEEKS.get(said.get("nth")),
        int(language.DATES.get(said["date"], said["date"])) if "date" in said else None,
    )
    return _checked(rule)


def _days_meant(said: str) -> Sequence[str]:
    """A day or its first letters. The tools' own names for the days are English in any language."""
    word = fold_note(said).strip(" .").removesuffix("s")
    days = language_for(ENGLISH).repeats.DAYS | active_language().repeats.DAYS
    begun = [day for name, day in days.items() if name.startswith(word) and day in WEEKDAYS]
    return days.get(word, "").split() or (begun if word[1:] else [])


def _merged(said: Recurrence, given: Recurrence | None) -> Recurrence:
    if given is None:
        return said
    every = given.every if given.every > 1 else said.every
    return _checked(replace(said, every=every, weekdays=given.weekdays or said.weekdays))


def _checked(rule: Recurrence) -> Recurrence:
    if not 1 <= rule.every <= MAX_EVERY:
        raise Invalid(
            _("A chore can repeat every 1 to %(limit)s days, weeks or months.")
            % {"limit": MAX_EVERY}
        )
    if rule.repeats == "monthly" and len(rule.weekdays) > 1:
        raise Invalid(_("A monthly chore can have only one day of the week. Please choose one."))
    return rule
