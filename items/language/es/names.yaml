# The Spanish of a list of names. en/names.yaml explains each name.

AND: y
LIST_JOIN: !pattern ',? (?:y|e(?= h?i)|&|además de|junto con) (?:también )?|, '
LEADING_DETERMINER: !pattern '(?:mis?|nuestr[oa]s?|el|las?|los|un[oa]?s?) '
KIT: !pattern ' *(?:(?:el|la|mi|nuestr[oa]|una?) +)?(?P<kit>kit +(?:(?:de|para)(?: la| el)? |del )?)?(?P<name>.+?)[ .]*'
LEADING_ARTICLE: !pattern '(?:el|las?|los|un[oa]?s?) '
LINK_IN_A_NAME: !pattern ' (?:de|del|para|con|sobre) (?!(?:el|las?|los) \S+$)(?=\S+ \S)'
EVERYTHING: !pattern |
  (?:todo(?: eso| ello)?|todas (?:(?P<whose>mis) |las |nuestras |sus |esas )cosas|las cosas(?= de| que)
  |el contenido(?= de))(?: lo)?(?:(?: que (?:hay|hab[ií]a|est[aá]n?|estaban?))?(?:\x20(?:de|del)\x20
  (?P<source>.+)|\x20(?P<place>(?:en|sobre|dentro|encima|debajo|detr[aá]s|junto|al lado)\b.+|arriba|abajo))
  |\x20que (?:tiene|ten[ií]a|se llev[oó]|le prest[eé] a) (?P<holder>.+?))?\W*
LEADING_PRONOUN: !pattern '(?:mis?|nuestr[oa]s?) '
POINTING_OPENER: !pattern |
  ^(?:(?:es[ea]|esos|esas|est[ea]|est[oa]s|aquel(?:l[oa]s?)?|algun[oa]s)(?: de)? (?=\S)
  |tod[oa]s? (?=(?:mis?|nuestr[oa]s?|el|las?|los) ))
NO_NAME: !pattern '(l[oa]s?|él|ellas?|ellos?|algo|[eé]s?t?[oae]s?|aquello|(?:el|l[oa]s?) m[ií][oa]s?)\W*'
UNSEARCHED: !words el la los las de del mi mis nuestro nuestra nuestros nuestras
LAST_CHANGE: !words lo la el eso esto mi de un una último última ultimo ultima cosa cambio aviso
CHANGES_CALLED:
  hidden_item_added: objeto oculto
  item_forgotten: objeto olvidado
  nickname_added: apodo
  search_begun: búsqueda
  kit_changed: kit
  booking_changed: reserva
  plan_begun: plan
  step_answered: paso
  care_note: nota
  care_task: tarea
  care_message: mensaje
  care_audience: destinatarios
  care_hand_over: relevo
  care_refusal: rechazo

QUALIFIED: "{thing} ({word})"
BORROWED: de préstamo
LENT: en préstamo
ORDINAL_QUALIFIERS: [dos, tres]
NOT_OF_A_NOTE: !words
  el la los las un una unos unas mi mis nuestro nuestra de del con que tiene tienen lleva llevan es
  son cosa en alrededor encima su sus
