"""How German says that a chore repeats. The English module explains each name."""

import re

from care.recurrence import WEEKDAYS, Recurrence

WEEKS = {"ersten": 1, "zweiten": 2, "dritten": 3, "vierten": 4, "letzten": -1}
_NUMBERS = "zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn"
COUNTS = {word: count for count, word in enumerate(_NUMBERS.split(), 2)}
COUNTS |= {"zweite": 2, "dritte": 3, "vierte": 4}
UNITS = {
    **dict.fromkeys(("tag", "taglich"), Recurrence("daily")),
    **dict.fromkeys(("woche", "wochentlich"), Recurrence("weekly")),
    **dict.fromkeys(("zweiwochentlich", "vierzehntagig"), Recurrence("weekly", 2)),
    **dict.fromkeys(("monat", "monatlich"), Recurrence("monthly")),
    **dict.fromkeys(("quartal", "vierteljahrlich"), Recurrence("monthly", 3)),
    "halbjahrlich": Recurrence("monthly", 6),
    **dict.fromkeys(("jahr", "jahrlich"), Recurrence("monthly", 12)),
}
DATES = {"ersten": "1", "letzten": "31"}
_NAMES = ("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag")
DAYS = {
    **{name: (day,) for name, day in zip(_NAMES, WEEKDAYS, strict=True)},
    **dict.fromkeys(("werktag", "wochentag"), WEEKDAYS[:5]),
    "sonnabend": ("saturday",),
    "wochenende": WEEKDAYS[5:],
}
_DAY = rf"(?:{'|'.join(DAYS)})"
_LIST = rf"(?P<days>{_DAY}s?(?:(?:,? und |, | )(?:jeden |am )?{_DAY}s?)*)"
_WEEK = "|".join(WEEKS)
_DATE = rf"(?P<date>[1-9]|[12]\d|3[01]|{'|'.join(DATES)})"
_COUNT = rf"\d{{1,3}}|{'|'.join(COUNTS)}"
_EVERY = rf"(?:jede[nsm]?|alle)(?: (?P<count>{_COUNT})[n.]?)?"
_UNIT = r"(?P<unit>tag|woche|monat|quartal|jahr)[en]?"
_ADVERB = rf"(?P<unit>{'|'.join(word for word in UNITS if word.endswith(('lich', 'ig')))})"
_OF_THE_MONTH = r"(?:im|des|jede[ns]) (?P<unit>monat)s?"
PHRASES = [
    re.compile(rf"\b{pattern}\b")
    for pattern in (
        rf"(?:jeden|(?:immer )?am) (?P<nth>{_WEEK}) {_LIST} {_OF_THE_MONTH}",
        rf"(?:jeden|(?:immer )?am) {_DATE}\.?(?: tag)? {_OF_THE_MONTH}",
        rf"(?:jeden )?(?P<unit>monat|monatlich) am {_DATE}",
        rf"(?:am )?{_LIST},? {_EVERY} {_UNIT}",
        rf"(?:{_EVERY}|ein ?mal (?:pro|im|am|die|in der)) {_UNIT}(?: (?:am )?{_LIST})?",
        rf"(?:{_EVERY}|immer(?: am)?) {_LIST}",
        rf"(?:ein ?mal )?{_ADVERB}(?: (?:am )?{_LIST})?",
        rf"(?={_DAY}s\b){_LIST}",
    )
]
PART_OF_EACH_DAY = re.compile(rf"\b{_EVERY} (?P<part>morgen|\w*mittag|abend|nacht)\b")
UNREADABLE = re.compile(
    rf"\b(?:alle (?!(?:{_COUNT}) )\w+ (?:tage|wochen|monate)"
    r"|(?:alle|jede) (?:\w+ )?(?:stunde|minute)n?"
    r"|(?:zwei|drei|vier|funf|mehr|\d+) ?(?:mals?|x) (?:pro|im|am|die|in der|\w+lich)|stundlich"
    rf"|ab und zu|auss?er (?:am )?{_DAY}s?|{_DAY}s? bis {_DAY}s?)\b"
)
ANOTHER_CLAUSE = re.compile(r"\b(?:ob|warum|wer|weil|dass|wieso)\b")
