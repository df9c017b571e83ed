"""Reads numbers, prices and times. A time is given as ISO 8601, in the household's zone."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

from dateutil import parser
from dateutil.relativedelta import relativedelta
from text_to_num import alpha2digit

from access.folding import fold_note
from skill.understanding.context import Context
from skill.understanding.grammar import pattern_of
from skill.understanding.language import GRAMMAR, SPEECH, WORDS, active_folder
from skill.understanding.meaning import Doubt, Filled
from skill.understanding.words import Words, has_any, keys

#: The slots of a template in values.yaml, as they were filled.
Parts = dict[str, str]

_LONGEST = 10
_MINUTES_A_DAY = 1440
_MOST_MINUTES = 10**6
_NUMBER = r"[0-9]{1,6}(?:\.[0-9]{1,2})?"
_DATE = r"[0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{2,4}|[0-9]{1,2}/[0-9]{1,2}"
_TOKEN = re.compile(rf"{_DATE}|[0-9]+(?:\.[0-9]+)?|[^\W\d]+|[^\s:]")
_WAKING_HOURS = range(7, 19)
_CLOCK_PARTS = {"hour", "minute", "before", "half"}


def _readings(rule: str, words: Words) -> Iterator[Parts]:
    if len(words) > _LONGEST:
        return
    # A number word keeps its hyphen and its accents.
    text = " ".join(
        word.text.lower() if "-" in word.text or fold_note(word.text) == word.key else word.key
        for word in words
    )
    said = _TOKEN.findall(fold_note(alpha2digit(text, active_folder().path.name, threshold=0)))
    for end, captures in pattern_of(f"<{rule}>").match(said, 0):
        if end == len(said) and all(
            re.fullmatch(_NUMBER if one.slot == "number" else _DATE, said[one.start])
            for one in captures
            if one.value is None
        ):
            yield {one.argument: one.value or said[one.start] for one in captures}


def count(words: Words, context: Context) -> Filled | None:
    number = next(_readings("count", words), {}).get("count", "")
    return Filled(int(number)) if number.isdigit() and int(number) else None


def price(words: Words, context: Context) -> Filled | None:
    """It needs a currency or decimals: "a table for 4" has no price."""
    parts = next(_readings("price", words), None)
    if parts is None or "." not in parts.get("bare", "."):
        return None
    whole = parts.get("whole") or parts.get("bare", "0")
    cents = parts.get("cents")
    return Filled(f"{Decimal(whole) + Decimal(cents) / 100:.2f}" if cents else whole)


def past(words: Words, context: Context) -> Filled | None:
    """When something happened. An empty value means about now."""
    is_ahead = has_any(words, WORDS.future) and any(
        int(parts.get("offset", 0)) > 0 or parts.get("which") in ("next", "coming")
        for parts in _readings("past", words)
    )
    found = None if is_ahead else _time("past", words, context, -1)
    # A lone "Monday" may be the end of a place, such as "the box marked Monday".
    is_lone = len(words) == 1 and pattern_of("{weekday}").match(keys(words), 0)
    return found._replace(doubt=Doubt.WORDING) if found and is_lone else found


def future(words: Words, context: Context) -> Filled | None:
    """The "mañana" of "esta mañana" is no tomorrow."""
    is_ahead = has_any(words, WORDS.future) and not past(words, context)
    return moment(words, context) if is_ahead else None


def moment(words: Words, context: Context, part_of_day: str | None = None) -> Filled | None:
    """A time to come, in words that could be nothing else: "at 4", but not "4"."""
    return _time("coming", words, context, 1, part_of_day)


def when(words: Words, context: Context) -> Filled | None:
    """A time to come, where the sentence leaves no doubt that one is meant."""
    return _time("when", words, context, 1)


def span(words: Words, context: Context) -> Filled | None:
    """How long a loan lasts. "Another week" counts from its due date, once the loan is known."""
    found = _time("lasting", words, context, 1)
    if found and has_any(words, WORDS.extending) and "T" not in found.value:
        today = context.now.astimezone(context.zone).date()
        return found._replace(more={"more_days": (date.fromisoformat(found.value) - today).days})
    return found


def period(words: Words, context: Context, earlier: str | None = None) -> Filled | None:
    """A start, an end or a length, or two of them. A bare hour keeps the `earlier` day."""
    is_opened = words[0].key in WORDS.opens_a_period | WORDS.ends_a_period
    if is_opened and (length := _length(words)):
        return Filled(earlier, more=length)
    for cut in range(1, len(words)):
        for lasting, rest in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            length = _length(lasting)
            if length and (start := _start_and_end(rest, context, earlier)):
                return None if start.more else start._replace(more=length)
    return _start_and_end(words, context, earlier)


def _length(words: Words) -> dict[str, int]:
    """In days only if it was said in days, since "for 48 hours" needs an hour to start from."""
    parts = next(_readings("length", words), None)
    if parts is None or has_any(words, WORDS.extending):
        return {}
    minutes = round(float(parts.get("count", 1)) * int(parts["unit"]))
    if not 0 < minutes <= _MOST_MINUTES:
        return {}
    days, rest = divmod(minutes, _MINUTES_A_DAY)
    return {"minutes": minutes} if rest or int(parts["unit"]) < _MINUTES_A_DAY else {"days": days}


def end_of(start: str, days: int | None, minutes: int | None, context: Context) -> str | None:
    """A booking includes the day on which it is due, so one day ends on the day that it starts."""
    with suppress(ValueError, OverflowError):  # The tool refuses such a start.
        begun = datetime.fromisoformat(start).replace(tzinfo=context.zone)
        if minutes:
            ends = begun.astimezone(UTC) + timedelta(minutes=minutes)
            return ends.astimezone(context.zone).isoformat()
        ends = begun + timedelta(days=days or 1)
        return (ends if "T" in start else ends.date() - timedelta(days=1)).isoformat()
    return None


def _start_and_end(words: Words, context: Context, earlier: str | None) -> Filled | None:
    """ "For Saturday", "from Friday until Monday" or "on Saturday from 2 to 5"."""
    words = words[words[0].key in WORDS.opens_a_period :]
    # In "Saturday from 2", the hour is the day's own.
    words = tuple(
        one._replace(key=SPEECH["at"]) if one.key in WORDS.opens_an_hour else one for one in words
    )
    for cut in range(len(words), 0, -1):
        start, rest = corrected(words[:cut], earlier, context), words[cut + 1 :]
        if start and cut == len(words):
            whole = Filled(start)
            return _whole_weekend(whole, context) if _is_a_weekend(words, whole) else whole
        if start and rest and words[cut].key in WORDS.ends_a_period:
            begun = datetime.fromisoformat(start).replace(tzinfo=context.zone)
            # An end that would come before the start is counted from the start.
            then = replace(context, now=begun)
            end = when(rest, context)
            if end is None or end.value < start:
                end = when(rest, then) or _time("occasion", rest, then, 1)
            if end:
                found = _on_the_day_of(end, words[:cut], context) or Filled(start)
                return found._replace(more={"due_at": end.value})
    return None


def _is_a_weekend(words: Words, found: Filled) -> bool:
    return "T" not in found.value and bool(pattern_of("{weekend}").match(keys(words[-1:]), 0))


def _whole_weekend(sunday: Filled, context: Context) -> Filled:
    """A loan "until the weekend" ends on Sunday, but a booking for it starts on Saturday."""
    today = context.now.astimezone(context.zone).date()
    saturday = max(date.fromisoformat(sunday.value) - timedelta(days=1), today)
    return Filled(saturday.isoformat(), more={"due_at": sunday.value})


def _on_the_day_of(end: Filled, start: Words, context: Context) -> Filled | None:
    """In "from 2 to 4 on Thursday", the day is the start's too."""
    parts = next(_readings("when", start), {})
    if "T" not in end.value or "hour" not in parts or not parts.keys() <= _CLOCK_PARTS:
        return None
    ends = datetime.fromisoformat(end.value)
    moments = (datetime.combine(ends, clock, context.zone) for clock in _clocks(parts))
    latest = max((one for one in moments if context.now <= one < ends), default=None)
    return Filled(latest.isoformat()) if latest else None


