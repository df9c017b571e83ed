# How German says that a chore repeats. en/repeats.yaml explains each name.

WEEKS: {ersten: 1, zweiten: 2, dritten: 3, vierten: 4, letzten: -1}
COUNTS:
  {zwei: 2, drei: 3, vier: 4, funf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11,
  zwolf: 12, dreizehn: 13, vierzehn: 14, zweite: 2, dritte: 3, vierte: 4}
UNITS: !grouped
  daily 1: tag, taglich
  weekly 1: woche, wochentlich
  weekly 2: zweiwochentlich, vierzehntagig
  monthly 1: monat, monatlich
  monthly 3: quartal, vierteljahrlich
  monthly 6: halbjahrlich
  monthly 12: jahr, jahrlich
DATES: {ersten: 1, letzten: 31}
DAYS: !grouped
  {monday: montag, tuesday: dienstag, wednesday: mittwoch, thursday: donnerstag, friday: freitag,
  saturday: "samstag, sonnabend", sunday: sonntag,
  monday tuesday wednesday thursday friday: "werktag, wochentag", saturday sunday: wochenende}

PIECES:
  list: (?P<days>{DAYS}s?(?:(?:,? und |, | )(?:jeden |am )?{DAYS}s?)*)
  every: '(?:jede[nsm]?|alle)(?: (?P<count>\d{1,3}|{COUNTS})[n.]?)?'
  unit: (?P<unit>tag|woche|monat|quartal|jahr)[en]?
  date: (?P<date>[1-9]|[12]\d|3[01]|{DATES})
  adverb: |
    (?P<unit>taglich|wochentlich|zweiwochentlich|vierzehntagig|monatlich|vierteljahrlich
    |halbjahrlich|jahrlich)
  of_the_month: (?:im|des|jede[ns]) (?P<unit>monat)s?
PHRASES:
  - '(?:jeden|(?:immer )?am) (?P<nth>{WEEKS}) {list} {of_the_month}'
  - '(?:jeden|(?:immer )?am) {date}\.?(?: tag)? {of_the_month}'
  - '(?:jeden )?(?P<unit>monat|monatlich) am {date}'
  - '(?:am )?{list},? {every} {unit}'
  - '(?:{every}|ein ?mal (?:pro|im|am|die|in der)) {unit}(?: (?:am )?{list})?'
  - '(?:{every}|immer(?: am)?) {list}'
  - '(?:ein ?mal )?{adverb}(?: (?:am )?{list})?'
  - '(?={DAYS}s\b){list}'
END_OF_A_PHRASE: \b
PART_OF_EACH_DAY: \b{every} (?P<part>morgen|\w*mittag|abend|nacht)\b
UNREADABLE: |
  \b(?:alle (?!(?:\d{1,3}|{COUNTS}) )\w+ (?:tage|wochen|monate)
  |(?:alle|jede) (?:\w+ )?(?:stunde|minute)n?
  |(?:zwei|drei|vier|funf|mehr|\d+) ?(?:mals?|x) (?:pro|im|am|die|in der|\w+lich)|stundlich
  |ab und zu|auss?er (?:am )?{DAYS}s?|{DAYS}s? bis {DAYS}s?)\b
ANOTHER_CLAUSE: \b(?:ob|warum|wer|weil|dass|wieso)\b
