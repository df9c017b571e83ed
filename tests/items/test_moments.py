from contextlib import suppress
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from items.moments import UNDATED, Moment, Precision, UnusableTime, parse_due, parse_occurred

ZONE = ZoneInfo("America/Vancouver")
# Nine in the evening of December 10 in Vancouver.
NOW = datetime(2025, 12, 11, 5, tzinfo=UTC)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    "text", [None, "", " ", "2025-12-10", "2025-12-10T21:05", "2025-12-11T05:03:00Z"]
)
def test_these_mean_now(text):
    assert parse_occurred(text, now=NOW, zone=ZONE) == Moment(NOW)


@pytest.mark.parametrize(
    ("text", "at", "precision"),
    [
        ("2025-12-10T18:00", "2025-12-11T02:00", Precision.MINUTE),
        (" 2025-12-10 18:00:00 ", "2025-12-11T02:00", Precision.MINUTE),
        ("2025-12-10t18:00z", "2025-12-10T18:00", Precision.MINUTE),
        ("2025-12-10T18:00+01:00", "2025-12-10T17:00", Precision.MINUTE),
        ("2025-12-09", "2025-12-10T07:59:59", Precision.DAY),
        ("20250701", "2025-07-02T06:59:59", Precision.DAY),
        # The clocks skipped 2:30 in March, and showed 1:30 twice in November.
        ("2025-03-09T02:30", "2025-03-09T10:30", Precision.MINUTE),
        ("2025-11-02T01:30", "2025-11-02T09:30", Precision.MINUTE),
    ],
)
@pytest.mark.parametrize("parse", [parse_occurred, parse_due])
def test_past_times_are_read_in_the_households_zone(parse, text, at, precision):
    moment = parse(text, now=NOW, zone=ZONE)
    assert moment == Moment(utc(at), precision)
    assert moment.at.tzinfo is UTC


def test_a_repeated_hour_is_not_refused_during_its_first_pass():
    moment = parse_occurred("2025-11-02T01:30", now=utc("2025-11-02T08:45"), zone=ZONE)
    assert moment.at == utc("2025-11-02T08:30")


def test_a_day_that_ends_in_a_clock_change_ends_on_that_day():
    zone = ZoneInfo("America/Santiago")
    moment = parse_occurred("2025-09-06", now=NOW, zone=zone)
    assert moment.at.astimezone(zone).isoformat() == "2025-09-06T23:59:59-04:00"


@pytest.mark.parametrize(
    ("text", "at"), [("2025-12-10", "2025-12-11T07:59:59"), ("2025-12-14", "2025-12-15T07:59:59")]
)
def test_a_due_date_lasts_all_day(text, at):
    assert parse_due(text, now=NOW, zone=ZONE) == Moment(utc(at), Precision.DAY)


@pytest.mark.parametrize("text", ["2025-12-10T21:05:01", "2025-12-11"])
def test_a_report_cannot_be_in_the_future(text):
    with pytest.raises(UnusableTime, match="future"):
        parse_occurred(text, now=NOW, zone=ZONE)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("last Tuesday", "unreadable"),
        ("12/10/2025", "unreadable"),
        ("2025-02-30", "unreadable"),
        ("2025-12-01T25:00", "unreadable"),
        ("2025-12-01+01:00", "unreadable"),
        ("2025-12-01T10:00+99:00", "unreadable"),
        ("2025-12-01\x00", "unreadable"),
        ("1970-12-31", "past"),
        ("0001-01-01T00:00+14:00", "past"),
        ("9999-12-31", "future"),
        ("9999-12-31T23:59-12:00", "future"),
    ],
)
@pytest.mark.parametrize("parse", [parse_occurred, parse_due])
def test_an_unusable_time_says_why(parse, text, reason):
    with pytest.raises(UnusableTime) as refusal:
        parse(text, now=NOW, zone=ZONE)
    assert refusal.value.reason == reason


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    text=st.text()
    | st.text("0123456789-:T+Z. ")
    | st.dates().map(str)
    | st.datetimes(timezones=st.none() | st.timezones()).map(str),
    zone=st.timezones(),
)
def test_any_text_is_refused_or_becomes_a_possible_moment(text, zone):
    with suppress(UnusableTime):
        assert UNDATED.at < parse_occurred(text, now=NOW, zone=zone).at <= NOW
    with suppress(UnusableTime):
        assert parse_due(text, now=NOW, zone=zone).at > UNDATED.at
