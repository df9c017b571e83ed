- act: opener
  sentences:
    "(du|ähm|achtung|servus|moin|grüß gott|hallo|hey|hi|he|ach [ja|so]|oh|ah|na|naja|also|so|gut|tja|ups|huch|mensch|mist|(sag|hör|schau|guck) mal|sagen sie mal|hör zu|pass auf|weißt du was|entschuldigung|entschuldige|sorry|guten (morgen|tag|abend))": Hallo
    "(alexa|custody|siri|google|computer|schatz|(frag|frage|sag|sage) custody)": Alexa
    "(übrigens|[nur] zu (der|deiner|ihrer) (info|information|erinnerung)|[nur] (damit|dass) (du [es|das] weißt|du bescheid weißt|sie es wissen)|bevor ich es vergesse|damit ich (es|das) nicht vergesse|gott sei dank|zu dem glück)": Übrigens
- act: asking
  sentences:
    "([[ich habe] (eine|[eine] kurze)] frage|stimmt es [dass])": Kurze Frage
- act: tag
  is: [continuing]
  sentences:
    "(oder [[etwa|doch] nicht|{spot:_}|{person}]|nicht wahr|stimmt (das|es)|stimmts|richtig|gell|gelle|ne)": Das Zelt ist im Keller, oder?
- act: noting
  sentences:
    "<merk> [folgendes]": Merk dir
- act: joiner
  sentences:
    "(und|aber|außerdem)": Und
- act: closer
  sentences:
    "(jetzt|gerade|wieder|vorhin|eben|erst mal|erstmal|vorerst|endlich|wie immer|übrigens|die ganze zeit|gott sei dank|zu dem glück|zu der sicherheit|für alle fälle|damit ich (es|ihn|sie) (nicht (vergesse|verliere)|wiederfinde)|(merk|merke) dir das|nicht vergessen|schatz)": Wie immer
- act: polite
  sentences:
    "bitte": Bitte
- act: earlier
  sentences:
    "{past}": Gestern
- act: later
  sentences:
    "({future}|später|nachher|bald|demnächst)": Nächsten Freitag
- act: due
  sentences:
    "(bis {when}|für {span})": Bis Freitag
- act: hedge
  is: [unsure]
  sentences:
    "({hedge}|<meint>|laut {person}|(sagt|meint) {person}|oder so|soweit ich weiß)": Sam sagt
