# Numbers, prices and times. Number words have become digits before these templates are tried.
rules:
  count: "({number:count}|{several:count})"
  price: >-
    (<sign> {number:whole}|{number:cents} <cents>|{number:bare}|{banknote:whole}
    |({number:whole}|{one:whole}) <currency> [[and] {number:cents} [<cents>]])
  sign: (£|$|€)
  currency: (pound|pounds|quid|dollar|dollars|buck|bucks|euro|euros)
  cents: (p|pence|cent|cents)
  th: (st|nd|rd|th)
  day: >-
    ({offset}|[{which}] {weekday} [[the] {number:day} <th> [[of] {month}]]|{date}
    |[the] {number:day} [<th>] [of] {month} [{number:year}]
    |{month} [the] {number:day} [<th>] [{number:year}]|[the] end of [the|this] {month_end})
  clock: "(({number:hour} [{number:minute}]|{minute} {number:hour}|{before} {number:hour}|{hour}) [oclock] [{half}])"
  said_clock: "((at|by|around|about|at around|at about) <clock>|{number:hour} [{number:minute}] ({half}|oclock [{half}]))"
  in_the_day: "((this|in the|at) {part}|{tonight:part})"
  moment: >-
    ([on] <day> [[in the|at] {part}] [<said_clock>]|<in_the_day> [<said_clock>]
    |<said_clock> [[on] <day>] [[in the|at|this] {part}|{tonight:part}])
  span: "[about|around] [another|an extra|a further|the next] (<count>|{one:count}|{fraction:count}) [more|extra] {unit} [more|longer]"
  past: "([since|earlier] (<moment>|{last_night:offset} {part} [<said_clock>])|<span> ago|[since] {last_week:offset})"
  coming: "([by|before|for] <moment>|in <span> [time]|(on|by) the {number:day} <th> [<said_clock>])"
  when: "(<coming>|<clock> [[on] <day>]|the {number:day} <th>|{part})"
  lasting: "(<span>|(another|an extra|a further) {unit}|<occasion>)"
  occasion: "({whole_day:offset}|the {weekend:weekday})"
  length: "[for] <span> [starting|beginning]"
lists:
  weather:
    "[only] ((if|when) it (rains|is (raining|wet|rainy))|(in|for) [the] (rain|wet weather)|in case (it rains|of rain))": rain
    "[only] ((if|when) it is (cold|chilly|freezing)|(in|for) [the] cold [weather])": cold
    "[only] ((if|when) it is dark|(in|for) the dark|after dark|at night)": dark
  sky: {(raining|pouring|drizzling|rain|rainy|wet): rain, (cold|chilly|freezing|snowing): cold, dark: dark}
  several: {a couple: 2, a couple of: 2, couple of: 2, "[a] dozen": 12, half a dozen: 6, a pair of: 2}
  one: {(a|an): 1}
  fraction: {half an: 0.5, "[a] few": 3}
  banknote: {a fiver: 5, a tenner: 10}
  # In minutes.
  unit: {(minute|minutes): 1, (hour|hours): 60, (day|days): 1440, (week|weeks): 10080, fortnight: 20160, (month|months): 43200}
  # In days from today.
  offset: {
    (today|the end of the day): 0, yesterday: -1, tomorrow: 1, the day before yesterday: -2,
    the day after tomorrow: 2, next week: 7, next month: 30,
    }
  last_night: {last: -1}
  last_week: {last week: -7, last month: -30}
  whole_day: {the day: 0}
  month_end: {month: month}
  which: {this: this, this coming: coming, next: next, last: last}
  weekday: {
    monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4, saturday: 5, sunday: 6,
    "([the] weekend|the end of the week)": 6,
    }
  weekend: {weekend: 6}
  month: {
    (january|jan): 1, (february|feb): 2, march: 3, april: 4, may: 5, june: 6, july: 7, (august|aug): 8,
    (september|sept): 9, (october|oct): 10, (november|nov): 11, (december|dec): 12,
    }
  # The hour that stands for each part of the day.
  part: {morning: 9, (noon|midday|lunchtime): 12, afternoon: 15, teatime: 17, evening: 19, night: 21}
  tonight: {tonight: 21}
  hour: {(noon|midday): 12}
  half: {(am|a m): 0, (pm|p m): 12}
  minute: {"half [past]": 30, "[a] quarter (past|after)": 15, 5 past: 5, 10 past: 10, 20 past: 20, 25 past: 25}
  before: {"[a] quarter to": 15, 5 to: 5, 10 to: 10, 20 to: 20, 25 to: 25}
  # Words inside a report that raise a doubt, and which.
  hedge: {(probably|maybe|perhaps|possibly|apparently|supposedly|hopefully|most likely): wording}
  repeats: {(daily|days|every day): daily, (weekly|weeks|every week): weekly, (monthly|months|every month): monthly}
# Picking one of several choices by its position.
positions: {first: 0, 1st: 0, "1": 0, former: 0, second: 1, 2nd: 1, "2": 1, two: 1, third: 2, 3rd: 2, "3": 2, three: 2, fourth: 3, fifth: 4, last: -1, latter: -1, other: -1}
