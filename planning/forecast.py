"""The weather, from Open-Meteo. Housekeeping fetches it, and a call only reads what is stored."""

import logging
from datetime import datetime, timedelta, tzinfo
from typing import Any

import httpx
from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from planning.models import Preferences, When
from planning.timetable import Span

logger = logging.getLogger("custody.forecast")

REFRESH = timedelta(hours=1)
TRUSTED_FOR = timedelta(hours=12)
RAIN_PERCENT = 50
COLD_CELSIUS = 8
#: With no forecast, the clock decides when it is dark.
DAYLIGHT_HOURS = range(7, 19)
_HOUR = 3600
_HOURLY = ("temperature_2m", "precipitation_probability", "is_day")


def conditions_during(stored: Preferences, span: Span, zone: tzinfo) -> tuple[set[str], bool]:
    """Which of rain, cold and dark to expect, and whether a forecast says so."""
    first = int(span.start.timestamp())
    starts = range(first - first % _HOUR, int(span.end.timestamp()), _HOUR)
    hours = [stored.hours.get(str(start)) for start in starts]
    is_fresh = stored.fetched_at and timezone.now() - stored.fetched_at < TRUSTED_FOR
    if is_fresh and None not in hours:
        return {condition for hour in hours for condition in hour}, True
    is_light = all(datetime.fromtimestamp(at, zone).hour in DAYLIGHT_HOURS for at in starts)
    return set() if is_light else {When.DARK.value}, False


def fetch_due_forecasts() -> None:
    now = timezone.now()
    due = Preferences.unscoped.filter(Q(asked_at=None) | Q(asked_at__lt=now - REFRESH), town__gt="")
    for household_id, town in list(due.values_list("pk", "town")):
        # If workers race, only the one whose update succeeds goes on.
        if not due.filter(pk=household_id).update(asked_at=now):
            continue
        try:
            found, hours = _fetch(town)
        except (httpx.HTTPError, ValueError, LookupError, TypeError) as error:
            # The error's own words may hold the town.
            extra = {"household_id": household_id, "error": type(error).__name__}
            logger.warning("forecast_failed", extra=extra)
        else:
            unchanged = Preferences.unscoped.filter(pk=household_id, town=town)
            unchanged.update(found=found, hours=hours, fetched_at=now)


def _fetch(town: str) -> tuple[str, dict[str, list[str]]]:
    """After a comma, a town may have its region or country: "Perth, Scotland"."""
    name, _comma, region = (part.strip() for part in town.partition(","))
    places = _get(settings.GEOCODING_URL, name=name, count=20)["results"]
    place: dict[str, Any] = next(
        (one for one in places if region.casefold() in _named(one).casefold()), {}
    )
    hourly = _get(
        settings.FORECAST_URL,
        latitude=place["latitude"],
        longitude=place["longitude"],
        hourly=",".join(_HOURLY),
        timeformat="unixtime",
    )["hourly"]
    hours = {}
    for start, *values in zip(hourly["time"], *(hourly[one] for one in _HOURLY), strict=True):
        if None not in values:
            celsius, percent, is_day = values
            signs = (percent >= RAIN_PERCENT, celsius < COLD_CELSIUS, not is_day)
            hours[str(int(start))] = [one for one, so in zip(When.values, signs, strict=True) if so]
    return _named(place), hours


def _named(place: dict[str, Any]) -> str:
    return ", ".join(place[part] for part in ("name", "admin1", "country") if part in place)


def _get(url: str, **params: str | float) -> Any:
    return httpx.get(httpx.URL(url).copy_merge_params(params), timeout=10).raise_for_status().json()
