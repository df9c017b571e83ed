"""When something happened or is due, read from ISO 8601 in a household's time zone."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from typing import Literal
from zoneinfo import ZoneInfo

CLOCK_SKEW = timedelta(minutes=5)
EARLIEST_YEAR = 1971
MAX_YEARS_AHEAD = 50

Reason = Literal["unreadable", "future", "past"]

# fromisoformat takes any separator, and would read "2026-03-01+01:00" as one in the morning.
_ISO_8601 = re.compile(r"\d{4}-?\d\d-?\d\d(?P<time>[T ]\d[\d:.,+Z -]*)?", re.ASCII)


class Precision(StrEnum):
    MINUTE = "minute"
    DAY = "day"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Moment:
    at: datetime  # aware, in UTC
    precision: Precision = Precision.MINUTE


# For imported rows with no date: older than any report that can be made.
UNDATED = Moment(datetime(1970, 1, 1, tzinfo=UTC), Precision.UNKNOWN)


class UnusableTime(ValueError):
    """The text gives no time that could be stored. The message never holds the text."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def parse_occurred(text: str | None, *, now: datetime, zone: ZoneInfo) -> Moment:
    """When a report happened. No time, today's date or a slightly fast clock all mean now."""
    now = now.astimezone(UTC)
    if text is None or not text.strip():
        return Moment(now)
    stated = _read(text, now)
    if isinstance(stated, datetime):
        at = _instant(stated, zone, now)
        if at > now + CLOCK_SKEW:
            raise UnusableTime("future")
        return Moment(min(at, now))
    today = now.astimezone(zone).date()
    if stated > today:
        raise UnusableTime("future")
    return Moment(now) if stated == today else _end_of(stated, zone)


def parse_due(text: str, *, now: datetime, zone: ZoneInfo) -> Moment:
    """When a loan is due. That may be in the past, because a loan can be backdated."""
    stated = _read(text, now)
    if isinstance(stated, datetime):
        return Moment(_instant(stated, zone, now))
    return _end_of(stated, zone)


def parse_since(text: str, *, now: datetime, zone: ZoneInfo) -> Moment:
    """When a period began. A bare date means the start of that day."""
    stated = _read(text, now)
    start = stated if isinstance(stated, datetime) else datetime.combine(stated, time.min)
    at = _instant(start, zone, now)
    if at > now + CLOCK_SKEW:
        raise UnusableTime("future")
    return Moment(at)


def _read(text: str, now: datetime) -> date | datetime:
    shape = _ISO_8601.fullmatch(text.strip().upper())
    if shape is None:
        raise UnusableTime("unreadable")
    try:
        stated = (datetime if shape["time"] else date).fromisoformat(shape[0])
    except ValueError:
        raise UnusableTime("unreadable") from None
    # Checked before any change of zone, which overflows near years 1 and 9999.
    if stated.year < EARLIEST_YEAR:
        raise UnusableTime("past")
    if stated.year > now.year + MAX_YEARS_AHEAD:
        raise UnusableTime("future")
    return stated


def _instant(stated: datetime, zone: ZoneInfo, now: datetime) -> datetime:
    """A time that the clocks skip moves forward; one that they repeat is the latest so far."""
    if stated.tzinfo is not None:
        return stated.astimezone(UTC)
    first, second = (stated.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    return second if first < second <= now + CLOCK_SKEW else first


def _end_of(day: date, zone: ZoneInfo) -> Moment:
    # Counted back from midnight, because some zones skip or repeat a day's last hour.
    midnight = datetime.combine(day + timedelta(days=1), time.min, zone).astimezone(UTC)
    return Moment(midnight - timedelta(seconds=1), Precision.DAY)
