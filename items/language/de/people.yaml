# German words for people. en/people.yaml explains each name. Words are folded, with no umlauts.

ME: ich
MY: !words mein meine meinen meinem meiner meines
INTRODUCE: !words mein meine meinen meinem meiner unser unsere unseren unserem unserer der die dem den
OWNED: "{thing} von {person}"
MEANT_FOR: "{thing} für {person}"
WITH_PERSON: "bei {person}"
POSSESSIVE: !pattern "(?P<person>\\S+?)(?:['’‘ʼ`´]?s|(?<=[sxzß])['’‘ʼ`´]) (?P<thing>.+)"
OWNER_AFTER: !pattern
  '(?P<thing>.+) (?:vo(?:n|(?P<article>m))|(?=(?:meine|unsere)[rs] |de[rs] )) ?(?P<person>.+)'
HAS_BARE_POSSESSIVE: true
GENERIC_OWNERS: []
MINE_OR_OURS: !pattern '((?:mein|unser)(?:e[mnrs]?)?)(?: eigene[mnrs]?)?(?: (.*))?'

# The tools' descriptions tell an assistant to pass "me".
FIRST_PERSON: !phrases me, ich, mir, mich, ich selbst, mir selbst
NOT_PART_OF_A_NAME: !words
  mein meine meinem meinen meiner unser unsere unserem unseren unserer der die das dem den ein eine
TITLES: !words herr herrn frau dr doktor
PRONOUNS_FOR_OTHERS: !words er ihn ihm sie ihr ihnen wir uns niemand niemandem keiner
ANYBODY: !pattern 'ich|mi(?:r|ch)|du|di(?:r|ch)|e[rs]|ih[mnr]|sie|wir|uns|de[mnr]|die|(?:je|nie)mand|alle'
NAMES_THAT_ARE_WORDS: !words rosa ernst mark
SOMEBODY: !pattern |
  \b(?:er|ihm|(?:für|vor) (?:ihn|sie|ihr|ihnen)(?! (?-i:[A-ZÄÖÜ]))|(?:wo|damit|dass|bis) sie
  |niemand\w*|keine[mr])\b
# An assistant may give a place in English, whatever its user's language is.
HIDING: !pattern |
  \b(?:verborgen\w*|privat|vertraulich\w*|im vertrauen|diskret|ps+t|unter uns|außer sicht\w*
  |kein(?:en)? (?:wort|ton|mucks)|mund halten|für dich behalten|nichts? (?:weiter)?(?:sagen|erzählen|zeigen)|verraten?
  |(?:sag|erzähl)\w*(?: \w+){0,2} nichts?|hidden|secret|surprise|private)\b|versteck|geheim|heimlich|(?:ü|ue)berrasch
OCCASIONS: !words
  geburtstag weihnachten nikolaus ostern hochzeitstag jubilaum valentinstag uberraschung geschenke
  versteckt verborgen geheim weg fern reichweite sichtweite rucken

KIN_PRONOUNS:
  ["mein ", "meine ", "meinem ", "meinen ", "meiner ", "meines ", "unser ", "unsere ", "unserem ",
   "unseren ", "unserer ", "der ", "die ", "dem ", "den "]
KIN_PREFIX: stief
KIN_SPELLINGS:
  {mannes: mann, vaters: vater, bruders: bruder, sohnes: sohn, sohns: sohn, neffen: neffe}
KIN: !words
  mama mami mutti mutter papa papi vati vater oma omi opa opi grossmutter grossvater uroma uropa
  tante onkel cousine cousin nichte neffe schwester bruder tochter sohn enkel enkelin frau mann
  ehefrau ehemann partner partnerin freund freundin schwiegermutter schwiegervater schwager
  schwagerin schwiegertochter schwiegersohn patin pate patentante patenonkel eltern grosseltern
KIN_QUALIFIERS: !words grosse grosser grossen kleine kleiner kleinen

ANY_PRESENT_WORD: !pattern '(?:geschenk(?:en?)?|(?:ü|ue)berraschung(?:en)?)\b|\b(?:ü|ue)berraschungs'
# A word that ends so, since a "Geschenkkarte" is its owner's; but a surprise anything is a surprise.
PRESENT: !pattern
  '.*(?:geschenk(?:en?)?|(?:ü|ue)berraschung(?:en)?)(?: (?:für|zu[mr]?|von) .+)?|.*(?:ü|ue)berraschungs.+'
THING_FOR_PERSON: !pattern '(.+?) (?:für|fuer) (.+)'
OCCASION: !pattern "(?:['’]?s (?=Geburtstag|Hochzeit|Abschied|Jubil)| (?:zu[mr]?|von) ).*"
BETWEEN_PEOPLE: !pattern ',? (?:und|&) (?:für )?|, '
