"""Times as a person would say or write them, in the household's zone."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from enum import Enum, auto

from access.agreement import Words
from items.moments import Moment, Precision
from items.wording.text import formatted, gettext_lazy, ngettext, number, pgettext
from items.wording.text import gettext as _

_LARGER_COUNTS = {
    10: gettext_lazy("ten"),
    11: gettext_lazy("eleven"),
    12: gettext_lazy("twelve"),
    13: gettext_lazy("thirteen"),
    15: gettext_lazy("fifteen"),
    20: gettext_lazy("twenty"),
    40: gettext_lazy("forty"),
}
_NEAR_DAYS = {-1: gettext_lazy("yesterday"), 0: gettext_lazy("today"), 1: gettext_lazy("tomorrow")}
#: By the hour at which each ends: yesterday's, today's and tomorrow's.
_PARTS_OF_A_DAY = {
    12: (
        gettext_lazy("yesterday morning"),
        gettext_lazy("this morning"),
        gettext_lazy("tomorrow morning"),
    ),
    18: (
        gettext_lazy("yesterday afternoon"),
        gettext_lazy("this afternoon"),
        gettext_lazy("tomorrow afternoon"),
    ),
    21: (
        gettext_lazy("yesterday evening"),
        gettext_lazy("this evening"),
        gettext_lazy("tomorrow evening"),
    ),
    24: (gettext_lazy("last night"), gettext_lazy("tonight"), gettext_lazy("tomorrow night")),
}
_SMALL_HOURS = {
    -1: gettext_lazy("early yesterday morning"),
    0: gettext_lazy("early this morning"),
}
_RECENT = timedelta(hours=2, minutes=30)
# Further away than this, a month and day could belong to either of two years.
_HALF_A_YEAR = 182


class Style(Enum):
    """How much to say, from the most words to the fewest."""

    EXACT = auto()
    NATURAL = auto()
    SHORT = auto()


@dataclass(frozen=True)
class Time:
    #: As it fills a placeholder: "on Tuesday".
    words: str
    #: To follow another preposition, as in "as of Tuesday".
    bare: str

    def __str__(self) -> str:
        return self.words

    def __bool__(self) -> bool:
        return bool(self.words)


UNSAID = Time("", "")


def spoken_past(moment: Moment, *, now: datetime, zone: tzinfo, style: Style) -> Time:
    """When something happened: "this morning"."""
    if moment.precision is Precision.UNKNOWN:
        return UNSAID
    now = now.astimezone(UTC)
    at = min(moment.at, now)
    local, today = at.astimezone(zone), now.astimezone(zone).date()
    days = (today - local.date()).days
    if style is Style.SHORT:
        return _day(local.date(), today) if days < 7 else _plain(_long_ago(days))
    if moment.precision is Precision.MINUTE:
        if style is Style.NATURAL and now - at < _RECENT:
            return _plain(_recently(now - at))
        if days <= 1:
            return _clock(local, -days) if style is Style.EXACT else _loosely(local, -days)
    if days < 7 or (style is Style.EXACT and days <= _HALF_A_YEAR):
        return _day(local.date(), today)
    return _weeks_or_more(local.date(), today)


def spoken_due(moment: Moment, *, now: datetime, zone: tzinfo) -> Time:
    """The words after "due back" or "was due back"."""
    if moment.precision is Precision.UNKNOWN:
        return UNSAID
    local, today = moment.at.astimezone(zone), now.astimezone(zone).date()
    offset = (local.date() - today).days
    # Callers often write a whole day as its first or last minute.
    is_whole_day = (local.hour, local.minute) in {(0, 0), (23, 59)}
    if moment.precision is Precision.DAY or is_whole_day:
        return _day(local.date(), today)
    if offset in _NEAR_DAYS and local.hour:
        return _clock(local, offset)
    face = _clock_face(local)
    hour = _("%(hour)s am", hour=face) if local.hour < 12 else _("%(hour)s pm", hour=face)
    return _at(_day(local.date(), today), _("noon") if _is_noon(local) else hour)


def calendar_day(day: date, *, now: datetime, zone: tzinfo) -> Time:
    """A day that is not a time, such as a use-by date. "Monday" could be the last or the next."""
    today = now.astimezone(zone).date()
    if (day - today).days in _NEAR_DAYS or abs((day - today).days) >= 7:
        return _day(day, today)
    return _on(formatted(day, pgettext("spoken date", "F j")))


def written(moment: Moment, *, now: datetime, zone: tzinfo) -> Time:
    """For a page or a mail, which may be read later: "on 3 March at 4:15 pm"."""
    if moment.precision is Precision.UNKNOWN:
        return Time(_("on an unknown date"), _("an unknown date"))
    local, today = moment.at.astimezone(zone), now.astimezone(zone).date()
    if (offset := (local.date() - today).days) in _NEAR_DAYS:
        day = _plain(str(_NEAR_DAYS[offset]))
    elif local.year == today.year:
        day = _on(formatted(local, pgettext("written date", "j F")))
    else:
        day = _on(formatted(local, pgettext("written date", "j F Y")))
    return day if moment.precision is Precision.DAY else _at(day, written_clock(local))


def written_clock(local: datetime) -> str:
    clock = formatted(local, pgettext("written time", "g:i A"))
    return _hour(clock.lower().replace(" ", "\xa0"))


def _plain(words: str) -> Time:
    return Time(words, words)


def _on(day: str) -> Time:
    return Time(_("on %(day)s", day=day), pgettext("after a preposition", "%(day)s", day=day))


def _at(day: Time, hour: str) -> Time:
    return Time(*(_("%(day)s at %(hour)s", day=one, hour=hour) for one in (day.words, day.bare)))


def _is_noon(local: datetime) -> bool:
    return (local.hour, local.minute) == (12, 0)


def _clock_face(local: datetime) -> str:
    """With no "am" or "pm": "3", "4:15"."""
    return _hour(formatted(local, pgettext("spoken time", "f")))


def _hour(clock: str) -> str:
    return Words(clock, ["one"] * (clock.partition(":")[0] == "1"))


def _day(day: date, today: date) -> Time:
    offset = (day - today).days
    if offset in _NEAR_DAYS:
        return _plain(str(_NEAR_DAYS[offset]))
    if abs(offset) < 7:
        return _on(formatted(day, "l"))
    if abs(offset) > _HALF_A_YEAR and day.year != today.year:
        return _on(formatted(day, pgettext("spoken date", "F j, Y")))
    return _on(formatted(day, pgettext("spoken date", "F j")))


def _part_of_day(hour: int, offset: int) -> str:
    return next(str(days[offset + 1]) for end, days in _PARTS_OF_A_DAY.items() if hour < end)


def _loosely(local: datetime, offset: int) -> Time:
    if local.hour < 5:
        return _plain(str(_SMALL_HOURS[offset]))
    # "Tonight" sounds as if it were still to come.
    return _plain(_part_of_day(local.hour if offset else min(local.hour, 20), offset))


def _clock(local: datetime, offset: int) -> Time:
    if local.hour == 0:
        return _loosely(local, offset)  # "12:20 this morning" is easily heard as midday
    day = str(_NEAR_DAYS[offset])
    if _is_noon(local):
        return Time(_("at noon %(day)s", day=day), _("noon %(day)s", day=day))
    # A translation with a 24-hour clock asks for the form that is only the day.
    part = Words(_part_of_day(local.hour, offset), forms=lambda form: day)
    time = {"hour": _clock_face(local), "part_of_day": part}
    return Time(_("at %(hour)s %(part_of_day)s", **time), _("%(hour)s %(part_of_day)s", **time))


def _count(count: int) -> str:
    return str(_LARGER_COUNTS.get(count) or number(count))


def _recently(elapsed: timedelta) -> str:
    minutes = elapsed // timedelta(minutes=1)
    if minutes > 10:
        minutes = min((10, 15, 20, 30, 40, 60, 120), key=lambda mark: abs(mark - minutes))
    if minutes < 1:
        return _("just now")
    if minutes == 30:
        return _("half an hour ago")
    if minutes >= 60:
        return ngettext("an hour ago", "%(count)s hours ago", minutes // 60)
    return ngettext("a minute ago", "%(count)s minutes ago", minutes, count=_count(minutes))


def _weeks_or_more(day: date, today: date) -> Time:
    days = (today - day).days
    if 7 < days < 14:
        return _plain(_("%(count)s days ago", count=_count(days)))
    if days < 60:
        return _plain(ngettext("a week ago", "%(count)s weeks ago", round(days / 7)))
    months = (today.year - day.year) * 12 + today.month - day.month
    if months < 12:
        month = formatted(day, "F")
        return Time(_("in %(month)s", month=month), month)
    if months == 12:
        return _plain(_("about a year ago"))
    years = (months - 1) // 12
    count = _count(years)
    return _plain(ngettext("over a year ago", "over %(count)s years ago", years, count=count))


def _long_ago(days: int) -> str:
    if days < 60:
        return _("days ago") if days < 14 else _("weeks ago")
    return _("months ago") if days < 730 else _("years ago")
