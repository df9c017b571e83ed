"""When a chore comes back. Turns are counted on the household's clock, so they keep their hour."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from dateutil import rrule
from dateutil.relativedelta import relativedelta
from django.utils import dates
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

#: The most days, weeks or months between a chore's turns.
MAX_EVERY = 365
#: As they are stored, and sent to the tools.
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
LAST_WEEK = -1
#: Which of a month's Mondays, say, can be meant.
WEEKS_OF_MONTH = (1, 2, 3, 4, LAST_WEEK)

_SHORTEST_MONTH = 28


@dataclass(frozen=True)
class Recurrence:
    #: daily, weekly or monthly.
    repeats: str
    every: int = 1
    #: In the week's order. With none, turns fall on the first one's day of the week or month.
    weekdays: tuple[str, ...] = ()
    #: For a monthly one with a weekday: one of ``WEEKS_OF_MONTH``.
    week_of_month: int | None = None
    #: For a monthly one that has yet to start: its date. After that, the series' start holds it.
    day_of_month: int | None = None

    def __str__(self) -> str:
        """The words after "it repeats"."""
        values = {"count": self.every, "days": self._days()}
        plain, each, other, several = {
            "daily": (
                pgettext("repeats", "daily"),
                _("every day"),
                _("every other day"),
                _("every %(count)s days"),
            ),
            "weekly": (
                pgettext("repeats", "weekly"),
                _("every week"),
                _("every other week"),
                _("every %(count)s weeks"),
            ),
            "monthly": (
                pgettext("repeats", "monthly"),
                _("every month"),
                _("every other month"),
                _("every %(count)s months"),
            ),
        }[self.repeats]
        values["period"] = period = {1: each, 2: other}.get(self.every, several % values)
        if not self.weekdays:
            return plain if self.every == 1 else period
        if self.week_of_month:
            return {
                1: _("on the first %(days)s of %(period)s"),
                2: _("on the second %(days)s of %(period)s"),
                3: _("on the third %(days)s of %(period)s"),
                4: _("on the fourth %(days)s of %(period)s"),
                LAST_WEEK: _("on the last %(days)s of %(period)s"),
            }[self.week_of_month] % values
        often = {1: _("every %(days)s"), 2: _("every other %(days)s")}
        return often.get(self.every, _("%(period)s on %(days)s")) % values

    def _days(self) -> str:
        if self.weekdays == WEEKDAYS[:5]:
            return _("weekday")
        names = [str(dates.WEEKDAYS[WEEKDAYS.index(day)]) for day in self.weekdays]
        return get_text_list(list(names), _("and"))

    @property
    def is_plain(self) -> bool:
        """Whether one word says it all."""
        return self == Recurrence(self.repeats)

    def first_turn(self, start: datetime, zone: ZoneInfo) -> datetime:
        """The start itself, or the same time on the next day that the rule allows."""
        if not (self.weekdays or self.day_of_month):
            return start
        return replace(self, every=1).next_turn(start, start - timedelta(days=1), zone)

    def anchor(self, first: datetime, zone: ZoneInfo) -> datetime:
        """What to count from. A series for the 31st that begins on a 30th counts from a 31st."""
        local = first.astimezone(zone).replace(tzinfo=None)
        if not self.day_of_month or local.day == self.day_of_month:
            return first
        back = (relativedelta(months=-self.every * n, day=self.day_of_month) for n in range(1, 13))
        whole = next((at for step in back if (at := local + step).day == self.day_of_month), local)
        return whole.replace(tzinfo=zone).astimezone(UTC)

    def next_turn(self, first: datetime, after: datetime, zone: ZoneInfo) -> datetime:
        turns = self._rule(first.astimezone(zone).replace(tzinfo=None))
        instants = (turn.replace(tzinfo=zone).astimezone(UTC) for turn in turns)
        return next(instant for instant in instants if instant > after)

    def moved(self, old: datetime, new: datetime, zone: ZoneInfo) -> "Recurrence":
        """The series when one of its turns changes its day for good."""
        was, now = (WEEKDAYS[at.astimezone(zone).weekday()] for at in (old, new))
        if self.week_of_month:
            return replace(self, weekdays=(now,), week_of_month=week_of(new, zone))
        if not self.weekdays or now in self.weekdays:
            return self
        return replace(self, weekdays=in_order({*self.weekdays, now} - {was}))

    def _rule(self, first: datetime) -> rrule.rrule:
        days = [
            rrule.weekday(WEEKDAYS.index(day), self.week_of_month) for day in self.weekdays
        ] or None
        if self.repeats == "daily":
            return rrule.rrule(rrule.DAILY, first, self.every)
        if self.repeats == "weekly":
            return rrule.rrule(rrule.WEEKLY, first, self.every, wkst=rrule.MO, byweekday=days)
        if days:
            return rrule.rrule(rrule.MONTHLY, first, self.every, byweekday=days)
        # The rule for the 31st would skip short months. This takes their last day instead.
        day = self.day_of_month or first.day
        dates = range(min(day, _SHORTEST_MONTH), day + 1)
        return rrule.rrule(rrule.MONTHLY, first, self.every, bymonthday=dates, bysetpos=-1)


def in_order(days: set[str]) -> tuple[str, ...]:
    return tuple(day for day in WEEKDAYS if day in days)


def week_of(at: datetime, zone: ZoneInfo) -> int:
    """A fifth Monday counts as the last, since most months have none."""
    day = at.astimezone(zone).day
    return (day + 6) // 7 if day <= _SHORTEST_MONTH else LAST_WEEK
