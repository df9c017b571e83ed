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
# A compound of a verb and a noun, such as "cubrebañera", does not take its noun's gender.
GENDER_BY_ENDING:
  f: '(?!porta|cubre|guarda|quita|salva|limpia|saca|abre|para|tapa|corta|lava|posa|sujeta)[a-zñ]{2,}(?:dora|era|illa|ita|ura)s?'
  m: '[a-zñ]{2,}(?:(?:ero|illo|ario)s?|dor(?:es)?)'
DIMINUTIVES: !rules
  - ['quit(?=[oa]s?$)', 'c']
  - ['guit(?=[oa]s?$)', 'g']
  - ['(?<=[aeiou])cit(?=[oa]s?$)', 'z']
  - ['(?<=...)it(?=[oa]s?$)', '']
  - ['(?<=..[enr])cit[oa]s?$', '']
  - ['(?<=..l)it[oa]s?$', '']
  - ['(?<=...)it[oa]s?$', 'e']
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
SAYERS_VERB: !pattern |
  \b(?P<opening>(?:donde|que)\x20)(?:yo\x20)?(?P<between>(?:(?:siempre|normalmente|ya|más|l[oa]s?)\x20)*)
  (?P<verb>(?:me\x20(?=(?:siento|pongo|peino|baño|ducho|visto|acuesto)\b))?\w+)(?:\x20yo\b)?
SAYERS_VERBS: {
  guardo: [guardas, "guarda {}"], dejo: [dejas, "deja {}"], cuelgo: [cuelgas, "cuelga {}"],
  llevo: [llevas, "lleva {}"], uso: [usas, "usa {}"], aparco: [aparcas, "aparca {}"],
  estaciono: [estacionas, "estaciona {}"], acomodo: [acomodas, "acomoda {}"],
  coloco: [colocas, "coloca {}"], cargo: [cargas, "carga {}"], plancho: [planchas, "plancha {}"],
  lavo: [lavas, "lava {}"], desayuno: [desayunas, "desayuna {}"], ceno: [cenas, "cena {}"],
  trabajo: [trabajas, "trabaja {}"], cocino: [cocinas, "cocina {}"], compro: [compras, "compra {}"],
  tomo: [tomas, "toma {}"], rezo: [rezas, "reza {}"], pongo: [pones, "pone {}"],
  tengo: [tienes, "tiene {}"], meto: [metes, "mete {}"], escondo: [escondes, "esconde {}"],
  duermo: [duermes, "duerme {}"], leo: [lees, "lee {}"], veo: [ves, "ve {}"],
  coso: [coses, "cose {}"], tejo: [tejes, "teje {}"], como: [comes, "come {}"],
  hago: [haces, "hace {}"], traigo: [traes, "trae {}"], tiendo: [tiendes, "tiende {}"],
  suelo: [sueles, "suele {}"], vivo: [vives, "vive {}"], escribo: [escribes, "escribe {}"],
  estoy: [estás, "está {}"], guardé: [guardaste, "guardó {}"], dejé: [dejaste, "dejó {}"],
  compré: [compraste, "compró {}"], usé: [usaste, "usó {}"], encontré: [encontraste, "encontró {}"],
  llevé: [llevaste, "llevó {}"], regalé: [regalaste, "regaló {}"], puse: [pusiste, "puso {}"],
  metí: [metiste, "metió {}"], escondí: [escondiste, "escondió {}"], traje: [trajiste, "trajo {}"],
  hice: [hiciste, "hizo {}"], colgué: [colgaste, "colgó {}"],
  me siento: [te sientas, "se sienta {}"], me pongo: [te pones, "se pone {}"],
  me peino: [te peinas, "se peina {}"], me baño: [te bañas, "se baña {}"],
  me ducho: [te duchas, "se ducha {}"], me visto: [te vistes, "se viste {}"],
  me acuesto: [te acuestas, "se acuesta {}"], he: [has, ha], me: [te, le],
  }
