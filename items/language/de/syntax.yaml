# en/syntax.yaml explains each name.

CAPITALISES_NOUNS: true
LETTERS: {ä: ae, ö: oe, ü: ue}
CONTRACTIONS: {im: in dem, am: an dem, beim: bei dem, vom: von dem, zum: zu dem, zur: zu der}
SHORT_FORMS:
  {ins: in das, ans: an das, aufs: auf das, aufm: auf dem, fürs: für das, unterm: unter dem,
   unters: unter das, hinterm: hinter dem, hinters: hinter das, überm: über dem, vorm: vor dem}

# The rows are the dative, nominative, accusative and genitive.
COLUMNS: [m, f, n, p]
DETERMINERS:
  the: [dem der dem den, der die das die, den die das die, des der des der]
  a: [einem einer einem -, ein eine ein -, einen eine ein -, eines einer eines -]
  my:
    - meinem meiner meinem meinen
    - mein meine mein meine
    - meinen meine mein meine
    - meines meiner meines meiner
  our:
    - unserem unserer unserem unseren
    - unser unsere unser unsere
    - unseren unsere unser unsere
    - unseres unserer unseres unserer
  your:
    - deinem deiner deinem deinen
    - dein deine dein deine
    - deinen deine dein deine
    - deines deiner deines deiner
  their:
    - ihrem ihrer ihrem ihren
    - ihr ihre ihr ihre
    - ihren ihre ihr ihre
  his:
    - seinem seiner seinem seinen
    - sein seine sein seine
    - seinen seine sein seine
  this: [diesem dieser diesem diesen, dieser diese dieses diese, diesen diese dieses diese]
LINKS: !grouped {of: von, for: "für, fuer, zu, gegen", with: mit, without: ohne, and: und}
OPENS_A_CLAUSE: !words wo dass wenn ich wir du er sie es nicht oder

PLURALS: !rules
  - ['e/[fm]', 'en/']
  - ['(el|er)/f', '\1n/']
  - ['/f', 'en/']
  - ['(e|el|er|en|lein)/', '\1/']
  - ['([aiouy])/', '\1s/']
  - ['/', 'e/']
LOOKS_PLURAL: null
UNKNOWN_STEMS: !rules
  - ['(?<=.{4})en$', 'e']
SINGULAR_ENDINGS: [s, es]
PLURAL_ENDINGS: [n]
PLURAL_IN_A_PLACE: !rules
  - ['(?<![nsaiou])$', 'n']
ADJECTIVE_ENDINGS: [en, e, er, es, em]

COMPOUND_JOINS: !rules
  - ['$', 'e']
  - ['s$', '']
  - ['n$', '']
  - ['e[ns]?$', '']
COMPOUND: !rules
  - ['/\w*\+(?=(?-i:[A-Z][A-Z-]))', '-']
  - ['e/f\+', 'en+']
  - ['(ung|heit|keit)/f\+', '\1s+']
  - ['/\w*\+', '+']
OWNER_BEFORE: !pattern "((?-i:[A-ZÄÖÜ]).+?)(?:['’]?s|(?<=[sxzß])['’])"
OWNED_TAKES_AN_ARTICLE: true

PREPOSITIONS:
  in: in
  "on": auf
  atop: auf
  under: unter
  above: über
  by: neben
  behind: hinter
  before: vor
  leftof: links von
  rightof: rechts von
  outside: außerhalb von
  between: zwischen
  opposite: gegenüber von
  against: an
  with: bei
PREPOSITION_BY_CONCEPT:
  {hook: an, wall: an, coat rack: an, key rack: an, keyring: an, attic: auf, shelf: in}
TAKES_TWO_CASES: !words in an auf unter über hinter vor neben zwischen
SET_PHRASES:
  upstairs: [oben]
  downstairs: [unten]
  outside: [draußen]
  at home: [zu Hause, zuhause, daheim]
  at work: [auf der Arbeit, bei der Arbeit]

