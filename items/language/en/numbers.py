"""English numbers: as numerals within a name, and as a count before one."""

import re
from datetime import UTC, date, datetime

from dateutil import parser

from items.amounts import MEASURES
from items.language import word_map
from items.language.names import is_numeral


def _counting(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * index for index, word in enumerate(words.split())}


CARDINALS = _counting(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    0,
) | _counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_ORDINALS = _counting(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    1,
) | _counting(
    "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth",
    20,
    10,
)
_DIGITS = {word: str(value) for word, value in CARDINALS.items() if value < 10} | {
    "oh": "0",
    "o": "0",
}
_DENOMINATORS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "eighth": 8, "sixteenth": 16}
_SCALES = (("thousand", 1000), ("hundred", 100))
_UNITS = word_map(
    """
    millimeter,millimetre,mm:mm centimeter,centimetre,cm:cm meter,metre:m kilometer,kilometre:km
    inch,inches:in foot,feet:ft yard,yd:yd milligram,milligramme,mg:mg microgram,mcg,ug,μg:mcg
    gram,gramme:g kilogram,kilogramme,kilo,kg:kg ounce,oz:oz pound,lb:lb milliliter,millilitre,ml:ml
    liter,litre,ltr:l gallon,gal:gal quart,qt:qt pint:pt volt:v watt:w kilowatt:kw amp,ampere:a
    megabyte:mb gigabyte,gig,gb:gb terabyte,tb:tb hour,hr:hr minute,min:min percent:pct
    degree:deg dollar:dollar teaspoon:tsp tablespoon:tbsp piece,pc:pc
    """
)
_ODD_PLURALS = {"loaf": "loaves", "leaf": "leaves", "dozen": "dozen", "each": "each"}
_FRACTION = re.compile(r"(\d\d?)/(2|4|8|16|32|64)")
_ORDINAL_NUMERAL = re.compile(r"(\d+)(?:st|nd|rd|th)s?")


_SMALL, _TENS = list(CARDINALS)[:20], list(CARDINALS)[20:]
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000}
COUNT_IDIOMS = {"half a dozen": 6, "a half dozen": 6, "a couple": 2}

