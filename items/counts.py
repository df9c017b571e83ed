"""Reads the count at the start of a spoken name: "three tins of tomatoes", but not "7 iron"."""

import re
from dataclasses import dataclass

from items.naming import is_plural

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), start=2)},
    "a": 1,
}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_IDIOMS = {"half a dozen": 6, "a half dozen": 6, "a couple": 2}

_NUMBER = (
    rf"(?:{'|'.join(_TENS.split())})(?:[ -](?:{'|'.join(_SMALL.split()[1:10])}))?"
    rf"|{'|'.join(_SMALL.split())}|[1-9][0-9]{{0,2}},[0-9]{{3}}|[1-9][0-9]{{0,4}}"
)
_COUNT = rf"(?P<count>{'|'.join(_IDIOMS)}|(?:a|{_NUMBER}) (?:{'|'.join(_MULTIPLES)})|{_NUMBER})"
_COUNTED = re.compile(
    r"(?P<whose>(?:my|our|the|these|those|all(?: the| my| our)?|\S+['’]s?) )?(?:last |other )?"
    rf"{_COUNT}(?P<of> of)? (?P<rest>\S.*)",
    re.IGNORECASE,
)
_MORE = re.compile(
    rf"(?:(?:{_COUNT}|some|a few) )?(?-i:more)(?: of)? (?P<rest>\S.*)", re.IGNORECASE
)
# Only in lower case, which spares a title such as "Some Like It Hot".
_SOME = re.compile(
    r"(?:(?:some|a few|several)(?: of)?|(?:half|most|part) of|half(?= (?:the|my|our) )) (\S.*)"
)
_DEFINITE = re.compile(r"(?:my|our|the|these|those|\S+['’]s?) ", re.IGNORECASE)
_ONE_OF_SEVERAL = re.compile(r"(?:an?|another) ", re.IGNORECASE)
# After one of these the number is a size or a model. A count has the plural: "two litres of milk".
_MEASURE = re.compile(
    r"""(?:[mck]m|m|[mk]?g|mcg|[mc]?l|cc|[kmgt]b|k?w|v|m?ah|[mg]?hz|oz|lbs?|ft|in|mph|hp|k|p|x|×|by
    |(?:milli|centi|kilo)?(?:met(?:er|re)|lit(?:er|re)|gram)|mil|kilo|inch|foot|yard|mile|pound
    |ounce|pint|quart|gallon|ton|tonne|volt|watt|amp|ohm|lumen|gig|(?:giga|mega|tera)byte|gauge
    |grit|degree|percent|carat|karat|denier|tog|ply|point|minute|hour|day|week|month|year|pence
    |cent|dollar|euro|iron|wood|way|pin|prong|port|gang|speed|piece|pack|tier|seater|person|man
    |wheel|wheeler|stroke|string|hole|track|bit|up|series|and|to|quarter|half|third|eighth
    |ring[ ]binders?|(?-i:a)(?=[ ]))(?![\w'’])(?![ ]of\b)""",
    re.IGNORECASE | re.VERBOSE,
)
#: Above this, only a round number is a count: "312 batteries" and "501 jeans" are models.
_ANY_NUMBER_UP_TO = 100
_ROUND = 50
_YEARS = range(1900, 2100)


@dataclass(frozen=True)
class Counted:
    #: The name as it was spoken, less its count.
    name: str
    quantity: int | None = None
    #: True of "two of the chairs" and "some chairs", which say that there may be others.
    is_part: bool = False
    #: True of "three more tins", which add to those that were there.
    is_more: bool = False


def split_count(spoken: str) -> Counted:
    words = " ".join(spoken.split())
    if more := _MORE.fullmatch(words):
        return Counted(more["rest"], _value((more["count"] or "").lower()) or None, is_more=True)
    found = _COUNTED.fullmatch(words)
    if found is None:
        some = _SOME.fullmatch(words)
        return Counted(some[1], is_part=True) if some else Counted(spoken)
    said, rest, whose = found["count"], found["rest"], found["whose"] or ""
    quantity = _value(said.lower())
    if found["of"] and _DEFINITE.match(rest):
        return Counted(rest, quantity, is_part=not whose)
    is_idiom = said.lower() in _IDIOMS
    if (found["of"] and not is_idiom) or _is_part_of_the_name(said, quantity, rest):
        return Counted(spoken)
    return Counted(re.sub(r"(?i)^all ", "", whose) + rest, quantity)


def means_just_one(spoken: str) -> bool:
    """Whether this is "a chair", as opposed to "the chairs"."""
    return bool(_ONE_OF_SEVERAL.match(spoken)) and not is_plural(spoken)


def _value(said: str) -> int:
    if said in _IDIOMS:
        return _IDIOMS[said]
    value = 0
    for word in re.split("[ -]", said.replace(",", "")):
        if word in _MULTIPLES:
            value *= _MULTIPLES[word]
        else:
            value += int(word) if word.isdigit() else _VALUES.get(word, 0)
    return value


def _is_part_of_the_name(said: str, quantity: int, rest: str) -> bool:
    is_title = not said.islower() and rest.split()[0].istitle() and rest.split()[-1].istitle()
    is_model = said.isdigit() and (
        quantity in _YEARS or (quantity > _ANY_NUMBER_UP_TO and quantity % _ROUND > 0)
    )
    agrees = is_plural(rest) or quantity == 1
    return is_title or is_model or not agrees or not quantity or bool(_MEASURE.match(rest))