ME: mir
YOU: dir
SOMEONE: jemandem
# Anybody but the sayer hears the sayer's name in place of each.
ME_AS_YOU: !rules
  - ['\b(?:mir|uns)\b', 'dir']
  - ['\bmich\b', 'dich']
# The verb ends its clause, or else a place follows: "wo ich immer sitze", "wo ich sitze am Fenster".
SAYERS_VERB: !pattern |
  \b(?P<opening>\w+\x20)ich\x20(?P<between>(?:[^\s,]+\x20)*?)(?<!\bd(?:er|ie|em)\x20)(?<!\b[ai]m\x20)
  (?!(?:die|[msd]?eine|ger(?:ad|n)e|heute|vorne)\b)(?P<verb>(?-i:[a-zäöüß]+))
  (?=$|[,;.)]|(?<=e)\x20(?:und|oder|(?:[ai][mn]|auf|bei|neben|unter|hinter|vor)(?![^,]*\x20(?-i:[a-zäöüß]+)(?:$|,)))\b)
RELATIVE_OPENING: !pattern '(, \w+ de[mr] (?!\w+e[nmr] (?-i:[A-ZÄÖÜ]))(?=(?-i:[a-zäöü])|\S+ (?-i:[a-zäöü])))'
SAYERS_SUBJECT: ["du ", "{} "]
MYSELF_AS_THEM: !rules [['^mi(?:ch|r)\b', sich]]
SAYERS_VERBS: {
  bin: [bist, ist], habe: [hast, hat], hab: [hast, hat], kann: [kannst, kann],
  muss: [musst, muss], will: [willst, will], soll: [sollst, soll], darf: [darfst, darf],
  mag: [magst, mag], weiß: [weißt, weiß], werde: [wirst, wird], war: [warst, war],
  saß: [saßt, saß], lag: [lagst, lag], stand: [standest, stand], fand: [fandest, fand],
  ließ: [ließt, ließ], tu: [tust, tut],
  }
SAYERS_VERB_ENDINGS:
  - !rules [
    ['lese$', liest], ['sehe$', siehst], ['gebe$', gibst], ['nehme$', nimmst],
    ['schlafe$', schläfst], ['lasse$', lässt], ['trage$', trägst], ['wasche$', wäschst],
    ['fahre$', fährst], ['laufe$', läufst], ['halte$', hältst], ['lade$', lädst],
    ['werfe$', wirfst], ['treffe$', triffst], ['helfe$', hilfst], ['spreche$', sprichst],
    ['esse$', isst],
    ['(?:[dt]|[^aeiouäöühlrmn][mn]|chn)e$', '\g<0>st'], ['([sßxz])e$', '\1t'], ['([^aeiouäöühl])le$', '\1elst'], ['e$', st],
    ]
  - !rules [
    ['lese$', liest], ['sehe$', sieht], ['gebe$', gibt], ['nehme$', nimmt],
    ['schlafe$', schläft], ['lasse$', lässt], ['trage$', trägt], ['wasche$', wäscht],
    ['fahre$', fährt], ['laufe$', läuft], ['halte$', hält], ['lade$', lädt],
    ['werfe$', wirft], ['treffe$', trifft], ['helfe$', hilft], ['spreche$', spricht],
    ['esse$', isst],
    ['(?:hat|konn|woll|muss|leg|stell|pack|steck|häng|kauf|wohn|park|brach)te$', '\g<0>'],
    ['(?:[dt]|[^aeiouäöühlrmn][mn]|chn)e$', '\g<0>t'], ['([^aeiouäöühl])le$', '\1elt'], ['e$', t],
    ]

# "Kuchen" and "Taschen" are no diminutives, nor is a "Sprung" made with "-ung".
GENDER_BY_ENDING:
  f: '\w{3,}(?:(?<!spr)(?<!schw)ung|heit|keit|schaft|tion|tät)'
  n: '\w{2,}(?:(?<![aeiouäöüsr])chen|lein)'
