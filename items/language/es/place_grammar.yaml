# What is no part of a place, and what is no place. All but the first two are in folded words.

PLACE_FILLER: !pattern |
  ^(?:(?:e+h+|e+m+|pues|bueno|ahora|ya|est[aá]n?|estaban?|siguen?),?\x20
  |l[oa]s? (?:he |hemos )?(?:dej(?:é|ado)|pus[eo]|puesto|guard(?:é|o|ado)|met(?:í|ido)|encontr(?:é|ado))\x20
  |(?:todav[ií]a|a[uú]n|otra vez|de nuevo|de vuelta|aqu[ií]|ah[ií]|all[ií]),? (?=(?:en|a|al|sobre|con|dentro|encima|debajo)\b))
  |[ ,]+(?:e+h+|e+m+)$
# Where a thing was taken, as where it is.
MOTION: !rules
  - ['^(?:a|hacia|hasta) (?=(?-i:[A-ZÁÉÍÓÚ])\w+$)', 'con ']
  - ['^(?:a|hacia) (?=(?:arriba|abajo|fuera|afuera)$)', '']
  - ['^(?:a|hacia) (?=casa)', 'en ']
  - ['^(?:a|hacia) (?=(?:el|las?|los|mis?|su) )(?!el (?:lado|fondo|final|pie)\b|la (?:izq|derecha|entrada de|vista)|los pies)', '']

EMPTY_WORDS: &empty !words
  a al en de del con por sobre entre el la los las un una mi mis su sus aqui ahi alli alla aca eso
  esto ello nada ninguno desconocido eh em mmm justo mismo dentro
NEVER_CAPITALISED: !union [*empty, !words encima debajo detrás delante junto cerca arriba abajo lado]
NO_ANSWER: [[n, a], ["no", se], [lo, se], [ni, idea], [me, acuerdo], ["no", recuerdo]]
VAGUE: !pattern |
  (?:(?:guardad|escondid)[oa]s? )?(?:(?:en|por|a) )?(?:(?:algun|alguna|un|una|otro|otra|cualquier|ningun|ninguna)\x20
  (?:buen )?(?:sitio|lugar|lado|parte)(?: (?:muy |bien )?(?:seguro|segura|secreto|escondido|especial|seco|fresco))?
  (?: (?:donde|que) .+)?|lugar seguro|buen recaudo|salvo|mano|la vista)
  |por (?:ahi|aqui|alli)|(?:bien )?(?:guardad|escondid)[oa]s?
  |(?:yo )?no (?:lo )?(?:se|recuerdo|me acuerdo|estoy segur[oa]|tengo (?:ni )?idea)(?: (?:de )?donde.*| bien)?
CUT_OFF: !pattern '^(?:de|del|desde|no) |\b(?:y|o|que|donde|al lado)$(?<!vitamina o)'
