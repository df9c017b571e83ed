# The Spanish of places, in folded words. What kind of place a noun is comes from its concept.

ARTICLES: &articles !words el la los las un una unos unas
POSSESSIVES: &possessives !words mi mis tu tus su sus nuestro nuestra nuestros nuestras
DETERMINERS: &determiners !union
  [*articles, *possessives, !words este esta estos estas ese esa esos esas aquel aquella otro otra]
PREPOSITIONS: &prepositions !words
  a al ante bajo con contra de del desde en entre hacia hasta para por sin sobre tras dentro encima
  debajo detras delante junto cerca enfrente frente donde
ADVERBS: !words debajito abajito encimita arribita atrasito juntito cerquita arriba abajo fuera afuera adentro conmigo puesto puesta puestos puestas
LEAD_INS: !words
  creo que me parece
  justo ahi alli aqui alla muy bien todavia aun quiza quizas tal vez probablemente seguramente
  colgado colgada colgados colgadas guardado guardada guardados guardadas metido metida metidos
  metidas escondido escondida escondidos escondidas apoyado apoyada cargando enchufado enchufada
  aparcado aparcada doblado doblada doblados dobladas apoyados apoyadas tirado tirada envuelto envuelta
  pegado pegada puesto puesta mero
POINTERS: &pointers !words aqui ahi alli alla aca eso esto ello nada ninguno desconocido eh em mmm
MAY_END_A_PLACE: !words dentro encima debajo detras delante enfrente cerca mi

# A code such as "in/on" is the second where English would say that, as it does of a table.
RELATIONS: !grouped
  in/on: en, por, a el, a la, a los, a las
  in: dentro de, adentro de, en el interior de, hasta arriba de, hasta abajo de, hasta atras de,
    hasta adentro de, hasta el fondo de
  "on": sobre
  atop: encima de, encimita de, arribita de, arriba de, en lo alto de
  under: debajo de, por debajo de, debajito de, abajito de, bajo, abajo de
  above: por encima de
  by: junto a, juntito a, a un lado de, a un ladito de, a el ladito de, a un costado de, cerquita de,
    pegada a, pegadito a, a el lado de, cerca de, pegado a, alrededor de
  behind: detras de, por detras de, atrasito de, atras de, tras
  before: delante de, adelante de
  leftof: a la izquierda de
  rightof: a la derecha de
  outside: fuera de, afuera de
  between: entre
  opposite: enfrente de, en frente de, frente a
  against: contra
  with: con, junto con
  where: donde, hasta, desde, lejos de, para que
THE_SAYER: !words mi yo mio mia

USUAL_PLACE: !pattern |
  (?:en|a) (?:su (?:sitio|lugar)(?: de siempre| habitual)?|el (?:sitio|lugar) (?:de siempre|habitual))
  |donde (?:siempre|van?|suelen? estar)
LOAN_AS_A_PLACE: !pattern |
  (?:(?:est[aá]n? |se l[oa]s? )?(?:prestad[oa]s?|prest[eé]|(?:he|hemos) prestado|dej[eé]) a
  |(?:se )?l[oa]s? (?:tiene|llev[oó]|ha llevado)) (.+)|(.+?) (?:se )?l[oa]s? (?:tiene|llev[oó]|ha llevado)
GONE_AS_A_PLACE: !pattern |
  (?:(?:ya )?(?:est[aá]n?|l[oa]s?|se)(?: he| hemos| han?)? )?(?:(?:vendid|donad|regalad|tirad|agotad|acabad|gastad)
  [oa]s?|vend[ií]|don[eé]|regal[eé]|tir[eé]|acab[oó]|acabaron)(?: (?:a|al) .+| ayer| hoy)?
  |ya no (?:est[aá]n?|quedan?|hay)|no quedan?(?: nada)?
MISSING_AS_A_PLACE: !pattern |
  (?:(?:est[aá]n?|l[oa]s?|se(?: me)?)(?: he| han?)? )?(?:(?:perdid|extraviad|desaparecid|robad)[oa]s?|perd[ií]|perdi[oó]
  |no l[oa]s? encuentro|no aparecen?)(?: (?:en|desde|ayer|hoy)\b.*)?
POINTING: !pattern '^(\w+ )?(?:est?[ea]|aquel(?:la)?) (?=\S+(?: \S+)?$)(?!.* de )'
RELATIVE_PRONOUN: !pattern '\b(?:donde|que)\b'

WITH: con
HOLDS_THINGS: !words en sobre dentro
ENDS_A_NOUN: !union [*prepositions, !words y]
NOT_OF_PLACE: !words para por sin desde hasta
SAYS_NOTHING: !union [*prepositions, *determiners, *pointers]
THE_PLACE_OFFERED: !pattern '\W*(?:justo )?(?:ah[ií]|all[ií]|aqu[ií]|ac[aá]|all[aá])(?: mismo| dentro)?\W*'