_NUMBER = (
    rf"(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_SMALL[1:10])}))?"
    rf"|{'|'.join(_SMALL)}|[1-9][0-9]{{0,2}},[0-9]{{3}}|[1-9][0-9]{{0,4}}"
)
_COUNT = (
    rf"(?P<count>{'|'.join(COUNT_IDIOMS)}|(?:a|{_NUMBER}) (?:{'|'.join(_MULTIPLES)})|{_NUMBER})"
)
COUNTED = re.compile(
    r"(?P<whose>(?:my|our|the|these|those|all(?: the| my| our)?|\S+['’]s?) )?(?:last |other )?"
    rf"{_COUNT}(?P<of> of)? (?P<rest>\S.*)",
    re.IGNORECASE,
)
MORE = re.compile(rf"(?:(?:{_COUNT}|some|a few) )?(?-i:more)(?: of)? (?P<rest>\S.*)", re.IGNORECASE)
_MEASURE_WORDS = (
    {word: unit for word, unit in _UNITS.items() if unit in MEASURES}
    | word_map("centiliter,centilitre:cl deciliter,decilitre:dl")
    | {unit: unit for unit in MEASURES}
)
# Only "of" makes it an amount: "2 kg dumbbell" is a name.
MEASURED = re.compile(
    r"(?:(?P<another>another) |the )?(?P<amount>\d*\.\d+|\d+/\d+"
    rf"|(?:an?|{_COUNT})(?: point \w+| and a half)?|\d+"
    r"|half(?: an?)?|a (?:half|quarter)(?: of an?)?)"
    rf"(?P<more> more)? ?(?P<unit>(?:{'|'.join(_MEASURE_WORDS)})s?)(?P<half> and a half)?"
    r"(?P<more_after> more)? of (?P<rest>\S.*)",
    re.IGNORECASE,
)
# Only in lower case, which spares a title such as "Some Like It Hot".
SOME = re.compile(
    r"(?:(?:some|a few|several)(?: of)?|(?:half|most|part) of|half(?= (?:the|my|our) )) (\S.*)"
)
DEFINITE = re.compile(r"(?:my|our|the|these|those|\S+['’]s?) ", re.IGNORECASE)
ONE_OF_SEVERAL = re.compile(r"(?:an?|another) ", re.IGNORECASE)
# After one of these the number is a size or a model. A count has the plural: "two litres of milk".
MEASURE = re.compile(
    r"""(?:[mck]m|m|[mk]?g|mcg|[mc]?l|cc|[kmgt]b|k?w|v|m?ah|[mg]?hz|oz|lbs?|ft|in|mph|hp|k|p|x|×|by
    |(?:milli|centi|kilo)?(?:met(?:er|re)|lit(?:er|re)|gram)|mil|kilo|inch|foot|yard|mile|pound
    |ounce|pint|quart|gallon|ton|tonne|volt|watt|amp|ohm|lumen|gig|(?:giga|mega|tera)byte|gauge
    |grit|degree|percent|carat|karat|denier|tog|ply|point|minute|hour|day|week|month|year|pence
    |cent|dollar|euro|iron|wood|way|pin|prong|port|gang|speed|piece|pack|tier|seater|person|man
    |wheel|wheeler|stroke|string|hole|track|bit|up|series|and|to|quarter|half|third|eighth
    |ring[ ]binders?|(?-i:a)(?=[ ]))(?![\w'’])(?![ ]of\b)""",
    re.IGNORECASE | re.VERBOSE,
)
# In "boxes 1 to 5, 8 and box 9".
_LABEL = rf"(?:[0-9]{{1,5}}|{_NUMBER})"
NUMBERED = re.compile(
    rf"(?:(?P<noun>\D+?) )??(?:numbers? |nos?\.? |#)?(?P<first>{_LABEL})"
    rf"(?:(?: (?:up to|to|through|thru) | ?[-–] ?)(?:(?P=noun) |\w+ (?=\d))?(?P<last>{_LABEL}))?"
    r"(?: inclusive)?",
    re.IGNORECASE,
)
# Said after a name or a place, these are about the thing, and are no part of either.
USE_BY = re.compile(
    r"(?P<rest>\S.*?)[,;]? \(?(?:use[ -]by|best before|expires|expiring|expiry)"
    r"(?: date)?(?: on)?:? (?P<day>[^()]+)\)?",
    re.IGNORECASE,
)
_BROKEN = r"(?:broken|faulty|unsafe|out of (?:order|service)|(?:do not|don['’]t) use(?: it| them)?)"
OUT_OF_SERVICE = re.compile(
    rf"(?P<rest>\S.*?)(?:(?:[,;]| -| and| but| ?\()+ ?{_BROKEN}\)?)+[.!]?", re.IGNORECASE
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_PLAIN_DAY = re.compile(
    rf"\d{{4}}-\d\d-\d\d|(?:\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?)"
    r"(?:,? \d{4})?",
    re.IGNORECASE,
)
LEADING_ALL = re.compile(r"^all ", re.IGNORECASE)

_OPENS_A_NUMBER = {*CARDINALS, *_ORDINALS, *dict(_SCALES), "half", "quarter", "point", "dozen"}

# What was read, and the position after it.
_Number = tuple[int, int]
_Text = tuple[str, int]


def with_numerals(tokens: list[str]) -> list[str]:
    written: list[str] = []
    position = 0
    while position < len(tokens):
        number = _number(tokens, position)
        if number is None:
            written.append(tokens[position])
            position += 1
            continue
        if written[-1:] in (["number"], ["no"]):
            written.pop()
        numeral, position = number
        written.append(numeral)
        if unit := _unit(_at(tokens, position)):
            written.append(unit)
            position += 1
    return written


def _at(tokens: list[str], position: int) -> str:
    return tokens[position] if position < len(tokens) else ""


def _unit(token: str) -> str | None:
    return _UNITS.get(token) or _UNITS.get(token.removesuffix("s"))


def _number(tokens: list[str], start: int) -> _Text | None:
    if tokens[start].isalpha() and tokens[start] not in _OPENS_A_NUMBER:
        return None
    if found := _fraction(tokens, start) or _ordinal(tokens, start):
        return found
    if decimals := _decimals(tokens, start):
        return f"0{decimals[0]}", decimals[1]
    whole = _whole(tokens, start)
    if whole is None:
        return None
    numeral, end = whole
    if numeral.isdigit() and (part := _decimals(tokens, end) or _fractional_part(tokens, end)):
        return numeral + part[0], part[1]
    return whole


def _whole(tokens: list[str], start: int) -> _Text | None:
    if is_numeral(tokens[start]):
        return tokens[start], start + 1
    if tokens[start] == "dozen":
        return "12", start + 1
    number = _cardinal(tokens, start)
    if number is None:
        return None
    value, end = number
    digits, after = _digits(tokens, end)
    if value < 100 and len(digits) >= 2:  # "four oh one", "twenty oh five"
        return f"{value}{digits}", after
    # "Twenty twenty four" is a year, but "two ten millimeter sockets" are not 210 mm.
    second = _below_hundred(tokens, end)
    if value < 100 and second and second[0] >= 10 and not _unit(_at(tokens, second[1])):
        return f"{value}{second[0]}", second[1]
    return str(value), end


def _cardinal(tokens: list[str], start: int, rank: int = 0) -> _Number | None:
    if rank == len(_SCALES):
        return _below_hundred(tokens, start)
    word, scale = _SCALES[rank]
    count = _cardinal(tokens, start, rank + 1)
    times, end = count or (1, start)
    if _at(tokens, end) != word:
        return count
    rest = _cardinal(tokens, end + 1 + (_at(tokens, end + 1) == "and"), rank + 1)
    remainder, end = rest or (0, end + 1)
    return times * scale + remainder, end


def _below_hundred(tokens: list[str], start: int) -> _Number | None:
    value = CARDINALS.get(_at(tokens, start))
    if value is None:
        return None
    ones = CARDINALS.get(_at(tokens, start + 1), 0)
    return (value + ones, start + 2) if value >= 20 and 0 < ones < 10 else (value, start + 1)


def _digits(tokens: list[str], start: int) -> _Text:
    end = start
    while _at(tokens, end) in _DIGITS:
        end += 1
    return "".join(_DIGITS[token] for token in tokens[start:end]), end


def _decimals(tokens: list[str], start: int) -> _Text | None:
    if _at(tokens, start) != "point":
        return None
    digits, end = _digits(tokens, start + 1)
    if not digits and (number := _below_hundred(tokens, start + 1)):
        digits, end = str(number[0]), number[1]
    return (f".{digits}", end) if digits else None


def _ordinal(tokens: list[str], start: int) -> _Text | None:
    token = tokens[start]
    if written := _ORDINAL_NUMERAL.fullmatch(token):
        return _nth(written[1]), start + 1
    if token in _ORDINALS:
        return _nth(str(_ORDINALS[token])), start + 1
    tens, ones = CARDINALS.get(token, 0), _ORDINALS.get(_at(tokens, start + 1), 0)
    return (_nth(str(tens + ones)), start + 2) if tens >= 20 and 0 < ones < 10 else None


def _nth(digits: str) -> str:
    is_teen = digits[-2:-1] == "1"
    return digits + ("th" if is_teen else {"1": "st", "2": "nd", "3": "rd"}.get(digits[-1], "th"))


def _fraction(tokens: list[str], start: int) -> _Text | None:
    token, following = _at(tokens, start), _at(tokens, start + 1)
    if written := _FRACTION.fullmatch(token):
        return _fraction_numeral(int(written[1]), int(written[2])), start + 1
    denominator = _DENOMINATORS.get(following.removesuffix("s"), 0)
    if 0 < CARDINALS.get(token, 0) < denominator:
        numerator, end = CARDINALS[token], start + 2
    elif token in {"half", "quarter"}:
        numerator, denominator, end = 1, _DENOMINATORS[token], start + 1
    else:
        return None
    after = end + (_at(tokens, end) == "of")
    if _at(tokens, after) in {"a", "an"} and _unit(_at(tokens, after + 1)):  # "half an inch"
        end = after + 1
    return _fraction_numeral(numerator, denominator), end


def _fraction_numeral(numerator: int, denominator: int) -> str:
    # Only a ruler's fractions are decimals: 2/4 or 5/2 may be a date or a dose.
    if numerator % 2 and numerator < denominator and denominator != 3:
        return str(numerator / denominator)
    return f"{numerator}/{denominator}"


def _fractional_part(tokens: list[str], start: int) -> _Text | None:
    """Read the end of "one and a half" or "1 1/2"."""
    for filler in ("and", "a"):
        start += _at(tokens, start) == filler
    fraction = _fraction(tokens, start)
    if fraction is None or not fraction[0].startswith("0."):
        return None
    return fraction[0][1:], fraction[1]


def with_digits(words: str) -> str:
    """The patterns here read number words themselves."""
    return words


def count_value(said: str) -> int:
    if said in COUNT_IDIOMS:
        return COUNT_IDIOMS[said]
    value = 0
    for word in re.split("[ -]", said.replace(",", "")):
        if word in _MULTIPLES:
            value *= _MULTIPLES[word]
        else:
            value += int(word) if word.isdigit() else CARDINALS.get(word, 1 if word == "a" else 0)
    return value


def measure_called(word: str) -> str | None:
    return _MEASURE_WORDS.get(word) or _MEASURE_WORDS.get(word.removesuffix("s"))


def amount_value(said: str, and_a_half: str | None = None) -> float:
    """Of the words before a measure: "1.5", "half a", "two and a half", "two hundred"."""
    words = [word for word in re.split("[ -]", said.lower()) if word not in ("a", "an", "of")]
    if "/" in said:
        above, below = map(int, said.split("/"))
        return above / below if below else 0
    if said[0] == "." or said.replace(".", "").isdigit():
        return float(said)
    is_fraction = {"point", "half", "quarter"} & set(words)
    numeral = with_numerals(words)[0] if is_fraction else count_value(said.lower()) if words else 1
    return float(numeral) + 0.5 * bool(and_a_half)


def plural_unit(unit: str) -> str:
    return _ODD_PLURALS.get(unit) or unit + ("es" if unit.endswith(("s", "x", "ch", "sh")) else "s")


def day_in(said: str, today: date) -> date | None:
    """Only a day that can be read in one way: "5 January" is the nearest such day."""
    if not _PLAIN_DAY.fullmatch(said):
        return None
    try:
        years = (today.year, today.year + 1, today.year - 1)
        days = [
            parser.parse(said, default=datetime(year, 1, 1, tzinfo=UTC)).date() for year in years
        ]
    except ValueError:
        return None
    # A date is more often months ahead than months past.
    return min(days, key=lambda day: abs((day - today).days - 120))
