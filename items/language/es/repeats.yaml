# How Spanish says that a chore repeats. en/repeats.yaml explains each name.

WEEKS: {primer: 1, segundo: 2, tercer: 3, cuarto: 4, ultimo: -1}
COUNTS:
  {dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11,
  doce: 12, trece: 13, catorce: 14, quince: 15, alternos: 2}
UNITS: !grouped
  daily 1: dia, a diario, diariamente
  weekly 1: semana, semanalmente
  monthly 1: mes, mensualmente
  monthly 3: trimestre
  monthly 12: ano, anualmente
DATES: {primer: 1, primero: 1, ultimo: 31}
DAYS: !grouped
  {monday: lunes, tuesday: martes, wednesday: miercoles, thursday: jueves, friday: viernes,
  saturday: sabado, sunday: domingo,
  monday tuesday wednesday thursday friday: "entre semana, laborables, de lunes a viernes",
  saturday sunday: "fin de semana, fines de semana"}

PIECES:
  list: (?P<days>{DAYS}s?(?:(?:,? y |, | )(?:los )?{DAYS}s?)*)
  every: '(?:cada(?: (?P<count>\d{1,3}|{COUNTS}))?|tod[oa]s l[oa]s)'
  unit: (?P<unit>dia|semana|mes|trimestre|ano)(?:s|es)?
  date: (?P<date>[1-9]|[12]\d|3[01]|{DATES})
PHRASES:
  - '(?:el|cada) (?P<nth>{WEEKS}) {list} (?:de {every}|del?) (?P<unit>mes)(?:es)?'
  - 'el (?:dia )?{date}(?: dia)? de {every} (?P<unit>mes)'
  - '{every} (?P<unit>mes)(?:es)?,? el (?:dia )?{date}'
  - '(?:los |el )?{list},? (?:de )?{every} {unit}'
  - '(?:(?:todos )?los (?:dias )?)?(?P<days>entre semana|laborables|de lunes a viernes)'
  - '(?:una vez )?(?:{every}|una vez (?:al|a la|por)) {unit}(?:,? (?:los|el) {list})?'
  - '(?:en |los )?(?:{list}|{unit}) (?P<count>alternos)'
  - '(?:{every}|(?<!de )los) {list}'
  - '(?P<unit>a diario|diariamente|semanalmente|mensualmente|anualmente)'
END_OF_A_PHRASE: \b
PART_OF_EACH_DAY: \b{every} (?P<part>manana|tarde|noche)s?\b
UNREADABLE: |
  \b(?:cada (?!(?:\d{1,3}|{COUNTS}) )\w+ (?:dias|semanas|meses)|cada (?:\w+ )?(?:hora|minuto)s?
  |cada (?:tanto|poco|cierto|quincena)|veces (?:al|a la|por|cada)|de vez en cuando|quincenal\w*
  |\w+ si,? (?:y )?\w+ no|(?:menos|excepto|salvo) (?:el|los) {DAYS}s?
  |(?!lunes a viernes){DAYS}s? a {DAYS}s?)\b
ANOTHER_CLAUSE: \b(?:(?<!hay )(?<!tiene )(?<!tengo )que|quien|si|porque)\b
