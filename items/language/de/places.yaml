# The German of places, in folded words. What kind of place a noun is comes from its concept.

ARTICLES: &articles !words der die das den dem des ein eine einem einen einer eines
POSSESSIVES: &possessives !words
  mein meine meinem meinen meiner meines dein deine deinem deinen deiner unser unsere unserem unseren
  unserer unseres sein seine seinem seinen seiner ihr ihre ihrem ihren ihrer
DETERMINERS: &determiners !union
  [*articles, *possessives, !words dieser diese dieses diesem diesen]
PREPOSITIONS: &prepositions !words
  an am ans auf aufs aufm aus bei beim fur gegen gegenuber hinter hinterm hinters in im ins mit nach
  neben ohne uber uberm ueber um unter unterm unters von vom vor vorm zu zum zur zwischen wo innerhalb
  ausserhalb oberhalb unterhalb
ADVERBS: !words oben unten draussen drinnen hinten vorne vorn links rechts zuhause daheim nebenan
LEAD_INS: !words
  druben schrag droben drunten ganz direkt gleich genau mitten dicht weit griffbereit irgendwie etwas ziemlich fast noch da dort hier vielleicht wahrscheinlich vermutlich wohl irgendwo
  versteckt drinnen ich glaube denke
POINTERS: &pointers !words
  hier da dort irgendwo nirgendwo nirgends uberall woanders weg es unbekannt ah ahm hm hmm
MAY_END_A_PLACE: !words gegenuber ihr

# A code such as "by/on" is the second where English would say that, as it does of a hook.
RELATIONS: !grouped
  in: in, innerhalb, innerhalb von
  "on": auf
  atop: oben auf
  by/on: an
  by/with: bei
  under: unter, unterhalb, unterhalb von
  above: uber, ueber, oberhalb, oberhalb von
  by: neben, um, nahe, nah bei, in der nahe von
  behind: hinter
  before: vor
  leftof: links von, links neben
  rightof: rechts von, rechts neben
  outside: ausserhalb, ausserhalb von
  between: zwischen
  opposite: gegenuber, gegenuber von
  with: mit
  where: wo, bis, seit, weg von, damit
THE_SAYER: !words mir mich ich

USUAL_PLACE: !pattern |
  (?:an|auf) (?:seine[mn]|ihre[mn]) (?:\w+en )?(?:platz|ort|stammplatz)
  |(?:am|an de[mn]|auf de[mn]) (?:(?:ublichen|gewohnten|festen) (?:platz|ort)|stammplatz)
  |wo (?:es|er|sie) (?:immer |sonst )?(?:hingehor(?:t|en)|lieg(?:t|en)|ist|sind)|wie immer
LOAN_AS_A_PLACE: !pattern |
  (?:(?:ist|sind) )?(?:ver|ausge)liehen (?:an|von) (.+)
  |(?:(?:ist|sind) )?(?:an )?(.+?) (?:(?:ver|ausge|ge)liehen|hat (?:es|ihn|sie)(?: (?:ausge|ge)liehen| noch)?)
GONE_AS_A_PLACE: !pattern |
  (?:(?:(?:es |er |sie )?(?:ist|sind)|(?:ich )?habe?(?: ich)?(?: es| ihn| sie)?) )?(?:an .+ )?
  (?:verkauft|verschenkt|gespendet|entsorgt|weggeworfen|weggeschmissen|aufgebraucht|aufgegessen|leer|alle)
  (?: an .+)?|nichts mehr da
MISSING_AS_A_PLACE: !pattern |
  (?:(?:(?:es |er |sie )?(?:ist|sind)|(?:ich )?habe?(?: ich)?(?: es| ihn| sie)?) )?
  (?:verloren|verlegt|verschwunden|vermisst|gestohlen|geklaut|weg|nicht (?:zu finden|auffindbar))
  (?: gegangen)?(?: (?:seit|in|im|auf|gestern|heute)\b.*)?
POINTING: !pattern '^(\w+ )?diese[mnrs]? (?=\S+(?: \S+)?$)'
RELATIVE_PRONOUN: !pattern '\bwo\b|, d(?:er|ie|as|e[mn])\b'

WITH: bei
HOLDS_THINGS: !words in im auf an am
ENDS_A_NOUN: !union [*prepositions, !words und]
NOT_OF_PLACE: !words fur ohne vor zu zum zur
SAYS_NOTHING: !union [*prepositions, *determiners, *pointers, !words mir]
THE_PLACE_OFFERED: !pattern '\W*(?:genau |gleich )?(?:da|dort|hier)(?: drin| drunter)?\W*'
