# The Spanish of notes, tasks and questions. en/care.yaml explains each name.

STEMMER: spanish
IRREGULAR: !grouped
  {nuez: nueces, luz: luces, lapiz: lapices, pez: peces, vez: veces, hacer: "hizo, hice, hecho",
  poner: "puso, puse, puesto", venir: "vino, viene, vendra", decir: "dijo, dicho",
  traer: "trajo, traido", dormir: "durmio, duerme", caer: "cayo, caido", romper: "roto, rota",
  regar: riega}

SENTENCE_END: !pattern (?-i:(?<=[.?!])(?<!\b[SD]r\.)(?<!\b[SD]ra\.)(?<!\b\w\.)\s+(?=[^\d\s])|\n+)
FILLER_AS_A_NOUN: !pattern \b(?:el|un|mi|su) (sobre)\b
FILLERS: !words
  a al algo alguien algun alguna como con cual cuando cuanto cuanta cuantos cuantas de del dice
  dicen dime donde el ella ellos en era es esa ese eso esta estaba estan este esto favor fue
  ha han has hay he hemos la las le les lo los me mi mis nos nota notas nuestro nuestra o para por
  puede puedes que quien sabes se si sobre son su sus tiene tu ultima un una unas unos vez y
  ya yo
ARTICLES: !words el la los las un una mi mis a para es son donde que
NOT_THE_THING: !words no nada sin todo todos alergia alergico alergica alimentos productos
SEPARATOR: !pattern '[,;/&+]|\s(y|e|o|u|ni)\s'
WORDS_OF_A_REQUEST: !words nuevo mas otro repuesto comprar necesitar paquete no
FAULTS: !words
  roto estropeado averiado funciona gotea queda poco casi acabando atascado sigue problema mal
OPPOSITES: [!words con sin, !words dentro fuera, !words arriba abajo, !words antes despues]
WORDS_FOR_A_TASK: !words tarea recado problema compra
WORDS_FOR_A_QUESTION: !words pregunta
WORDS_FOR_NONE: !words no ninguno ninguna
EVERYONE: !phrases todos, todo mundo, cualquiera, alguien, nosotros, hogar, familia
# Countries differ over the point and the comma. Three digits after either are thousands.
AMOUNT: !pattern |
  (?a)(?:[£$€]|usd|eur|euros?|pesos?|d[oó]lar(?:es)?)? ?
  (?P<whole>[1-9]\d{0,2}(?:[., ]\d{3})+|\d+)(?:[.,](?P<fraction>\d\d?))? ?
  (?:[£$€]|usd|eur|euros?|pesos?|d[oó]lar(?:es)?)?
BUYING: !pattern |
  \b(?:compr(?:ar|a|e|en)|ped(?:ir)|pid[ae]|encarg(?:ar|a|ue)|reponer|conseguir|consig[ua]e?
  |tra(?:er|e|iga)|recoger|(?:ir|ve|vaya) (?:a )?por)(?:[lm]es?|nos)?\b
NOT_BUYING: !pattern \b(?:no|nunca|dejar de) (?:volver a )?(?:compr|ped|pid|encarg|tra)
INCIDENTAL: !pattern |
  ^(?:y )?(?:sabes|dime|me puedes decir)\b|\b(?:el|la|los|las|por favor|otra vez)\b
SAID_ALIKE: {a que hora: cuando}