def part_of_day_in(words: Words) -> str | None:
    hours = pattern_of("{part}")
    found = (match for at in range(len(words)) for match in hours.match(keys(words), at))
    return next((captures[0].value for _, captures in found), None)


def _time(
    rule: str, words: Words, context: Context, direction: int, part_of_day: str | None = None
) -> Filled | None:
    now = context.now.astimezone(context.zone)
    for parts in _readings(rule, words):
        if part_of_day and "hour" in parts:
            parts.setdefault("part", part_of_day)
        try:
            found = (_shifted if "unit" in parts else _at)(parts, now, direction)
        except (ValueError, OverflowError):
            continue  # There is no such day or hour.
        if isinstance(found, datetime):
            return Filled(found.isoformat(timespec="seconds"))
        return Filled(found.isoformat() if found else "")
    return None


def _shifted(parts: Parts, now: datetime, direction: int) -> date:
    shift = direction * timedelta(minutes=float(parts.get("count", 1)) * int(parts["unit"]))
    if timedelta(minutes=int(parts["unit"])) < timedelta(days=1):
        return (now.astimezone(UTC) + shift).astimezone(now.tzinfo)
    return now.date() + shift


def _at(parts: Parts, now: datetime, direction: int) -> date | None:
    day = _day(parts, now, direction)
    if not parts.keys() & {"hour", "part"}:
        return day
    moments = [datetime.combine(day or now.date(), clock, now.tzinfo) for clock in _clocks(parts)]
    if day:
        moments = [one for one in moments if one.hour in _WAKING_HOURS] or moments
    elif "hour" in parts or direction > 0:
        moments += [one + timedelta(days=direction) for one in moments]
    if fitting := [one for one in moments if (one - now) * direction >= timedelta()]:
        return min(fitting, key=lambda one: abs(one - now))
    # "This evening", said before the evening's usual hour, is about now.
    return None if direction < 0 and "hour" not in parts else moments[0]


