rules:
  count: "({number:count}|{several:count}|{one:count})"
  price: >-
    (<sign> {number:whole}|{number:whole} <sign>|{number:cents} <cents>|{number:bare}
    |({number:whole}|{one:whole}) <currency> [[con|y] {number:cents} [<cents>]]|{number:whole} con {number:cents})
  sign: (£|$|€)
  currency: (euro|euros|peso|pesos|dólar|dólares|libra|libras|sol|soles)
  cents: (céntimo|céntimos|centavo|centavos)
  day: >-
    ({offset}|[el] [{which}] {weekday} [{number:day} [de {month}]]|[el] {weekday} {after:which}|[el] {date}
    |[el] [día] {number:day} [o] de {month} [de [el] {number:year}]|el día {number:day}
    |[a|el] (fin|final|finales) de [el|este] {month_end})
  clock: "(({number:hour}|{one:hour}) [[y] {number:minute}|y {minute}|menos {before}] [horas|h|en punto] [{half}])"
  said_clock: "((a|sobre|hacia|como a|a eso de|antes de) (las|la) <clock>|a [el] {hour})"
  of_the_day: "(por|en|de|a) (la|el) {part}"
  moment: >-
    (<day> [<of_the_day>|a {part}] [<said_clock> [<of_the_day>]]|((esta|este) {part}|(por|en) la {part}) [<said_clock>]
    |<said_clock> [<of_the_day>|de esta {part}] [[de] <day>])
  span: "[unos|unas|otros|otras|otro|otra] (<count>|{fraction:count}) {unit} [más]"
  past: "([desde] (<moment>|{last_night:offset} [<said_clock>]|{last_week:offset})|[desde] hace <span>)"
  coming: "([para|antes de] <moment>|(en|dentro de) <span>|(para|antes de) (las|la) <clock> [<of_the_day>])"
  when: "(<coming>|[las|la] <clock> [<of_the_day>] [[de] <day>]|el {number:day}|la {part})"
  lasting: "(<span>|(otro|otra) {unit} [más]|<occasion>)"
  occasion: "({whole_day:offset}|(el|este) {weekend:weekday})"
  length: "[por|durante|para] <span> [a partir|empezando]"
lists:
  weather:
    "[solo] ((si|cuando|por si) (llueve|llueva)|para la lluvia)": rain
    "[solo] ((si|cuando|por si) (hace|haga) frío|para el frío)": cold
    "[solo] ((si|cuando) (es|sea) de noche|de noche)": dark
  sky: {(llueve|lloviendo|llover): rain, frío: cold, (de noche|oscuro): dark}
  several: {"un par [de]": 2, "1 par [de]": 2, "(una|1) docena [de]": 12, "media docena [de]": 6}
  one: {(un|una|uno): 1}
  fraction: {media: 0.5, (unos|unas): 3}
  unit: {(minuto|minutos): 1, (hora|horas): 60, (día|días): 1440, (semana|semanas): 10080, quincena: 21600, (mes|meses): 43200}
  offset: {
    hoy: 0, ayer: -1, mañana: 1, (anteayer|antier|antes de ayer): -2, pasado mañana: 2,
    (la semana (que viene|próxima|entrante)|la próxima semana): 7, (el mes (que viene|próximo)|el próximo mes): 30,
    }
  last_night: {(anoche|ayer noche): -1}
  last_week: {la semana pasada: -7, el mes pasado: -30}
  whole_day: {"[todo] el día": 0}
  month_end: {mes: month}
  which: {este: this, "[este] próximo": coming, pasado: last}
  after: {(que viene|próximo): coming, de la (semana que viene|próxima semana): next, pasado: last}
  weekday: {lunes: 0, martes: 1, miércoles: 2, jueves: 3, viernes: 4, sábado: 5, domingo: 6, (fin de semana|finde): 6}
  weekend: {(fin de semana|finde): 6}
  month: {
    enero: 1, febrero: 2, marzo: 3, abril: 4, mayo: 5, junio: 6, julio: 7, agosto: 8,
    (septiembre|setiembre): 9, octubre: 10, noviembre: 11, diciembre: 12,
    }
  part: {mañana: 9, mediodía: 12, tarde: 16, noche: 21}
  hour: {mediodía: 12}
  half: {(am|a m|de la madrugada): 0, (pm|p m): 12}
  minute: {media: 30, (cuarto|4 o): 15}
  before: {(cuarto|4 o): 15, "5": 5, "10": 10, "20": 20, "25": 25}
  hedge:
    ? (quizá|tal vez|a lo mejor|probablemente|posiblemente|seguramente|supuestamente|aparentemente|a el parecer|igual|lo mismo|en teoría|capaz)
    : wording
  repeats: {(a diario|días|cada día|todos los días): daily, (semanas|cada semana|todas las semanas): weekly, (meses|cada mes|todos los meses): monthly}
positions: {
  primero: 0, primera: 0, primeros: 0, primeras: 0, "1": 0, segundo: 1, segunda: 1, "2": 1, dos: 1, tercero: 2,
  tercera: 2, "3": 2, tres: 2, cuarto: 3, cuarta: 3, quinto: 4, quinta: 4, último: -1, última: -1, otro: -1, otra: -1,
  }
