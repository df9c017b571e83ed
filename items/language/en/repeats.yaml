# How English says that a chore repeats. Write no capitals or accents in its words.

# Which of a month's Mondays, say, is meant.
WEEKS: {first: 1, second: 2, third: 3, fourth: 4, last: -1}
COUNTS: !grouped
  {2: "other, second, 2nd, two, alternate", 3: "third, 3rd, three", 4: "fourth, 4th, four",
  5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 12: twelve}
# Under how the chore repeats, and every how many of those.
UNITS: !grouped
  daily 1: day, daily
  weekly 1: week, weekly
  weekly 2: fortnight, fortnightly
  monthly 1: month, monthly
  monthly 3: quarter, quarterly
  monthly 12: year, yearly, annually
DATES: {first: 1, last: 31}
# Under the days that they mean.
DAYS: !grouped
  {monday: monday, tuesday: tuesday, wednesday: wednesday, thursday: thursday, friday: friday,
  saturday: saturday, sunday: sunday, monday tuesday wednesday thursday friday: weekday,
  saturday sunday: weekend}

# The rest are regular expressions that ignore line breaks. In them, {DAYS} is any word of that
# table, and {list} is that piece. A named group holds a table's word, or digits.
PIECES:
  list: (?P<days>{DAYS}s?(?:(?:,? and |, | ?& ?| )(?:every |on )?{DAYS}s?)*)
  one_day: (?P<days>monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  every: '(?:every|each)(?: (?P<count>\d{1,3}|{COUNTS}))?'
  unit: (?P<unit>day|week|fortnight|month|quarter|year)s?
  date: '(?P<date>[1-9]|[12]\d|3[01]|{DATES})(?:st|nd|rd|th)?(?: day)?'
# The first that fits is taken.
PHRASES:
  - '(?:on )?(?:the|every) (?P<nth>{WEEKS}) {one_day} (?:of|in) (?:{every}|the) (?P<unit>month)'
  - '(?:on )?the {date} of {every} (?P<unit>month)'
  - '(?:{every} |once a |(?=monthly))(?P<unit>month|monthly) on the {date}(?=\W*$| at )'
  - '(?:on )?{list},? {every} {unit}'
  - '(?:{every}|once (?:a|every)) {unit}(?: on {list})?'
  - '{every} {list}'
  - '(?:on )?(?P<count>alternate) (?:{list}|{unit})'
  - 'on (?={DAYS}s\b){list}'
  - '(?<!the )(?<!for )(?={DAYS}s\b){list}(?=\W*$| at )'
  - |
    (?<!the )(?P<unit>daily|weekly|fortnightly|monthly|quarterly|yearly|annually)
    (?: on {list})?(?=\W*$| at )
# "Every Monday's post" is no repeat.
END_OF_A_PHRASE: \b(?!')
# These stay in the words, which say when in the day.
PART_OF_EACH_DAY: \b{every} (?P<part>morning|afternoon|evening|night)\b
UNREADABLE: |
  \b(?:every (?:other|second|third)\W*$|every (?:few|couple of|so often)\b
  |every (?:\w+ )?(?:hour|minute)s?\b|(?:twice|\w+ times) (?:a|each|every) (?:day|week|month)
  |bi-?(?:week|month)ly)
# "Ask why the van comes every Monday" is done once.
ANOTHER_CLAUSE: \b(?:which|who|why|whether|if|about|because|that (?:is|are|comes?|arrives?|i|we))\b