def _clocks(parts: Parts) -> list[time]:
    """The times of day that could be meant."""
    if "hour" not in parts:
        return [time(int(parts["part"]))]
    hour, _, minute = parts["hour"].partition(".")
    said = datetime.combine(date(2000, 1, 1), time(int(hour), int(minute or 0)))
    if int(parts.get("minute", 0)) > 59:
        raise ValueError("No such minute.")
    shift = timedelta(minutes=int(parts.get("minute", 0)) - int(parts.get("before", 0)))
    halves = [said.replace(hour=said.hour % 12 + half) for half in (0, 12)]
    if not 0 < said.hour <= 12 or hour.startswith("0"):
        halves = [said]
    elif usual := parts.get("half") or parts.get("part"):
        halves = [halves[int(usual) >= 12]]
    return [(one + shift).time() for one in halves]


def _day(parts: Parts, now: datetime, direction: int) -> date | None:
    today = now.date()
    if "offset" in parts:
        return today + timedelta(days=int(parts["offset"]))
    if "month_end" in parts:
        return today + relativedelta(day=31)
    if written := parts.get("date"):
        is_iso = len(re.split(r"\D", written)[0]) == 4
        is_day_first = not is_iso and not str(now.tzinfo).startswith(tuple(GRAMMAR["month_first"]))
        day = parser.parse(written, default=now, dayfirst=is_day_first).date()
        lacks_year = len(re.split(r"\D", written)) == 2 and (day - today).days * direction < 0
        return day + relativedelta(years=direction * lacks_year)
    if "year" in parts:
        return date(int(parts["year"]), int(parts["month"]), int(parts["day"]))
    if "day" in parts:
        for offset in range(366):
            day = today + timedelta(days=direction * offset)
            if day.day == int(parts["day"]) and day.month == int(parts.get("month", day.month)):
                return day
        raise ValueError("No such day.")
    if "weekday" not in parts:
        return None
    days = (int(parts["weekday"]) - today.weekday()) * direction % 7
    if parts.get("which") == "next" and 0 < days <= 6 - today.weekday():
        days += 7
    return today + timedelta(days=direction * (days or 7 * (parts.get("which") != "this")))


def corrected(words: Words, earlier: str | None, context: Context) -> str | None:
    """After "tomorrow at nine", "ten" keeps the day, and "Friday" keeps the hour."""
    found, parts = when(words, context), next(_readings("when", words), {})
    if found is None or earlier is None:
        return found and found.value
    old = datetime.fromisoformat(earlier)
    if parts.keys() <= _CLOCK_PARTS:
        moments = [datetime.combine(old, clock, context.zone) for clock in _clocks(parts)]
        hour = old.hour if "T" in earlier else 13
        return min(moments, key=lambda one: abs(one.hour - hour)).isoformat()
    if "T" in earlier and "T" not in found.value:
        return datetime.combine(
            date.fromisoformat(found.value), old.time(), context.zone
        ).isoformat()
    return str(found.value)
