rules:
  count: "({number:count}|{several:count}|{one:count})"
  price: >-
    (<sign> {number:whole}|{number:whole} <sign>|{number:cents} cent|{number:bare}
    |({number:whole}|{one:whole}) <currency> [[und] {number:cents} [cent]])
  sign: (£|$|€)
  currency: (euro|franken|dollar|pfund)
  dated: >-
    ([{which}] {weekday} [[den|dem] {number:day} [.] [{month}]]|{weekday} {after:which}|{date}
    |{number:day} [.] {month} [{number:year}]|ende [des] {month_end}|{month_end})
  day: "({offset}|[an dem|zu dem|den] <dated>)"
  clock: "(({number:hour} [{number:minute}] [uhr]|{number:hour} uhr {number:minute}|({minute}|{before}) ({number:hour}|{one:hour})|{one:hour} uhr) [{half}])"
  said_clock: "((um|gegen) <clock>|{number:hour} [{number:minute}] uhr [{half}])"
  moment: "(<day> [[an dem] {part}] [<said_clock>]|an dem {part} [<said_clock>]|<said_clock> [<day>])"
  span: "[noch|weitere|etwa] (<count>|{fraction:count}) [weitere] {unit} [länger|mehr|lang]"
  past: "([seit] [dem] (<moment>|{last_week:offset}|{last_night:offset} {part})|(vor|seit) <span>)"
  coming: "([bis|für] <moment>|in <span>|(an|zu) dem {number:day} [.] [<said_clock>])"
  when: "(<coming>|<clock> [<day>]|{part})"
  lasting: "(<span>|<occasion>)"
  occasion: "({whole_day:offset}|das {weekend:weekday})"
  length: "[für] <span>"
lists:
  weather:
    "[nur] (wenn es regnet|bei regen|falls es regnet)": rain
    "[nur] (wenn es kalt ist|bei kälte)": cold
    "[nur] (wenn es dunkel ist|bei dunkelheit)": dark
  sky: {(regnet|nass|regnerisch): rain, kalt: cold, dunkel: dark}
  several: {"(ein|1) dutzend": 12}
  one: {(ein|eine|einen|einer|einem|eins): 1}
  fraction: {"(eine|einer|1) (halbe|halben)": 0.5, "(ein|1) paar": 3}
  unit: {
    (minute|minuten): 1, (stunde|stunden): 60, (tag|tage|tagen): 1440, (woche|wochen): 10080,
    (monat|monate|monaten): 43200,
    }
  offset: {
    heute: 0, gestern: -1, morgen: 1, vorgestern: -2, übermorgen: 2, (nächste|kommende) woche: 7,
    nächsten monat: 30,
    }
  last_night: {letzte: -1}
  last_week: {(letzte|letzter|vorige|vergangene) woche: -7, (letzten|letztem) monat: -30}
  whole_day: {den tag: 0}
  month_end: {(monats|monat|monatsende): month}
  which: {(diesen|dieses): this, (nächsten|nächstes|kommenden): coming, nächste woche: next, (letzten|letztem|letztes|vorigen): last}
  after: {(nächste|nächster) woche: next}
  weekday: {montag: 0, dienstag: 1, mittwoch: 2, donnerstag: 3, freitag: 4, (samstag|sonnabend): 5, sonntag: 6, wochenende: 6}
  weekend: {wochenende: 6}
  month: {
    (januar|jänner): 1, februar: 2, märz: 3, april: 4, mai: 5, juni: 6, juli: 7, august: 8, september: 9,
    oktober: 10, november: 11, dezember: 12,
    }
  part: {(morgen|früh): 9, vormittag: 10, mittag: 12, nachmittag: 15, abend: 19, nacht: 21}
  half: {(morgens|früh|vormittags): 0, (nachmittags|abends): 12}
  minute: {viertel nach: 15, 5 nach: 5, 10 nach: 10, 20 nach: 20}
  before: {halb: 30, viertel vor: 15, 5 vor: 5, 10 vor: 10, 20 vor: 20}
  hedge:
    ? (vielleicht|wahrscheinlich|vermutlich|wohl|angeblich|anscheinend|möglicherweise|eventuell|hoffentlich|bestimmt|sicherlich|eigentlich|(glaube|glaub|denke) ich)
    : wording
  repeats: {(täglich|tage|jeden tag): daily, (wöchentlich|wochen|jede woche): weekly, (monatlich|monate|jeden monat): monthly}
positions: {erste: 0, "1": 0, zweite: 1, "2": 1, zwei: 1, dritte: 2, "3": 2, drei: 2, vierte: 3, fünfte: 4, letzte: -1, andere: -1}
