"""Reads "yesterday", "this morning" and "until Friday" as ISO 8601, in the household's zone."""

import calendar
import re
from datetime import UTC, date, datetime, time, timedelta

from skill.understanding.context import Context
from skill.understanding.numbers import in_digits
from skill.understanding.words import Words, has_any

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
_COUNTS: dict[str, float] = {
    "a": 1,
    "an": 1,
    "the": 1,
    "another": 1,
    "another couple of": 2,
    "another few": 3,
    "a couple": 2,
    "a couple of": 2,
    "a few": 3,
}
_COUNTS |= {"half an": 0.5}
_UNIT_MINUTES = {"minute": 1, "hour": 60, "day": 1440, "week": 10080, "fortnight": 20160}
_UNIT_MINUTES |= {"month": 43200}
_PART_HOURS = {"morning": 9, "noon": 12, "lunchtime": 12, "afternoon": 15, "evening": 19}
_PART_HOURS |= {"teatime": 17, "night": 21, "tonight": 21}

_SPAN = re.compile(rf"(?:another )?(\d{{1,3}}|{'|'.join(_COUNTS)}) ({'|'.join(_UNIT_MINUTES)})s?")
_MONTH, _ORDINAL = "|".join(_MONTHS), r"\d\d?(?:st|nd|rd|th)?"
_DAY = (
    r"(?P<day>today|yesterday|tomorrow|the day (?:before yesterday|after tomorrow)"
    rf"|(?:(?:last|next|this) )?(?:{'|'.join(_DAYS)})(?: the {_ORDINAL})?"
    r"|(?:last|next) (?:week|month)|(?:the|this|last|next) weekend"
    r"|the end of the (?:day|week|month)"
    rf"|(?:{_MONTH}) (?:the )?{_ORDINAL}|(?:the )?{_ORDINAL} (?:of )?(?:{_MONTH})"
    r"|the \d\d?(?:st|nd|rd|th))"
)
_CLOCK = r"(?P<hour>[0-9]{1,2})(?:[:. ](?P<minute>[0-5][0-9]))? ?(?P<half>am|pm|oclock)?"
_PAST_OR_TO = re.compile(
    r"\b(?:a )?(half|quarter|5|10|20|25) (past |after |to |(?<=half ))([0-9]{1,2})\b"
)
_PART = rf"(?:(?P<which>this|last|in the|at) )?(?P<part>{'|'.join(_PART_HOURS)})"
_MOMENTS = [
    re.compile(rf"(?:(?:on )?{_DAY} )?(?:{_PART} )?(?:(?:at )?(?:around |about )?{_CLOCK} )?"),
    re.compile(rf"(?:at )?(?:around |about )?{_CLOCK} (?:(?:on )?{_DAY} )?(?:{_PART} )?"),
]
_DUE = re.compile(r"(?:(?:and )?(?:it is |they are )?due (?:back )?(?:by )?|until |(?:back )?by )")
_FURTHER = re.compile(r" (?:more|extra|further)(?= (?:day|week|month|hour))| (?:longer|more)$")
_FUTURE = re.compile(r"\b(?:tomorrow|next)\b")


def read_past(words: Words, context: Context) -> str | None:
    """When something happened. An empty string means about now, and None that this is no time."""
    text = _text(words).removeprefix("since ").removeprefix("earlier ")
    if text in {
        "earlier",
        "today",
        "recently",
        "a while ago",
        "a little while ago",
        "the other day",
    }:
        return ""
    if text.endswith(" ago"):
        return _shifted(re.sub(r"^(?:about|around) | ago$", "", text), context, -1)
    is_marked = re.search(r"[a-z]", text) and text not in {*_PART_HOURS} - {"tonight"}
    if not is_marked or _FUTURE.search(text) or re.fullmatch(r"the \d+\w\w|the weekend", text):
        return None
    return _moment(text, context, -1)


def read_due(words: Words, context: Context) -> str | None:
    text = _text(words)
    if text == "for the weekend":
        return _moment("the weekend", context, 1)
    if span := re.fullmatch(r"(?:for|due (?:back )?in) (?:about |the next )?(.+)", text):
        return (
            _shifted(span[1], context, 1) if span[1] != "the day" else _moment("today", context, 1)
        )
    if has_any(words, {"another", "more", "extra", "longer"}):
        return _shifted(text, context, 1)
    opening = _DUE.match(text)
    if opening is None:
        return None
    return _moment(text[opening.end() :], context, 1) or _shifted(text[opening.end() :], context, 1)


def read_when(words: Words, context: Context) -> str | None:
    """A time to come, with or without its "by"."""
    text = _text(words)
    if not words or text.isdigit() or words[0].key == "for":
        return None
    if text.startswith("in ") and (later := _shifted(text[3:].removesuffix(" time"), context, 1)):
        return later
    return read_due(words, context) or _moment(text.removeprefix("before "), context, 1)


