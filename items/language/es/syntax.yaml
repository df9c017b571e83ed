# en/syntax.yaml explains each name.

HEAD_COMES_FIRST: true
LETTERS: {ñ: nh}
CONTRACTIONS:
  {el agua: la agua, el hacha: la hacha, del: de el, al: a el, conmigo: con mí, contigo: con ti}

COLUMNS: [m, f, mp, fp]
DETERMINERS:
  the: [el la los las]
  a: [un una unos unas]
  my: [mi mi mis mis]
  our: [nuestro nuestra nuestros nuestras]
  your: [tu tu tus tus]
  their: [su su sus sus]
  his: [su su sus sus]
  this: [ese esa esos esas, este esta estos estas, aquel aquella aquellos aquellas]
LINKS: !grouped {of: de, for: para, with: con, without: sin, and: y}
OPENS_A_CLAUSE: !words que donde cuando no ni o yo me se

PLURALS: !rules
  - ['((?-i:[A-Z])|[aeiou]s|x)/', '\1/']
  - ['án/', 'anes/']
  - ['én/', 'enes/']
  - ['ín/', 'ines/']
  - ['ón/', 'ones/']
  - ['ús/', 'uses/']
  - ['és/', 'eses/']
  - ['z/', 'ces/']
  - ['([lrndjy])/', '\1es/']
  - ['/', 's/']
LOOKS_PLURAL: !pattern '[aeo]s$'
UNKNOWN_STEMS: !rules
  - ['(?<=..[aeiou])ces$', 'z']
  - ['(?<=..[aeiou][lrndj])es?$', '']
FEMININE: !rules
  - ['o$', 'a']
BEFORE_THE_NOUN: [other, last]

COMPOUND: []
OWNER_BEFORE: null
OWNED_TAKES_AN_ARTICLE: true
LABELS_TAKE_AN_ARTICLE: true

PREPOSITIONS:
  in: en
  "on": en
  atop: encima de
  under: debajo de
  above: por encima de
  by: junto a
  behind: detrás de
  before: delante de
  leftof: a la izquierda de
  rightof: a la derecha de
  outside: fuera de
  between: entre
  opposite: enfrente de
  against: contra
  with: con
SET_PHRASES:
  upstairs: [arriba]
  downstairs: [abajo]
  outside: [fuera, afuera]
  at home: [en casa]
  at work: [en el trabajo]

ME: mí
YOU: ti
SOMEONE: alguien
# Anybody but the sayer hears the sayer's name in place of each.
ME_AS_YOU: !rules
  - ['\bmí\b|(?<= )mi$', 'ti']
