# Spanish words for people. en/people.yaml explains each name. Words are folded, with no accents.

ME: yo
MY: !words mi mis
INTRODUCE: !words mi mis nuestro nuestra el la
OWNED: "{thing} de {person}"
MEANT_FOR: "{thing} para {person}"
WITH_PERSON: "con {person}"
POSSESSIVE_ENDING: "'s"
OWNER_AFTER: !pattern '(?P<thing>.+) de(?P<article>l)? (?P<person>.+)'
GENERIC_OWNERS: !words navidad reyes papa noel
MINE_OR_OURS: !pattern '(mis?|nuestr[oa]s?)(?: propi[oa]s?)?(?: (.*))?'

FIRST_PERSON: !phrases yo, mi, me, conmigo, yo mismo, yo misma, a mi
NOT_PART_OF_A_NAME: !words mi mis nuestro nuestra el la un una
TITLES: !words sr sra srta senor senora senorita don dona dr dra doctor doctora
COURTESY: !pattern '\b(?:(?:la|el) )?(?:se[nñ]ora?|se[nñ]orita|se[nñ]o|sra?|srta|don|do[nñ]a)\.? (?=\S)'
PRONOUNS_FOR_OTHERS: !phrases el, ella, ellos, ellas, le, les, nosotros, nosotras, nadie
ANYBODY: !pattern 'yo|me|mi|tu|ti|usted|el|ella|ell[oa]s|nosotr[oa]s|la|le|lo|alguien|nadie|todos'
NAMES_THAT_ARE_WORDS: !words rosa sol luz mar paz pilar blanca clara rosario dolores flor perla
SOMEBODY: !pattern '\b(?:él|ell[oa]s|ella|nadie)\b'
# An assistant may give a place in English, whatever its user's language is.
HIDING: !pattern |
  \b(?:escond\w+|ocult\w+|secret(?:it)?[oa]s?|secretamente|sorpres\w+|privad[oa]s?
  |confidencial\w*|en confianza|discre[tc]\w+|chit[oó]n|shh+|fuera de la vista|entre (?:nosotr[oa]s|nos|t[uú] y yo)
  |ni (?:una palabra|media palabra|mu|p[ií]o)|punto en boca
  |(?:no|sin que) (?:se )?(?:l[oae]s? )?(?:vea|encuentre|descubra|sepa|entere|diga|cuente|comente|mencione)[ns]?
  |hidden|secret|surprise|private)\b
OCCASIONS: !words
  cumpleanos cumple nochebuena intercambio navidad navidades reyes aniversario santo valentin sorpresa regalos escondido
  escondida escondidos escondidas oculto oculta ocultos ocultas secreto lejos alcance vista espaldas

KIN_PRONOUNS: ["mi ", "nuestro ", "nuestra ", "la ", "el "]
KIN_SPELLINGS: {}
KIN: !words
  mama mami madre papa papi padre abuela abuelo abuelita abuelito abu abue yaya yayo bisabuela bisabuelo
  tia tio prima primo sobrina sobrino hermana hermano hija hijo comadre compadre consuegra consuegro bisnieta bisnieto nieta nieto esposa esposo mujer
  marido pareja novia novio suegra suegro cunada cunado nuera yerno madrina padrino ahijada ahijado
  madrastra padrastro hermanastra hermanastro padres abuelos hijos nietos
KIN_QUALIFIERS: !words mayor menor pequena pequeno politica politico

ANY_PRESENT_WORD: !pattern '\b(?:regal(?:it)?os?|obsequios?|detall(?:e|ito)s?|sorpres(?:it)?as?)\b'
# Its first word, since a "tarjeta regalo" is its owner's; but a surprise anything is a surprise.
PRESENT: !pattern '(?:\w+ )??(?<!tarjeta )(?<!de )(?:regal(?:it)?os?|obsequios?|detall(?:e|ito)s?)(?: .+)?|(?:.+ )?sorpres(?:it)?as?(?: .+)?'
THING_FOR_PERSON: !pattern '(.+?) para (.+)'
OCCASION: !pattern '^(?:el|la|su) \w+ de | (?:por|para|de parte de)\b.*| de (?:cumple|navidad|reyes).*'
BETWEEN_PEOPLE: !pattern ',? (?:y|e|&) (?:para )?|, '