def further(due: str, earlier: datetime, words: Words, context: Context) -> str:
    """ "Another week" counts from the day on which a loan is due, if that is still to come."""
    if "T" in due or not _SPAN.search(_text(words)):
        return due
    left = earlier.astimezone(context.zone).date() - context.now.astimezone(context.zone).date()
    return (date.fromisoformat(due) + max(left, timedelta())).isoformat()


def _text(words: Words) -> str:
    said = (word.text.lower() if re.match(r"\d+[:.]\d", word.text) else word.key for word in words)
    return _PAST_OR_TO.sub(_as_clock, in_digits(_FURTHER.sub("", " ".join(said))))


def _as_clock(said: re.Match[str]) -> str:
    minutes, hour = {"half": 30, "quarter": 15}.get(said[1]) or int(said[1]), int(said[3])
    return f"{hour - 1 or 12}:{60 - minutes}" if said[2] == "to " else f"{hour}:{minutes:02}"


def _shifted(span: str, context: Context, direction: int) -> str | None:
    match = _SPAN.fullmatch(span)
    if match is None:
        return None
    count = _COUNTS.get(match[1]) or int(match[1])
    shift = direction * timedelta(minutes=count * _UNIT_MINUTES[match[2]])
    if match[2] in {"minute", "hour"}:
        return _iso((context.now.astimezone(UTC) + shift).astimezone(context.zone))
    return (context.now.astimezone(context.zone).date() + shift).isoformat()


def _moment(text: str, context: Context, direction: int) -> str | None:
    match = next(filter(None, (pattern.fullmatch(f"{text} ") for pattern in _MOMENTS)), None)
    if match is None:
        return None
    now = context.now.astimezone(context.zone)
    day = _day(match["day"], now.date(), direction) if match["day"] else now.date()
    if day is None:
        return None
    if match["which"] == "last":
        day -= timedelta(days=1)
    if not (match["hour"] or match["part"]):
        return day.isoformat()
    moments = [datetime.combine(day, clock, context.zone) for clock in _clocks(match)]
    if not moments:
        return None
    if match["day"] or match["which"] == "last":
        # With a day and no "am" or "pm", waking hours are meant.
        moments = [moment for moment in moments if 7 <= moment.hour < 19] or moments
    elif match["hour"] or direction > 0:
        moments += [moment + timedelta(days=direction) for moment in moments]
    fitting = [moment for moment in moments if (moment - now) * direction >= timedelta()]
    if fitting:
        return _iso(min(fitting, key=lambda moment: abs(moment - now)))
    # "This evening", said before the evening's usual hour, is about now.
    return "" if direction < 0 and not match["hour"] else _iso(moments[0])


def _clocks(match: re.Match[str]) -> list[time]:
    """The times of day that could be meant."""
    if not match["hour"]:
        return [time(_PART_HOURS[match["part"]])]
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if not 0 < hour <= 12:
        return [time(hour, minute)] if hour < 24 else []
    morning, afternoon = time(hour % 12, minute), time(hour % 12 + 12, minute)
    if match["half"] == "am" or match["part"] == "morning":
        return [morning]
    return [afternoon] if match["half"] == "pm" or match["part"] else [morning, afternoon]


def _day(text: str, today: date, direction: int) -> date | None:
    if text == "the end of the month":
        return today.replace(day=calendar.monthrange(today.year, today.month)[1])
    offsets = {"today": 0, "the end of the day": 0, "yesterday": -1, "tomorrow": 1}
    offsets |= {"the day before yesterday": -2, "the day after tomorrow": 2}
    offsets |= {"last week": -7, "next week": 7, "last month": -30, "next month": 30}
    if text in offsets:
        return today + timedelta(days=offsets[text])
    if number := re.search(r"\d+", text):
        return _dated(text, int(number[0]), today, direction)
    name = text.split()[-1]
    weekday = _DAYS.index(name if name in _DAYS else "sunday")
    days = (weekday - today.weekday()) * direction % 7
    is_today = days == 0 and text.startswith(("this", "the"))
    if text.startswith("next") and 0 < days <= 6 - today.weekday():
        days += 7
    return today + timedelta(days=direction * (0 if is_today else days or 7))


def _dated(text: str, number: int, today: date, direction: int) -> date | None:
    """The nearest such day of a month, in the given direction."""
    month = next((index for index, name in enumerate(_MONTHS, 1) if name in text), None)
    days = (today + timedelta(days=direction * offset) for offset in range(366))
    return next((day for day in days if day.day == number and month in (None, day.month)), None)


def _iso(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")
