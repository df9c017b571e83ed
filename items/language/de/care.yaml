# The German of notes, tasks and questions. en/care.yaml explains each name.

STEMMER: german
IRREGULAR: !grouped
  {essen: "gegessen, isst", trinken: "getrunken, trinkt", schlafen: "geschlafen, schlaft, schlief",
  kommen: "gekommen, kam, kommt", nehmen: "genommen, nimmt", gehen: "gegangen, ging, geht",
  fallen: "gefallen, fiel", sturz: gesturzt, wartung: gewartet, reparatur: repariert,
  giessen: gegossen, bringen: gebracht, anrufen: angerufen, kaufen: gekauft, bezahlen: bezahlt,
  putzen: geputzt, waschen: gewaschen, wechseln: gewechselt, impfung: geimpft, besuch: besucht,
  geben: "gegeben, gab", ei: eier}
HAS_CLOSED_COMPOUNDS: true

SENTENCE_END: !pattern |
  (?-i:(?<=[.?!])(?<!\b(?:Dr|Hr|Fr|Nr|ca)\.)(?<!\b\w\.)(?<!\b\d\d\.)\s+(?=[^\d\s])|\n+)
FILLER_AS_A_NOUN: !pattern \b(?:das|ein) (mal)\b
FILLERS: !words
  als am an auch auf aus bei beim bitte da darf das dass dem den denn der des die du ein eine
  einem einen einer er es etwas fur gibt habe haben hat hatte ich ihr ihre im in ins ist jemand
  kann letzte mal man mein meine meinen mir mit nach noch notiz notizen oder sag schon sein seine
  sich sie sind steht uber um und uns unser unsere vom von wann war waren warum was weisst welche
  wem wen wer werden wie wir wird wo worden wurde wurden zu zuletzt zum zur
ARTICLES: !words der die das den dem ein eine mein meine an fur ist sind wo was
NOT_THE_THING: !words kein keine keinen nichts ohne alle allergie gegen lebensmittel produkte
SEPARATOR: !pattern '[,;/&+]|\s(und|oder|sowie)\s'
WORDS_OF_A_REQUEST: !words neu neue neuen mehr ersatz kaufen brauchen packung nicht kein
FAULTS: !words
  kaputt defekt funktioniert geht tropft undicht fast alle leer klemmt wieder immer problem
OPPOSITES: [!words an aus, !words ein aus, !words auf zu, !words rein raus, !words mit ohne]
WORDS_FOR_A_TASK: !words aufgabe problem einkauf
WORDS_FOR_A_QUESTION: !words frage
WORDS_FOR_NONE: !words nein keins keines keine keiner
EVERYONE: !phrases alle, allen, jeder, jeden, jemand, irgendwer, uns, haushalt
# A program writes 12.50 in any language. Three digits after a point or a comma are thousands.
AMOUNT: !pattern |
  (?a)(?:[£$€]|eur|chf|euro|franken|dollar)? ?
  (?P<whole>[1-9]\d{0,2}(?:[.,' ]\d{3})+|\d+)(?:[.,](?P<fraction>\d\d?))? ?
  (?:[£$€]|eur|chf|euro|franken|dollar)?
BUYING: !pattern \b(?:(?:ein|nach)?(?:kauf|bestell)|besorg|hol|mitbring)(?:e|en|t)?\b|bring.* mit\b
NOT_BUYING: !pattern \b(?:nicht mehr|nie|nicht (?:kauf|bestell|besorg)\w*|rezept)\b|^\W*kein
INCIDENTAL: !pattern |
  ^(?:und )?(?:weisst du|sag mal)\b|\b(?:der|die|das|denn|eigentlich|bitte|noch mal)\b
SAID_ALIKE: {um wie viel uhr: wann}
