"""How English says that a chore repeats."""

import re

from care.recurrence import WEEKDAYS, Recurrence

#: Which of a month's Mondays, say, is meant.
WEEKS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
COUNTS = {
    **dict.fromkeys(("other", "second", "2nd", "two", "alternate"), 2),
    **dict.fromkeys(("third", "3rd", "three"), 3),
    **dict.fromkeys(("fourth", "4th", "four"), 4),
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
    "twelve": 12,
}
UNITS = {
    **dict.fromkeys(("day", "daily"), Recurrence("daily")),
    **dict.fromkeys(("week", "weekly"), Recurrence("weekly")),
    **dict.fromkeys(("fortnight", "fortnightly"), Recurrence("weekly", 2)),
    **dict.fromkeys(("month", "monthly"), Recurrence("monthly")),
    **dict.fromkeys(("quarter", "quarterly"), Recurrence("monthly", 3)),
    **dict.fromkeys(("year", "yearly", "annually"), Recurrence("monthly", 12)),
}
DATES = {"first": "1", "last": "31"}
DAYS = {day: (day,) for day in WEEKDAYS} | {"weekday": WEEKDAYS[:5], "weekend": WEEKDAYS[5:]}
_DAY = rf"(?:{'|'.join(DAYS)})"
_AND = r"(?:,? and |, | ?& ?| )(?:every |on )?"
_LIST = rf"(?P<days>{_DAY}s?(?:{_AND}{_DAY}s?)*)"
_EVERY = rf"(?:every|each)(?: (?P<count>\d{{1,3}}|{'|'.join(COUNTS)}))?"
_UNIT = r"(?P<unit>day|week|fortnight|month|quarter|year)s?"
_NTH = rf"(?P<nth>{'|'.join(WEEKS)})"
_DATE = r"(?P<date>[1-9]|[12]\d|3[01]|first|last)(?:st|nd|rd|th)?(?: day)?"
#: The first that fits is taken. Each group's words are keys of the tables above, or digits.
PHRASES = [
    re.compile(rf"\b{pattern}\b(?!')")
    for pattern in (
        rf"(?:on )?(?:the|every) {_NTH} (?P<days>{'|'.join(WEEKDAYS)}) (?:of|in) "
        rf"(?:{_EVERY}|the) (?P<unit>month)",
        rf"(?:on )?the {_DATE} of {_EVERY} (?P<unit>month)",
        rf"(?:{_EVERY} |once a |(?=monthly))(?P<unit>month|monthly) on the {_DATE}(?=\W*$| at )",
        rf"(?:on )?{_LIST},? {_EVERY} {_UNIT}",
        rf"(?:{_EVERY}|once (?:a|every)) {_UNIT}(?: on {_LIST})?",
        rf"{_EVERY} {_LIST}",
        rf"(?:on )?(?P<count>alternate) (?:{_LIST}|{_UNIT})",
        rf"on (?={_DAY}s\b){_LIST}",
        rf"(?<!the )(?<!for )(?={_DAY}s\b){_LIST}(?=\W*$| at )",
        r"(?<!the )(?P<unit>daily|weekly|fortnightly|monthly|quarterly|yearly|annually)"
        rf"(?: on {_LIST})?(?=\W*$| at )",
    )
]
# These stay in the words, which say when in the day.
PART_OF_EACH_DAY = re.compile(rf"\b{_EVERY} (?P<part>morning|afternoon|evening|night)\b")
UNREADABLE = re.compile(
    r"\b(?:every (?:other|second|third)\W*$|every (?:few|couple of|so often)\b"
    r"|every (?:\w+ )?(?:hour|minute)s?\b|(?:twice|\w+ times) (?:a|each|every) (?:day|week|month)"
    r"|bi-?(?:week|month)ly)"
)
# "Ask why the van comes every Monday" is done once.
ANOTHER_CLAUSE = re.compile(
    r"\b(?:which|who|why|whether|if|about|because|that (?:is|are|comes?|arrives?|i|we))\b"
)
